#include "core/reports/morning_report.h"

#include "core/campaign/journal/journal.h"
#include "core/campaign/scores/fought_actions.h"
#include "core/reports/battle_report.h"
#include "core/reports/sections/news.h"
#include "core/reports/sections/strength_return.h"
#include "core/reports/writers/phrases.h"
#include "core/text/date_formats.h"
#include "core/text/terms.h"
#include "core/wording/action_words.h"
#include "core/wording/chronicle.h"
#include "core/wording/log_lines.h"

namespace muster::reports {
namespace {

QString provisionalNote(const Campaign& campaign, Date day, const QString& what) {
    if (campaign.isClosed(day)) {
        return {};
    }
    return campaign.uses(Feature::Quality)
               ? formatted(Text::tr("The %1 upgrade has not been run, so this %2 is provisional."),
                           formatTime(campaign.rules.upgradeTime), what)
               : formatted(Text::tr("The day has not been closed, so this %1 is provisional."), what);
}

QString dayWithin(Period period, Date day) {
    return period.isOneDay() ? QString() : formatDayAndMonth(day);
}

Passages journalIn(const View& view, Period period) {
    Passages journal;
    for (const JournalEntry* entry : journalOf(view.campaign())) {
        if (!period.holds(entry->date)) {
            continue;
        }
        const QString side =
            entry->readers.side ? toQt(view.campaign().roster.at(*entry->readers.side).name) : "";
        const QString readers =
            entry->readers.everyone ? QString()
            : entry->readers == Readers::gameMaster()
                ? Text::tr("Game master only")
                : formatted(Text::tr("%1 only"), describeReaders(view.campaign(), entry->readers));
        journal.items.push_back({.lead = joined({dayWithin(period, entry->date), readers}),
                                 .text = toQt(entry->text),
                                 .side = side});
    }
    return journal;
}

/// The men that each side is known to have lost in an action.
QString lossesIn(const View& view, const ActionName& action, const LossesBySide& own,
                 const PublishedActions& published) {
    QStringList lost;
    const auto tell = [&](const std::string& side, Men men) {
        if (men > 0) {
            lost << formatted(Text::tr("%1 lost %2."), side, countOfMen(men));
        }
    };
    if (const auto whole = published.find(action); whole != published.end()) {
        for (const SideView& side : whole->second.sides) {
            tell(side.name, totalsOf(whole->second, side.name).lost);
        }
    } else {
        for (const NodeId side : view.campaign().roster.sides()) {
            tell(view.campaign().roster.at(side).name, own.contains(side) ? own.at(side) : 0);
        }
    }
    return lost.join(' ');
}

void addFighting(Article& article, const View& view, Period period, const PublishedActions& published) {
    std::multimap<Date, Passages::Passage> fought;
    for (const BattleHeadline& battle : view.headlines()) {
        if (!period.holds(*battle.date)) {
            continue;
        }
        QStringList totals;
        if (const auto seen = view.battles().find(battle.id); seen != view.battles().end()) {
            for (const SideView& side : seen->second.sides) {
                if (knowsTurnout(seen->second, side.name)) {
                    totals << formatted("%1: %2.", side.name,
                                        describeTotals(totalsOf(seen->second, side.name)));
                }
            }
        }
        fought.emplace(*battle.date,
                       Passages::Passage{.lead = joined({dayWithin(period, *battle.date), toQt(battle.name)}),
                                         .text = resultOf(battle),
                                         .note = totals.join(' '),
                                         .side = toQt(battle.winner.value_or(""))});
    }
    const QString heading = fought.empty() ? Text::tr("Actions") : Text::tr("Battles");
    for (const auto& [action, losses] : actionsKnownTo(view, period.first, period.last)) {
        const QString verdict = verdictOf(view, action);
        fought.emplace(action.date,
                       Passages::Passage{.lead = joined({dayWithin(period, action.date), toQt(action.name)}),
                                         .text = joined({verdict.isEmpty() ? verdict : verdict + '.',
                                                         lossesIn(view, action, losses, published)},
                                                        " "),
                                         .side = verdict.isEmpty()
                                                     ? verdict
                                                     : toQt(view.verdicts().at(action).winner.value_or(""))});
    }
    Passages passages;
    for (const auto& [day, passage] : fought) {
        passages.items.push_back(passage);
    }
    article.addSection({heading}, std::move(passages));
}

Article publicReportOf(Article article, const View& view, Period period, const PublishedActions& published) {
    article.addSection({Text::tr("Journal")}, journalIn(view, period));
    addFighting(article, view, period, published);
    for (const auto& [id, battle] : view.battles()) {
        if (battle.published && period.holds(*battle.date)) {
            article.include(battleReportOf(view, id), toQt(battle.name));
        }
    }
    for (const auto& [action, fought] : published) {
        article.include(actionReportOf(view, fought), toQt(action.name));
    }
    if (article.blocks.empty()) {
        article.summary = Text::tr("There is no public news.");
    }
    return article;
}

} // namespace

Date latestReportDay(const Campaign& campaign) {
    return campaign.settings.closedThrough.value_or(campaign.settings.start);
}

Article bulletinOf(const View& view, Date day) {
    const News news(view, {day, day});
    Article article{.title = formatted(Text::tr("Bulletin for %1"), formatDateWithWeekday(day))};
    news.addPromotions(article);
    news.addScores(article);
    news.addLosses(article);
    news.addReturns(article);
    news.addReorganisations(article);
    news.addCorrections(article);
    news.addOfficers(article);
    const bool silent = article.blocks.empty() && !view.showsQuality();
    article.summary = joined({silent ? Text::tr("There is nothing to report.") : news.summary(),
                              provisionalNote(view.campaign(), day, Text::tr("bulletin"))},
                             " ");
    return article;
}

Article morningReportOf(const View& view, Period period, const PublishedActions& published) {
    Article article{.title = Text::tr("Morning report"),
                    .dateline = period.isOneDay() ? formatDateWithWeekday(period.last)
                                                  : formatted(Text::tr("%1 to %2"), formatDate(period.first),
                                                              formatDate(period.last))};
    if (!view.audience().isGameMaster() && !view.audience().side()) {
        return publicReportOf(std::move(article), view, period, published);
    }
    const News news(view, period);
    article.summary = joined({news.summary(),
                              view.audience().player()
                                  ? Text::tr("The figures for your side are those of your own command.")
                                  : QString(),
                              provisionalNote(view.campaign(), period.last, Text::tr("report"))},
                             " ");
    for (const NodeId side : view.campaign().roster.sides()) {
        article.blocks.emplace_back(tallyOfSide(view, side, news.evening()));
    }
    article.addSection({Text::tr("Journal")}, journalIn(view, period));
    addFighting(article, view, period, published);
    news.addPromotions(article);
    if (period.isOneDay()) {
        news.addOtherScores(article);
    }
    news.addCorrections(article);
    news.addLosses(article);
    news.addReturns(article);
    news.addReorganisations(article);
    news.addOfficers(article);
    addReconciliation(article, view, period);
    addReturnOfStrength(article, view, period);
    return article;
}

} // namespace muster::reports
