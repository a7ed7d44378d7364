#pragma once

#include "core/campaign/roster/timeline.h"

#include <map>

// What follows from the officers' records: who holds which post, and how each man stands.
namespace muster {

/// Until an officer is rated, a campaign shows nothing of officers.
bool hasOfficers(const Campaign& campaign);

/// The officer must exist.
const Officer& officerOf(const Campaign& campaign, OfficerId id);

/// An officer at the end of a day. Only closed evenings count.
struct OfficerStanding {
    OfficerFigures unwounded;
    OfficerFigures ratings;
    /// His latest fall, or his capture, unless he has returned since. It points into the campaign.
    const FateEntry* fall = nullptr;
    /// The fall that keeps him from duty, if one does.
    const FateEntry* absence = nullptr;

    Whereabouts whereabouts() const { return absence != nullptr ? absence->leaves : Whereabouts::OnDuty; }
};

OfficerStanding officerOn(const Campaign& campaign, OfficerId id, Date day);

/// The same, with no ratings.
OfficerStanding fateOn(const Campaign& campaign, OfficerId id, Date day);

/// Every officer's falls and returns from one day to another, the earliest first.
std::vector<FateEntry> fatesBetween(const Campaign& campaign, Date first, Date last);

/// Whether the post is there to be held: that of a unit that has left is not.
bool isPostOn(const Campaign& campaign, NodeId post, Date day);

/// In roster order.
std::vector<NodeId> postsOn(const Campaign& campaign, OfficerId id, Date day);

struct PostedOfficer {
    OfficerId id{};
    std::vector<NodeId> posts; ///< in roster order
};

/// Every officer: by side, then in the order of their first posts, and then those who have none.
std::vector<PostedOfficer> officersOn(const Campaign& campaign, Date day);

struct Tenure {
    NodeId post{};
    Date from;
    std::optional<Date> until;
};

/// Every post that he has held or is to hold, the earliest first.
std::vector<Tenure> tenuresOf(const Campaign& campaign, OfficerId id);

/// The same of every officer, in one pass.
std::map<OfficerId, std::vector<Tenure>> tenuresByOfficer(const Campaign& campaign);
std::vector<FieldChange> appointmentsOf(const Campaign& campaign, OfficerId id);
std::set<NodeId> postsEverGiven(const Campaign& campaign, OfficerId id);
/// The posts that he held at any time of that day.
std::vector<NodeId> postsDuring(const Campaign& campaign, OfficerId officer, Date day);
std::vector<NodeId> postsDuring(std::span<const Tenure> tenures, Date day);

/// One officer's evening. On an open day it has no dice and no gains.
struct OfficerEvening {
    OfficerId officer{};
    Date date;
    OfficerFigures dice;
    OfficerFigures before; ///< unwounded, as is the next
    OfficerFigures after;

    /// The places of the attributes that rose.
    std::vector<std::size_t> gains() const;
};

/// The closed evenings from one day to another on which he rolled.
std::vector<OfficerEvening> eveningsOf(const Campaign& campaign, OfficerId id, Date first, Date last);
/// The evening of the last closed day, if he rolled on it.
std::optional<OfficerEvening> lastEveningOf(const Campaign& campaign, OfficerId id);

} // namespace muster
