#include "core/reports/battle_report.h"

#include "core/campaign/battles/battle_end.h"
#include "core/campaign/officers/careers.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/scores/results.h"
#include "core/campaign/strength/strength.h"
#include "core/parsing/loss_text.h"
#include "core/reports/sections/battle_story.h"
#include "core/reports/sections/news.h"
#include "core/reports/writers/phrases.h"
#include "core/text/date_formats.h"
#include "core/text/number_formats.h"
#include "core/text/terms.h"
#include "core/wording/log_lines.h"
#include "core/wording/officer_words.h"

#include <set>

namespace muster::reports {
namespace {

constexpr std::size_t heaviestNamed = 5;

/// By the name of each side whose secrets are known.
using SideLosses = std::map<std::string, LossesByKind>;

void addLossesTo(LossesByKind& sum, const LossesByKind& losses) {
    for (const auto& [kind, men] : losses) {
        if (men > 0) {
            sum[kind.empty() ? otherLosses : kind] += men;
        }
    }
}

/// As the battle posted them, or else as its log has them.
SideLosses kindsLostIn(const Campaign& campaign, BattleId id, const BattleView& battle) {
    std::map<std::string, LossesByKind> logged;
    for (const LineView& line : battle.log) {
        for (const PartView& part : line.parts) {
            if (part.secrets && (!line.margin || !line.margin->struck)) {
                addLossesTo(logged[part.number], {part.secrets->kinds.begin(), part.secrets->kinds.end()});
            }
        }
    }
    SideLosses losses;
    for (const UnitView& unit : battle.units) {
        if (!unit.secrets) {
            continue;
        }
        std::vector<StrengthChange> posted;
        std::ranges::copy_if(campaign.records<StrengthChange>().of(unit.secrets->unit),
                             std::back_inserter(posted),
                             [&](const StrengthChange& change) { return change.battle == id; });
        const LossesByKind kinds = byKind(posted);
        addLossesTo(losses[unit.side], totalOf(kinds) == unit.turnout->lost
                                           ? kinds
                                           : lossesOf(campaign.rules, {.casualties = unit.turnout->lost,
                                                                       .kinds = logged[unit.number]}));
    }
    return losses;
}

QString shareLost(Men lost, Men brought) {
    return formatPercent(Fraction::of(lost, brought));
}

Tally tallyInBattle(const Ruleset& rules, const BattleView& battle, const std::string& side,
                    const LossesByKind& kinds) {
    const SideTotals totals = totalsOf(battle, side);
    const bool known = knowsTurnout(battle, side);
    Tally tally{toQt(side),
                {{known ? Text::tr("Units") : Text::tr("Units seen"), formatCount(totals.units)}}};
    if (totals.brought) {
        tally.figures.push_back({Text::tr("Men"), formatCount(*totals.brought)});
    }
    if (totals.brought || totals.lost > 0) {
        tally.figures.push_back({Text::tr("Lost"), formatCount(totals.lost)});
    }
    // What units of unknown strength lost is no share of the others' men.
    if (totals.brought > 0 && totals.lost > 0 && totals.lost == *totals.brought - totals.left) {
        tally.figures.push_back({Text::tr("Share lost"), shareLost(totals.lost, *totals.brought)});
    }
    if (totals.inAction < totals.units) {
        tally.figures.push_back({Text::tr("Out of action"), formatCount(totals.units - totals.inAction)});
    }
    if (kinds.size() > kinds.count(otherLosses)) {
        tally.note = describeLosses(rules, kinds);
    }
    return tally;
}

void addHeaviest(Article& article, const BattleView& battle, bool byShare) {
    std::multimap<double, const UnitView*, std::greater<>> ranked;
    std::set<std::string> sides;
    for (const UnitView& unit : battle.units) {
        if (unit.turnout && unit.turnout->lost > 0 && (!byShare || unit.turnout->brought > 0)) {
            const Men whole = byShare ? *unit.turnout->brought : 1;
            ranked.emplace(static_cast<double>(unit.turnout->lost) / static_cast<double>(whole), &unit);
            sides.insert(unit.side);
        }
    }
    Ranking ranking;
    for (auto next = ranked.begin(); next != ranked.end() && ranking.bars.size() < heaviestNamed; ++next) {
        const UnitView& unit = *next->second;
        const auto& [formation, brought, lost] = *unit.turnout;
        ranking.bars.push_back(
            {sides.size() > 1 ? formatted("%1 (%2)", unit.name, unit.side) : toQt(unit.name),
             byShare ? formatted(Text::tr("%1, or %2 of %3"), shareLost(lost, *brought), formatCount(lost),
                                 formatCount(*brought))
                     : countOfMen(lost),
             next->first / ranked.begin()->first, toQt(unit.side)});
    }
    if (!ranking.bars.empty()) {
        article.blocks.emplace_back(
            Heading{byShare ? Text::tr("Heaviest losses by share") : Text::tr("Heaviest losses by number")});
        article.blocks.emplace_back(std::move(ranking));
    }
}

Passages fallenInGame(const Roster& roster, const BattleView& battle) {
    Passages fallen;
    for (const LineView& line : battle.log) {
        if (line.kind == EventKind::Fall && !(line.margin && line.margin->struck)) {
            Fall fall = *line.parts.front().secrets->fall;
            std::erase_if(fall.posts, [&](NodeId post) { return roster.find(post) == nullptr; });
            fallen.items.push_back({toQt(fall.name), capitalised(toQt(fall.fate)) + '.',
                                    namesOfPosts(roster, fall.posts), toQt(line.parts.front().side)});
        }
    }
    return fallen;
}

/// Those who fell on its day, in command of one of its units or of anything above one.
Passages fallenIn(const Campaign& campaign, const BattleView& battle) {
    if (!battle.date) {
        return fallenInGame(campaign.roster, battle);
    }
    const Date day = *battle.date;
    std::set<NodeId> commands;
    for (const UnitView& unit : battle.units) {
        if (unit.secrets && campaign.roster.find(unit.secrets->unit) != nullptr) {
            for (NodeId id = unit.secrets->unit; id != rosterRoot; id = parentOn(campaign, id, day)) {
                commands.insert(id);
            }
        }
    }
    Passages fallen;
    for (const FateEntry& fate : fatesBetween(campaign, day, day)) {
        std::vector<NodeId> posts = postsDuring(campaign, fate.officer, day);
        std::erase_if(posts, [&](NodeId post) { return !commands.contains(post); });
        if (!fate.isReturn() && !posts.empty()) {
            const Officer& officer = officerOf(campaign, fate.officer);
            fallen.items.push_back({toQt(officer.name), capitalised(toQt(fate.fate)) + '.',
                                    namesOfPosts(campaign.roster, posts),
                                    toQt(campaign.roster.at(officer.side).name)});
        }
    }
    return fallen;
}

Grid lineUpOf(const BattleView& battle, bool withEfficiency) {
    Grid grid{{{Text::tr("No."), Grid::Role::Number},
               {Text::tr("Unit"), Grid::Role::Name},
               {Text::tr("Formation")},
               {Text::tr("Lost"), Grid::Role::Figure},
               {Text::tr("Brought"), Grid::Role::Figure},
               {Text::tr("Score"), Grid::Role::Figure},
               {Text::tr("UE"), Grid::Role::Figure},
               {Text::tr("State")}}};
    for (const SideView& side : battle.sides) {
        if (totalsOf(battle, side.name).units > 0) {
            grid.rows.push_back(
                {.cells = {toQt(side.name)}, .weight = Grid::Weight::Band, .side = toQt(side.name)});
        }
        for (const UnitView& unit : battle.units) {
            if (unit.side != side.name) {
                continue;
            }
            const auto& [formation, brought, lost] = unit.turnout.value_or(UnitView::Turnout());
            grid.rows.push_back(
                {.cells = {toQt(unit.number), toQt(unit.name), toQt(formation),
                           brought || lost > 0 ? formatCount(lost) : "", brought ? formatCount(*brought) : "",
                           unit.secrets && unit.secrets->score ? formatPointsAligned(*unit.secrets->score)
                                                               : "",
                           withEfficiency ? toQt(unit.efficiency.value) : "",
                           unit.state != UnitState::Steady ? stateName(unit.state) : ""}});
        }
    }
    return grid;
}

Article headedReport(const std::string& name, std::optional<Date> date, const QString& summary) {
    return {.title = toQt(name),
            .dateline = date ? formatted(Text::tr("Battle report, %1"), formatDateWithWeekday(*date))
                             : Text::tr("Battle report"),
            .summary = summary};
}

void addBattleSections(Article& article, const View& view, const BattleView& battle, SideLosses kinds,
                       bool withEfficiency) {
    bool whole = true;
    for (const SideView& side : battle.sides) {
        if (totalsOf(battle, side.name).units > 0) {
            article.blocks.emplace_back(
                tallyInBattle(view.campaign().rules, battle, side.name, kinds[side.name]));
            whole = whole && knowsTurnout(battle, side.name);
        }
    }
    addTurningPoints(article, battle);
    addHeaviest(article, battle, false);
    addHeaviest(article, battle, true);
    article.addSection({Text::tr("Fallen officers")}, fallenIn(view.campaign(), battle));

    article.addSection({whole ? Text::tr("Line-up") : Text::tr("Line-up, as far as it is known")},
                       lineUpOf(battle, withEfficiency));
}

} // namespace

QString resultOf(const BattleHeadline& battle) {
    const QString verdict = describeVerdict({.winner = battle.winner, .draw = battle.draw});
    return battle.open         ? Text::tr("Still being fought.")
           : verdict.isEmpty() ? Text::tr("It ended with no verdict.")
                               : verdict + '.';
}

bool knowsTurnout(const BattleView& battle, const std::string& side) {
    return std::ranges::any_of(battle.units,
                               [&](const UnitView& unit) { return unit.side == side && unit.turnout; });
}

Article battleReportOf(const View& view, BattleId id, bool withLog) {
    const auto headline = std::ranges::find(view.headlines(), id, &BattleHeadline::id);
    if (headline == view.headlines().end()) {
        return {.title = Text::tr("Battle report"), .summary = Text::tr("Nothing is known of it yet.")};
    }
    Article article = headedReport(headline->name, headline->date, resultOf(*headline));
    if (const auto seen = view.battles().find(id); seen != view.battles().end()) {
        addBattleSections(article, view, seen->second, kindsLostIn(view.campaign(), id, seen->second),
                          view.audience().seesQuality());
        if (withLog) {
            addWholeLog(article, seen->second);
        }
    }
    return article;
}

Article actionReportOf(const View& view, const BattleView& action) {
    const Campaign& campaign = view.campaign();
    SideLosses kinds;
    for (const auto& [id, result] : resultsOf(campaign, {*action.date, action.name})) {
        addLossesTo(kinds[campaign.roster.sideOf(id).name], result.losses);
    }
    QStringList sentences;
    if (const QString verdict = describeVerdict(action); !verdict.isEmpty()) {
        sentences << verdict + '.';
    }
    for (const SideView& side : action.sides) {
        if (const SideTotals totals = totalsOf(action, side.name); totals.units > 0) {
            sentences << formatted(totals.lost > 0 ? Text::tr("%1 lost %2.") : Text::tr("%1 had %2."),
                                   side.name,
                                   totals.lost > 0 ? countOfMen(totals.lost) : Text::tr("no losses"));
        }
    }
    Article article = headedReport(action.name, action.date,
                                   sentences.isEmpty() ? Text::tr("Nothing of it has been published.")
                                                       : sentences.join(' '));
    addBattleSections(article, view, action, std::move(kinds), false);
    return article;
}

} // namespace muster::reports
