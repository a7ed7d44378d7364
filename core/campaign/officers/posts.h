#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

// Giving a post its commander, and taking an officer's posts from him (O2, R1). timeline.h says what follows.

namespace muster {

/// The turn of a new fall, return or relief: after all that the officer has on that day.
int nextTurnOf(const Campaign& campaign, OfficerId id, Date date);

/// He holds the post from that day until its next change, and keeps any others.
Status appoint(Campaign& campaign, OfficerId id, NodeId post, Date date);
/// The same, but he gives up any others.
Status appointAlone(Campaign& campaign, OfficerId id, NodeId post, Date date);
/// From that day, the posts that he then holds are vacant.
Status relieve(Campaign& campaign, OfficerId id, Date date);

/// Gives the post to a name from that day until its next change. An empty name leaves it vacant, and that of
/// one rated officer of the side appoints him.
Status changeCommander(Campaign& campaign, NodeId post, const std::string& name, Date date);
/// "It was always so": gives today's commander this name, back to the last dated change. Over a rated
/// officer, a blank relieves him and any other name is his own, corrected. The name of another rated officer
/// of the side appoints that one.
Status correctCommander(Campaign& campaign, NodeId post, const std::string& name);
/// Takes back today's change of the post's commander, and corrects the name of the one before to the same.
Status correctInsteadOfChange(Campaign& campaign, NodeId post);

/// Takes back a change of commander, with the relief for which it was given.
void withdrawCommand(Campaign& campaign, const FieldChange& change);
/// Gives that change another day or another name. An officer still gives up what he gave up for it.
Status amendCommand(Campaign& campaign, const FieldChange& change, const std::string& name, Date date);

/// The posts under this one whose commanders could step up, the nearest first.
std::vector<NodeId> subordinatePosts(const Campaign& campaign, NodeId post, Date day);
/// O5: the commander of `from` takes the post `to`, and `from` falls vacant. A mere name is rated for it.
Result<OfficerId> promote(Campaign& campaign, NodeId from, NodeId to, Date date);

/// Makes a mere name of the officer in all his appointments to the post, which ends them as it did.
void forgetAppointments(Campaign& campaign, OfficerId id, NodeId post);

} // namespace muster
