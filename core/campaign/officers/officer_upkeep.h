#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

#include <map>

// What the officers need when the roster, the rules or the calendar change around them.
namespace muster {

/// After nodes have changed sides or gone. An officer whose posts all went to one other side goes with them,
/// and otherwise stays, a mere name on those that went. The officers of a deleted side are deleted.
void fitOfficersToRoster(Campaign& campaign);

/// After the rules have changed from `former`. An attribute or a style goes to its namesake, or else to a new
/// name that has its place, and a new attribute is drawn for everyone. A fall follows its fate's new name and
/// wound, and keeps the rest, since its posts have been dealt with.
Status fitOfficersToRules(Campaign& campaign, const OfficerRules& former,
                          const std::map<std::string, std::string>& renamedFates);

/// After the start has moved from `former`: those who were there from the start still are.
Status fitOfficersToStart(Campaign& campaign, Date former);

} // namespace muster
