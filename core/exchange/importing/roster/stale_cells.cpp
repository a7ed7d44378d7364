#include "core/exchange/importing/roster/stale_cells.h"

#include "core/campaign/columns/column_entries.h"
#include "core/campaign/columns/column_values.h"
#include "core/campaign/columns/counters.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/strength/strength.h"
#include "core/fields/roster_fields.h"
#include "core/rules/quality.h"

namespace muster {
namespace {

void keepStart(TableReader& table, const Campaign& campaign, const Node& node, RosterValues& values) {
    const Node& given = values.node;
    const Experience start =
        startingExperience(campaign.rules, node.startingQuality, node.pointsSoFar, node.engagedSoFar);
    const std::optional<Men> men = menAtFirst(campaign, node.id);
    if ((values.gives(&Node::startingQuality) && given.startingQuality != node.startingQuality &&
         given.startingQuality != start.quality) ||
        (values.gives(&Node::pointsSoFar) && given.pointsSoFar != start.points) ||
        (values.gives(&Node::strength) && men && given.strength != men)) {
        table.warnOf(Text::tr("These have scores or losses, or were merged or captured, and keep their "
                              "starting quality, points and strength: %1."),
                     toQt(node.name));
    }
    values.drop(&Node::startingQuality);
    values.drop(&Node::pointsSoFar);
    values.drop(&Node::engagedSoFar);
    if (men) {
        values.drop(&Node::strength);
    }
}

/// K2: once any has been spent, a lower figure is what was left on some day.
bool keepsFullFigure(TableReader& table, const Campaign& campaign, const OwnColumn& column, const Node& given,
                     const Node& node) {
    const std::optional<CounterState> counter = counterOf(campaign, node.id, column);
    const std::optional<OwnValue> value = valueIn(given.own, column.id);
    const OwnNumber* number = value ? std::get_if<OwnNumber>(&*value) : nullptr;
    if (!counter || number == nullptr) {
        return false;
    }
    const std::int64_t figure = number->scaled / OwnNumber::scale;
    if (figure == counter->left || figure == counter->full) {
        return true;
    }
    const bool wasSpent =
        std::ranges::count(figuresSpentBy(campaign, node.id), column.id, &Spending::column) > 0 ||
        spentWhenTaken(campaign, node.id, column) > 0;
    if (wasSpent && figure < counter->full) {
        table.warnOf(
            Text::tr(
                "These have spent some of a counter, and keep its full figure. Change it in the roster: %1."),
            formatted("%1 (%2)", node.name, column.name));
    }
    return wasSpent && figure < counter->full;
}

/// K1: a dated entry stands, so only a column that has never changed for the node is corrected.
bool keepsDatedEntries(TableReader& table, const Campaign& campaign, const OwnColumn& column,
                       const Node& given, const Node& node) {
    const std::vector<ValueFrom> values = valuesOverTime(campaign, node.id, column);
    const bool wasTrue = std::ranges::count(values, valueIn(given.own, column.id), &ValueFrom::value) > 0;
    // A unit with no number of its own shows the sum of its detachments'.
    if (node.isTroops() && readingOf(campaign, node.id, column) == asReading(valueIn(given.own, column.id))) {
        return true;
    }
    if (values.size() > 1 && !wasTrue) {
        table.warnOf(Text::tr("These have dated entries, which stand. Change them in the roster: %1."),
                     formatted("%1 (%2)", node.name, column.name));
    }
    return values.size() > 1 || wasTrue;
}

} // namespace

bool hasRecord(const Campaign& campaign, NodeId troops) {
    const NodeId unit = campaign.roster.unitOf(troops).id;
    return heirOf(campaign, unit) || captureThatMade(campaign, unit) != nullptr ||
           std::ranges::any_of(campaign.roster.subtree(unit), [&](NodeId id) {
               return !campaign.records<Score>().of(id).empty() ||
                      !campaign.records<Merger>().of(id).empty() ||
                      !campaign.records<StrengthChange>().of(id).empty();
           });
}

void dropWhatIsNoCorrection(TableReader& table, const Campaign& campaign, const ReadersCopies& copies,
                            NodeId id, RosterValues& values) {
    const Node& node = campaign.roster.at(id);
    // The standings and a game's file give no men to troops that have left.
    if (node.isTroops() && campaign.lastDay(id) && values.node.strength == 0) {
        values.drop(&Node::strength);
    }
    // Another row may move the other half of its capture, and this one must not move it back.
    for (const auto day : {&Node::joins, &Node::leaves}) {
        if (values.node.*day == node.*day) {
            values.drop(day);
        }
    }
    const auto isOnlyShownSo = [&](const NodeField* field) {
        return field->differs(values.node, node) && copies.any(id, [&](const Campaign& copy) {
            return !field->differs(values.node, copy.roster.at(id));
        });
    };
    if (node.isTroops() && hasRecord(campaign, id)) {
        keepStart(table, campaign, node, values);
    }
    if (std::erase_if(values.given, isOnlyShownSo) > 0) {
        table.warnOf(Text::tr("What only a player is shown of a transfer is not read back, for: %1."),
                     toQt(node.name));
    }
    std::erase_if(values.ownGiven, [&](ColumnId given) {
        const OwnColumn* column = campaign.records<OwnColumn>().find(given);
        return column != nullptr && (column->isCounter() ? keepsFullFigure : keepsDatedEntries)(
                                        table, campaign, *column, values.node, node);
    });
}

} // namespace muster
