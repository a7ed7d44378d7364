#include "ui/sheets/booklet.h"

#include "ui/sheets/pages/pages.h"

#include <array>

namespace muster::sheets {
namespace {

QString kindTitle(PageKind kind) {
    const std::array titles{Text::tr("roster"),   Text::tr("scores"),          Text::tr("bulletin"),
                            Text::tr("labels"),   Text::tr("rules reference"), Text::tr("service records"),
                            Text::tr("game pack")};
    return titles.at(static_cast<std::size_t>(kind));
}

Outcome<> checkPlan(const View& view, const Plan& plan) {
    if (needsQuality(plan.kind) && !view.showsQuality()) {
        return fail(fill(view.campaign().settings.singleGame
                             ? Text::tr("A single game has no %1.")
                             : Text::tr("The %1 cannot be printed with quality and points left off."),
                         kindTitle(plan.kind)));
    }
    return {};
}

/// Each side's roster, with the reference to go on its back, and then its labels on leaves of their own.
void addPack(Flow& flow, const View& view, const Plan& plan) {
    const ReferencePage reference(view, flow);
    const auto startLeaf = [&] {
        if (plan.twoSided) {
            flow.finishLeaf();
        }
    };
    for (const Contingent& side : contingentsOf(view, plan)) {
        startLeaf();
        addRoster(flow, view, side);
        reference.addTo(flow);
        if (!side.members.empty()) {
            startLeaf();
            addLabels(flow, side, plan.labels, plan.twoSided);
        }
    }
}

Outcome<> addPages(Flow& flow, const View& view, const Plan& plan) {
    if (plan.kind == PageKind::Pack) {
        addPack(flow, view, plan);
    } else if (plan.kind == PageKind::Reference) {
        ReferencePage(view, flow).addTo(flow);
    } else if (plan.kind == PageKind::Bulletin) {
        return addBulletin(flow, view, plan.evening);
    } else {
        for (const Contingent& side : contingentsOf(view, plan)) {
            if (plan.kind == PageKind::Roster) {
                addRoster(flow, view, side);
            } else if (plan.kind == PageKind::Labels) {
                addLabels(flow, side, plan.labels, false);
            } else if (plan.kind == PageKind::Record) {
                addRecords(flow, view, side);
            } else {
                MUSTER_TRY(addScores(flow, view, side, plan));
            }
        }
    }
    return {};
}

} // namespace

std::vector<View> viewsFor(const Campaign& campaign, const Readers& readers) {
    if (!readers.side && !readers.eachSide) {
        return {View(campaign, Audience::gameMaster())};
    }
    std::vector<View> views;
    for (const NodeId side : campaign.roster.sides()) {
        if (readers.eachSide || side == readers.side) {
            const Audience audience = Audience::ofSide(side);
            views.emplace_back(campaign, readers.seeQuality ? audience : audience.withoutQuality());
        }
    }
    return views;
}

Outcome<Booklet> layOut(const std::vector<View>& views, const Plan& plan) {
    Booklet booklet{.paper = QPageSize(plan.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter)};
    for (const View& view : views) {
        MUSTER_TRY(checkPlan(view, plan));
        booklet.title = fill("%1: %2", view.campaign().settings.name, kindTitle(plan.kind));
        Flow flow(view, booklet.paper.sizePoints());
        MUSTER_TRY(addPages(flow, view, plan));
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

} // namespace muster::sheets
