#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

// What the edits of officers ask of their input, and what a file's officers must be.
namespace muster {

Status checkOfficerExists(const Campaign& campaign, OfficerId id);
/// He exists, and the date is one of the campaign's and not before he was rated.
Status checkRatedOn(const Campaign& campaign, OfficerId id, Date date);
/// Refuses a man who at the end of the day is where `barred` says, or worse.
Status checkNotAsFarAs(const Campaign& campaign, OfficerId id, Date date, Whereabouts barred);

Status checkRatingCount(const OfficerRules& rules, std::size_t count);
Status checkRating(const OfficerRules& rules, std::size_t attribute, int rating);
Status checkDie(int die, int faces);
Status checkEveningDice(const OfficerRules& rules, const OfficerFigures& dice);
Status checkPostOfSide(const Campaign& campaign, const Officer& officer, NodeId post);

/// An officer's record and his entries.
Status checkOfficer(const Campaign& campaign, OfficerId id);
/// The appointments to one post.
Status checkAppointments(const Campaign& campaign, NodeId post);
/// Every officer and appointment, and that no entry is without its officer.
Status checkOfficers(const Campaign& campaign);

} // namespace muster
