#include "ui/paper/page_types.h"

#include "core/campaign/officers/careers.h"
#include "core/reports/morning_report.h"
#include "core/text/date_formats.h"
#include "ui/paper/pages/article_page.h"
#include "ui/paper/pages/pages.h"

#include <algorithm>

namespace muster::paper {
namespace {

bool hasRulesToShow(const View& view) {
    return view.showsQuality() || view.campaign().uses(Feature::Tabletop);
}

/// Each side's roster, with the reference to go on its back, and then its labels on leaves of their own.
Outcome<> addPack(Flow& flow, const View& view, const Plan& plan) {
    const ReferencePage reference(view, flow, plan.battle);
    const auto startLeaf = [&] {
        if (plan.twoSided) {
            flow.finishLeaf();
        }
    };
    for (const Contingent& side : contingentsOf(view, plan)) {
        startLeaf();
        addRoster(flow, view, side);
        if (hasRulesToShow(view)) {
            reference.addTo(flow);
        }
        if (!side.members.empty()) {
            startLeaf();
            addLabels(flow, side, plan, plan.twoSided);
        }
    }
    return {};
}

template <void (*AddSide)(Flow&, const View&, const Contingent&)>
Outcome<> addForEachSide(Flow& flow, const View& view, const Plan& plan) {
    for (const Contingent& side : contingentsOf(view, plan)) {
        AddSide(flow, view, side);
    }
    return {};
}

Outcome<> addScoresOfEachSide(Flow& flow, const View& view, const Plan& plan) {
    for (const Contingent& side : contingentsOf(view, plan)) {
        MUSTER_TRY(addScores(flow, view, side, plan));
    }
    return {};
}

Outcome<> addLabelsOfEachSide(Flow& flow, const View& view, const Plan& plan) {
    for (const Contingent& side : contingentsOf(view, plan)) {
        addLabels(flow, side, plan, false);
    }
    return {};
}

Outcome<> addBulletin(Flow& flow, const View& view, const Plan& plan) {
    const Campaign& campaign = view.campaign();
    if (!campaign.uses(Feature::Calendar)) {
        return fail(Text::tr("A single game has no bulletin."));
    }
    const Date day = plan.evening.value_or(reports::latestReportDay(campaign));
    if (day < campaign.settings.start) {
        return fail(formatted(Text::tr("There is no bulletin for %1: the campaign starts on %2."),
                              formatDate(day), formatDate(campaign.settings.start)));
    }
    addArticle(flow, reports::bulletinOf(view, day));
    return {};
}

Outcome<> addReference(Flow& flow, const View& view, const Plan& plan) {
    if (!hasRulesToShow(view)) {
        return fail(Text::tr("There are no rules to put on a reference page."));
    }
    ReferencePage(view, flow, plan.battle).addTo(flow);
    return {};
}

} // namespace

bool PageType::suits(const Campaign& campaign) const {
    if (needsOfficers) {
        return hasOfficers(campaign);
    }
    if (hasEvening) {
        return campaign.uses(Feature::Calendar);
    }
    return campaign.uses(Feature::Quality) ||
           (!needsQuality && (!needsRules || campaign.uses(Feature::Tabletop)));
}

std::span<const PageType> pageTypes() {
    static const std::vector<PageType> types{
        {.kind = PageKind::Roster,
         .keyword = "roster",
         .name = Text::tr("Roster"),
         .noun = Text::tr("roster"),
         .add = addForEachSide<addRoster>,
         .listsUnits = true},
        {.kind = PageKind::Scores,
         .keyword = "scores",
         .name = Text::tr("Daily scores"),
         .noun = Text::tr("scores"),
         .add = addScoresOfEachSide,
         .needsQuality = true,
         .listsUnits = true,
         .hasPeriod = true},
        {.kind = PageKind::Bulletin,
         .keyword = "bulletin",
         .name = Text::tr("Bulletin"),
         .noun = Text::tr("bulletin"),
         .add = addBulletin,
         .hasEvening = true},
        {.kind = PageKind::Record,
         .keyword = "record",
         .name = Text::tr("Service records"),
         .noun = Text::tr("service records"),
         .add = addForEachSide<addRecords>,
         .needsQuality = true,
         .listsUnits = true},
        {.kind = PageKind::Officers,
         .keyword = "officers",
         .name = Text::tr("Officers"),
         .noun = Text::tr("officers"),
         .add = addOfficers,
         .needsOfficers = true},
        {.kind = PageKind::Labels,
         .keyword = "labels",
         .name = Text::tr("Labels"),
         .noun = Text::tr("labels"),
         .add = addLabelsOfEachSide,
         .listsUnits = true,
         .hasLabels = true},
        {.kind = PageKind::Reference,
         .keyword = "reference",
         .name = Text::tr("Rules reference"),
         .noun = Text::tr("rules reference"),
         .add = addReference,
         .needsRules = true},
        {.kind = PageKind::Pack,
         .keyword = "pack",
         .name = Text::tr("Game pack"),
         .noun = Text::tr("game pack"),
         .add = addPack,
         .listsUnits = true,
         .hasLabels = true},
    };
    return types;
}

const PageType& pageType(PageKind kind) {
    return *std::ranges::find(pageTypes(), kind, &PageType::kind);
}

} // namespace muster::paper
