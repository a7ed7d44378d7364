#pragma once

#include "core/campaign/campaign.h"

namespace muster {

struct SequelPlan {
    std::string name;
    Date start;
    Seed seed{};
};

/// E2: a new campaign of those who were present after the last closed day.
Result<Campaign> sequelOf(const Campaign& campaign, const SequelPlan& plan);

} // namespace muster
