#include "core/reports/sections/strength_return.h"

#include "core/campaign/columns/column_values.h"
#include "core/campaign/strength/reconciliation.h"
#include "core/campaign/strength/strength.h"
#include "core/fields/roster_fields.h"
#include "core/reports/sections/news.h"
#include "core/text/number_formats.h"
#include "core/text/terms.h"

#include <set>

namespace muster::reports {
namespace {

QString countUnlessNone(Men men) {
    return men > 0 ? formatCount(men) : QString();
}

/// A view has only the columns that its reader may see.
QStringList ownCellsOf(const Campaign& campaign, NodeId id, Date day) {
    QStringList cells;
    for (const OwnColumn* column : ownColumnsOf(campaign)) {
        cells << formatReading(readingOf(campaign, id, *column, day));
    }
    return cells;
}

/// Adds the rows of a node and of all under it that is present, and gives what they come to.
Totals addReturnRows(Grid& grid, const View& view, NodeId id, Date day, int depth) {
    const Campaign& campaign = view.campaign();
    const Node& node = campaign.roster.at(id);
    Grid::Row row{.cells = {toQt(campaign.roster.numberOf(id)), toQt(node.name), toQt(node.commander)},
                  .depth = depth};
    Totals totals;
    if (node.isTroops()) {
        const Standing standing = standingOf(campaign, id, day);
        if (standing.presence != Presence::Present) {
            return totals;
        }
        totals.addUnit(standing);
        const bool rated = view.showsQuality() && node.kind == NodeKind::Unit;
        row.cells << (standing.strength ? formatCount(*standing.strength) : "")
                  << countUnlessNone(standing.dueBack)
                  << (rated ? qualityName(campaign.rules, standing.experience.quality) : "")
                  << (rated ? formatPointsAligned(standing.experience.points) : "")
                  << (view.showsEfficiency() ? toQt(standing.efficiency.value) : "")
                  << ownCellsOf(campaign, id, day);
        grid.rows.push_back(std::move(row));
        for (const NodeId detachment : campaign.roster.children(id)) {
            addReturnRows(grid, view, detachment, day, depth + 1);
        }
        return totals;
    }
    const std::size_t place = grid.rows.size();
    row.weight = Grid::Weight::Total;
    grid.rows.push_back(std::move(row));
    // Its own units come first, or they would seem to belong to the last of its formations.
    std::vector<NodeId> children(campaign.roster.children(id).begin(), campaign.roster.children(id).end());
    std::ranges::stable_partition(children,
                                  [&](NodeId child) { return campaign.roster.at(child).isTroops(); });
    for (const NodeId child : children) {
        const Totals part =
            addReturnRows(grid, view, child, day, depth + (node.kind == NodeKind::Side ? 0 : 1));
        totals.units += part.units;
        totals.men += part.men;
        totals.dueBack += part.dueBack;
        totals.unitsOfUnknownStrength += part.unitsOfUnknownStrength;
    }
    QStringList& cells = grid.rows[place].cells;
    cells << (totals.knowsAnyStrength() ? formatCount(totals.men) : "") << countUnlessNone(totals.dueBack);
    const QStringList own = ownCellsOf(campaign, id, day);
    cells.resize(std::ssize(grid.fields) - own.size());
    cells << own;
    if (totals.units == 0) {
        grid.rows.pop_back();
    } else if (node.kind == NodeKind::Side && node.commander.empty() && children.size() == 1 &&
               !campaign.roster.at(children.front()).isTroops()) {
        // Its one army has the same totals.
        grid.rows.erase(grid.rows.begin());
    }
    return totals;
}

} // namespace

std::optional<Trend> trendOf(const Campaign& campaign, NodeId side, Period period) {
    constexpr int fewestDays = 14;
    constexpr int mostPoints = 30;
    const Date first =
        std::max(campaign.settings.start, std::min(period.first, period.last - (fewestDays - 2)) - 1);
    const int days = period.last - first;
    const int steps = std::min(days, mostPoints);
    Trend trend{toQt(campaign.roster.at(side).name)};
    for (int step = 0; steps > 0 && step <= steps; ++step) {
        const Date day = first + days * step / steps;
        trend.points.push_back({day, totalsOf(campaign, side, day).men});
    }
    const bool changes = std::ranges::adjacent_find(trend.points, std::not_equal_to(), &Trend::Point::men) !=
                         trend.points.end();
    return changes ? std::optional(std::move(trend)) : std::nullopt;
}

Tally tallyOfSide(const View& view, NodeId side, const Evening& evening) {
    const Campaign& campaign = view.campaign();
    const Totals totals = totalsOf(campaign, side, evening.last);
    const auto isOurs = [&](NodeId unit) { return campaign.roster.sideOf(unit).id == side; };
    Men back = 0;
    for (const Return& men : evening.returns) {
        back += isOurs(men.unit) ? men.men : 0;
    }
    std::set<NodeId> promoted;
    for (const Upgrade& upgrade : evening.upgrades) {
        if (upgrade.isPromotion() && isOurs(upgrade.unit)) {
            promoted.insert(upgrade.unit);
        }
    }
    const Men lost = totalOf(byKind(strengthChangesIn(campaign, side, {evening.first, evening.last})));
    Tally tally{toQt(campaign.roster.at(side).name),
                {{Text::tr("Men present"), totals.knowsAnyStrength() ? formatCount(totals.men) : ""},
                 {Text::tr("Units"), formatCount(totals.units)},
                 {Text::tr("Lost"), countUnlessNone(lost)},
                 {Text::tr("Came back"), countUnlessNone(back)},
                 {Text::tr("Promoted"), countUnlessNone(std::ssize(promoted))}}};
    std::erase_if(tally.figures, [](const Tally::Figure& figure) { return figure.value.isEmpty(); });
    if (totals.dueBack > 0) {
        tally.note = formatted(Text::tr("Still due back: %1."), countOfMen(totals.dueBack));
    }
    return tally;
}

void addReconciliation(Article& article, const View& view, Period period) {
    const Campaign& campaign = view.campaign();
    Grid grid{{{Text::tr("Side"), Grid::Role::Name}}};
    for (const QString& heading :
         {Text::tr("Before"), Text::tr("Joined"), Text::tr("Came back"), Text::tr("Lost"), Text::tr("Left"),
          Text::tr("Corrections"), Text::tr("Now")}) {
        grid.fields.push_back({heading, Grid::Role::Figure});
    }
    for (const NodeId side : campaign.roster.sides()) {
        if (const Reconciliation men = reconcile(campaign, side, period.first, period.last);
            men != Reconciliation()) {
            grid.rows.push_back(
                {{toQt(campaign.roster.at(side).name), formatCount(men.before), formatCount(men.joined),
                  formatCount(men.cameBack), formatCount(men.lost), formatCount(men.left),
                  (men.corrections > 0 ? "+" : "") + formatCount(men.corrections),
                  formatCount(men.present)}});
        }
    }
    article.addSection({Text::tr("How the men add up")}, std::move(grid));
}

void addReturnOfStrength(Article& article, const View& view, Period period) {
    const Campaign& campaign = view.campaign();
    for (const NodeId side : campaign.roster.sides()) {
        Grid grid{{{Text::tr("No."), Grid::Role::Number},
                   {Text::tr("Unit"), Grid::Role::Name},
                   {Text::tr("Commander")},
                   {Text::tr("Men"), Grid::Role::Figure},
                   {Text::tr("Due back"), Grid::Role::Figure},
                   {Text::tr("Quality")},
                   {Text::tr("Points"), Grid::Role::Figure},
                   {Text::tr("UE"), Grid::Role::Figure}}};
        for (const OwnColumn* column : ownColumnsOf(campaign)) {
            grid.fields.push_back(
                {toQt(column->name), column->isFigure() ? Grid::Role::Figure : Grid::Role::Term});
        }
        const Totals totals = addReturnRows(grid, view, side, period.last, 0);
        if (grid.rows.empty()) {
            continue;
        }
        const QString name = toQt(campaign.roster.at(side).name);
        article.blocks.emplace_back(Heading{view.audience().isGameMaster()
                                                ? formatted(Text::tr("Return of strength: %1"), name)
                                                : Text::tr("Return of strength"),
                                            1, name});
        if (auto trend = trendOf(campaign, side, period)) {
            article.blocks.emplace_back(std::move(*trend));
        }
        grid.dropEmptyFields();
        article.blocks.emplace_back(std::move(grid));
        if (totals.knowsAnyStrength() && totals.unitsOfUnknownStrength > 0) {
            article.blocks.emplace_back(
                Paragraph{Text::tr("The totals leave out %n unit whose strength is unknown.|"
                                   "The totals leave out %n units whose strength is unknown.",
                                   nullptr, totals.unitsOfUnknownStrength)});
        }
    }
}

} // namespace muster::reports
