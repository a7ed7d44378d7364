#include "core/reports/writers/phrases.h"

#include <QRegularExpression>

namespace muster::reports {

QString oneLine(const QString& text) {
    QString line = text;
    for (QChar& letter : line) {
        letter = letter.category() == QChar::Other_Control ? QChar(' ') : letter;
    }
    return std::move(line).simplified();
}

QStringList linesOf(const QString& text) {
    static const QRegularExpression lineBreak(R"(\R)");
    QStringList lines;
    for (const QString& piece : text.trimmed().split(lineBreak)) {
        if (const QString line = oneLine(piece);
            !line.isEmpty() || lines.isEmpty() || !lines.last().isEmpty()) {
            lines << line;
        }
    }
    return lines;
}

QString withAddressesApart(const QString& text, const std::function<QString(QString)>& words,
                           const std::function<QString(QString)>& address) {
    // It may hold brackets in pairs. A stop or a quotation mark at its end belongs to the sentence.
    static const QRegularExpression shape(
        R"(\b(?:https?://|www\.)(?:[^\s<>"()]|\([^\s<>"()]*\))+(?<![.,;:!?'’”»*]))",
        QRegularExpression::CaseInsensitiveOption);
    const QString line = oneLine(text);
    QString written;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : shape.globalMatch(line)) {
        written += words(line.sliced(done, match.capturedStart() - done)) + address(match.captured());
        done = match.capturedEnd();
    }
    return written + words(line.sliced(done));
}

QString bylineOf(const Article& article) {
    return joined({article.campaign, article.reader, article.warning});
}

QString figuresOf(const Tally& tally) {
    QStringList figures;
    for (const auto& [label, value] : tally.figures) {
        figures << formatted("%1 %2", label, value);
    }
    return joined(figures);
}

RowPhrase phraseOf(const Grid& grid, const Grid::Row& row) {
    if (row.weight == Grid::Weight::Band) {
        return {row.cells.first()};
    }
    QStringList name;
    QStringList rest;
    for (qsizetype i = 0; i < row.cells.size(); ++i) {
        const auto& [heading, role] = grid.fields[i];
        if (role == Grid::Role::Number || role == Grid::Role::Name) {
            name << row.cells[i];
        } else if (!row.cells[i].isEmpty()) {
            rest << (role == Grid::Role::Words ? row.cells[i] : formatted("%1 %2", heading, row.cells[i]));
        }
    }
    return {joined(name, " "), joined(rest << row.note)};
}

QStringList cellsWithNote(const Grid::Row& row) {
    QStringList cells = row.cells;
    if (!row.note.isEmpty()) {
        cells.last() = cells.last().isEmpty() ? row.note : formatted("%1 (%2)", cells.last(), row.note);
    }
    return cells;
}

} // namespace muster::reports
