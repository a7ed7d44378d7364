#pragma once

#include "core/campaign/campaign.h"

namespace muster {

/// E1: a named action or battle in which a unit scored above zero.
struct Honour {
    ActionName action;
    Points points;
};

/// With its detachments', up to the present day. The earliest first.
std::vector<Honour> honoursOf(const Campaign& campaign, NodeId troops);

} // namespace muster
