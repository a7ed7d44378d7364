#include "core/text/date_formats.h"
#include "core/wording/officer_words.h"
#include "ui/paper/layout/table.h"
#include "ui/paper/pages/pages.h"

namespace muster::paper {
namespace {

Columns officerColumns(const View& view, double width) {
    std::vector<Column> columns{{Text::tr("Officer, post")}};
    if (view.showsRatings()) {
        const auto& attributes = view.campaign().rules.officers.attributes;
        const double each = std::min(46.0, width * 0.5 / static_cast<double>(attributes.size()));
        for (const std::string& attribute : attributes) {
            columns.push_back({toQt(attribute), each, Align::Centre});
        }
        columns.push_back({Text::tr("Style"), 56});
    }
    columns.push_back({Text::tr("Fate"), view.showsRatings() ? 84.0 : 220.0});
    return {std::move(columns), width};
}

std::vector<Cell> officerCells(const View& view, const PostedOfficer& posted) {
    const Campaign& campaign = view.campaign();
    const OfficerStanding standing = officerOn(campaign, posted.id, campaign.presentDay());
    std::vector<Cell> cells{
        {toQt(officerOf(campaign, posted.id).name), strongStyle,
         posted.posts.empty() ? Text::tr("No post") : namesOfPosts(campaign.roster, posted.posts)}};
    if (view.showsRatings()) {
        const auto lastNight = lastEveningOf(campaign, posted.id);
        for (std::size_t i = 0; i < standing.ratings.size(); ++i) {
            QString figure = toQt(standing.ratings[i]);
            if (standing.ratings[i] != standing.unwounded[i]) {
                figure = formatted("%1 (%2)", figure, standing.unwounded[i]);
            }
            const bool rose = lastNight && lastNight->after[i] > lastNight->before[i];
            cells.push_back({rose ? figure + " ↑" : figure, rose ? strongStyle : bodyStyle});
        }
        cells.push_back({styleName(campaign, posted.id)});
    }
    if (standing.fall != nullptr) {
        cells.push_back({capitalised(toQt(standing.fall->fate)), bodyStyle,
                         campaign.uses(Feature::Calendar) ? formatDate(standing.fall->date) : QString()});
    }
    return cells;
}

void addOfficersOfSide(Flow& flow, const View& view, const Node& side,
                       const std::vector<PostedOfficer>& officers) {
    const QString title = formatted(Text::tr("%1 officers"), side.name);
    Drawing key;
    if (view.showsRatings() && !officers.empty()) {
        key.write(
            {0, 6},
            Text::tr("↑ rose on the last evening. In brackets is what a wounded officer has on his return."),
            noteStyle);
    }
    flow.startPart({.name = title, .key = key});
    flow.add(flow.title(title, officers.empty() ? Text::tr("No officer is rated.")
                                                : Text::tr("%n officer|%n officers", nullptr,
                                                           static_cast<int>(officers.size()))));
    if (officers.empty()) {
        return;
    }
    const Columns columns = officerColumns(view, flow.width());
    flow.addHeading(columns.heads());
    for (const PostedOfficer& posted : officers) {
        flow.add(columns.row(officerCells(view, posted)));
        flow.repeat(columns.heads());
    }
}

} // namespace

Outcome<> addOfficers(Flow& flow, const View& view, const Plan& /*plan*/) {
    const Campaign& campaign = view.campaign();
    if (campaign.roster.sides().empty()) {
        return fail(Text::tr("There are no officers to list."));
    }
    const std::vector<PostedOfficer> all = officersOn(campaign, campaign.presentDay());
    for (const NodeId side : campaign.roster.sides()) {
        std::vector<PostedOfficer> own;
        std::ranges::copy_if(all, std::back_inserter(own), [&](const PostedOfficer& posted) {
            return officerOf(campaign, posted.id).side == side;
        });
        if (!own.empty() || (all.empty() && side == campaign.roster.sides().front())) {
            addOfficersOfSide(flow, view, campaign.roster.at(side), own);
        }
    }
    return {};
}

} // namespace muster::paper
