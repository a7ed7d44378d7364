#include "core/store/salvage/stand_ins.h"

#include "core/campaign/checks.h"
#include "core/campaign/roster/node_checks.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/rulesets/rulesets.h"
#include "core/store/fresh_seed.h"

namespace muster {
namespace {

/// The first day of which any record speaks.
Date earliestDate(const Records& records) {
    std::set<Date> dates;
    records.forEachKind([&](const auto& list) {
        for (const auto& record : list) {
            if constexpr (requires { record.date; }) {
                dates.insert(record.date);
            } else if constexpr (requires { record.joins; }) {
                dates.insert({record.joins.value_or(fromTheStart), record.leaves.value_or(fromTheStart)});
            } else if constexpr (requires { record.rated; }) {
                dates.insert(record.rated);
            }
        }
    });
    dates.erase(fromTheStart);
    return dates.empty() ? Date() : *dates.begin();
}

Ruleset likeliestRules(const Records& records) {
    std::vector<Ruleset> candidates;
    for (const BattleHeading& battle : records.of<BattleHeading>()) {
        candidates.insert(candidates.begin(), battle.rules);
    }
    for (const QString& name : builtInRulesetNames()) {
        candidates.push_back(loadRuleset(name).value());
    }
    return *std::ranges::max_element(candidates, {}, [&](const Ruleset& rules) {
        return std::ranges::count_if(records.of<Node>(),
                                     [&](const Node& node) { return rules.findType(node.type) != nullptr; });
    });
}

Row standInOfKind(const TableShape& shape, const Row& row, const Campaign& campaign, NodeId strays) {
    const auto cell = [&](const char* column) { return row.value(shape.columns.indexOf(column)); };
    const std::string name = formatted(Text::tr("Unnamed %1"), row.front().toString()).toStdString();
    if (shape.name == Settings::table.name) {
        return Rows<Settings>::write(campaign.settings);
    }
    if (shape.name == Node::table.name) {
        const bool isSide = cell("parent").isNull();
        Node node =
            blankNode(campaign, isSide ? NodeKind::Side : NodeKind::Unit, isSide ? rosterRoot : strays, name);
        node.prefix = isSide ? freePrefix(campaign.roster, name) : std::string();
        return Rows<Node>::write(node);
    }
    if (shape.name == OwnColumn::table.name) {
        const ColumnKind kind = cell("full_figure").isNull() ? ColumnKind::Text : ColumnKind::Counter;
        return Rows<OwnColumn>::write({.name = name, .kind = kind, .gmOnly = true});
    }
    if (shape.name == Officer::table.name) {
        return Rows<Officer>::write(
            {.side = strays,
             .name = name,
             .rated = campaign.settings.start,
             .ratings = OfficerFigures(campaign.rules.officers.attributes.size(), 0)});
    }
    if (shape.name == BattleHeading::table.name) {
        BattleHeading heading;
        heading.name = name;
        heading.date = campaign.settings.start;
        heading.rules = campaign.rules;
        return Rows<BattleHeading>::write(heading);
    }
    if (const NodeId unit{cell("node").toInt()};
        shape.name == Entrant::table.name && campaign.roster.find(unit) != nullptr) {
        Entrant entrant;
        entrant.side = campaign.roster.sideOf(unit).id;
        return Rows<Entrant>::write(entrant);
    }
    return {};
}

} // namespace

Campaign standInCampaign(const Records& records, const QString& name) {
    return {.settings = {.name = (checkName(name.toStdString()) ? name : Text::tr("Salvaged")).toStdString(),
                         .start = earliestDate(records),
                         .seed = freshSeed()},
            .rules = likeliestRules(records)};
}

NodeId addStraysSide(Campaign& campaign) {
    for (std::string name = Text::tr("Salvaged").toStdString();; name += '+') {
        if (const auto added = addNode(campaign, blankNode(campaign, NodeKind::Side, rosterRoot, name))) {
            return *added;
        }
    }
}

Row standInFor(const TableShape& shape, const Row& row, const Campaign& campaign, NodeId strays) {
    const Row standIn = standInOfKind(shape, row, campaign, strays);
    return standIn.isEmpty() ? standIn : row.first(shape.keyColumns) + standIn.sliced(shape.keyColumns);
}

} // namespace muster
