#include "core/reports/subject.h"

#include "core/campaign/checks.h"
#include "core/campaign/past.h"
#include "core/campaign/roster/colour_codes.h"
#include "core/files/files.h"
#include "core/parsing/names.h"
#include "core/reports/battle_report.h"
#include "core/reports/history_report.h"
#include "core/reports/morning_report.h"
#include "core/reports/writers/phrases.h"
#include "core/rules/refusal.h"
#include "core/text/date_formats.h"
#include "core/views/action_view.h"
#include "core/views/readers.h"

namespace muster::reports {
namespace {

struct SubjectReporter {
    const Campaign& campaign;
    Audience audience;

    Outcome<Article> operator()(Period period) const {
        if (!campaign.uses(Feature::Calendar)) {
            return fail(Text::tr("A single game has no days to report on, only its battles."));
        }
        MUSTER_TRY(checkCampaignDate(campaign, period.first));
        if (const Date latest = std::max(period.first, period.last); latest > campaign.today()) {
            return fail(formatted(Text::tr("There is no report for %1 yet: the campaign has reached %2."),
                                  formatDate(latest), formatDate(campaign.today())));
        }
        if (period.last < period.first) {
            return fail(formatted(Text::tr("The last day, %1, is before the first, %2."),
                                  formatDate(period.last), formatDate(period.first)));
        }
        const Campaign past = asItStood(campaign, period.last);
        PublishedActions published;
        for (const auto& [action, ending] : actionEndings(past)) {
            if (ending.published && period.holds(action.date)) {
                published.emplace(action, viewAction(past, action, audience, true));
            }
        }
        return morningReportOf(View(past, audience), period, published);
    }

    Outcome<Article> operator()(History /*history*/) const {
        if (!campaign.uses(Feature::Calendar)) {
            return fail(Text::tr("A single game has no history to write, only its battles."));
        }
        return historyOf(View::ofTheWholeWar(asItStood(campaign, lastDayOfHistory(campaign))));
    }

    Outcome<Article> operator()(ReportedBattle battle) const {
        if (campaign.battles.find(battle.id) == nullptr) {
            return refuse(Cause::UnknownBattle);
        }
        return battleReportOf(View(campaign, audience), battle.id, battle.withLog);
    }

