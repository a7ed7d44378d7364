#pragma once

#include "core/views/readers.h"
#include "core/views/view.h"

#include <algorithm>

namespace muster {

/// The campaign as each side and player is shown it. Their exports put plain figures in place of what they
/// may not know, such as a day of joining for a transfer. A cell that comes back so is no correction.
class ReadersCopies {
public:
    explicit ReadersCopies(const Campaign& campaign) : campaign_(campaign) {}

    /// Whether `holds` is true of any copy that has the node.
    template <class Holds>
    bool any(NodeId id, Holds holds) const {
        // Only these two give a reader half of a record.
        if (views_.empty() &&
            !(campaign_.records<Player>().isEmpty() && campaign_.records<Capture>().table().isEmpty())) {
            for (const Audience reader : readersOf(campaign_)) {
                views_.emplace_back(campaign_, reader);
            }
        }
        return std::ranges::any_of(views_, [&](const View& view) {
            return view.campaign().roster.find(id) != nullptr && holds(view.campaign());
        });
    }

private:
    const Campaign& campaign_;
    mutable std::vector<View> views_;
};

} // namespace muster
