#include "core/campaign/campaign_edits.h"

#include "core/campaign/battles/lost_efficiency.h"
#include "core/campaign/checks.h"
#include "core/campaign/columns/counters.h"
#include "core/campaign/officers/officer_upkeep.h"
#include "core/campaign/roster/node_checks.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/strength/strength.h"
#include "core/rules/refusal.h"

namespace muster {
namespace {

/// Other shares bring other men back, so every record of losses has to be possible again.
Status changeLossKinds(Campaign& campaign, const std::map<std::string, std::string>& renamed) {
    const std::vector<NodeId> troops = campaign.roster.troops();
    for (const NodeId id : troops) {
        const auto stored = campaign.records<StrengthChange>().of(id);
        for (StrengthChange loss : std::vector(stored.begin(), stored.end())) {
            if (const auto name = renamed.find(loss.kind); name != renamed.end()) {
                loss.kind = name->second;
                campaign.records<StrengthChange>().put(loss);
            }
            if (!loss.kind.empty() && campaign.rules.findLossKind(loss.kind) == nullptr) {
                return refuse(Cause::LossKindInUse, loss.kind, campaign.roster.at(id).name);
            }
        }
    }
    for (const NodeId id : troops) {
        MUSTER_TRY(checkStrengths(campaign, id));
    }
    return {};
}

} // namespace

Result<Campaign> newCampaign(const CampaignPlan& plan) {
    Campaign campaign{.settings = {.start = plan.start, .singleGame = plan.singleGame, .seed = plan.seed}};
    MUSTER_TRY(renameCampaign(campaign, plan.name));
    MUSTER_TRY(checkCampaignDate(campaign, plan.start));
    MUSTER_TRY(changeRuleset(campaign, plan.rules));
    for (const std::string& side : plan.sides) {
        MUSTER_TRY(addNode(campaign, blankNode(campaign, NodeKind::Side, rosterRoot, side)));
    }
    return campaign;
}

Status renameCampaign(Campaign& campaign, const std::string& name) {
    MUSTER_TRY(checkName(name));
    campaign.settings.name = name;
    return {};
}

Status moveStart(Campaign& campaign, Date start) {
    return atomically(campaign, [&](Campaign& draft) -> Status {
        draft.settings.start = start;
        MUSTER_TRY(checkCampaignDate(draft, start));
        if (draft.settings.closedThrough < start) {
            draft.settings.closedThrough.reset();
        }
        MUSTER_TRY(fitOfficersToStart(draft, campaign.settings.start));
        bringAllToDay(draft, draft.today());
        for (const NodeId id : draft.roster.troops()) {
            MUSTER_TRY(checkNode(draft, id));
        }
        for (const Battle* battle : draft.allBattles()) {
            MUSTER_TRY(checkCampaignDate(draft, battle->heading.date));
        }
        return {};
    });
}

Status setFeature(Campaign& campaign, Feature feature, bool used) {
    if (campaign.uses(feature) == used) {
        return {};
    }
    if (feature == Feature::Tabletop) {
        if (const auto open = campaign.openBattles(); !open.empty()) {
            return refuse(Cause::BattleStillOpen, open.front()->heading.name);
        }
        campaign.settings.tabletopOff = !used;
    } else if (feature == Feature::Quality && campaign.uses(Feature::Calendar)) {
        campaign.settings.qualityOff = !used;
    } else {
        return refuse(Cause::SingleGame);
    }
    return {};
}

Status setMenPerCircle(Campaign& campaign, std::optional<Men> men) {
    MUSTER_TRY(checkMen(men.value_or(0)));
    campaign.settings.menPerCircle = men == 0 ? std::nullopt : men;
    return {};
}

Status changeRuleset(Campaign& campaign, const Ruleset& rules, const RulesetMapping& mapping) {
    if (firstFaultOf(rules)) {
        return refuse(Cause::InvalidRuleset);
    }
    return atomically(campaign, [&](Campaign& draft) -> Status {
        draft.rules = rules;
        for (const NodeId id : campaign.roster.subtree()) {
            Node unit = campaign.roster.at(id);
            if (unit.kind != NodeKind::Unit) {
                continue;
            }
            if (const auto type = mapping.types.find(unit.type); type != mapping.types.end()) {
                unit.type = type->second;
            }
            if (rules.findType(unit.type) == nullptr) {
                return refuse(Cause::TypeInUse, unit.type, unit.name);
            }
            const auto quality = mapping.qualities.find(unit.startingQuality);
            unit.startingQuality =
                std::clamp(quality != mapping.qualities.end() ? quality->second : unit.startingQuality,
                           Quality{}, rules.topQuality());
            draft.roster.put(std::move(unit));
            // Its type may now be of an arm that does not refill.
            MUSTER_TRY(checkCounters(draft, id));
        }
        MUSTER_TRY(fitOfficersToRules(draft, campaign.rules.officers, mapping.fates));
        if (rules.recovery != campaign.rules.recovery) {
            fitLostEfficiencyToRules(draft);
        }
        return rules.lossKinds != campaign.rules.lossKinds ? changeLossKinds(draft, mapping.lossKinds)
                                                           : Status();
    });
}

} // namespace muster
