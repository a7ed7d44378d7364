#pragma once

#include "core/campaign/campaign_edits.h"

// What a change of rules asks of the GM, and what it does to the units.
namespace muster {

/// The level of the same name under other rules; else the one of the same number, or the top.
Quality counterpartOf(Quality quality, const Ruleset& from, const Ruleset& to);

/// Carries each level to its counterpart, and each troop type to the one of its name, letter case aside.
RulesetMapping mappingByName(const Ruleset& from, const Ruleset& to);

/// A troop type that units have, and that the new rules lack.
struct LostType {
    std::string name;
    std::vector<NodeId> units;
    /// One of the same arm under the new rules, with the nearest UE; else their default.
    std::string suggestion;
};

/// Those that `mapping` does not replace, in the order of the campaign's rules.
std::vector<LostType> lostTypes(const Campaign& campaign, const Ruleset& rules,
                                const RulesetMapping& mapping);

/// A unit whose quality or starting UE is altered by a change of rules.
struct RulesEffect {
    NodeId unit{};
    bool changesQuality = false;
    Quality qualityBefore;
    Quality quality;
    Efficiency efficiencyBefore;
    Efficiency efficiency;
};

/// In roster order. The two campaigns have the same units.
std::vector<RulesEffect> effectsOfRules(const Campaign& before, const Campaign& after);

} // namespace muster
