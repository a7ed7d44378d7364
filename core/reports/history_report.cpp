#include "core/reports/history_report.h"

#include "core/campaign/journal/journal.h"
#include "core/campaign/officers/careers.h"
#include "core/campaign/scores/trends.h"
#include "core/campaign/strength/reconciliation.h"
#include "core/campaign/strength/returns.h"
#include "core/campaign/strength/strength.h"
#include "core/parsing/loss_text.h"
#include "core/reports/morning_report.h"
#include "core/reports/sections/orders_of_battle.h"
#include "core/reports/sections/strength_return.h"
#include "core/text/date_formats.h"
#include "core/text/number_formats.h"
#include "core/text/terms.h"
#include "core/text/text.h"
#include "core/wording/action_words.h"
#include "core/wording/log_lines.h"
#include "core/wording/officer_words.h"

namespace muster::reports {
namespace {

constexpr std::size_t mostRanked = 10;

/// A battle or an action.
struct Fight {
    QString verdict;
    std::optional<std::string> winner;
    std::map<std::string, Men> lost; ///< by the side's name
    QString foremost;                ///< the unit that scored most
    Points best;
};

class Historian {
public:
    explicit Historian(const View& view)
        : view_(view), campaign_(view.campaign()), roster_(campaign_.roster),
          war_{campaign_.settings.start, campaign_.presentDay()}, units_(roster_.units()),
          returns_(returnsBetween(campaign_, war_.first, campaign_.today() - 1)) {

        gatherFights();
    }

    Article write() && {
        addTitlePage();
        addStory();
        addFights();
        addCharts();
        addRollOfHonour();
        for (const NodeId side : roster_.sides()) {
            addArmy(article_, view_, side);
        }
        return std::move(article_);
    }

private:
    QString nameOf(NodeId id) const { return toQt(roster_.at(id).name); }
    QString sideOf(NodeId id) const { return toQt(roster_.sideOf(id).name); }

    QString dayText(Date day) const {
        return formatYear(war_.first) == formatYear(war_.last)
                   ? formatDayAndMonth(day)
                   : formatDayAndMonth(day) + ' ' + formatYear(day);
    }

    void gatherFights() {
        for (const auto& [action, losses] : actionsKnownTo(view_, war_.first, war_.last)) {
            Fight& fight = fights_.emplace(action, Fight{verdictOf(view_, action)})->second;
            fight.winner = fight.verdict.isEmpty() ? std::nullopt : view_.verdicts().at(action).winner;
            for (const auto& [side, men] : losses) {
                fight.lost[roster_.at(side).name] = men;
            }
        }
        for (const auto& [id, battle] : view_.battles()) {
            Fight& fight =
                fights_
                    .emplace(ActionName{*battle.date, battle.name},
                             Fight{battle.open ? Text::tr("Still being fought") : describeVerdict(battle),
                                   battle.winner})
                    ->second;
            for (const SideView& side : battle.sides) {
                fight.lost[side.name] = totalsOf(battle, side.name).lost;
            }
        }
        for (const NodeId id : view_.showsQuality() ? units_ : std::vector<NodeId>()) {
            for (const Honour& honour : honoursOf(campaign_, id)) {
                if (const auto found = fights_.find(honour.action);
                    found != fights_.end() && honour.points > found->second.best) {
                    found->second.best = honour.points;
                    found->second.foremost = nameOf(id);
                }
            }
        }
    }

    /// What the losses leave unexplained between the side's first strength and its last.
    QString otherMovesOf(NodeId side) const {
        const Reconciliation men = reconcile(campaign_, side, war_.first, war_.last);
        QStringList moves;
        for (const auto& [count, words] : {std::pair(men.joined, Text::tr("%1 joined")),
                                           {cameBackTo(side), Text::tr("%1 came back")},
                                           {men.left, Text::tr("%1 left with their units")}}) {
            if (count > 0) {
                moves << formatted(words, formatCount(count));
            }
        }
        return moves.isEmpty() ? QString() : listed(moves) + '.';
    }

    Men cameBackTo(NodeId side) const {
        Men back = 0;
        for (const Return& men : returns_) {
            back += roster_.sideOf(men.unit).id == side ? men.men : 0;
        }
        return back;
    }

    void addTitlePage() {
        article_.hasTitlePage = true;
        article_.title = Text::tr("The history of the campaign");
        article_.dateline =
            war_.isOneDay() ? formatDate(war_.last)
                            : formatted(Text::tr("%1 to %2"), formatDate(war_.first), formatDate(war_.last));
        const Men lost = totalOf(lossesSoFar(campaign_, rosterRoot));
        article_.summary = formatted(
            Text::tr("In %1, the armies fought %2 and lost %3."),
            Text::tr("%n day|%n days", nullptr, war_.last - war_.first + 1),
            Text::tr("%n action|%n actions", nullptr, static_cast<int>(fights_.size())), countOfMen(lost));
        for (const NodeId side : roster_.sides()) {
            const auto men = [](const Totals& totals) {
                return totals.knowsAnyStrength() ? formatCount(totals.men) : QString();
            };
            const auto won = std::ranges::count_if(
                fights_, [&](const auto& fight) { return fight.second.winner == roster_.at(side).name; });
            Tally tally{nameOf(side),
                        {{Text::tr("Began with"), men(totalsAtTheStart(campaign_, side))},
                         {Text::tr("Lost"), formatCount(totalOf(lossesSoFar(campaign_, side)))},
                         {Text::tr("Ended with"), men(totalsOf(campaign_, side))},
                         {won == 1 ? Text::tr("Victory") : Text::tr("Victories"),
                          won > 0 ? formatCount(won) : QString()}}};
            std::erase_if(tally.figures, [](const Tally::Figure& figure) { return figure.value.isEmpty(); });
            tally.note = otherMovesOf(side);
            article_.blocks.emplace_back(std::move(tally));
        }
    }

