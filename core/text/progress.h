#pragma once

#include "core/text/failure.h"

#include <algorithm>
#include <atomic>
#include <functional>

namespace muster {

/// Shared between long work and whoever watches it, and may cancel it, on the same thread or another.
///
/// The work takes a pointer, which is null if nobody watches.
class Progress {
public:
    Progress() = default;
    /// `onStep` is called at every step, on the work's thread.
    explicit Progress(std::function<void()> onStep) : onStep_(std::move(onStep)) {}

    void cancel() { cancelled_ = true; }
    int percent() const { return percent_; }

    /// The steps that follow take the bar from one percentage to another.
    static void stage(Progress* progress, int from, int to) {
        if (progress != nullptr) {
            progress->from_ = from;
            progress->to_ = to;
        }
    }

    /// Notes how far the stage has come. Fails once the work has been cancelled.
    static Outcome<> step(Progress* progress, std::int64_t done, std::int64_t total) {
        if (progress == nullptr) {
            return {};
        }
        const std::int64_t span = progress->to_ - progress->from_;
        progress->percent_ =
            progress->from_ + static_cast<int>(span * done / std::max<std::int64_t>({total, done, 1}));
        if (progress->onStep_) {
            progress->onStep_();
        }
        return progress->cancelled_ ? fail(Text::tr("Cancelled. Nothing was changed.")) : Outcome<>();
    }

private:
    std::function<void()> onStep_;
    std::atomic<bool> cancelled_ = false;
    std::atomic<int> percent_ = 0;
    int from_ = 0;
    int to_ = 100;
};

/// Steps through a known number of like things.
class Steps {
public:
    Steps(Progress* progress, std::size_t total)
        : progress_(progress), total_(static_cast<std::int64_t>(total)) {}

    Outcome<> next() { return Progress::step(progress_, ++done_, total_); }

private:
    Progress* progress_;
    std::int64_t total_;
    std::int64_t done_ = 0;
};

} // namespace muster
