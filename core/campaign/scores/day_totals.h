#pragma once

#include "core/campaign/change.h"

#include <unordered_map>

namespace muster {

/// What some units scored and lost on one day.
struct DayTotal {
    Date day;
    Points counted;
    int engaged = 0; ///< how many units have a score
    Men lost = 0;
    bool operator==(const DayTotal&) const = default;
};

/// Each day's total for every formation, every side and the whole roster. They are added up once and then
/// kept in step, so that asking for one never walks the campaign.
class DayTotals {
public:
    explicit DayTotals(const Campaign& campaign);

    /// `top` is a formation, a side or the root.
    DayTotal of(NodeId top, Date day) const;

    /// For a change that neither reshapes the roster nor affects every unit.
    void follow(const Campaign& before, const Campaign& after, const Change& change);

private:
    /// In order of day.
    using Days = std::vector<DayTotal>;

    Days addUp(const Campaign& campaign, NodeId top);

    std::unordered_map<NodeId, Days> totals_;
};

} // namespace muster
