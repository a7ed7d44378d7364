#pragma once

#include "core/campaign/campaign.h"

#include <QString>

// What Find finds: a number, a name, a commander, a type, a game reference, a note, or what is in a column of
// the GM's own.
namespace muster {

/// In roster order, what is found under `top`, with all that is above and under it. Blank text finds all.
std::vector<NodeId> searchRoster(const Campaign& campaign, NodeId top, const QString& text);

/// Which of them the text most likely means: a whole number or name, before the start of a name, before a
/// part of one, before the rest. Among equals, troops come before a formation. Empty if the text is blank.
std::optional<NodeId> bestMatch(const Campaign& campaign, NodeId top, const QString& text);

} // namespace muster
