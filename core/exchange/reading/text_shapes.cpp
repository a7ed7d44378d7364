#include "core/exchange/reading/text_shapes.h"

#include "core/exchange/column_meanings.h"

#include <QRegularExpression>

#include <span>

namespace muster {
namespace {

constexpr qsizetype linesSampled = 500;
constexpr qsizetype spacesInIndent = 4;

QStringList firstLines(QStringView text) {
    static const QRegularExpression lineEnd("[\r\n]");
    QStringList lines = text.left(megabyte / 8).toString().split(lineEnd);
    lines.removeIf(isBlank);
    return lines.mid(0, linesSampled);
}

bool areHeadings(const QStringList& cells) {
    return std::ranges::count_if(cells,
                                 [](const QString& cell) { return isKnownHeading(headingKey(cell)); }) > 1;
}

bool hasHeadings(const QStringList& lines, QChar separator) {
    return std::ranges::any_of(lines.mid(0, 20),
                               [&](const QString& line) { return areHeadings(line.split(separator)); });
}

qsizetype countMatching(const QStringList& lines, const QString& pattern) {
    return lines.filter(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)).size();
}

bool isStaircase(const Sheet& sheet) {
    const auto isLone = [](const SheetRow& row) { return row.filledCells() == 1; };
    if (std::ranges::all_of(sheet.rows, isLone)) {
        return true;
    }
    const auto leaps = [](const SheetRow& row, const SheetRow& next) {
        return next.firstFilled() > row.firstFilled() + 1;
    };
    if (sheet.separator != '\t' || std::ranges::adjacent_find(sheet.rows, leaps) != sheet.rows.end()) {
        return false;
    }
    // Tabs that indent a name push the cells after it out from under their headings.
    const SheetRow& top = sheet.rows.front();
    return areHeadings(top.cells) ? headingRank(Field::Unit, headingKey(top.cells.first())) &&
                                        std::ranges::any_of(sheet.rows,
                                                            [&](const SheetRow& row) {
                                                                return row.firstFilled() > 0 &&
                                                                       row.usedWidth() > top.cells.size();
                                                            })
                                  : isLone(top) && std::ranges::all_of(sheet.rows, [&](const SheetRow& row) {
                                        return row.firstFilled() > 0 ? !areHeadings(row.cells) : isLone(row);
                                    });
}

} // namespace

bool isIndentedList(QStringView text, QChar separator) {
    const QStringList lines = firstLines(text);
    const QString splits = QRegularExpression::escape(separator) + "(?! )";
    return countMatching(lines, "^[ \t]") > 0 && !hasHeadings(lines, separator) &&
           (countMatching(lines, "^\t") > 0 || countMatching(lines, splits) == 0);
}

void foldOutline(Sheet& sheet) {
    const auto goesDeeper = [](const SheetRow& row, const SheetRow& next) {
        return next.depth() > row.depth();
    };
    if (std::ranges::adjacent_find(sheet.rows, goesDeeper) == sheet.rows.end() || !isStaircase(sheet)) {
        return;
    }
    sheet.isOutline = true;
    for (SheetRow& row : sheet.rows) {
        const int steps = row.firstFilled();
        row.cells = row.cells.first(row.usedWidth()).sliced(steps);
        // Where tabs make the levels, one more space makes none.
        if (sheet.separator == '\t' && steps > 0 && indentOf(row.cells.first()) == 1) {
            row.cells.first().remove(0, 1);
        }
        row.cells.first().prepend(QString(steps * spacesInIndent, ' '));
        for (CellOrigin& origin : row.origins) {
            origin.column -= steps;
        }
    }
}

} // namespace muster
