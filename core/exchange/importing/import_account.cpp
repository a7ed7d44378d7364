#include "core/exchange/importing/import_account.h"

#include "core/text/terms.h"

#include <array>
#include <map>

namespace muster {
namespace {

struct FateWords {
    const char* keyword;
    const char* ofOneRow;
    const char* counted;
};

// clang-format off
/// In the order of RowFate.
constexpr auto fateWords = std::to_array<FateWords>({
    {"unit", QT_TRANSLATE_NOOP("muster::Text", "Unit"), QT_TRANSLATE_N_NOOP("muster::Text", "%n unit|%n units")},
    {"detachment", QT_TRANSLATE_NOOP("muster::Text", "Detachment"), QT_TRANSLATE_N_NOOP("muster::Text", "%n detachment|%n detachments")},
    {"formation", QT_TRANSLATE_NOOP("muster::Text", "Formation"), QT_TRANSLATE_N_NOOP("muster::Text", "%n formation|%n formations")},
    {"side", QT_TRANSLATE_NOOP("muster::Text", "Side"), QT_TRANSLATE_N_NOOP("muster::Text", "%n side|%n sides")},
    {"officer", QT_TRANSLATE_NOOP("muster::Text", "Officer"), QT_TRANSLATE_N_NOOP("muster::Text", "%n officer|%n officers")},
    {"figures", QT_TRANSLATE_NOOP("muster::Text", "For"), QT_TRANSLATE_N_NOOP("muster::Text", "%n with figures|%n with figures")},
    {"total", QT_TRANSLATE_NOOP("muster::Text", "Passed over as a total"), QT_TRANSLATE_N_NOOP("muster::Text", "%n total|%n totals")},
    {"title", QT_TRANSLATE_NOOP("muster::Text", "Passed over as a title above the table"), QT_TRANSLATE_N_NOOP("muster::Text", "%n title|%n titles")},
    {"remark", QT_TRANSLATE_NOOP("muster::Text", "Passed over as a remark"), QT_TRANSLATE_N_NOOP("muster::Text", "%n remark|%n remarks")},
    {"repeated_headings", QT_TRANSLATE_NOOP("muster::Text", "Passed over as the headings again"), QT_TRANSLATE_N_NOOP("muster::Text", "%n repeat of the headings|%n repeats of the headings")},
    {"decoration", QT_TRANSLATE_NOOP("muster::Text", "Passed over as a ruled line"), QT_TRANSLATE_N_NOOP("muster::Text", "%n ruled line|%n ruled lines")},
    {"no_unit", QT_TRANSLATE_NOOP("muster::Text", "Passed over for naming no unit"), QT_TRANSLATE_N_NOOP("muster::Text", "%n with no unit|%n with no unit")},
    {"no_figures", QT_TRANSLATE_NOOP("muster::Text", "Passed over for having no score"), QT_TRANSLATE_N_NOOP("muster::Text", "%n with no score|%n with no score")},
    {"no_ratings", QT_TRANSLATE_NOOP("muster::Text", "Passed over as a unit, with no ratings"), QT_TRANSLATE_N_NOOP("muster::Text", "%n with no ratings|%n with no ratings")},
    {"repeat", QT_TRANSLATE_NOOP("muster::Text", "Counted once, with an earlier row"), QT_TRANSLATE_N_NOOP("muster::Text", "%n repeat|%n repeats")},
    {"skipped", QT_TRANSLATE_NOOP("muster::Text", "Left out"), QT_TRANSLATE_N_NOOP("muster::Text", "%n left out|%n left out")},
    {"refused", QT_TRANSLATE_NOOP("muster::Text", "Refused"), QT_TRANSLATE_N_NOOP("muster::Text", "%n refused|%n refused")},
    {"unread", QT_TRANSLATE_NOOP("muster::Text", "Not read until the problems are mended"), QT_TRANSLATE_N_NOOP("muster::Text", "%n not yet read|%n not yet read")},
    {"headings", QT_TRANSLATE_NOOP("muster::Text", "The headings"), ""},
});
// clang-format on
static_assert(fateWords.size() == static_cast<std::size_t>(RowFate::Headings) + 1);

const FateWords& wordsFor(RowFate fate) {
    return fateWords.at(static_cast<std::size_t>(fate));
}

QString figuresOf(const RowAccount& row) {
    QStringList parts;
    if (row.scores > 0) {
        parts << formatted(Text::tr("%n score of %1|%n scores, %1 in all", nullptr, row.scores),
                           formatPoints(row.points));
    }
    if (row.losses > 0) {
        parts << formatted(Text::tr("%1 lost"), countOfMen(row.losses));
    }
    if (row.reinforcements > 0) {
        parts << formatted(Text::tr("%1 as reinforcements"), countOfMen(row.reinforcements));
    }
    return parts.join("; ");
}

Men menOfUnit(const RowAccount& row) {
    return row.fate == RowFate::Unit ? row.men.value_or(0) : 0;
}

bool isTotalOfMen(const RowAccount& row) {
    return row.fate == RowFate::Total && row.men;
}

QString menInWords(const ImportAccount& account, Men men, bool someUnknown) {
    const QString figure = (someUnknown ? "≥ " : "") + countOfMen(men);
    if (!account.totalsThatDiffer.empty()) {
        const int line = account.totalsThatDiffer.back();
        return formatted(Text::tr("%1, but the total on %2 says %3"), figure, linePlace(line),
                         formatCount(*std::ranges::find(account.rows, line, &RowAccount::line)->men));
    }
    const auto isWhole = [&](const RowAccount& row) { return isTotalOfMen(row) && row.men == men; };
    return std::ranges::any_of(account.rows, isWhole)
               ? formatted(Text::tr("%1, as the total row says"), figure)
           : std::ranges::any_of(account.rows, isTotalOfMen)
               ? formatted(Text::tr("%1, and each total agrees with its units"), figure)
               : figure;
}

} // namespace

RowFate fateOf(NodeKind kind) {
    static constexpr std::array inOrder{RowFate::Side, RowFate::Formation, RowFate::Unit,
                                        RowFate::Detachment};
    return inOrder.at(static_cast<std::size_t>(kind));
}

QString fateKeyword(RowFate fate) {
    return wordsFor(fate).keyword;
}

QString RowAccount::text(const Roster& roster) const {
    QString subject = Text::tr(wordsFor(fate).ofOneRow);
    if (node && fate != RowFate::Refused) {
        subject +=
            ' ' + (roster.at(*node).isTroops() ? numberedName(roster, *node) : toQt(roster.at(*node).name));
    }
    QStringList details{figuresOf(*this), note};
    details.removeAll(QString());
    subject = date && fate == RowFate::Figures ? formatted("%1, %2", subject, formatDate(*date)) : subject;
    return details.isEmpty() ? subject : formatted("%1: %2", subject, details.join("; "));
}

void ImportAccount::reconcileTotals() {
    // A run of units lies between two of the running sums.
    std::set<Men> runningSums{0};
    Men sum = 0;
    for (const RowAccount& row : rows) {
        runningSums.insert(sum += menOfUnit(row));
    }
    sum = 0;
    Men atLastTotal = 0;
    for (RowAccount& row : rows) {
        sum += menOfUnit(row);
        if (!isTotalOfMen(row)) {
            continue;
        }
        const Men since = sum - std::exchange(atLastTotal, sum);
        if (runningSums.contains(sum - *row.men) || runningSums.contains(sum + *row.men)) {
            row.addNote(formatted(Text::tr("its %1 agree with the units"), countOfMen(*row.men)));
        } else {
            row.addNote(formatted(Text::tr("it says %1, but the units above it have %2"),
                                  countOfMen(*row.men), formatCount(since > 0 ? since : sum)));
            totalsThatDiffer.push_back(row.line);
        }
    }
}

QString ImportAccount::summary() const {
    std::map<RowFate, int> counts;
    RowAccount all;
    Men men = 0;
    int known = 0;
    for (const RowAccount& row : rows) {
        ++counts[row.fate];
        men += menOfUnit(row);
        known += row.fate == RowFate::Unit && row.men ? 1 : 0;
        all.scores += row.scores;
        all.points += row.points;
        all.losses += row.losses;
        all.reinforcements += row.reinforcements;
    }
    counts.erase(RowFate::Headings);
    // Half a table's men would mislead.
    const bool isWhole = !counts.contains(RowFate::Refused) && !counts.contains(RowFate::Unread);
    QStringList kinds;
    int total = 0;
    for (const auto& [fate, count] : counts) {
        kinds << Text::tr(wordsFor(fate).counted, nullptr, count);
        total += count;
    }
    QStringList parts{kinds.join(", ")};
    if (isWhole) {
        parts << (known > 0 ? menInWords(*this, men, known < counts[RowFate::Unit]) : figuresOf(all));
    }
    parts.removeAll(QString());
    return total == 0 ? Text::tr("No rows.")
                      : formatted("%1: %2.", Text::tr("%n row|%n rows", nullptr, total), parts.join("; "));
}

} // namespace muster
