#pragma once

#include "core/campaign/officers/careers.h"
#include "core/rules/result.h"

// Rating officers, and correcting what was entered for them (O1, O2).
namespace muster {

/// A rating that is left empty is drawn.
using GivenRatings = std::vector<std::optional<int>>;

struct NewOfficer {
    std::string name;
    /// The post that he takes. With `takesPost` off it only gives his side.
    NodeId post{};
    /// If empty, the first open day.
    std::optional<Date> date;
    /// One for each attribute, or none to have all drawn.
    GivenRatings ratings;
    std::optional<int> style;
    bool takesPost = true;
};

Result<OfficerId> addOfficer(Campaign& campaign, const NewOfficer& plan);

/// The rated officer who holds the post that day. A mere name is rated first. One who has the name of a rated
/// commander above or below him is taken for the same man.
Result<OfficerId> rateCommander(Campaign& campaign, NodeId post, Date day);

/// Rates every commander at or under `top` who is a mere name, and gives the new officers in roster order.
Result<std::vector<OfficerId>> rateCommanders(Campaign& campaign, NodeId top, std::optional<Date> date = {});

/// His name changes on all his posts, past ones included.
Status renameOfficer(Campaign& campaign, OfficerId id, const std::string& name);
Status setStyle(Campaign& campaign, OfficerId id, int style);
/// Corrects the figures that he was first given. What he has gained since is worked out again from his dice.
Status setFirstRatings(Campaign& campaign, OfficerId id, const OfficerFigures& ratings);
/// Corrects one of them by as little as makes the attribute show `rating` today, and refuses if none would.
Status setPresentRating(Campaign& campaign, OfficerId id, std::size_t attribute, int rating,
                        OfficerFigures OfficerStanding::*shown = &OfficerStanding::ratings);

/// Deletes his record. On the posts that he held he stays as a mere name.
Status removeOfficer(Campaign& campaign, OfficerId id);

} // namespace muster
