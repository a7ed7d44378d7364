#include "core/wording/chronicle.h"

#include "core/campaign/journal/journal.h"
#include "core/campaign/officers/careers.h"
#include "core/campaign/scores/fought_actions.h"
#include "core/campaign/scores/trends.h"
#include "core/parsing/names.h"
#include "core/text/terms.h"
#include "core/wording/action_words.h"
#include "core/wording/log_lines.h"
#include "core/wording/march_lines.h"

#include <algorithm>
#include <limits>
#include <set>

namespace muster {
namespace {

constexpr Date beforeAllDays = Date::fromDayNumber(std::numeric_limits<std::int32_t>::min());
constexpr Date afterAllDays = Date::fromDayNumber(std::numeric_limits<std::int32_t>::max());

class Chronicler {
public:
    Chronicler(const View& view, Date first, Date last)
        : view_(view), campaign_(view.campaign()), roster_(campaign_.roster), first_(first), last_(last),
          lastEvent_(std::min(last, campaign_.presentDay())) {}

    std::vector<Happening> tell(const std::vector<Upgrade>& promotions) && {
        addEntries();
        if (campaign_.uses(Feature::Tabletop)) {
            addBattles();
        }
        if (first_ <= lastEvent_) {
            addActions();
            addFates();
            addUnitsAndFormations();
        }
        for (const Upgrade& promotion : promotions) {
            if (covers(promotion.score.day)) {
                add(HappeningKind::Promotion, promotion.score.day, promotion.unit,
                    formatted(Text::tr("%1 rises to %2"), nameOf(promotion.unit),
                              qualityName(campaign_.rules, promotion.after.quality)));
            }
        }
        std::ranges::stable_sort(told_, {},
                                 [](const Happening& one) { return std::pair(one.date, one.kind); });
        return std::move(told_);
    }

private:
    bool covers(Date day) const { return first_ <= day && day <= lastEvent_; }
    const std::string& nameOf(NodeId id) const { return roster_.at(id).name; }

    void add(HappeningKind kind, Date day, NodeId node, const QString& text) {
        told_.push_back(
            {.kind = kind, .date = day, .text = text, .side = roster_.sideOf(node).id, .node = node});
    }

    void addEntries() {
        for (const JournalEntry* entry : journalOf(campaign_)) {
            if (first_ <= entry->date && entry->date <= last_) {
                told_.push_back({.date = entry->date,
                                 .text = toQt(entry->text),
                                 .side = entry->readers.side,
                                 .entry = entry->id,
                                 .readers = entry->readers});
            }
        }
    }

    void addBattles() {
        for (const BattleHeadline& battle : view_.headlines()) {
            const Date day = battle.date.value_or(campaign_.settings.start);
            if (day < first_ || day > last_) {
                continue;
            }
            const QString verdict = describeVerdict({.winner = battle.winner, .draw = battle.draw});
            const QString state =
                battle.open   ? formatted(Text::tr("move %1, still open"), view_.battles().at(battle.id).move)
                : battle.draw ? verdict.toLower()
                : verdict.isEmpty() ? Text::tr("ended with no verdict")
                                    : verdict;
            told_.push_back({.kind = HappeningKind::Battle,
                             .date = day,
                             .text = formatted(Text::tr("%1: %2"), battle.name, state),
                             .battle = battle.id});
        }
    }

    void addActions() {
        for (const auto& [action, losses] : actionsKnownTo(view_, first_, lastEvent_)) {
            Men men = 0;
            for (const auto& [side, lost] : losses) {
                men += lost;
            }
            const QString news =
                joined({verdictOf(view_, action),
                        men > 0 ? formatted(Text::tr("%1 lost"), countOfMen(men)) : QString()},
                       "; ");
            told_.push_back({.kind = HappeningKind::Battle,
                             .date = action.date,
                             .text = formatted(Text::tr("%1: %2"), action.name,
                                               news.isEmpty() ? Text::tr("an action") : news)});
        }
    }

    void addFates() {
        for (const FateEntry& fate : fatesBetween(campaign_, first_, lastEvent_)) {
            const Officer& officer = officerOf(campaign_, fate.officer);
            told_.push_back({.kind = HappeningKind::Officer,
                             .date = fate.date,
                             .text = fate.isReturn()
                                         ? formatted(Text::tr("%1 returns to duty"), officer.name)
                                         : formatted(Text::tr("%1 is %2"), officer.name, fate.fate),
                             .side = officer.side,
                             .officer = officer.id});
        }
    }

    void addUnitsAndFormations() {
        for (const ServiceEvent& event : eventsBetween(campaign_, first_, lastEvent_)) {
            if (const EventWords words = describeEvent(campaign_, event); !words.sentence.isEmpty()) {
                add(words.kind, event.day, event.node, words.sentence);
            }
        }
        for (const MarchLine& line : marchLinesOf(campaign_, first_, lastEvent_)) {
            add(HappeningKind::March, line.day, line.node, formatted("%1: %2", line.who, line.what));
        }
    }

    const View& view_;
    const Campaign& campaign_;
    const Roster& roster_;
    Date first_;
    Date last_;
    Date lastEvent_;

    std::vector<Happening> told_;
};

} // namespace

bool Happening::mentions(const QString& words) const {
    const QStringList wanted = searchable(words).split(' ', Qt::SkipEmptyParts);
    const QString all = wanted.isEmpty() ? QString() : searchable(text);
    return std::ranges::all_of(wanted, [&](const QString& word) { return all.contains(word); });
}

std::vector<Happening> chronicleOf(const View& view, Date first, Date last) {
    const Campaign& campaign = view.campaign();
    std::vector<Upgrade> promotions;
    for (const NodeId id : view.showsQuality() ? campaign.roster.units() : std::vector<NodeId>()) {
        std::ranges::copy(ascentOf(campaign, id).promotions, std::back_inserter(promotions));
    }
    return Chronicler(view, first, last).tell(promotions);
}

std::vector<Happening> chronicleOf(const View& view) {
    return chronicleOf(view, beforeAllDays, afterAllDays);
}

std::vector<Happening> latestNews(const View& view, const std::vector<Upgrade>& promotions,
                                  std::size_t count) {
    // If the promotions alone fill the list, nothing before the earliest of them need be put into words.
    std::vector<Date> days;
    std::ranges::transform(promotions, std::back_inserter(days),
                           [](const Upgrade& promotion) { return promotion.score.day; });
    Date first = beforeAllDays;
    if (days.size() > count) {
        std::ranges::nth_element(days, days.begin() + static_cast<std::ptrdiff_t>(count), std::greater());
        first = days[count];
    }
    std::vector<Happening> news = Chronicler(view, first, view.campaign().presentDay()).tell(promotions);
    std::ranges::stable_sort(news, std::greater(), &Happening::date);
    news.resize(std::min(news.size(), count));
    return news;
}

QString describeReaders(const Campaign& campaign, const Readers& readers) {
    if (readers.player) {
        return toQt(campaign.records<Player>().find(*readers.player)->name);
    }
    if (readers.side) {
        return toQt(campaign.roster.at(*readers.side).name);
    }
    return readers.everyone ? Text::tr("Everyone") : Text::tr("GM only");
}

} // namespace muster
