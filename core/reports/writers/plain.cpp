#include "core/reports/writers/phrases.h"
#include "core/reports/writers/writers.h"

#include <numeric>

namespace muster::reports {
namespace {

/// A wider table would wrap, and is written as a list instead.
constexpr qsizetype widestPlainTable = 100;

/// A name that is written from right to left would draw the figures beside it into its own order. A
/// left-to-right mark on each side stops that, and older programs know it better than Unicode's isolates.
QString keptInPlace(const QString& text) {
    const QString line = oneLine(text);
    const bool runsLeft = std::ranges::any_of(line.toUcs4(), [](char32_t letter) {
        const QChar::Direction direction = QChar::direction(letter);
        return direction == QChar::DirR || direction == QChar::DirAL || direction == QChar::DirAN;
    });
    return runsLeft ? u'\u200e' + line + u'\u200e' : line;
}

/// In type of fixed width, where accents and marks of direction take no room.
qsizetype widthInLetters(const QString& text) {
    return std::ranges::count_if(text.toUcs4(), [](char32_t letter) {
        const QChar::Category category = QChar::category(letter);
        return category != QChar::Mark_NonSpacing && category != QChar::Other_Format;
    });
}

QString underlined(const QString& text, QChar rule) {
    const QString line = oneLine(text);
    return line + '\n' + QString(std::min(line.size(), widestPlainTable), rule);
}

QString gridAsList(const Grid& grid) {
    QStringList lines;
    for (Grid::Row row : grid.rows) {
        std::ranges::transform(row.cells, row.cells.begin(), keptInPlace);
        const auto [name, rest] = phraseOf(grid, row);
        lines << QString("  ").repeated(row.depth) + (row.weight == Grid::Weight::Plain ? "- " : "") +
                     oneLine(joined({name, rest}, ": "));
    }
    return lines.join('\n');
}

struct PlainBlocks {
    QString operator()(const Heading& heading) const {
        return heading.level == 3 ? oneLine(heading.text) + ':'
                                  : underlined(heading.text, heading.level == 1 ? '=' : '-');
    }
    QString operator()(const Paragraph& paragraph) const { return oneLine(paragraph.text); }
    QString operator()(const Trend& trend) const { return trend.caption(); }

    QString operator()(const Tally& tally) const {
        return joined(
            {oneLine(joined({keptInPlace(tally.side), figuresOf(tally)}, ": ")), oneLine(tally.note)},
            "\n  ");
    }

    QString operator()(const Passages& passages) const {
        QStringList items;
        for (const Passages::Passage& item : passages.items) {
            items << "- " + joined({oneLine(item.lead), linesOf(item.text).join("\n  "), oneLine(item.note)},
                                   "\n  ");
        }
        return items.join('\n');
    }

    QString operator()(const Ranking& ranking) const {
        QStringList items;
        for (const Ranking::Bar& bar : ranking.bars) {
            items << oneLine(formatted("%1. %2: %3", items.size() + 1, keptInPlace(bar.name), bar.value));
        }
        return items.join('\n');
    }

    QString operator()(const Grid& grid) const {
        std::vector<QStringList> rows(1);
        std::vector<qsizetype> widths;
        for (const Grid::Field& field : grid.fields) {
            rows.front() << keptInPlace(field.heading);
            widths.push_back(widthInLetters(rows.front().last()));
        }
        for (const Grid::Row& row : grid.rows) {
            QStringList& cells = rows.emplace_back(cellsWithNote(row));
            for (qsizetype i = 0; i < cells.size(); ++i) {
                const bool isName = grid.fields[i].role == Grid::Role::Name;
                cells[i] = QString(isName ? row.depth : 0, ' ') + keptInPlace(cells[i]);
                widths[i] = row.weight == Grid::Weight::Band ? widths[i]
                                                             : std::max(widths[i], widthInLetters(cells[i]));
            }
        }
        if (std::accumulate(widths.begin(), widths.end(), 2 * rows.front().size()) > widestPlainTable) {
            return gridAsList(grid);
        }
        QStringList lines;
        for (QStringList& cells : rows) {
            for (qsizetype i = 0; i < cells.size(); ++i) {
                const QString padding(std::max<qsizetype>(widths[i] - widthInLetters(cells[i]), 0), ' ');
                cells[i] =
                    grid.fields[i].role == Grid::Role::Figure ? padding + cells[i] : cells[i] + padding;
            }
            QString line = cells.join("  ");
            while (line.endsWith(' ')) {
                line.chop(1);
            }
            lines << line;
        }
        return lines.join('\n');
    }
};

} // namespace

QString writePlainTable(const Grid& grid) {
    return PlainBlocks()(grid);
}

QString writePlainText(const Article& article) {
    QStringList blocks{oneLine(joined({article.title, article.dateline}, ": ")) + '\n' +
                           oneLine(bylineOf(article)),
                       oneLine(article.summary)};
    for (const Block& block : article.blocks) {
        blocks << std::visit(PlainBlocks(), block);
    }
    return joined(blocks, "\n\n") + '\n';
}

} // namespace muster::reports