    /// Each day's first entry is headed by the fights of that day.
    void addStory() {
        Passages story;
        std::optional<Date> previous;
        for (const JournalEntry* entry : journalOf(campaign_)) {
            if (std::exchange(previous, entry->date) == entry->date) {
                story.items.back().text += "\n\n" + toQt(entry->text);
                continue;
            }
            Passages::Passage passage{.lead = formatDate(entry->date), .text = toQt(entry->text)};
            QStringList names;
            for (auto fight = fights_.lower_bound({entry->date});
                 fight != fights_.end() && fight->first.date == entry->date; ++fight) {
                names << toQt(fight->first.name);
                passage.side = names.size() == 1 ? toQt(fight->second.winner.value_or("")) : QString();
            }
            passage.lead = joined({passage.lead, names.size() <= 3 ? listed(names) : QString()});
            story.items.push_back(std::move(passage));
        }
        article_.addSection({Text::tr("The story")}, std::move(story));
    }

    void addFights() {
        Grid grid{{{Text::tr("Date"), Grid::Role::Number},
                   {Text::tr("Action"), Grid::Role::Name},
                   {Text::tr("Verdict")}}};
        for (const NodeId side : roster_.sides()) {
            grid.fields.push_back({formatted(Text::tr("%1 lost"), nameOf(side)), Grid::Role::Figure});
        }
        grid.fields.push_back({Text::tr("Most points"), Grid::Role::Term});
        for (const auto& [action, fight] : fights_) {
            QStringList cells{dayText(action.date), toQt(action.name), fight.verdict};
            for (const NodeId side : roster_.sides()) {
                const auto men = fight.lost.find(roster_.at(side).name);
                cells << (men != fight.lost.end() && men->second > 0 ? formatCount(men->second) : QString());
            }
            grid.rows.push_back({cells << fight.foremost});
        }
        article_.addSection({.text = Text::tr("Battles and actions"), .startsPage = true}, std::move(grid));
    }

    /// The units with the highest figures above zero.
    void addRanking(const QString& heading, const std::function<std::int64_t(NodeId)>& figureOf,
                    const std::function<QString(std::int64_t)>& shown) {
        std::multimap<std::int64_t, NodeId, std::greater<>> ranked;
        for (const NodeId id : units_) {
            ranked.emplace(figureOf(id), id);
        }
        Ranking ranking;
        for (auto next = ranked.begin();
             next != ranked.end() && next->first > 0 && ranking.bars.size() < mostRanked; ++next) {
            const auto [figure, id] = *next;
            ranking.bars.push_back({formatted("%1 (%2)", nameOf(id), sideOf(id)), shown(figure),
                                    static_cast<double>(figure) / static_cast<double>(ranked.begin()->first),
                                    sideOf(id)});
        }
        if (!ranking.bars.empty()) {
            article_.blocks.emplace_back(Heading{heading, 2});
            article_.blocks.emplace_back(std::move(ranking));
        }
    }

    /// Adds the heading only if `addSections` adds anything.
    void addChapter(const Heading& heading, const std::function<void()>& addSections) {
        article_.blocks.emplace_back(heading);
        const std::size_t blocks = article_.blocks.size();
        addSections();
        if (article_.blocks.size() == blocks) {
            article_.blocks.pop_back();
        }
    }

    Grid casualtyBill() const {
        const auto kinds = inOrderOfRules(campaign_.rules, lossesSoFar(campaign_, rosterRoot));
        Grid grid{{{Text::tr("Side"), Grid::Role::Name}, {Text::tr("In all"), Grid::Role::Figure}}};
        for (const auto& [kind, men] : kinds) {
            grid.fields.push_back({capitalised(toQt(kind)), Grid::Role::Figure});
        }
        grid.fields.push_back({Text::tr("Came back"), Grid::Role::Figure});

        for (const NodeId side : kinds.empty() ? std::span<const NodeId>() : roster_.sides()) {
            LossesByKind losses = lossesSoFar(campaign_, side);
            QStringList cells{nameOf(side), formatCount(totalOf(losses))};
            for (const auto& [kind, men] : kinds) {
                cells << (kinds.size() > 1 || kind != otherLosses ? formatCount(losses[kind]) : QString());
            }
            grid.rows.push_back({cells << (returns_.empty() ? QString() : formatCount(cameBackTo(side)))});
        }
        return grid;
    }

