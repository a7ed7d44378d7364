#include "core/exchange/table_reader.h"

#include <QRegularExpression>

#include <span>

namespace muster {
namespace {

constexpr qsizetype casesNamed = 30;
/// A grid's row may be wrong in every one of hundreds of cells.
constexpr std::ptrdiff_t problemsInOneRow = 5;

bool standsForNothing(const QString& text, Field field) {
    static const QSet<QString> absent{"n/a", "na", "n.a.", "null", "nan", "none", "\\n"};
    static const QSet<QString> unknown{"?", "??", "unknown", "tbd"};
    if (text.isEmpty() || text.size() > 7 || text.back().isDigit() || field == Field::Unit) {
        return false;
    }
    const QString word = text.toLower();
    return meansNothing(text) || absent.contains(word) || (!isFreeText(field) && unknown.contains(word));
}

bool isSpreadsheetError(const QString& cell) {
    static const QRegularExpression error(R"(^#(?:[A-Z/0]+[!?]|N/A)$|^Err:[0-9]{3}$)");
    return (cell.startsWith('#') || cell.startsWith('E')) && error.match(cell).hasMatch();
}

/// A rule of dashes, or the fence round a table in a forum post.
bool isDecoration(const SheetRow& row) {
    return std::ranges::all_of(row.cells, [](const QString& cell) {
        return std::ranges::all_of(cell,
                                   [](QChar letter) { return QStringView(u" -=_*`~:+").contains(letter); });
    });
}

/// Such as "(men)", in a second row of headings.
bool isAllInBrackets(const SheetRow& row) {
    static const QRegularExpression remark(R"(^\s*(?:[(\[][^0-9]*[)\]]\s*)?$)");
    return std::ranges::all_of(row.cells, [](const QString& cell) { return remark.match(cell).hasMatch(); });
}

bool isLoneCell(const SheetRow& row) {
    return std::ranges::count_if(row.cells, std::not_fn(isBlank)) == 1;
}

} // namespace

TableReader::TableReader(const Sheet& sheet, const ImportOptions& options, ImportPlan& plan,
                         Progress* progress)
    : sheet_(sheet), options_(options), plan_(plan), progress_(progress) {
    for (const ColumnUse& use : plan.layout.uses) {
        if (useOf(use.field) == nullptr) {
            firstUse_.at(static_cast<std::size_t>(use.field)) = &use;
        }
    }
}

QString TableReader::cell(const SheetRow& row, const ColumnUse& use) {
    QString joined;
    for (const int column : use.columns) {
        QString part = row.cells.value(column);
        // A zero-width space or a soft hyphen comes with text copied from a web page.
        if (part.contains(QChar(0x200B)) || part.contains(QChar::SoftHyphen)) {
            part.remove(QChar(0x200B)).remove(QChar::SoftHyphen);
        }
        part = use.field == Field::Notes ? part.trimmed() : part.simplified();
        if (!part.isEmpty() && !standsForNothing(part, use.field)) {
            joined = joined.isEmpty() ? part : joined + ' ' + part;
        }
    }
    return joined;
}

QString TableReader::cell(const SheetRow& row, Field field) const {
    return useOf(field) != nullptr ? cell(row, *useOf(field)) : QString();
}

QString TableReader::text(const SheetRow& row, Field field) const {
    const QString own = cell(row, field);
    const auto fallback = options_.defaults.find(field);
    return own.isEmpty() && fallback != options_.defaults.end() ? fallback->second.simplified() : own;
}

QString TableReader::rawCell(const SheetRow& row, Field field) const {
    return row.cells.value(columnOf(field).value_or(-1));
}

bool TableReader::supplies(Field field) const {
    return useOf(field) != nullptr || options_.defaults.contains(field);
}

std::optional<int> TableReader::columnOf(Field field) const {
    return useOf(field) != nullptr ? std::optional(useOf(field)->columns.front()) : std::nullopt;
}

DecimalMark TableReader::decimalMark(Field field) {
    static const QRegularExpression decimals(
        R"(([.,])(?:[0-9]{1,2}|[0-9]{4,})\)?$|(?:(?<![0-9.,])0|[0-9]{4})([.,])[0-9]{3}\)?$)");
    if (const auto known = marks_.find(field); known != marks_.end()) {
        return known->second;
    }
    QSet<QString> texts;
    for (const ColumnUse* use : layout().usesOf(field)) {
        for (const SheetRow* row : rows_) {
            texts.insert(row->cells.value(use->columns.front()));
        }
    }
    QString seen;
    for (const QString& typed : texts) {
        const auto match = decimals.match(typed.trimmed());
        seen += match.captured(1) + match.captured(2);
    }
    return marks_[field] = seen.contains('.') == seen.contains(',') ? DecimalMark::Unknown
                           : seen.contains('.')                     ? DecimalMark::Point
                                                                    : DecimalMark::Comma;
}

std::optional<Points> TableReader::points(const SheetRow& row, const ColumnUse& use, const QString& typed) {
    if (typed.isEmpty()) {
        return std::nullopt;
    }
    const auto column = use.columns.empty() ? std::nullopt : std::optional(use.columns.front());
    auto known = figures_.find({use.field, typed});
    if (known == figures_.end()) {
        known =
            figures_.emplace(std::pair(use.field, typed), parsePoints(typed, decimalMark(use.field))).first;
    }
    const auto figure = checked(row.line, column, known->second);
    if (figure && !figure->warning.isEmpty()) {
        warnOf(Text::tr("Rounded to two decimal places (rule Q10): %1."),
               fill(Text::tr("%1 to %2 on %3"), typed.left(30), plainPoints(figure->points),
                    linePlace(row.line)));
    }
    return figure ? std::optional(figure->points) : std::nullopt;
}

std::optional<Points> TableReader::points(const SheetRow& row, Field field) {
    const ColumnUse absent{field};
    return points(row, useOf(field) != nullptr ? *useOf(field) : absent, text(row, field));
}

std::optional<Men> TableReader::count(const SheetRow& row, Field field) {
    return parsed(row, field, [&](const QString& typed) { return parseCount(typed, decimalMark(field)); });
}

void TableReader::complain(ImportProblem problem) {
    const auto recent =
        std::span(plan_.problems).last(std::min<std::size_t>(plan_.problems.size(), problemsInOneRow));
    const bool repeated = std::ranges::any_of(recent, [&](const ImportProblem& other) {
        return problem.column && other.line == problem.line && other.column == problem.column;
    });
    badLines_.insert(problem.line);
    if (!repeated && std::ranges::count(recent, problem.line, &ImportProblem::line) < problemsInOneRow) {
        plan_.problems.push_back(std::move(problem));
    }
}

void TableReader::warnOf(const QString& pattern, const QString& instance) {
    auto found = std::ranges::find(gathered_, pattern, [](const auto& entry) { return entry.first; });
    if (found == gathered_.end()) {
        found = gathered_.insert(found, {pattern, {}});
    }
    found->second << instance;
}

bool TableReader::carryOn(std::size_t done, std::size_t total) {
    return badLines_.size() - badAtPassStart_ <= 2 * problemsListed &&
           Progress::step(progress_, static_cast<std::int64_t>(done), static_cast<std::int64_t>(total));
}

bool TableReader::isTotal(const SheetRow& row) const {
    static const QRegularExpression total(
        R"(^\W*(?:(?:grand |sub[- ]?)?totals?\b.*|sum|summe|gesamt|.* (?:sub-?)?totals?)\W*$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto saysTotal = [&](const QString& text) {
        return text.size() < 100 && text.size() > 2 &&
               (text.size() < 8 || text.contains(u"total", Qt::CaseInsensitive)) &&
               total.match(text.trimmed()).hasMatch();
    };
    // A unit may have such a name, but then its row says more of it than a sum can.
    for (const Field own : {Field::Type, Field::Quality, Field::Date, Field::Detachment}) {
        if (const QString text = cell(row, own);
            !text.isEmpty() && !saysTotal(text) && (own != Field::Quality || !parsePoints(text))) {
            return false;
        }
    }
    return saysTotal(*std::ranges::find_if_not(row.cells, isBlank)) ||
           std::ranges::any_of(layout().uses, [&](const ColumnUse& use) {
               return use.field <= Field::Detachment && saysTotal(cell(row, use));
           });
}

bool TableReader::repeatsHeadings(const SheetRow& row) const {
    return layout().headerLine > 0 && std::ranges::all_of(layout().uses, [&](const ColumnUse& use) {
               const int column = use.columns.front();
               return row.cells.value(column).simplified().compare(layout().headings[column],
                                                                   Qt::CaseInsensitive) == 0;
           });
}

void TableReader::checkShape(const SheetRow& row) {
    for (const ColumnUse& use : layout().uses) {
        if (const QString text = row.cells.value(use.columns.front()); isSpreadsheetError(text)) {
            complain(
                {row.line, use.columns.front(),
                 fill(
                     Text::tr("The cell holds a formula with no result (%1). Mend it in the spreadsheet, and "
                              "save the file again."),
                     text)});
        }
    }
    if (!sheet_.name.isEmpty() || layout().headerLine == 0 || layout().firstRow == 0) {
        return;
    }
    const qsizetype headed = sheet_.rows[layout().firstRow - 1].cells.size();
    for (auto column = static_cast<int>(headed); column < row.cells.size(); ++column) {
        if (!isBlank(row.cells[column]) && !layout().fieldOf(column)) {
            complain(
                {row.line, std::nullopt,
                 fill(Text::tr("The row has %1 cells, but there are %2 headings. Put quotation marks round a "
                               "cell that holds the separator."),
                      row.cells.size(), headed)});
            return;
        }
    }
}

void TableReader::selectRows() {
    auto body = std::span(sheet_.rows).subspan(layout().firstRow);
    // Lone cells at the foot, set off by a blank line or a total from fuller rows, are remarks.
    std::size_t end = body.size();
    while (end > 0 && isLoneCell(body[end - 1])) {
        --end;
    }
    while (end > 0 && end < body.size() && body[end].line == body[end - 1].line + 1 &&
           !isTotal(body[end - 1])) {
        ++end;
    }
    for (std::size_t i = 0; i < body.size() && carryOn(i, body.size()); ++i) {
        const SheetRow& row = body[i];
        if (repeatsHeadings(row) || isDecoration(row)) {
            continue;
        }
        if ((end > 0 && i >= end) || row.cells.first().startsWith(u"# ") || isTotal(row) ||
            (i == 0 && isAllInBrackets(row))) {
            warnOf(Text::tr("Passed over, as a total or a remark: %1."), linePlace(row.line));
        } else {
            checkShape(row);
            rows_.push_back(&row);
        }
    }
}

void TableReader::checkTwinColumns() {
    for (const ColumnUse& use : layout().uses) {
        const int column = use.columns.front();
        const QString& heading = layout().headings[column];
        for (int twin = column + 1; !isRepeatable(use.field) && twin < layout().headings.size(); ++twin) {
            const auto differs = [&](const SheetRow* row) {
                return !isBlank(row->cells.value(twin)) && row->cells[twin] != row->cells.value(column);
            };
            if (!use.chosen && !heading.isEmpty() &&
                heading.compare(layout().headings[twin], Qt::CaseInsensitive) == 0 &&
                !layout().fieldOf(twin) && std::ranges::any_of(rows_, differs)) {
                complain(
                    {layout().headerLine, twin,
                     fill(Text::tr("Columns %1 and %2 have the same heading, and differ. Say which to read."),
                          columnLetters(column), columnLetters(twin)),
                     Remedy::Column});
            }
        }
    }
}

bool TableReader::checkColumns() {
    const auto need = [&](Field field, Remedy remedy) {
        QStringList headings = layout().headings;
        headings.removeAll(QString());
        complain(
            {0, std::nullopt,
             headings.isEmpty()
                 ? fill(Text::tr("No column gives the %1: no row of headings was found."),
                        fieldKeyword(field))
                 : fill(Text::tr("No column gives the %1. The headings on line %2 are: %3."),
                        fieldKeyword(field), layout().headerLine, headings.mid(0, 40).join(", ").left(600)),
             remedy});
    };
    if (!supplies(Field::Unit)) {
        need(Field::Unit, Remedy::Column);
    } else if (layout().kind == TableKind::Scores && !supplies(Field::Day)) {
        if (!supplies(Field::Date)) {
            need(Field::Date, Remedy::Default);
        }
        if (!supplies(Field::Score) && !supplies(Field::Losses) && !supplies(Field::Reinforcements)) {
            need(Field::Score, Remedy::Column);
        }
    }
    if (!plan_.problems.empty()) {
        return false;
    }
    selectRows();
    checkTwinColumns();
    if (layout().kind == TableKind::Roster && rows_.size() > maxRosterRows) {
        complain({0, std::nullopt,
                  fill(Text::tr("There are too many rows: the limit for a roster is %1."),
                       formatCount(maxRosterRows))});
    }
    if (rows_.empty()) {
        warn(Text::tr("There are no rows under the headings."));
    }
    return !isBad(0);
}

void TableReader::finish() {
    QStringList unused;
    for (int column = 0; column < layout().headings.size(); ++column) {
        const auto isFilled = [&](const SheetRow* row) { return !isBlank(row->cells.value(column)); };
        if (!layout().fieldOf(column) &&
            (!layout().headings[column].isEmpty() || std::ranges::any_of(rows_, isFilled))) {
            unused << layout().columnName(column);
        }
    }
    if (!unused.isEmpty()) {
        warn(fill(Text::tr("Columns not used: %1."), unused.join(", ")));
    }
    for (auto& [pattern, cases] : gathered_) {
        if (const qsizetype more = cases.size() - casesNamed; more > 0) {
            cases.resize(casesNamed);
            cases << fill(Text::tr("and %1 more"), formatCount(more));
        }
        warn(fill(pattern, cases.join("; ")));
    }
}

} // namespace muster
