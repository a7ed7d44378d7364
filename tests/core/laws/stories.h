#pragma once

#include "core/campaign/campaign.h"
#include "core/views/audience.h"
#include "tests/support/campaigns.h"

#include <QString>

#include <functional>
#include <random>

namespace muster::test {

// Random campaigns that mix every kind of record, as lists of facts that can be typed in any order.

inline constexpr int daysOfAStory = 8;

struct Fact {
    Date day;
    /// Its place in the day (T1). Facts of one day and step keep their order, as do all that get a number
    /// when typed.
    int step = 0;
    bool takesNumber = false;
    /// The side whose secret it is. Empty if both sides have a part in it.
    QString side;

    QString name;
    std::function<Status(Campaign&)> enter;
};

/// Two sides with formations, detachments, late arrivals, surprises, rated officers, players and columns.
/// Nothing dated.
Campaign stage();

/// Facts that are all accepted if they are typed as they happened, in that order.
std::vector<Fact> storyOf(unsigned seed);

/// Types a fact as the programs do: with its corrections noted, and the officers' dice settled.
Status type(Campaign& campaign, const Fact& fact);

/// Types each fact on its own day, and closes the days through `lastClosed`.
Campaign typedInOrder(const std::vector<Fact>& story, Date lastClosed);

/// Types them early, late and out of order, and closes every day at some moment, after which it calls
/// `closed`. A fact that is refused is tried again later. Empty if one is never accepted.
std::optional<Campaign> typedAnyhow(const std::vector<Fact>& story, unsigned seed,
                                    const std::function<void(const Campaign&)>& closed = {});

inline Date lastDayOfAStory() {
    return january(13 + daysOfAStory);
}

/// Line by line, so that a failure shows where two differ.
std::string storyAsText(const std::vector<Fact>& story);

} // namespace muster::test
