#pragma once

#include "core/text/failure.h"
#include "core/views/readers.h"
#include "core/views/view.h"
#include "ui/paper/layout/drawing.h"
#include "ui/paper/plan.h"

#include <QPageLayout>
#include <QPageSize>

namespace muster::paper {

/// Finished pages, ready for a preview, a printer or a PDF.
struct Booklet {
    QString title;
    QPageSize paper;
    std::vector<Drawing> pages;
    QPageLayout::Orientation orientation = QPageLayout::Portrait;

    /// Of a page as it is read, in points.
    QSize size() const {
        return orientation == QPageLayout::Portrait ? paper.sizePoints() : paper.sizePoints().transposed();
    }
};

/// Whom to print for: each recipient of a handout in turn, or else one reader.
struct Readers {
    Audience one = Audience::gameMaster();
    std::optional<Handout> each;
    bool seeQuality = true; ///< the GM always does
};

QPageSize sizeOf(Paper paper);

std::vector<View> viewsFor(const Campaign& campaign, const Readers& readers);

/// Each view's pages in turn, numbered apart and starting on a new leaf, so that they can be handed out.
Outcome<Booklet> layOut(const std::vector<View>& views, const Plan& plan);

/// The same for these readers. A page about a closed day shows the campaign as it stood then.
Outcome<Booklet> layOut(const Campaign& campaign, const Readers& readers, const Plan& plan);

} // namespace muster::paper
