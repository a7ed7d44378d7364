#include "ui/paper/booklet.h"

#include "core/campaign/checks.h"
#include "core/campaign/past.h"
#include "core/text/date_formats.h"
#include "core/views/changed_formations.h"
#include "ui/paper/layout/flow.h"
#include "ui/paper/page_types.h"

namespace muster::paper {
namespace {

Outcome<> checkPlan(const View& view, const Plan& plan) {
    if (pageType(plan.kind).needsQuality && !view.showsQuality()) {
        return fail(
            formatted(!view.campaign().uses(Feature::Calendar) ? Text::tr("A single game has no %1.")
                      : !view.campaign().uses(Feature::Quality)
                          ? Text::tr("The %1 cannot be printed, since the quality system is turned off.")
                          : Text::tr("The %1 cannot be printed with quality and points left off."),
                      pageType(plan.kind).noun));
    }
    return {};
}

/// Each reader's formations are judged by what he may know, so that the choice of sheets gives nothing away.
Outcome<std::set<NodeId>> unitsChangedSince(const Campaign& campaign, const std::vector<View>& views,
                                            const Plan& plan) {
    const Date since = *plan.changedSince;
    if (!campaign.uses(Feature::Calendar)) {
        return fail(Text::tr("A single game has no earlier days to compare with."));
    }
    MUSTER_TRY(checkCampaignDate(campaign, since));
    if (since > campaign.presentDay()) {
        return fail(formatted(Text::tr("Nothing can have changed since %1: these pages are for %2."),
                              formatDate(since), formatDate(campaign.presentDay())));
    }
    Campaign past = asItStood(campaign, since - 1);
    // Nobody is present on the eve of the campaign.
    past.shownDay = std::max(since - 1, campaign.settings.start);
    std::set<NodeId> units;
    for (const View& view : views) {
        units.merge(unitsOfChangedFormations(View(past, view.audience()), view));
    }
    if (plan.units) {
        std::erase_if(units, [&](NodeId id) { return !plan.units->contains(id); });
    }
    return units;
}

} // namespace

QPageSize sizeOf(Paper paper) {
    return QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
}

std::vector<View> viewsFor(const Campaign& campaign, const Readers& readers) {
    std::vector<View> views;
    for (const Audience audience :
         readers.each ? recipientsOf(campaign, *readers.each) : std::vector{readers.one}) {
        views.emplace_back(campaign, readers.seeQuality ? audience : audience.withoutQuality());
    }
    return views;
}

Outcome<Booklet> layOut(const std::vector<View>& views, const Plan& plan) {
    Booklet booklet{.paper = sizeOf(plan.paper),
                    .orientation = plan.largeType ? QPageLayout::Landscape : QPageLayout::Portrait};
    for (const View& view : views) {
        MUSTER_TRY(checkPlan(view, plan));
        booklet.title = formatted("%1: %2", view.campaign().settings.name, pageType(plan.kind).noun);
        Flow flow(view, booklet.size(), plan.largeType);
        MUSTER_TRY(pageType(plan.kind).add(flow, view, plan));
        if (plan.twoSided && &view != &views.back()) {
            flow.finishLeaf();
        }
        std::ranges::move(flow.finish(), std::back_inserter(booklet.pages));
    }
    if (booklet.pages.empty()) {
        return fail(Text::tr("The campaign has no sides to print for."));
    }
    return booklet;
}

Outcome<Booklet> layOut(const Campaign& campaign, const Readers& readers, const Plan& plan) {
    const PageType& type = pageType(plan.kind);
    std::optional<Date> day;
    if (type.hasEvening) {
        day = plan.evening ? plan.evening : campaign.settings.closedThrough;
    } else if (type.hasPeriod) {
        day = plan.battle ? std::nullopt : plan.last;
    } else if (plan.evening && type.listsUnits && !plan.battle) {
        day = plan.evening;
    }
    const bool isPast = day && campaign.isClosed(*day) && *day >= campaign.settings.start;
    const Campaign shown = isPast ? asItStood(campaign, *day) : campaign;
    const std::vector<View> views = viewsFor(shown, readers);
    if (!plan.changedSince || !type.listsUnits) {
        return layOut(views, plan);
    }
    return unitsChangedSince(shown, views, plan).and_then([&](const std::set<NodeId>& units) {
        Plan narrowed = plan;
        narrowed.units = units;
        return layOut(views, narrowed);
    });
}

} // namespace muster::paper
