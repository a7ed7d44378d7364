#pragma once

#include "core/campaign/campaign.h"

#include <functional>

namespace muster {

/// The campaign after the evening of a closed day, or with what is entered so far for an open one. It has
/// nothing that is dated later, and no unit that has yet to join. Whatever shows a campaign shows that day
/// when given this. It is not for editing.
Campaign asItStood(const Campaign& campaign, Date day);

/// Takes out every entry, departure, officer and ended battle that is dated after the day (T4).
void forgetAllAfter(Campaign& campaign, Date day);

/// Takes out the troops that `goes` with their entries and their officers, and then each formation under
/// which none of the others has ever stood.
void leaveOut(Campaign& campaign, const std::function<bool(const Node&)>& goes);

} // namespace muster
