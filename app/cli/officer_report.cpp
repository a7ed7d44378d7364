#include "app/cli/officer_report.h"

#include "core/text/date_formats.h"
#include "core/wording/officer_words.h"

namespace muster::cli {
namespace {

QJsonObject officerJson(const Campaign& campaign, const PostedOfficer& posted, Date day, bool withRatings,
                        bool withDice) {
    const Officer& officer = officerOf(campaign, posted.id);
    const OfficerStanding standing = officerOn(campaign, posted.id, day);
    QJsonArray posts;
    for (const NodeId post : posted.posts) {
        posts << toJson(campaign.roster.at(post).name);
    }
    QJsonObject json{{"fate", standing.fall != nullptr ? toJson(standing.fall->fate) : QJsonValue()},
                     {"name", toJson(officer.name)},
                     {"posts", posts},
                     {"side", toJson(campaign.roster.at(officer.side).name)}};
    if (withRatings) {
        json["ratings"] = figuresJson(standing.ratings);
        json["style"] = styleName(campaign, posted.id);
    }
    if (withDice) {
        QJsonArray evenings;
        for (const OfficerEvening& evening : eveningsOf(campaign, posted.id, officer.rated, day)) {
            evenings << QJsonObject{{"date", toJson(evening.date)}, {"rolls", figuresJson(evening.dice)}};
        }
        json["evenings"] = evenings;
    }
    return json;
}

} // namespace

QJsonArray figuresJson(const OfficerFigures& figures) {
    QJsonArray list;
    for (const int figure : figures) {
        list << figure;
    }
    return list;
}

Report officerReport(const Campaign& campaign, OfficerId id, Date day) {
    return officerReport(campaign, {id, postsOn(campaign, id, day)}, day);
}

Report officerReport(const Campaign& campaign, const PostedOfficer& posted, Date day) {
    const OfficerId id = posted.id;
    const OfficerStanding standing = officerOn(campaign, id, day);
    QStringList parts{
        styleName(campaign, id), formatFigures(standing.ratings), describeFate(campaign, standing),
        posted.posts.empty() ? Text::tr("no post") : namesOfPosts(campaign.roster, posted.posts)};
    parts.removeAll(QString());
    return {{formatted("%1: %2", officerOf(campaign, id).name, parts.join(" · "))},
            officerJson(campaign, posted, day, true, true)};
}

Report officersReport(const View& view) {
    const Campaign& campaign = view.campaign();
    const Date day = campaign.presentDay();
    QStringList headings{Text::tr("Side"), Text::tr("Officer"), Text::tr("Post")};
    if (view.showsRatings()) {
        for (const std::string& attribute : campaign.rules.officers.attributes) {
            headings << '>' + toQt(attribute);
        }
        headings << Text::tr("Style");
    }
    TextTable table(headings << Text::tr("Fate"));
    QJsonArray officers;
    for (const PostedOfficer& posted : officersOn(campaign, day)) {
        officers << officerJson(campaign, posted, day, view.showsRatings(), view.audience().isGameMaster());
        const Officer& officer = officerOf(campaign, posted.id);
        const OfficerStanding standing = officerOn(campaign, posted.id, day);
        QStringList cells{toQt(campaign.roster.at(officer.side).name), toQt(officer.name),
                          namesOfPosts(campaign.roster, posted.posts)};
        if (view.showsRatings()) {
            cells << formatFigures(standing.ratings).split(' ') << styleName(campaign, posted.id);
        }
        table.add(cells << describeFate(campaign, standing));
    }
    return {officers.isEmpty() ? QStringList{Text::tr("No officer is rated.")} : table.lines(),
            {{"officers", officers}}};
}

void addOfficerEvenings(Report& report, const Evening& evening, const Campaign& campaign, bool dryRun) {
    const OfficerRules& rules = campaign.rules.officers;
    QJsonArray officers;
    TextTable table(
        dryRun ? QStringList{Text::tr("Date"), Text::tr("Officer who would roll")}
               : QStringList{Text::tr("Date"), Text::tr("Officer"), Text::tr("Dice"), Text::tr("Gains")});
    for (const OfficerEvening& one : evening.officers) {
        const QString name = toQt(officerOf(campaign, one.officer).name);
        QJsonObject json{{"date", toJson(one.date)}, {"name", name}};
        QStringList cells{isoDate(one.date), name};
        if (!dryRun) {
            json["rolls"] = figuresJson(one.dice);
            json["gains"] = QJsonArray::fromStringList(gainedAttributes(rules, one));
            cells << formatFigures(one.dice) << describeGains(rules, one);
        }
        officers << json;
        table.add(std::move(cells));
    }
    report.json["officers"] = officers;
    if (!officers.isEmpty()) {
        const QString closing = report.lines.takeLast();
        report.lines << "" << table.lines() << "" << closing;
    }
}

} // namespace muster::cli