    Outcome<Article> operator()(const ReportedAction& reported) const {
        if (!audience.isGameMaster() && reported.action.date > campaign.today()) {
            return fail(
                formatted(Text::tr("That action is dated ahead, on %1, so no player may know of it yet."),
                          formatDate(reported.action.date)));
        }
        const Campaign past = asItStood(campaign, reported.action.date);
        return actionReportOf(View(past, audience),
                              viewAction(past, reported.action, audience, reported.published));
    }
};

QString readerInFileName(const Campaign& campaign, Audience audience) {
    QStringList taken{Text::tr("GM"), Text::tr("public")};
    if (!audience.side()) {
        return taken[audience.isGameMaster() ? 0 : 1];
    }
    // Sides come first, so that no player changes the name of a side's file.
    std::vector<Audience> readers = readersOf(campaign);
    std::ranges::stable_partition(readers, [](Audience reader) { return !reader.player(); });
    for (const Audience reader : readers) {
        const QString side = fitForFileName(toQt(campaign.roster.at(*reader.side()).name), 20);
        const QString fitted = joined(
            {side, reader.player()
                       ? fitForFileName(toQt(campaign.records<Player>().find(*reader.player())->name), 20)
                       : QString()},
            " ");
        const QString stem = fitted.isEmpty() ? Text::tr("side") : fitted;
        QString name = stem;
        for (int number = 2; std::ranges::count(taken, searchable(name), searchable) > 0; ++number) {
            name = formatted("%1 %2", stem, number);
        }
        taken << name;
        if (reader.side() == audience.side() && reader.player() == audience.player()) {
            break;
        }
    }
    return taken.last();
}

} // namespace

Outcome<Subject> latestSubject(const Campaign& campaign) {
    if (campaign.uses(Feature::Calendar)) {
        return Period{latestReportDay(campaign), latestReportDay(campaign)};
    }
    const std::vector<const Battle*> battles = campaign.allBattles();
    if (battles.empty()) {
        return fail(Text::tr("There is nothing to report: the game has not begun."));
    }
    return ReportedBattle{battles.back()->heading.id};
}

Outcome<std::vector<Subject>> subjectsNamed(const Campaign& campaign, const QString& typed) {
    std::vector<Subject> found;
    QStringList names;
    const auto consider = [&](const std::string& name, const Subject& subject) {
        names << toQt(name);
        if (folded(names.last()) == folded(typed)) {
            found.push_back(subject);
        }
    };
    const std::vector<const Battle*> battles = campaign.allBattles();
    std::for_each(battles.rbegin(), battles.rend(), [&](const Battle* battle) {
        consider(battle->heading.name, ReportedBattle{battle->heading.id});
    });
    for (const ActionName& action : namedActions(campaign)) {
        consider(action.name, ReportedAction{action});
    }
    if (found.empty()) {
        names.removeDuplicates();
        return fail(names.isEmpty()
                        ? formatted(Text::tr("There is no battle “%1”: none has been fought."), typed)
                        : formatted(Text::tr("There is no battle “%1”. The nearest: %2."), typed,
                                    nearestNames(typed, names).join("; ")));
    }
    std::ranges::stable_sort(found, std::greater(), [&](const Subject& one) { return dayOf(campaign, one); });
    return found;
}

Date dayOf(const Campaign& campaign, const Subject& subject) {
    if (std::holds_alternative<History>(subject)) {
        return lastDayOfHistory(campaign);
    }
    if (const auto* battle = std::get_if<ReportedBattle>(&subject)) {
        return campaign.battles.find(battle->id)->heading.date;
    }
    const auto* period = std::get_if<Period>(&subject);
    return period != nullptr ? period->last : std::get<ReportedAction>(subject).action.date;
}

Outcome<Article> reportOf(const Campaign& campaign, const Subject& subject, Audience audience) {
    audience = std::holds_alternative<History>(subject) ? Audience::table() : audience;
    Outcome<Article> article = std::visit(SubjectReporter{campaign, audience}, subject);
    MUSTER_TRY(article);
    article->campaign = toQt(campaign.settings.name);
    if (audience.isGameMaster()) {
        article->reader = Text::tr("Game master's copy");
        article->warning = Text::tr("Keep from the players");
    } else if (audience.side()) {
        article->reader = nameOfReader(campaign, audience);
        article->warning =
            audience.player() ? Text::tr("Keep from the other players") : Text::tr("Keep from the opponent");
    } else {
        article->reader = Text::tr("For all players");
    }
    const auto sides = campaign.roster.sides();
    for (std::size_t place = 0; place < sides.size(); ++place) {
        const Node& side = campaign.roster.at(sides[place]);
        article->colours[toQt(side.name)] = toQt(std::string(sideColourCode(side.colour, place)));
    }
    return article;
}

QString fileNameOf(const Campaign& campaign, const Subject& subject, Audience audience) {
    QStringList parts{fitForFileName(toQt(campaign.settings.name), 40)};
    if (std::holds_alternative<History>(subject)) {
        return joined(parts << Text::tr("history"), " ");
    }
    if (const auto* period = std::get_if<Period>(&subject); period != nullptr && !period->isOneDay()) {
        parts << isoDate(period->first) << Text::tr("to");
    }
    if (campaign.uses(Feature::Calendar)) {
        parts << isoDate(dayOf(campaign, subject));
    }
    if (const auto* reported = std::get_if<ReportedAction>(&subject)) {
        parts << toQt(reported->action.name).left(40);
    } else if (const auto* battle = std::get_if<ReportedBattle>(&subject)) {
        const View view(campaign, audience);
        const auto known = std::ranges::find(view.headlines(), battle->id, &BattleHeadline::id);
        parts << (known != view.headlines().end() ? toQt(known->name).left(40) : Text::tr("battle"));
    }
    return joined({fitForFileName(joined(parts, " "), 120), readerInFileName(campaign, audience)}, " ");
}

} // namespace muster::reports
