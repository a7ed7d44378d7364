#include "core/parsing/officer_text.h"

#include "core/campaign/officers/careers.h"
#include "core/campaign/officers/officer_checks.h"
#include "core/parsing/numbers.h"
#include "core/rules/refusal.h"
#include "core/text/date_formats.h"
#include "core/text/terms.h"

#include <QRegularExpression>

namespace muster {
namespace {

QString numberOfOfficer(OfficerId id) {
    return '#' + toQt(static_cast<std::int32_t>(id));
}

Outcome<OfficerId> refuseNamesakes(const Campaign& campaign, const QString& typed,
                                   const std::vector<OfficerId>& ids, Date day) {
    QStringList choices;
    for (const OfficerId id : std::span(ids).first(std::min<std::size_t>(ids.size(), 10))) {
        const auto posts = postsOn(campaign, id, day);
        choices << formatted(
            "%1 (%2)", numberOfOfficer(id),
            pathText(campaign.roster, posts.empty() ? officerOf(campaign, id).side : posts.front()));
    }
    return fail(formatted(Text::tr("“%1” matches %2 officers. Give his post, or his number: %3."), typed,
                          ids.size(), choices.join("; ")));
}

Outcome<std::size_t> placeAmong(const QStringList& names, const QString& typed, const QString& complaint) {
    if (const auto place = matchWord(typed, names)) {
        return static_cast<std::size_t>(*place);
    }
    return fail(formatted(complaint, typed.simplified().left(60), names.join(", ")));
}

} // namespace

Outcome<OfficerId> findOfficer(const Campaign& campaign, const QString& typed, Date day) {
    static const QRegularExpression step(" ?> ?");
    const QString key = folded(typed).replace(step, ">");
    const QString shown = typed.simplified().left(300);
    std::vector<OfficerId> found;
    QStringList names;
    campaign.records<Officer>().forEach([&](const Officer& officer) {
        names << toQt(officer.name);
        const QString name = folded(names.last()).replace(step, ">");
        if (key == name || key == numberOfOfficer(officer.id) ||
            (key.endsWith(name) && key == folded(toQt(campaign.roster.at(officer.side).name)) + '>' + name)) {
            found.push_back(officer.id);
        }
    });
    if (!found.empty()) {
        return found.size() == 1 ? found.front() : refuseNamesakes(campaign, shown, found, day);
    }
    const auto post = NodeFinder(campaign.roster).find(typed);
    if (post) {
        const OfficerId holder = holderOn(campaign, *post, day);
        return holder != noOfficer ? Outcome<OfficerId>(holder)
                                   : fail(formatted(Text::tr("%1 has no rated commander on %2."),
                                                    campaign.roster.at(*post).name, formatDate(day)));
    }
    if (names.isEmpty()) {
        return fail(formatted(Text::tr("There is no officer “%1”: none has been rated."), shown));
    }
    return fail(formatted(Text::tr("There is no officer “%1”. The nearest: %2. As a post: %3"), shown,
                          nearestNames(typed, names).join("; "), post.error().message));
}

bool isPartOfName(const QString& typed, const QString& name) {
    const auto wordsOf = [](const QString& text) {
        return searchable(text).replace('.', ' ').replace(',', ' ').split(' ', Qt::SkipEmptyParts);
    };
    const QStringList given = wordsOf(typed);
    const QStringList whole = wordsOf(name);
    return !given.isEmpty() &&
           std::ranges::all_of(given, [&](const QString& word) { return whole.contains(word); });
}

Outcome<OfficerFigures> parseFigures(const OfficerRules& rules, const QString& typed) {
    static const QRegularExpression separator(R"(\s*[,;/]\s*|\s+)");
    static const QRegularExpression digits("^[0-9]{2,}$");
    constexpr int highestDigit = 9;
    const QString text = typed.trimmed();
    const bool runTogether =
        rules.faces <= highestDigit && rules.attributes.size() > 1 && digits.match(text).hasMatch();
    OfficerFigures figures;
    for (const QString& part : runTogether ? text.split("", Qt::SkipEmptyParts) : text.split(separator)) {
        if (part.isEmpty()) {
            return fail(formatted(Text::tr("A figure is missing in “%1”."), text.left(60)));
        }
        MUSTER_TRY(parseInt(part).map([&](int figure) { figures.push_back(figure); }));
    }
    return figures;
}

Outcome<OfficerFigures> parseEveningDice(const OfficerRules& rules, const QString& typed) {
    MUSTER_LET(dice, parseFigures(rules, typed));
    MUSTER_TRY(checkEveningDice(rules, dice));
    return dice;
}

Outcome<int> parseStyle(const OfficerRules& rules, const QString& typed) {
    const QStringList names = toQtList(rules.styles);
    if (const auto number = parseInt(typed); number && !matchWord(typed, names)) {
        return *number >= 0 && *number < names.size()
                   ? number
                   : refuse(Cause::UnknownStyle, *number, std::int64_t{names.size() - 1});
    }
    for (int style = 0; style < names.size(); ++style) {
        if (folded(typed).remove('(').remove(')') == folded(formatted("%1 %2", names[style], style))) {
            return style;
        }
    }
    return placeAmong(names, typed, Text::tr("“%1” is an unknown style. The styles are: %2."))
        .map([](std::size_t place) { return static_cast<int>(place); });
}

Outcome<std::size_t> parseFate(const OfficerRules& rules, const QString& typed) {
    QStringList names;
    for (const Fate& fate : rules.fates) {
        names << toQt(fate.name);
    }
    return placeAmong(names, typed, Text::tr("“%1” is an unknown fate. The fates are: %2."));
}

Outcome<std::size_t> parseAttribute(const OfficerRules& rules, const QString& typed) {
    return placeAmong(toQtList(rules.attributes), typed,
                      Text::tr("“%1” is an unknown attribute. The attributes are: %2."));
}

} // namespace muster
