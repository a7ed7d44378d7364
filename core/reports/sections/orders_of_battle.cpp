#include "core/reports/sections/orders_of_battle.h"

#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/service_events.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/strength/strength.h"
#include "core/text/date_formats.h"
#include "core/text/number_formats.h"
#include "core/text/terms.h"
#include "core/text/text.h"
#include "core/wording/action_words.h"
#include "core/wording/event_words.h"

namespace muster::reports {
namespace {

/// What follows a node's number, name and commander. Empty for one that is not there.
using CellsOf = std::function<std::optional<Grid::Row>(const Node&)>;

bool wasThereAtTheStart(const Campaign& campaign, NodeId troops) {
    return campaign.firstDay(troops) <= campaign.settings.start &&
           captureThatMade(campaign, troops) == nullptr;
}

QString figureOrBlank(std::optional<Men> men) {
    return men ? formatCount(*men) : QString();
}

QString menLostBy(const Campaign& campaign, NodeId top) {
    const Men lost = totalOf(lossesSoFar(campaign, top));
    return lost > 0 ? formatCount(lost) : QString();
}

std::optional<Grid::Row> rowOfTotals(const Totals& totals, const QStringList& rest) {
    const QString men = totals.knowsAnyStrength() ? formatCount(totals.men) : QString();
    return totals.units > 0
               ? std::optional(Grid::Row{.cells = QStringList{men} + rest, .weight = Grid::Weight::Total})
               : std::nullopt;
}

void addOrderRows(Grid& grid, const Roster& roster, NodeId id, int depth, const CellsOf& cellsOf) {
    const Node& node = roster.at(id);
    std::optional<Grid::Row> row = node.kind == NodeKind::Detachment ? std::nullopt : cellsOf(node);
    if (!row) {
        return;
    }
    // Its own units come first, or they would seem to belong to the last of its formations.
    std::vector<NodeId> children(roster.children(id).begin(), roster.children(id).end());
    std::ranges::stable_partition(children, [&](NodeId child) { return roster.at(child).isTroops(); });
    const bool isSide = node.kind == NodeKind::Side;
    // A side's one army has the same totals.
    if (!isSide || !node.commander.empty() || children.size() != 1 ||
        roster.at(children.front()).isTroops()) {
        row->cells =
            QStringList{toQt(roster.numberOf(id)), toQt(node.name), toQt(node.commander)} + row->cells;
        row->cells.resize(std::ssize(grid.fields));
        row->depth = depth;
        grid.rows.push_back(std::move(*row));
    }
    for (const NodeId child : children) {
        addOrderRows(grid, roster, child, depth + (isSide ? 0 : 1), cellsOf);
    }
}

Grid orderOfBattle(const Roster& roster, NodeId side, const std::vector<Grid::Field>& fields,
                   const CellsOf& cellsOf) {
    Grid grid{{{Text::tr("No."), Grid::Role::Number},
               {Text::tr("Unit"), Grid::Role::Name},
               {Text::tr("Commander")},
               {Text::tr("Men"), Grid::Role::Figure}}};
    grid.fields.insert(grid.fields.end(), fields.begin(), fields.end());
    addOrderRows(grid, roster, side, 0, cellsOf);
    return grid;
}

Grid asItBegan(const View& view, NodeId side) {
    Campaign first = view.campaign();
    bringAllToDay(first, first.settings.start);
    return orderOfBattle(first.roster, side, {{Text::tr("Type")}, {Text::tr("Quality")}},
                         [&](const Node& node) -> std::optional<Grid::Row> {
                             if (!node.isTroops()) {
                                 return rowOfTotals(totalsAtTheStart(first, node.id), {});
                             }
                             if (!wasThereAtTheStart(first, node.id)) {
                                 return std::nullopt;
                             }
                             const Quality quality = startingExperienceOf(first, node.id).quality;
                             return Grid::Row{
                                 {figureOrBlank(node.strength), typeName(node.type),
                                  view.showsQuality() ? qualityName(first.rules, quality) : QString()}};
                         });
}

QString honoursIn(const View& view, NodeId unit) {
    return view.showsQuality() ? listOfHonours(honoursOf(view.campaign(), unit)) : QString();
}

Grid asItEnded(const View& view, NodeId side) {
    const Campaign& campaign = view.campaign();
    return orderOfBattle(
        campaign.roster, side,
        {{Text::tr("Lost"), Grid::Role::Figure}, {Text::tr("Quality")}, {Text::tr("Honours")}},
        [&](const Node& node) -> std::optional<Grid::Row> {
            if (!node.isTroops()) {
                return rowOfTotals(totalsOf(campaign, node.id), {menLostBy(campaign, node.id)});
            }
            const Standing stood = standingOf(campaign, node.id);
            if (stood.presence != Presence::Present) {
                return std::nullopt;
            }
            return Grid::Row{
                {figureOrBlank(stood.strength), menLostBy(campaign, node.id),
                 view.showsQuality() ? qualityName(campaign.rules, stood.experience.quality) : QString(),
                 honoursIn(view, node.id)}};
        });
}

Grid goneBeforeTheEnd(const View& view, NodeId side) {
    const Campaign& campaign = view.campaign();
    Grid grid{{{Text::tr("No."), Grid::Role::Number},
               {Text::tr("Unit"), Grid::Role::Name},
               {Text::tr("Left"), Grid::Role::Term},
               {Text::tr("How")},
               {Text::tr("Lost"), Grid::Role::Figure},
               {Text::tr("Honours")}}};
    for (const NodeId id : campaign.roster.units(side)) {
        if (const auto leaving = leavingOf(campaign, id)) {
            grid.rows.push_back(
                {{toQt(campaign.roster.numberOf(id)), toQt(campaign.roster.at(id).name),
                  formatDayAndMonth(leaving->day), capitalised(describeEvent(campaign, *leaving).details),
                  menLostBy(campaign, id), honoursIn(view, id)}});
        }
    }
    return grid;
}

} // namespace

Totals totalsAtTheStart(const Campaign& campaign, NodeId top) {
    Totals totals;
    for (const NodeId id : campaign.roster.units(top)) {
        if (wasThereAtTheStart(campaign, id)) {
            totals.addUnit({.strength = campaign.roster.at(id).strength});
        }
    }
    return totals;
}

void addArmy(Article& article, const View& view, NodeId side) {
    if (!view.campaign().roster.hasTroops(side)) {
        return;
    }
    const QString name = toQt(view.campaign().roster.at(side).name);
    article.blocks.emplace_back(Heading{formatted(Text::tr("Order of battle: %1"), name), 1, name, true});
    article.addSection({formatted(Text::tr("%1, as it began"), name), 2}, asItBegan(view, side));
    article.addSection({formatted(Text::tr("%1, as it ended"), name), 2, {}, true}, asItEnded(view, side));
    article.addSection({Text::tr("Gone before the end"), 2}, goneBeforeTheEnd(view, side));
}

} // namespace muster::reports
