#include "core/entry/officer_cells.h"

#include "core/campaign/officers/posts.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/roster/timeline.h"
#include "core/parsing/numbers.h"
#include "core/parsing/officer_text.h"
#include "core/wording/officer_words.h"

#include <map>

namespace muster {
namespace {

Status enterOfficerName(Campaign& campaign, OfficerLine line, const std::string& name) {
    if (!line.isPost()) {
        return renameOfficer(campaign, line.unposted, name);
    }
    if (!campaign.roster.at(line.post).commander.empty()) {
        return alterNode(campaign, line.post, [&](Node& node) { node.commander = name; });
    }
    MUSTER_TRY(changeCommander(campaign, line.post, name, campaign.today()));
    return name.empty() ? Status()
                        : rateCommander(campaign, line.post, campaign.today()).map([](OfficerId) {});
}

QStringList cautionOnName(const Campaign& before, const Campaign& after, OfficerLine line) {
    const OfficerId id = line.officerIn(after);
    if (id == noOfficer) {
        return {};
    }
    const Officer& officer = officerOf(after, id);
    if (const Officer* known = before.records<Officer>().find(id)) {
        return known->name == officer.name
                   ? QStringList()
                   : QStringList{
                         formatted(Text::tr("%1 is now called %2, and keeps his record. For another man, "
                                            "undo this and choose Appoint."),
                                   known->name, officer.name)};
    }
    const QString caution = cautionOnPartOfName(after, line.post, after.today());
    return caution.isEmpty() ? QStringList() : QStringList{caution};
}

Outcome<> enterRatingOrStyle(Campaign& campaign, OfficerLine line, const OfficerColumn& column,
                             const QString& typed) {
    if (meansNothing(typed)) {
        return fail(Text::tr("A rated officer cannot be without it. Type another instead."));
    }
    const bool isStyle = column.kind == OfficerColumn::Kind::Style;
    MUSTER_LET(figure, isStyle ? parseStyle(campaign.rules.officers, typed) : parseInt(typed));
    MUSTER_LET(id, line.isPost() ? rateCommander(campaign, line.post, campaign.today()) : line.unposted);
    return asOutcome(isStyle ? setStyle(campaign, id, figure)
                             : setPresentRating(campaign, id, column.attribute, figure));
}

} // namespace

bool OfficerLine::isIn(const Campaign& campaign) const {
    return isPost() ? campaign.roster.find(post) != nullptr
                    : campaign.records<Officer>().find(unposted) != nullptr;
}

OfficerId OfficerLine::officerIn(const Campaign& campaign) const {
    return isPost() ? holderOn(campaign, post, campaign.today()) : unposted;
}

std::vector<OfficerLine> officerLines(const Campaign& campaign, const std::vector<NodeId>& posts,
                                      const QString& sought) {
    const Roster& roster = campaign.roster;
    std::map<NodeId, std::vector<OfficerLine>> bySide;
    for (const NodeId post : posts) {
        if (isPostOn(campaign, post, campaign.today())) {
            bySide[roster.sideOf(post).id].push_back({post});
        }
    }
    for (const PostedOfficer& posted : officersOn(campaign, campaign.today())) {
        const Officer& officer = officerOf(campaign, posted.id);
        if (posted.posts.empty() && searchable(toQt(officer.name)).contains(searchable(sought))) {
            auto& ofSide =
                bySide.try_emplace(officer.side, std::vector<OfficerLine>{{officer.side}}).first->second;
            ofSide.push_back({.unposted = posted.id});
        }
    }
    std::vector<OfficerLine> lines;
    for (const NodeId side : roster.sides()) {
        std::ranges::copy(bySide[side], std::back_inserter(lines));
    }
    return lines;
}

std::vector<OfficerColumn> officerColumnsOf(const Campaign& campaign) {
    using enum OfficerColumn::Kind;
    std::vector<OfficerColumn> columns{{Post, Text::tr("Post")}, {Name, Text::tr("Officer")}};
    const auto& attributes = campaign.rules.officers.attributes;
    if (!campaign.leftOut.ratings) {
        for (std::size_t i = 0; i < attributes.size(); ++i) {
            columns.push_back({Rating, toQt(attributes[i]), i});
        }
        columns.push_back({Style, Text::tr("Style")});
    }
    columns.push_back({OfficerColumn::Kind::Fate, Text::tr("Fate")});
    if (campaign.uses(Feature::Calendar) && !campaign.leftOut.dice) {
        columns.push_back({Gains, Text::tr("Last night")});
    }
    return columns;
}

QString officerCellText(const Campaign& campaign, OfficerLine line, const OfficerColumn& column) {
    using Kind = OfficerColumn::Kind;
    const OfficerId id = line.officerIn(campaign);
    if (column.kind == Kind::Post) {
        return line.isPost() ? toQt(campaign.roster.at(line.post).name) : Text::tr("No post");
    }
    if (id == noOfficer) {
        return column.kind == Kind::Name ? toQt(campaign.roster.at(line.post).commander) : QString();
    }
    switch (column.kind) {
    case Kind::Rating:
        return toQt(officerOn(campaign, id, campaign.today()).ratings.at(column.attribute));
    case Kind::Style:
        return styleName(campaign, id);
    case Kind::Fate:
        return describeFate(campaign, fateOn(campaign, id, campaign.today()));
    case Kind::Gains: {
        const auto evening = lastEveningOf(campaign, id);
        const QStringList gains =
            evening ? gainedAttributes(campaign.rules.officers, *evening) : QStringList();
        return !evening ? QString() : gains.isEmpty() ? Text::tr("No gain") : '+' + gains.join(", +");
    }
    default:
        return toQt(officerOf(campaign, id).name);
    }
}

QString whyOfficerCellIsFixed(const Campaign& campaign, OfficerLine line, const OfficerColumn& column) {
    using Kind = OfficerColumn::Kind;
    switch (column.kind) {
    case Kind::Post:
        return Text::tr(
            "Posts are named on the roster. To give this one to another man, type his name beside it.");
    case Kind::Name:
        return {};
    case Kind::Fate:
        return Text::tr("A fate is recorded with “An officer falls” or “He returns”, above the sheet.");
    case Kind::Gains:
        return Text::tr(
            "Gains follow from the evening's dice. To give real ones, choose “His dice”, above the sheet.");
    default:
        return line.isPost() && campaign.roster.at(line.post).commander.empty()
                   ? formatted(Text::tr("%1 has no commander. Type his name first."),
                               campaign.roster.at(line.post).name)
                   : QString();
    }
}

QString cautionOnPartOfName(const Campaign& campaign, NodeId post, Date day) {
    const QString typed = toQt(commanderOn(campaign, post, day));
    const OfficerId holder = holderOn(campaign, post, day);
    const NodeId side = campaign.roster.sideOf(post).id;
    QString caution;
    campaign.records<Officer>().forEach([&](const Officer& other) {
        if (caution.isEmpty() && other.side == side && other.id != holder &&
            isPartOfName(typed, toQt(other.name))) {
            caution =
                formatted(Text::tr("%1 is taken for a new man. To appoint %2, give his whole name instead."),
                          typed, other.name);
        }
    });
    return caution;
}

Outcome<> enterOfficerCell(Campaign& campaign, OfficerLine line, const OfficerColumn& column,
                           const QString& typed, QStringList& notices) {
    if (typed.simplified() == officerCellText(campaign, line, column)) {
        return {};
    }
    if (const QString why = whyOfficerCellIsFixed(campaign, line, column); !why.isEmpty()) {
        return fail(why);
    }
    if (column.kind == OfficerColumn::Kind::Name) {
        const Campaign before = campaign;
        MUSTER_TRY(enterOfficerName(campaign, line, typed.simplified().toStdString()));
        notices << cautionOnName(before, campaign, line);
        return {};
    }
    const QString name = officerCellText(campaign, line, {OfficerColumn::Kind::Name});
    return at(formatted("%1, %2", name, column.heading), enterRatingOrStyle(campaign, line, column, typed));
}

} // namespace muster
