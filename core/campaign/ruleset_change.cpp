#include "core/campaign/ruleset_change.h"

#include "core/campaign/scores/history.h"
#include "core/rules/same_name.h"

#include <cstdlib>

namespace muster {
namespace {

std::string suggestionFor(const TroopType& lost, const Ruleset& from, const Ruleset& to) {
    const auto figure = [](const TroopType& type, const Ruleset& rules) {
        return type.efficiency.value_or(rules.level(rules.defaultQuality).efficiency).value;
    };
    const auto distance = [&](const TroopType& type) {
        const bool isDefault = type.name == to.defaultType;
        // UE is compared as a share of the die, which may be another one.
        return std::tuple(type.arm != lost.arm, !(isDefault && lost.name == from.defaultType),
                          std::abs(figure(type, to) * from.dice.faces - figure(lost, from) * to.dice.faces),
                          !isDefault);
    };
    const TroopType& nearest = *std::ranges::min_element(to.troopTypes, {}, distance);
    return nearest.arm == lost.arm ? nearest.name : to.defaultType;
}

} // namespace

Quality counterpartOf(Quality quality, const Ruleset& from, const Ruleset& to) {
    const auto namesake = std::ranges::find_if(to.levels, [&](const QualityLevel& level) {
        return isSameName(level.name, from.level(quality).name);
    });
    return namesake != to.levels.end() ? Quality{static_cast<int>(namesake - to.levels.begin())}
                                       : std::min(quality, to.topQuality());
}

RulesetMapping mappingByName(const Ruleset& from, const Ruleset& to) {
    RulesetMapping mapping;
    for (Quality quality; quality <= from.topQuality(); ++quality.level) {
        mapping.qualities[quality] = counterpartOf(quality, from, to);
    }
    for (const TroopType& old : from.troopTypes) {
        for (const TroopType& type : to.troopTypes) {
            if (isSameName(old.name, type.name)) {
                mapping.types[old.name] = type.name;
            }
        }
    }
    for (const LossKind& old : from.lossKinds) {
        for (const LossKind& kind : to.lossKinds) {
            if (isSameName(old.name, kind.name)) {
                mapping.lossKinds[old.name] = kind.name;
            }
        }
    }
    return mapping;
}

std::vector<LostType> lostTypes(const Campaign& campaign, const Ruleset& rules,
                                const RulesetMapping& mapping) {
    std::map<std::string, std::vector<NodeId>> users;
    for (const NodeId id : campaign.roster.subtree()) {
        if (const Node& node = campaign.roster.at(id); node.kind == NodeKind::Unit) {
            users[node.type].push_back(id);
        }
    }
    std::vector<LostType> lost;
    for (const TroopType& type : campaign.rules.troopTypes) {
        const auto mapped = mapping.types.find(type.name);
        if (users.contains(type.name) &&
            rules.findType(mapped != mapping.types.end() ? mapped->second : type.name) == nullptr) {
            lost.push_back({type.name, users[type.name], suggestionFor(type, campaign.rules, rules)});
        }
    }
    return lost;
}

std::vector<RulesEffect> effectsOfRules(const Campaign& before, const Campaign& after) {
    std::set<NodeId> regraded;
    for (const QualityChange& change : qualityChanges(before, after, difference(before, after))) {
        regraded.insert(change.unit);
    }
    std::vector<RulesEffect> effects;
    for (const NodeId id : after.roster.subtree()) {
        if (after.roster.at(id).kind != NodeKind::Unit) {
            continue;
        }
        const Standing was = standingOf(before, id);
        const Standing is = standingOf(after, id);
        if ((after.uses(Feature::Quality) && regraded.contains(id)) ||
            (after.uses(Feature::Tabletop) && was.efficiency != is.efficiency)) {
            effects.push_back({id, regraded.contains(id), was.experience.quality, is.experience.quality,
                               was.efficiency, is.efficiency});
        }
    }
    return effects;
}

} // namespace muster
