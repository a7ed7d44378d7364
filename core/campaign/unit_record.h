#pragma once

#include "core/campaign/campaign.h"

#include <variant>

namespace muster {

// All that was entered for a unit or a formation, as one dated list whose lines can be changed or removed.

/// How troops leave: by a merger, by a capture, or for a reason that the GM gives.
struct Departure {
    enum class Way { Plain, Merger, Capture };

    NodeId node{};
    Date date;
    Way way = Way::Plain;
    std::string reason;
    NodeId into{};               ///< of a merger
    std::optional<Men> prizeMen; ///< of a capture, if the GM gave a figure
    bool operator==(const Departure&) const = default;
};

using RecordLine = std::variant<FieldChange, StrengthChange, Score, Spending, Departure>;

/// The earliest first. A unit's has its detachments' lines, and the mergers and the capture that gave it men.
std::vector<RecordLine> recordOf(const Campaign& campaign, NodeId id);

/// A line as it was, and as it is to be. With only one of them, it is added or removed. A transfer, a
/// commander or a departure stays one, and is the same node's; a commander is given by his name.
struct Amendment {
    std::optional<RecordLine> was;
    std::optional<RecordLine> is;
};
/// Makes all the amendments to the node's record together, so that one may be possible only with another.
Status amendRecord(Campaign& campaign, NodeId id, const std::vector<Amendment>& amendments);

} // namespace muster
