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

/// The names of those who are not in the sequel, since nothing that they commanded is left.
std::vector<std::string> playersLeftOut(const Campaign& campaign, const Campaign& sequel);

} // namespace muster
