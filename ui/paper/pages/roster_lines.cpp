#include "ui/paper/pages/roster_lines.h"

#include "core/text/terms.h"

namespace muster::paper {
namespace {

QString rosterNote(const Campaign& campaign, const Member& member) {
    const Node* node = member.node;
    const UnitView* fighting = member.inBattle;
    QStringList parts{node != nullptr ? toQt(node->commander) : toQt(fighting->secrets->formation)};
    if (node == nullptr || node->kind == NodeKind::Unit) {
        parts << typeName(fighting != nullptr ? fighting->secrets->type : node->type);
        const bool elites =
            fighting != nullptr ? fighting->secrets->eliteCompanies == true : node->eliteCompanies;
        if (elites && campaign.uses(Feature::Tabletop)) {
            parts.last() = formatted(Text::tr("%1, with elites"), parts.last());
        }
    } else {
        parts << (member.underItsUnit
                      ? QString()
                      : formatted(Text::tr("Detached from %1"), campaign.roster.at(node->parent).name));
    }
    return joined(parts);
}

} // namespace

std::vector<RosterLine> rosterLines(const Campaign& campaign, const Contingent& side) {
    std::vector<RosterLine> lines;
    const UnitView* unitInBattle = nullptr;
    for (const Member& member : side.members) {
        unitInBattle = member.underItsUnit ? unitInBattle : member.inBattle;
        if (!member.present) {
            continue;
        }
        RosterLine line{.member = &member, .note = rosterNote(campaign, member)};
        if (member.node != nullptr) {
            line.standing = standingOf(campaign, member.node->id);
            line.quality = line.standing->experience.quality;
            line.full = line.standing->restedEfficiency;
            line.efficiency = line.standing->efficiency;
            line.men = line.standing->strength;
            line.menPerStand = campaign.roster.unitOf(member.node->id).menPerStand;
        } else {
            line.quality = std::min(member.inBattle->secrets->quality, campaign.rules.topQuality());
        }
        // A detachment that is not in the line-up by itself fights as part of its unit.
        if (const UnitView* fighting = member.inBattle != nullptr ? member.inBattle : unitInBattle) {
            line.full = fighting->secrets->startingEfficiency;
            line.efficiency = fighting->efficiency;
        }
        if (member.inBattle != nullptr) {
            const UnitView::Secrets& secrets = *member.inBattle->secrets;
            line.lost = secrets.casualties;
            line.men = secrets.strength ? std::optional(*secrets.strength + line.lost) : std::nullopt;
            line.engaged = secrets.engaged;
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

std::map<NodeId, Totals> rosterTotals(const Roster& roster, const std::vector<RosterLine>& lines) {
    std::map<NodeId, Totals> totals;
    bool unitFights = false;
    for (const RosterLine& line : lines) {
        const Member& member = *line.member;
        unitFights = member.underItsUnit ? unitFights : member.inBattle != nullptr;
        std::vector<NodeId> above =
            member.node != nullptr ? roster.path(member.node->id) : std::vector<NodeId>();
        above.push_back(rosterRoot);
        for (const NodeId id : above) {
            if (!member.underItsUnit) {
                totals[id].addUnit({.strength = line.menLeft()});
            } else if (member.inBattle != nullptr) {
                // A unit in battle fields only its other men; one that is not still counts them all.
                totals[id].men += unitFights ? line.menLeft().value_or(0) : -line.lost;
            }
        }
    }
    return totals;
}

} // namespace muster::paper
