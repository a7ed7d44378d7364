#pragma once

#include "core/campaign/officers/fates.h"
#include "core/campaign/officers/officer_edits.h"
#include "core/campaign/officers/officer_rolls.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/roster/reorganising.h"
#include "core/parsing/officer_text.h"
#include "tests/core/campaign/campaign_fixture.h"

namespace muster::test {

/// The officers of Taylor's Ford Road, rated on 14 January.
class OfficerFixture : public CampaignFixture {
protected:
    OfficerId rate(const std::string& name, NodeId post, const OfficerFigures& ratings = {}, int day = 14) {
        return must(
            addOfficer(campaign, {name, post, january(day), GivenRatings(ratings.begin(), ratings.end())}));
    }
    OfficerFigures ratingsOf(OfficerId id) const { return officerOn(campaign, id, campaign.today()).ratings; }
    std::vector<NodeId> postsOf(OfficerId id) const { return postsOn(campaign, id, campaign.today()); }
    FallOutcome fall(OfficerId id, const QString& fate, int day) {
        return must(
            recordFall(campaign, {id, january(day), {}, must(parseFate(campaign.rules.officers, fate))}));
    }
    std::vector<OfficerId> whoRolls(int day) const {
        std::vector<OfficerId> ids;
        for (const OfficerEvening& evening : officerEvenings(campaign, january(day), january(day))) {
            ids.push_back(evening.officer);
        }
        return ids;
    }

    NodeId district = addFormation(campaign, "Grey", "Valley District");
    NodeId brigade = addFormation(campaign, "Valley District", "Cavalry Brigade");
    NodeId cavalry = addUnit(campaign, "Cavalry Brigade", "Ashby's Cavalry");
    NodeId party = addDetachment(campaign, "Ashby's Cavalry", "Winfield's Detachment", 136);
    NodeId maryland = addUnit(campaign, "Blue", "3rd Maryland");
    NodeId picket = addDetachment(campaign, "3rd Maryland", "Shearer's Detachment", 246);
    OfficerId shearer = rate("Capt. Shearer", picket, {5, 6, 4, 1, 2});
    OfficerId winfield = rate("Capt. Winfield", party, {5, 5, 6, 1, 2});
    OfficerId ashby = rate("Lt. Col. Ashby", cavalry, {3, 3, 3, 3, 3});
};

} // namespace muster::test
