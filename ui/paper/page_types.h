#pragma once

#include "core/text/failure.h"
#include "core/views/view.h"
#include "ui/paper/plan.h"

#include <span>

namespace muster::paper {

class Flow;

/// All that the print dialog, the command line and the booklet know of a kind of page.
struct PageType {
    PageKind kind{};
    QString keyword; ///< follows --what
    QString name;    ///< in a list: "Service records"
    QString noun;    ///< in a sentence: "service records"
    Outcome<> (*add)(Flow&, const View&, const Plan&) = nullptr;
    /// It is made of points, and so cannot be had without them.
    bool needsQuality = false;
    /// It explains the tabletop rules and the quality system, and so needs one of them.
    bool needsRules = false;
    bool needsOfficers = false;
    // Which of a Plan's choices apply.
    bool listsUnits = false;
    bool hasLabels = false;
    bool hasPeriod = false;
    bool hasEvening = false;

    /// Whether a game has a use for it.
    bool suits(const Campaign& campaign) const;
};

/// In the order in which they are offered.
std::span<const PageType> pageTypes();
const PageType& pageType(PageKind kind);

} // namespace muster::paper
