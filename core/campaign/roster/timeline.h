#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

// Where a node stands and who commands it, on any day (T1, R1).
//
// A field with no dated change has the node's value on every day. With its first change, that value becomes a
// change too, dated fromTheStart. From then on the changes alone count, and the node only caches today's
// value. A change is kept even if it alters nothing, since one that is typed later may come before it.

namespace muster {

Placement placeOn(const Campaign& campaign, NodeId id, Date day);
inline NodeId parentOn(const Campaign& campaign, NodeId id, Date day) {
    return placeOn(campaign, id, day).parent;
}

/// His name at the end of the day. Empty for a vacancy.
std::string commanderOn(const Campaign& campaign, NodeId id, Date day);
/// The rated officer who holds the post at the end of the day, or noOfficer.
OfficerId holderOn(const Campaign& campaign, NodeId post, Date day);
/// The post's changes of commander, with the vacancies that follow from falls and reliefs (T2).
std::vector<FieldChange> successionOf(const Campaign& campaign, NodeId post);
/// The days on which its formation or its commander may differ from the day before. What holds on the
/// campaign's first day was always so.
std::set<Date> daysOfChange(const Campaign& campaign, NodeId id);
/// Whether a rated officer has been appointed to the post by that day.
bool hasHadOfficer(const Campaign& campaign, NodeId post, Date day);

/// Adds the change, or replaces the one with its key, with no check.
void putChange(Campaign& campaign, const FieldChange& change);
void eraseChange(Campaign& campaign, const FieldChange& change);
/// "It was always so": gives today's place to every day since the last transfer.
void correctPlace(Campaign& campaign, NodeId id, Placement place);

/// Gives a node the place and the commander that it has on a day. An edit must end with every node at today.
void bringToDay(Campaign& campaign, NodeId id, Date day);
void bringAllToDay(Campaign& campaign, Date day);

// Each of these opens a place among all that stand under a parent on any day, and gives its position.

/// For a node that is added or moved: before the child `before`, or else last but for those that are
/// transferred there after `day`.
int makeRoom(Campaign& campaign, NodeId parent, std::optional<NodeId> before, std::optional<Date> day = {});
/// For one that comes from elsewhere: after all that have come by that day.
int makeRoomOn(Campaign& campaign, NodeId parent, Date day);

} // namespace muster
