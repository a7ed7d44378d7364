#include "core/wording/officer_words.h"

#include "core/text/date_formats.h"

#include <QStringList>

namespace muster {
namespace {

QString describeFateEntry(const FateEntry& entry) {
    if (entry.isReturn()) {
        return Text::tr("Returns");
    }
    const QString fate = capitalised(toQt(entry.fate));
    return entry.roll ? formatted(Text::tr("%1, on a roll of %2"), fate, *entry.roll) : fate;
}

} // namespace

QString formatFigures(const OfficerFigures& figures) {
    QStringList parts;
    for (const int figure : figures) {
        parts << toQt(figure);
    }
    return parts.join(' ');
}

QString styleName(const Campaign& campaign, OfficerId id) {
    return toQt(campaign.rules.officers.styles.at(officerOf(campaign, id).style));
}

QString namesOfPosts(const Roster& roster, const std::vector<NodeId>& posts) {
    QStringList names;
    for (const NodeId post : posts) {
        names << toQt(roster.at(post).name);
    }
    return names.join("; ");
}

QString nameWithPosts(const Campaign& campaign, const PostedOfficer& posted) {
    return formatted("%1, %2", officerOf(campaign, posted.id).name,
                     posted.posts.empty() ? Text::tr("who has no post")
                                          : namesOfPosts(campaign.roster, posted.posts));
}

QStringList gainedAttributes(const OfficerRules& rules, const OfficerEvening& evening) {
    QStringList names;
    for (const std::size_t place : evening.gains()) {
        names << toQt(rules.attributes[place]);
    }
    return names;
}

QString describeGains(const OfficerRules& rules, const OfficerEvening& evening) {
    QStringList gains;
    for (const std::size_t place : evening.gains()) {
        gains << formatted("%1 %2 → %3", rules.attributes[place], evening.before[place],
                           evening.after[place]);
    }
    return gains.isEmpty() ? Text::tr("no gain") : gains.join(", ");
}

QString describeRollOf(const Campaign& campaign, OfficerDay who) {
    const std::string& name = officerOf(campaign, who.officer).name;
    const QString day = formatDate(who.date);
    if (const auto evenings = eveningsOf(campaign, who.officer, who.date, who.date); !evenings.empty()) {
        return formatted(Text::tr("On %1, %2 rolls %3: %4."), day, name, formatFigures(evenings.front().dice),
                         describeGains(campaign.rules.officers, evenings.front()));
    }
    const OfficerRoll* ordered = campaign.records<OfficerRoll>().find({who.officer, who.date});
    return formatted(ordered != nullptr && ordered->engagement != RollBasis::Struck
                         ? Text::tr("%1 will roll when %2 is closed.")
                         : Text::tr("%1 does not roll on %2."),
                     name, day);
}

QString describeFate(const Campaign& campaign, const OfficerStanding& standing) {
    return standing.fall == nullptr
               ? QString()
               : joined({capitalised(toQt(standing.fall->fate)), campaign.uses(Feature::Calendar)
                                                                     ? formatDayAndMonth(standing.fall->date)
                                                                     : QString()},
                        ", ");
}

QString describeFall(const Campaign& campaign, const FallOutcome& outcome) {
    const FateEntry& entry = outcome.entry;
    const std::string& name = officerOf(campaign, entry.officer).name;
    QStringList sentences{entry.roll
                              ? formatted(Text::tr("%1 rolls %2, and is %3."), name, *entry.roll, entry.fate)
                              : formatted(Text::tr("%1 is %2."), name, entry.fate)};
    for (const NodeId post : outcome.vacated) {
        sentences << formatted(Text::tr("%1 has no commander."), campaign.roster.at(post).name);
    }
    return sentences.join(' ');
}

QString describeRollInQuestion(const Campaign& campaign, const RollInQuestion& roll) {
    return formatted(roll.lacksDice ? Text::tr("%1 is now engaged on %2, and has not rolled.")
                                    : Text::tr("%1 is no longer due to roll on %2, and still has his dice."),
                     officerOf(campaign, roll.who.officer).name, formatDate(roll.who.date));
}

std::vector<CareerLine> careerOf(const Campaign& campaign, OfficerId id) {
    const Officer& officer = officerOf(campaign, id);
    std::vector<CareerLine> lines;
    if (!campaign.leftOut.ratings) {
        lines.push_back({officer.rated, formatted(Text::tr("Rated %1"), formatFigures(officer.ratings))});
    }
    const std::vector<Tenure> tenures = tenuresOf(campaign, id);
    const auto nameOfPost = [&](const Tenure& tenure) { return campaign.roster.at(tenure.post).name; };
    for (const Tenure& tenure : tenures) {
        lines.push_back({tenure.from, formatted(Text::tr("Takes command of %1"), nameOfPost(tenure))});
    }
    for (const FateEntry& entry : campaign.records<FateEntry>().of(id)) {
        lines.push_back({entry.date, describeFateEntry(entry)});
    }
    for (const Tenure& tenure : tenures) {
        if (tenure.until) {
            lines.push_back({*tenure.until, formatted(Text::tr("Leaves %1"), nameOfPost(tenure))});
        }
    }
    for (const OfficerEvening& evening : eveningsOf(campaign, id, officer.rated, campaign.today())) {
        lines.push_back({evening.date, capitalised(describeGains(campaign.rules.officers, evening)),
                         campaign.leftOut.dice ? std::nullopt : std::optional(evening)});
    }
    std::ranges::stable_sort(lines, {}, &CareerLine::date);
    return lines;
}

} // namespace muster
