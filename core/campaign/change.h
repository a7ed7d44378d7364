#pragma once

#include "core/campaign/campaign.h"

#include <set>
#include <vector>

namespace muster {

template <class Record>
using ListOf = std::vector<Record>;

/// Records of every kind that a campaign is made of.
struct Records : RecordKinds::Each<ListOf> {
    /// Calls visit with each kind's vector.
    template <class Visit>
    void forEachKind(Visit visit) {
        RecordKinds::forEach([&, this]<class Record>() { visit(this->of<Record>()); });
    }
    template <class Visit>
    void forEachKind(Visit visit) const {
        RecordKinds::forEach([&, this]<class Record>() { visit(this->of<Record>()); });
    }

    std::size_t size() const;
};

/// The difference between two campaigns: the records that went, and those that came. A record that was
/// altered is in both.
struct Change {
    Records before;
    Records after;

    std::size_t size() const { return before.size() + after.size(); }
    bool isEmpty() const { return size() == 0; }
    template <class Record>
    bool touches() const {
        return !before.of<Record>().empty() || !after.of<Record>().empty();
    }
    /// The undo of this change.
    Change reversed() && { return {std::move(after), std::move(before)}; }

    /// Whether nodes were added, removed or moved.
    bool reshapesRoster() const;
    /// Whether the figures of any unit may differ, as when a day closes or the rules change.
    bool affectsEveryUnit() const;
    /// The nodes whose own records, scores or strengths changed. Some may no longer exist.
    std::set<NodeId> nodesTouched() const;
};

Change difference(const Campaign& before, const Campaign& after);

/// The campaign must be in the state that the change starts from.
void applyChange(Campaign& campaign, const Change& change);

inline bool operator==(const Campaign& one, const Campaign& other) {
    return difference(one, other).isEmpty();
}

} // namespace muster
