#pragma once

#include "core/campaign/evening.h"
#include "core/reports/article.h"
#include "core/reports/period.h"
#include "core/views/view.h"

namespace muster::reports {

/// What some days brought to the units and officers of a view, as sections of an article. A section with
/// nothing to tell is left out. The GM's are divided by side, and those of several days say which day.
class News {
public:
    /// The view must outlast it.
    News(const View& view, Period period);

    const Evening& evening() const { return evening_; }
    /// "2 units were engaged. At the 6:00 p.m. upgrade, 1 was promoted." Empty where quality is not shown.
    QString summary() const;

    void addPromotions(Article& article) const;
    void addScores(Article& article) const;
    /// Those of the units that were not promoted.
    void addOtherScores(Article& article) const;
    void addCorrections(Article& article) const;
    void addLosses(Article& article) const;
    void addReturns(Article& article) const;
    void addReorganisations(Article& article) const;
    void addOfficers(Article& article) const;

private:
    class Listing;

    Grid scores(bool withPromoted) const;

    const View& view_;
    const Campaign& campaign_;
    Period period_;
    Evening evening_;
};

/// The node's own changes of strength in the period, and its detachments'.
std::vector<StrengthChange> strengthChangesIn(const Campaign& campaign, NodeId top, Period period);

} // namespace muster::reports
