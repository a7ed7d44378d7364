#include "core/entry/own_cells.h"

#include "core/campaign/checks.h"
#include "core/campaign/columns/column_entries.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/roster/transfers.h"
#include "core/fields/column_edits.h"
#include "core/parsing/names.h"
#include "core/parsing/sums.h"
#include "core/rules/refusal.h"

namespace muster {
namespace {

/// K1: what a closed day knew changes from today.
Outcome<> storeEntered(Campaign& campaign, NodeId id, const OwnColumn& column, const QString& typed,
                       QStringList& notices) {
    Node node = campaign.roster.at(id);
    MUSTER_TRY(enterField(RosterField(column), campaign, node, typed, notices));
    const ColumnEntry entry{column.id, valueIn(node.own, column.id)};
    const Date today = campaign.today();
    const bool isDated = !column.isCounter() && hasHistory(campaign, id) &&
                         checkCanChangeOn(campaign, id, today) &&
                         entry.value != entryOn(campaign, id, column, today);
    return asOutcome(isDated ? enterFrom(campaign, id, today, entry) : correctEntry(campaign, id, entry));
}

Outcome<> storeCounter(Campaign& campaign, NodeId id, const OwnColumn& column, const QString& typed,
                       QStringList& notices) {
    const bool givesFull = !isSum(typed) && typed.contains('/');
    const QString first = (givesFull ? typed.section('/', 0, 0) : typed).trimmed();
    MUSTER_LET(figure, menInCell(first));
    const bool isSigned = figure && (*figure < 0 || first.startsWith('+'));
    const auto was = counterOf(campaign, id, column);
    if (givesFull || !figure || (!was && !isSigned)) {
        MUSTER_TRY(storeEntered(campaign, id, column, givesFull ? typed.section('/', 1) : typed, notices));
    }
    if (!figure) {
        return {};
    }
    const CounterState now = counterOf(campaign, id, column).value_or(CounterState());
    if (!isSigned && *figure > now.full) {
        return fail(formatted(Text::tr("%1 is full at %2. To make it full at %3, type /%4."),
                              campaign.roster.at(id).name, formatCount(now.full), formatCount(*figure),
                              *figure));
    }
    const Spending entry{.node = id,
                         .date = counterDay(campaign, id),
                         .column = column.id,
                         .spent = isSigned ? -*figure : now.left - *figure};
    if (entry.spent == 0) {
        return {};
    }
    MUSTER_TRY(spend(campaign, entry));
    notices << formatted(entry.spent > 0 ? Text::tr("Recorded as %1 of “%2” spent.")
                                         : Text::tr("Recorded as %1 of “%2” restored."),
                         formatCount(std::abs(entry.spent)), column.name);
    return {};
}

/// A detachment has none of its own.
std::vector<Spending> spendingsInCell(const Campaign& campaign, ColumnId counter, DayCell cell) {
    std::vector<Spending> entries;
    std::ranges::copy_if(campaign.records<Spending>().between(cell.troops, cell.day, cell.day),
                         std::back_inserter(entries),
                         [&](const Spending& entry) { return entry.column == counter; });
    return entries;
}

QString spentFigure(std::int64_t spent) {
    return spent < 0 ? '+' + formatCount(-spent) : formatCount(spent);
}

double rankOfReading(const OwnReading& reading) {
    if (const auto* counter = std::get_if<CounterState>(&reading)) {
        return static_cast<double>(counter->left);
    }
    const auto* number = std::get_if<OwnNumber>(&reading);
    return number != nullptr ? number->approximate() : std::numeric_limits<double>::lowest();
}

} // namespace

QString keyOfColumn(const OwnColumn& column) {
    return "own:" + folded(toQt(column.name));
}

RosterColumn rosterColumnOf(const OwnColumn& column) {
    const auto reading = [id = column.id](const RosterLine& line) {
        const auto found = line.figures.own.find(id);
        return found != line.figures.own.end() ? found->second : OwnReading();
    };
    const QString about =
        capitalised(describeOwnColumn(column)) + '.' +
        (column.isCounter() ? ' ' + Text::tr("Type −2 to spend, +2 to restore, what is left, or /8 "
                                             "to give the unit a full figure of its own.")
                            : QString());
    RosterColumn shown{.key = keyOfColumn(column),
                       .heading = toQt(column.name),
                       .own = column,
                       .isFigure = column.isFigure(),
                       .sample = column.isCounter() ? "00 / 00" : "0000",
                       .explanation = [about](const Campaign&) { return QString(about); },
                       .text = [reading](const RosterLine& line) { return formatReading(reading(line)); },
                       .plainText = [reading](const RosterLine& line) { return plainReading(reading(line)); },
                       .store = [column](Campaign& campaign, NodeId id, const QString& typed,
                                         QStringList& notices) -> Outcome<> {
                           const OwnColumn* now = campaign.records<OwnColumn>().find(column.id);
                           if (now == nullptr || now->name != column.name) {
                               return refuse(Cause::UnknownColumn);
                           }
                           return atomically(campaign, [&](Campaign& draft) {
                               return (now->isCounter() ? storeCounter : storeEntered)(draft, id, *now, typed,
                                                                                       notices);
                           });
                       }};
    if (column.isFigure()) {
        shown.rank = [reading](const RosterLine& line) { return rankOfReading(reading(line)); };
    }
    // Typed back as it is, a sign would be a change.
    shown.editText = [plain = shown.plainText,
                      isNumber = column.kind == ColumnKind::Number](const RosterLine& line) {
        return isNumber && plain(line).startsWith('-') ? '=' + plain(line) : plain(line);
    };
    return shown;
}

Outcome<> enterSpent(Campaign& campaign, ColumnId counter, const DayEntry& entry, IfItemised ifItemised) {
    const QString place = placeOfCell(campaign, entry.cell);
    MUSTER_LET(typed, at(place, menInCell(entry.text)));
    const Node& node = campaign.roster.at(entry.cell.troops);
    if (node.kind == NodeKind::Detachment) {
        return typed ? failAt(place,
                              Text::tr("A detachment shares its unit's counter. Type it on the unit's row."))
                     : Outcome<>();
    }
    // As among the losses, +2 is a gain and −2 a loss.
    const std::int64_t total = std::abs(typed.value_or(0)) * (entry.text.trimmed().startsWith('+') ? -1 : 1);
    const std::int64_t was = spentOn(campaign, node.id, counter, entry.cell.day).value_or(0);
    if (total == was) {
        return {};
    }
    const std::vector<Spending> day = spendingsInCell(campaign, counter, entry.cell);
    const bool isItemised =
        std::ranges::any_of(day, [](const Spending& spent) { return !spent.action.empty(); });
    if (isItemised && ifItemised == IfItemised::Refuse) {
        Failure failure(formatted(Text::tr("On %1, %2 has already spent %3 in named actions."),
                                  formatDate(entry.cell.day), node.name, formatCount(was)));
        failure.cause = Cause::ItemisedLosses;
        return tl::unexpected(failure);
    }
    Spending plain{.node = node.id, .date = entry.cell.day, .column = counter, .spent = total};
    if (ifItemised == IfItemised::AddDifference) {
        plain.spent = total - was;
        return asOutcome(spend(campaign, plain));
    }
    return asOutcome(replaceSpendings(campaign, day, {plain}));
}

QString totalSpentText(const Campaign& campaign, ColumnId counter, NodeId top, Date day) {
    std::int64_t total = 0;
    campaign.records<Spending>().table().forEach([&](const std::vector<Spending>& entries) {
        const NodeId unit = entries.empty() ? rosterRoot : entries.front().node;
        for (const Spending& entry : spendingsInCell(campaign, counter, {unit, day})) {
            total += top == rosterRoot || std::ranges::count(campaign.roster.path(unit), top) > 0
                         ? figureOf(campaign, entry)
                         : 0;
        }
    });
    return total == 0 ? QString() : spentFigure(total);
}

QString describeSumSpent(const Campaign& campaign, ColumnId counter, const std::vector<DayCell>& cells) {
    int count = 0;
    std::int64_t total = 0;
    for (const DayCell cell : cells) {
        if (!spendingsInCell(campaign, counter, cell).empty()) {
            ++count;
            total += spentOn(campaign, cell.troops, counter, cell.day).value_or(0);
        }
    }
    return count < 2 ? QString()
                     : formatted(Text::tr("Sum of %1 figures: %2 spent"), count, formatCount(total));
}

QStringList spentItems(const Campaign& campaign, ColumnId counter, DayCell cell) {
    QStringList items;
    bool plain = true;
    for (const Spending& entry : spendingsInCell(campaign, counter, cell)) {
        items << spentFigure(figureOf(campaign, entry)) + "  " + toQt(entry.action);
        plain = plain && entry.action.empty();
    }
    return plain ? QStringList() : items;
}

} // namespace muster