    void addCharts() {
        addChapter({.text = Text::tr("The cost"), .startsPage = true}, [this] {
            for (const NodeId side : roster_.sides()) {
                if (auto trend = trendOf(campaign_, side, war_)) {
                    article_.blocks.emplace_back(
                        Heading{formatted(Text::tr("Strength: %1"), nameOf(side)), 2, nameOf(side)});
                    article_.blocks.emplace_back(std::move(*trend));
                }
            }
            article_.addSection({Text::tr("The casualty bill"), 2}, casualtyBill());
            addRanking(
                Text::tr("Heaviest losses"),
                [this](NodeId id) { return totalOf(lossesSoFar(campaign_, id)); }, countOfMen);
        });
    }

    Grid promotions(const std::map<NodeId, Ascent>& ascents) const {
        Grid grid{{{Text::tr("No."), Grid::Role::Number},
                   {Text::tr("Unit"), Grid::Role::Name},
                   {Text::tr("Quality")}}};
        QString side;
        for (const NodeId id : units_) {
            QStringList steps{qualityName(campaign_.rules, ascents.at(id).start.quality)};
            for (const Upgrade& promotion : ascents.at(id).promotions) {
                steps << formatted("%1 (%2)", qualityName(campaign_.rules, promotion.after.quality),
                                   dayText(promotion.score.day));
            }
            if (steps.size() == 1) {
                continue;
            }
            if (std::exchange(side, sideOf(id)) != sideOf(id)) {
                grid.rows.push_back({.cells = {side}, .weight = Grid::Weight::Band, .side = side});
            }
            grid.rows.push_back({{toQt(roster_.numberOf(id)), nameOf(id), steps.join(" → ")}});
        }
        return grid;
    }

    Grid fallenOfficers() const {
        Grid grid{{{Text::tr("Date"), Grid::Role::Number},
                   {Text::tr("Officer"), Grid::Role::Name},
                   {Text::tr("Post")},
                   {Text::tr("Side")},
                   {Text::tr("Fate")}}};
        for (const FateEntry& fate : fatesBetween(campaign_, war_.first, war_.last)) {
            if (fate.isReturn() || (fate.wound == 0 && fate.leaves == Whereabouts::OnDuty)) {
                continue;
            }
            const Officer& officer = officerOf(campaign_, fate.officer);
            const bool isBack = fateOn(campaign_, officer.id, war_.last).fall == nullptr;
            grid.rows.push_back(
                {{dayText(fate.date), toQt(officer.name),
                  namesOfPosts(roster_, postsDuring(campaign_, officer.id, fate.date)), nameOf(officer.side),
                  joined({capitalised(toQt(fate.fate)), isBack ? Text::tr("returned to duty") : QString()},
                         "; ")}});
        }
        return grid;
    }

    void addRollOfHonour() {
        addChapter({.text = Text::tr("Roll of honour"), .startsPage = true}, [this] {
            if (view_.showsQuality()) {
                std::map<NodeId, Ascent> ascents;
                for (const NodeId id : units_) {
                    ascents.emplace(id, ascentOf(campaign_, id));
                }
                addRanking(
                    Text::tr("Most points won"),
                    [&](NodeId id) {
                        return (ascents.at(id).now.points - ascents.at(id).start.points).hundredths();
                    },
                    [](std::int64_t hundredths) { return formatPoints(Points::fromHundredths(hundredths)); });
                if (std::ranges::any_of(ascents,
                                        [](const auto& unit) { return unit.second.tonight.has_value(); })) {
                    article_.blocks.emplace_back(
                        Paragraph{formatted(Text::tr("The upgrade of %1 has not been run, so that day's "
                                                     "points and promotions are not counted."),
                                            formatDate(war_.last))});
                }
                article_.addSection({Text::tr("Promotions"), 2}, promotions(ascents));
            }
            article_.addSection({Text::tr("Fallen officers"), 2}, fallenOfficers());
        });
    }

    const View& view_;
    const Campaign& campaign_;
    const Roster& roster_;
    Period war_;
    std::vector<NodeId> units_;
    std::vector<Return> returns_;
    std::multimap<ActionName, Fight> fights_;
    Article article_;
};

} // namespace

Date lastDayOfHistory(const Campaign& campaign) {
    const Date today = campaign.today();
    bool isBusy = !fatesBetween(campaign, today, today).empty();
    for (const NodeId id : campaign.roster.troops()) {
        isBusy = isBusy || !scoresOn(campaign, id, today).empty() || lossesOn(campaign, id, today) ||
                 campaign.roster.at(id).leaves == today;
    }
    for (const JournalEntry* entry : journalOf(campaign)) {
        isBusy = isBusy || (entry->date == today && entry->readers.everyone);
    }
    for (const Battle* battle : campaign.allBattles()) {
        isBusy = isBusy || battle->heading.date == today;
    }
    return isBusy ? today : latestReportDay(campaign);
}

Article historyOf(const View& view) {
    return Historian(view).write();
}

} // namespace muster::reports
