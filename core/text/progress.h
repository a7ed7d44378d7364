#pragma once

#include "core/text/failure.h"

#include <algorithm>
#include <atomic>

namespace muster {

/// Shared between long work on one thread and whoever watches it, and may cancel it, on another.
class Progress {
public:
    void cancel() { cancelled_ = true; }
    /// Of the stage in hand.
    int percent() const { return percent_; }

    /// Notes how far the work has come. Fails once it has been cancelled. With no watcher, it succeeds.
    static Outcome<> step(Progress* progress, std::int64_t done, std::int64_t total) {
        if (progress == nullptr) {
            return {};
        }
        progress->percent_ = static_cast<int>(100 * done / std::max<std::int64_t>({total, done, 1}));
        return progress->cancelled_ ? fail(Text::tr("Cancelled.")) : Outcome<>();
    }

private:
    std::atomic<bool> cancelled_ = false;
    std::atomic<int> percent_ = 0;
};

} // namespace muster
