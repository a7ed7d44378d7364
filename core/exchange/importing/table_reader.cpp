#include "core/exchange/importing/table_reader.h"

#include "core/exchange/reading/cell_text.h"

#include <QRegularExpression>

#include <cmath>
#include <span>

namespace muster {
namespace {

constexpr qsizetype casesNamed = 30;
/// A grid's row may be wrong in every one of hundreds of cells.
constexpr std::ptrdiff_t problemsInOneRow = 5;

bool standsForNothing(const QString& text, Field field) {
    static const QSet<QString> absent{"n/a", "na", "n.a.", "null", "nan", "none", "\\n"};
    static const QSet<QString> unknown{"?", "??", "unknown", "tbd"};
    if (text.isEmpty() || text.size() > 7 || text.back().isDigit() || field == Field::Unit ||
        field == Field::Own) {
        return false;
    }
    const QString word = text.toLower();
    return meansNothing(text) || absent.contains(word) || (!isFreeText(field) && unknown.contains(word));
}

/// A cell of a workbook, where the field decides between the text that it shows and the number that it holds.
QString textFor(Field field, QString shown, const CellOrigin& origin) {
    if (origin.isMergedFromAbove && isAmount(field)) {
        return {};
    }
    if (!origin.number || isFreeText(field) || field == Field::Date || field == Field::Number ||
        field == fieldFor(&Node::type)) {
        return shown;
    }
    if (field == Field::Time) {
        return shown.replace(',', '.');
    }
    const double whole = std::round(*origin.number);
    shown.removeIf([](QChar letter) { return !letter.isDigit(); });
    const bool isShownWhole = !isPoints(field) && shown.toDouble() == std::abs(whole);
    const QString exact = plainNumberText(isShownWhole ? whole : *origin.number);
    // A fourth place keeps 1.234 from being read as a thousand and more.
    return hasThreePlaces(exact) ? exact + '0' : exact;
}

QString passingOverWarning(RowFate fate) {
    switch (fate) {
    case RowFate::Title:
        return Text::tr("Passed over, as a title above the table: %1.");
    case RowFate::NoUnit:
        return Text::tr("Passed over, for naming no unit in the columns that are read: %1.");
    case RowFate::NoFigures:
        return Text::tr("Passed over, for having no score: %1.");
    default:
        return Text::tr("Passed over, as a total or a remark: %1.");
    }
}

} // namespace

TableReader::TableReader(const Sheet& sheet, const ImportOptions& options, ImportPlan& plan,
                         Progress* progress)
    : sheet_(sheet), options_(options), plan_(plan), progress_(progress), firstUse_(fieldCount()) {
    plan.account.rows.reserve(sheet.rows.size());
    for (const SheetRow& row : sheet.rows) {
        plan.account.rows.push_back(
            {row.line, row.line == plan.layout.headerLine ? RowFate::Headings : RowFate::Unread});
    }
    for (const ColumnUse& use : plan.layout.uses) {
        if (useOf(use.field) == nullptr) {
            firstUse_.at(static_cast<std::size_t>(use.field)) = &use;
        }
    }
}

void TableReader::keep(const SheetRow& row) {
    if (!isSkipped(row.line) || layout().kind == TableKind::Roster) {
        rows_.push_back(&row);
    }
}

QString TableReader::cell(const SheetRow& row, const ColumnUse& use) {
    const NodeField* own = nodeFieldOf(use.field);
    const bool hasParagraphs =
        use.field == Field::Own || (own != nullptr && own->words == NodeField::Words::Paragraphs);
    QString joined;
    for (const int column : use.columns) {
        QString part = row.origins.empty()
                           ? row.cells.value(column)
                           : textFor(use.field, row.cells.value(column), row.originOf(column));
        // A zero-width space or a soft hyphen comes with text copied from a web page.
        if (part.contains(QChar(0x200B)) || part.contains(QChar::SoftHyphen)) {
            part.remove(QChar(0x200B)).remove(QChar::SoftHyphen);
        }
        part = hasParagraphs ? part.trimmed() : part.simplified();
        // A unit may be called "-", but not by the column that its row leaves out.
        if (!part.isEmpty() && !standsForNothing(part, use.field) &&
            (use.columns.size() == 1 || !meansNothing(part))) {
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
    if (const auto known = marks_.find(field); known != marks_.end()) {
        return known->second;
    }
    std::vector<ColumnUse> uses = layout().uses;
    std::erase_if(uses, [&](const ColumnUse& use) { return use.field != field; });
    return marks_[field] = decimalMarkOf(uses);
}

DecimalMark TableReader::decimalMarkOf(const std::vector<ColumnUse>& uses) const {
    static const QRegularExpression decimals(
        R"(([.,])(?:[0-9]{1,2}|[0-9]{4,})\)?$|(?:(?<![0-9.,])0|[0-9]{4})([.,])[0-9]{3}\)?$)");
    QSet<QString> texts;
    for (const ColumnUse& use : uses) {
        for (const SheetRow* row : rows_) {
            texts.insert(cell(*row, use));
        }
    }
    QString seen;
    for (const QString& typed : texts) {
        const auto match = decimals.match(typed.trimmed());
        seen += match.captured(1) + match.captured(2);
    }
    return seen.contains('.') == seen.contains(',') ? DecimalMark::Unknown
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
        warnOf(Text::tr("Rounded to two decimal places: %1."),
               formatted(Text::tr("%1 to %2 on %3"), typed.left(30), plainPoints(figure->points),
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

std::optional<Men> TableReader::menStatedIn(const SheetRow& row) {
    const Field strength = fieldFor(&Node::strength);
    const QString typed = cell(row, strength);
    const auto men = typed.isEmpty() ? Outcome<Men>(-1) : parseCount(typed);
    return men && *men >= 0 ? std::optional(*men) : std::nullopt;
}

bool TableReader::passes(int line, std::optional<int> column, const Status& status) {
    if (!status) {
        complain({line, column, Failure(status.error()).message});
    }
    return status.has_value();
}

void TableReader::complainOfNoTable(int line) {
    complain({line, std::nullopt,
              Text::tr("This is not a table, with a row of headings such as Side and Unit, nor an outline, "
                       "with each name indented under its side. Put the table or the outline in a file of "
                       "its own, or say what each column holds."),
              Remedy::Column});
}

void TableReader::complain(ImportProblem problem) {
    if (isSkipped(problem.line)) {
        return;
    }
    const bool isNewLine = badLines_.insert(problem.line).second;
    const auto like = std::ranges::find_if(plan_.problems, [&](const ImportProblem& other) {
        return problem.remedy != Remedy::None && other.line < problem.line &&
               other.column == problem.column && other.message == problem.message;
    });
    if (like != plan_.problems.end()) {
        like->alsoOn.insert(problem.line);
        return;
    }
    linesListed_ += isNewLine ? 1 : 0;
    const auto recent =
        std::span(plan_.problems).last(std::min<std::size_t>(plan_.problems.size(), problemsInOneRow));
    const bool repeated = std::ranges::any_of(recent, [&](const ImportProblem& other) {
        return problem.column && other.line == problem.line && other.column == problem.column;
    });
    if (!repeated && std::ranges::count(recent, problem.line, &ImportProblem::line) < problemsInOneRow) {
        plan_.problems.push_back(std::move(problem));
    }
}

void TableReader::warnOf(const ImportWarning& pattern, const QString& instance) {
    auto found =
        std::ranges::find(gathered_, pattern.message, [](const auto& entry) { return entry.first.message; });
    if (found == gathered_.end()) {
        found = gathered_.insert(found, {pattern, {}});
    }
    found->second << instance;
}

void TableReader::passOver(const SheetRow& row, RowFate fate, const QString& warning) {
    RowAccount& account = accountOf(row);
    account.fate = fate;
    account.men = fate == RowFate::Total ? menStatedIn(row) : std::nullopt;
    QStringList cells = row.cells.mid(row.firstFilled(), 12);
    cells.removeIf(isBlank);
    const QString words = cells.join(", ").simplified();
    constexpr qsizetype longest = 40;
    warnOf(warning.isEmpty() ? passingOverWarning(fate) : warning,
           formatted("%1 (%2)", linePlace(row.line),
                     words.size() > longest ? words.left(longest) + "…" : words));
}

bool TableReader::carryOn(std::size_t done, std::size_t total) {
    return linesListed_ - badAtPassStart_ <= 2 * problemsListed &&
           Progress::step(progress_, static_cast<std::int64_t>(done), static_cast<std::int64_t>(total));
}

void TableReader::finish() {
    const bool wasSound = plan_.problems.empty();
    for (RowAccount& row : plan_.account.rows) {
        if (isSkipped(row.line) && row.fate != RowFate::Headings) {
            row = {row.line, RowFate::Skipped};
            warnOf(Text::tr("Left out, as you asked: %1."), linePlace(row.line));
        }
        if (wasSound && row.fate == RowFate::Unread) {
            complain({row.line, std::nullopt,
                      Text::tr("Muster cannot tell what this row is. Mend it, or delete it.")});
        }
        if (isBad(row.line) && row.fate != RowFate::Headings) {
            row = {row.line, RowFate::Refused};
        }
    }
    if (plan_.problems.empty()) {
        plan_.account.reconcileTotals();
    }
    for (const int line : plan_.account.totalsThatDiffer) {
        warnOf(Text::tr("A total differs from its units: %1."),
               formatted(Text::tr("on %1 %2"), linePlace(line), plan_.account.ofLine(line).note));
    }
    for (auto& [pattern, cases] : gathered_) {
        if (const qsizetype more = cases.size() - casesNamed; more > 0) {
            cases.resize(casesNamed);
            cases << formatted(Text::tr("and %1 more"), formatCount(more));
        }
        pattern.message = formatted(pattern.message, cases.join("; "));
        warn(pattern);
    }
}

} // namespace muster
