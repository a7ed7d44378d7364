#pragma once

#include "core/campaign/record.h"
#include "core/rules/date.h"
#include "core/rules/types.h"

#include <optional>
#include <tuple>

namespace muster {

/// B3: the UE that a battle cost a unit, or the GM's restoring of all that it had lost.
struct EfficiencyChange {
    NodeId node{};
    Date date;
    int repeat = 0; ///< orders the entries of one day
    /// Empty for a restoring. Negative if the GM gave back in the battle what an earlier one had cost.
    std::optional<int> lost;
    /// The day whose evening gives it back. Empty if only the GM does.
    std::optional<Date> until;

    bool operator==(const EfficiencyChange&) const = default;
    auto key() const { return std::tie(date, repeat); }

    static constexpr Secrecy secrecy = Secrecy::OwnSideWithQuality;
    static constexpr RecordTable table{"ue_change", 3};
    void columns(auto& column) {
        column("node", node);
        column("date", date);
        column("repeat", repeat);
        column("lost", lost);
        column("until", until);
    }
};

} // namespace muster
