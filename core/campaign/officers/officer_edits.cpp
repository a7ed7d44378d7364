#include "core/campaign/officers/officer_edits.h"

#include "core/campaign/checks.h"
#include "core/campaign/officers/careers.h"
#include "core/campaign/officers/officer_checks.h"
#include "core/campaign/officers/officer_dice.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/roster/timeline.h"
#include "core/rules/refusal.h"
#include "core/rules/same_name.h"

namespace muster {
namespace {

template <class Alter>
Status alterOfficer(Campaign& campaign, OfficerId id, Alter alter) {
    MUSTER_TRY(checkOfficerExists(campaign, id));
    return atomically(campaign, [&](Campaign& draft) {
        alter(draft.records<Officer>().edit(id));
        return checkOfficer(draft, id);
    });
}

/// The rated officer of this name who commands above or below the post.
OfficerId namesakeInLine(const Campaign& campaign, NodeId post, const std::string& name, Date day) {
    for (const auto& line : {campaign.roster.path(post), campaign.roster.subtree(post)}) {
        for (const NodeId other : line) {
            const OfficerId holder = holderOn(campaign, other, day);
            if (holder != noOfficer && isSameName(officerOf(campaign, holder).name, name)) {
                return holder;
            }
        }
    }
    return noOfficer;
}

} // namespace

Result<OfficerId> addOfficer(Campaign& campaign, const NewOfficer& plan) {
    if (campaign.roster.find(plan.post) == nullptr) {
        return refuse(Cause::UnknownNode);
    }
    const std::size_t attributes = campaign.rules.officers.attributes.size();
    const GivenRatings given = plan.ratings.empty() ? GivenRatings(attributes) : plan.ratings;
    MUSTER_TRY(checkRatingCount(campaign.rules.officers, given.size()));
    const OfficerId id{static_cast<std::int32_t>(campaign.settings.lastOfficer) + 1};
    Officer officer{.id = id,
                    .side = campaign.roster.sideOf(plan.post).id,
                    .name = plan.name,
                    .rated = plan.date.value_or(campaign.today()),
                    .style = plan.style.value_or(drawnStyle(campaign, id))};
    for (std::size_t i = 0; i < attributes; ++i) {
        officer.ratings.push_back(given[i].value_or(drawnRating(campaign, id, i)));
    }
    return atomically(campaign, [&](Campaign& draft) -> Result<OfficerId> {
        draft.settings.lastOfficer = id;
        draft.records<Officer>().edit(id) = officer;
        MUSTER_TRY(checkOfficer(draft, id));
        if (plan.takesPost) {
            MUSTER_TRY(appoint(draft, id, plan.post, officer.rated));
        }
        return id;
    });
}

Result<OfficerId> rateCommander(Campaign& campaign, NodeId post, Date day) {
    if (const OfficerId holder = holderOn(campaign, post, day); holder != noOfficer) {
        return holder;
    }
    const std::string name = commanderOn(campaign, post, day);
    const OfficerId same = namesakeInLine(campaign, post, name, day);
    return same == noOfficer ? addOfficer(campaign, {name, post, day})
                             : appoint(campaign, same, post, day).map([same] { return same; });
}

Result<std::vector<OfficerId>> rateCommanders(Campaign& campaign, NodeId top, std::optional<Date> date) {
    if (top != rosterRoot && campaign.roster.find(top) == nullptr) {
        return refuse(Cause::UnknownNode);
    }
    const Date day = date.value_or(campaign.today());
    MUSTER_TRY(checkCampaignDate(campaign, day));
    return atomically(campaign, [&](Campaign& draft) -> Result<std::vector<OfficerId>> {
        std::vector<OfficerId> rated;
        for (const NodeId post : campaign.roster.subtree(top)) {
            if (!checkName(commanderOn(draft, post, day)) || !isPostOn(draft, post, day)) {
                continue;
            }
            const OfficerId lastBefore = draft.settings.lastOfficer;
            MUSTER_LET(id, rateCommander(draft, post, day));
            if (id > lastBefore) {
                rated.push_back(id);
            }
        }
        return rated;
    });
}

Status renameOfficer(Campaign& campaign, OfficerId id, const std::string& name) {
    MUSTER_TRY(checkOfficerExists(campaign, id));
    const std::string former = officerOf(campaign, id).name;
    MUSTER_TRY(alterOfficer(campaign, id, [&](Officer& officer) { officer.name = name; }));
    for (const NodeId post : postsEverGiven(campaign, id)) {
        // He may have held it as a mere name before he was rated.
        for (FieldChange change : successionOf(campaign, post)) {
            if (*change.as<Commander>() == Commander{former}) {
                change.value = Commander{name};
                campaign.records<FieldChange>().put(std::move(change));
            }
        }
        bringToDay(campaign, post, campaign.today());
    }
    return {};
}

Status setStyle(Campaign& campaign, OfficerId id, int style) {
    return alterOfficer(campaign, id, [&](Officer& officer) { officer.style = style; });
}

Status setFirstRatings(Campaign& campaign, OfficerId id, const OfficerFigures& ratings) {
    return alterOfficer(campaign, id, [&](Officer& officer) { officer.ratings = ratings; });
}

Status setPresentRating(Campaign& campaign, OfficerId id, std::size_t attribute, int rating,
                        OfficerFigures OfficerStanding::*shown) {
    const OfficerRules& rules = campaign.rules.officers;
    MUSTER_TRY(checkOfficerExists(campaign, id));
    MUSTER_TRY(checkRating(rules, attribute, rating));
    if ((officerOn(campaign, id, campaign.today()).*shown)[attribute] == rating) {
        return {};
    }
    Campaign trial = campaign;
    const auto shownFrom = [&](int first) {
        trial.records<Officer>().edit(id).ratings[attribute] = first;
        return (officerOn(trial, id, trial.today()).*shown)[attribute];
    };
    const int present = officerOf(campaign, id).ratings[attribute];
    for (int distance = 0; distance <= rules.faces; ++distance) {
        for (const int first : {present + distance, present - distance}) {
            if (checkRating(rules, attribute, first) && shownFrom(first) == rating) {
                return setFirstRatings(campaign, id, officerOf(trial, id).ratings);
            }
        }
    }
    const int least = shownFrom(0);
    return refuse(Cause::RatingOutOfReach, officerOf(campaign, id).name, rules.attributes[attribute], least,
                  shownFrom(rules.faces));
}

Status removeOfficer(Campaign& campaign, OfficerId id) {
    MUSTER_TRY(checkOfficerExists(campaign, id));
    for (const NodeId post : postsEverGiven(campaign, id)) {
        forgetAppointments(campaign, id, post);
    }
    campaign.records<Relief>().clear(id);
    campaign.records<OfficerRoll>().clear(id);
    campaign.records<FateEntry>().clear(id);
    campaign.records<Officer>().erase(id);
    return {};
}

} // namespace muster
