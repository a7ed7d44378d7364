#pragma once

#include "core/campaign/campaign.h"

#include <set>

namespace muster::paper {

enum class PageKind { Roster, Scores, Bulletin, Labels, Reference, Record, Pack, Officers };
enum class Paper { A4, Letter };
enum class LabelSize { Large, Small };

/// What to print. Whom it is for is not here: that is settled by the View that it is laid out from.
struct Plan {
    PageKind kind = PageKind::Roster;
    Paper paper = Paper::A4;

    /// Only these units and detachments. A unit brings its detachments.
    std::optional<std::set<NodeId>> units;
    /// Only this battle's line-up.
    std::optional<BattleId> battle;
    /// Only the formations in which something has changed on this day or after it.
    std::optional<Date> changedSince;

    /// The days of the scores. If empty, the campaign's first, and the last with anything recorded.
    std::optional<Date> first;
    std::optional<Date> last;
    /// The bulletin's day; if empty, the last that is closed. Other pages are as things stood after it.
    std::optional<Date> evening;

    LabelSize labels = LabelSize::Large;
    bool largeType = false;   ///< at least 12 points, across the long side of the paper
    bool numbersOnly = false; ///< labels have no names
    /// Adds blank backs, so that a leaf never holds two sides' pages, or anything behind a pack's labels.
    bool twoSided = true;
};

} // namespace muster::paper
