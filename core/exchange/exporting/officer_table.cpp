#include "core/exchange/column_meanings.h"
#include "core/exchange/exporting/export_table.h"
#include "core/parsing/names.h"
#include "core/text/terms.h"
#include "core/wording/explanations.h"
#include "core/wording/officer_words.h"

namespace muster {
namespace {

/// Its name if that will find it again, and else its number or its path.
QString postInWords(const Roster& roster, const NodeFinder& finder, NodeId post) {
    QString name = toQt(roster.at(post).name);
    if (finder.find(name, roster.sideOf(post).id) == post &&
        !(name.contains(';') && roster.at(post).isTroops())) {
        return name;
    }
    return roster.at(post).isTroops() ? toQt(roster.numberOf(post)) : pathText(roster, post);
}

} // namespace

ExportTable officersTable(const View& view) {
    const Campaign& campaign = view.campaign();
    ExportTable table{
        .name = Text::tr("Officers"),
        .caption = captionOf(view, describeShownDay(campaign)),
        .headings = {fieldHeading(Field::Side), fieldHeading(Field::Officer), fieldHeading(Field::Post)},
        .groupColumns = 1};
    if (view.showsRatings()) {
        table.headings << toQtList(campaign.rules.officers.attributes) << fieldHeading(Field::Style);
    }
    table.headings << fieldHeading(Field::Fate);
    const NodeFinder finder(campaign.roster);
    for (const PostedOfficer& posted : officersOn(campaign, campaign.presentDay())) {
        const Officer& officer = officerOf(campaign, posted.id);
        const OfficerStanding standing = officerOn(campaign, posted.id, campaign.presentDay());
        QStringList posts;
        for (const NodeId post : posted.posts) {
            posts << postInWords(campaign.roster, finder, post);
        }
        std::vector<ExportCell>& row = table.rows.emplace_back();
        row = {toQt(campaign.roster.at(officer.side).name), toQt(officer.name), posts.join("; ")};
        if (view.showsRatings()) {
            for (const int rating : standing.unwounded) {
                row.emplace_back(std::int64_t{rating});
            }
            row.emplace_back(styleName(campaign, posted.id));
        }
        row.emplace_back(standing.fall != nullptr ? toQt(standing.fall->fate) : QString());
    }
    return table;
}

} // namespace muster
