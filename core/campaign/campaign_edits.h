#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

#include <map>

// Making a campaign, and changing what concerns all of it.
namespace muster {

struct CampaignPlan {
    std::string name;
    Date start;
    Ruleset rules;
    std::vector<std::string> sides;
    bool singleGame = false;
    Seed seed{};
};

Result<Campaign> newCampaign(const CampaignPlan& plan);

Status renameCampaign(Campaign& campaign, const std::string& name);

/// Refused if anything is dated before the new start.
Status moveStart(Campaign& campaign, Date start);

/// Turns the quality system or the tabletop rules on or off. What was entered for them is kept meanwhile.
/// Whether a game has a calendar is settled when it is made.
Status setFeature(Campaign& campaign, Feature feature, bool used);

/// What a casualty circle stands for on the roster sheets. Empty leaves it to each sheet.
Status setMenPerCircle(Campaign& campaign, std::optional<Men> men);

/// How units that use something of the old ruleset carry on under the new.
struct RulesetMapping {
    std::map<std::string, std::string> types; ///< old name to new; a type not named here must still exist
    std::map<Quality, Quality>
        qualities; ///< a starting quality not named here keeps its number, or takes the top
    std::map<std::string, std::string> lossKinds; ///< as for types
    std::map<std::string, std::string> fates;     ///< the same; a fall whose fate is gone keeps it
};

/// Battles that have begun keep their own rules (B2).
Status changeRuleset(Campaign& campaign, const Ruleset& rules, const RulesetMapping& mapping = {});

} // namespace muster
