#include "core/reports/sections/battle_story.h"

#include "core/text/terms.h"
#include "core/text/text.h"
#include "core/wording/log_lines.h"

#include <map>

namespace muster::reports {
namespace {

constexpr std::size_t mostTurningPoints = 6;

/// The lines that count, with each unit's side after its name.
std::vector<LineView> storyOf(const BattleView& battle) {
    std::vector<LineView> log = battle.log;
    std::erase_if(
        log, [](const LineView& line) { return line.parts.empty() || (line.margin && line.margin->struck); });
    for (LineView& line : log) {
        for (PartView& part : line.parts) {
            part.name += " (" + part.side + ')';
        }
    }
    return log;
}

QString sideFavouredBy(const LineView& line) {
    const auto winner = std::ranges::find(line.parts, Verdict::Won, &PartView::verdict);
    return winner != line.parts.end() ? toQt(winner->side)
           : line.parts.size() == 1   ? toQt(line.parts.front().side)
                                      : QString();
}

/// The UE of the units that a line beat. One that is put out of the battle counts far more, and one that is
/// beaten by a weaker a little more. 0 if nothing turned on it.
int weightOf(const LineView& line) {
    constexpr int forUnitOut = 10;
    constexpr int forUpset = 3;
    const auto winner = std::ranges::find(line.parts, Verdict::Won, &PartView::verdict);
    int weight = 0;
    for (const PartView& part : line.parts) {
        if (isOutOfBattle(part.state) && !isOutOfBattle(part.stateBefore)) {
            weight += forUnitOut + part.efficiencyBefore.value;
        } else if (part.state == UnitState::Retreating && part.stateBefore != part.state) {
            const bool isUpset =
                winner != line.parts.end() && winner->efficiencyBefore < part.efficiencyBefore;
            weight += 1 + part.efficiencyBefore.value + (isUpset ? forUpset : 0);
        }
    }
    return weight;
}

/// Whether the line only brings in a unit for what it does next, as when a battle is begun by rolling.
bool leadsToNext(std::span<const LineView> rest) {
    const LineView& line = rest.front();
    const auto next =
        std::ranges::find_if(rest, [](const LineView& later) { return later.kind != EventKind::Arrival; });
    return line.kind == EventKind::Arrival && next != rest.end() && next->move == line.move &&
           std::ranges::count(next->parts, line.parts.front().number, &PartView::number) > 0;
}

} // namespace

void addTurningPoints(Article& article, const BattleView& battle) {
    const std::vector<LineView> log = storyOf(battle);
    std::vector<const LineView*> chosen;
    for (const LineView& line : log) {
        if (weightOf(line) > 0) {
            chosen.push_back(&line);
        }
    }
    std::ranges::stable_sort(chosen, std::greater(), [](const LineView* line) { return weightOf(*line); });
    chosen.resize(std::min(chosen.size(), mostTurningPoints));
    std::ranges::sort(chosen);
    Passages points;
    for (const LineView* line : chosen) {
        LineView told = *line;
        told.reason.clear();
        points.items.push_back(
            {formatted(Text::tr("Move %1, %2"), line->move, eventName(line->kind).toLower()),
             describeOutcome(told),
             {},
             sideFavouredBy(*line)});
    }
    article.addSection({Text::tr("Turning points")}, points);
}

void addWholeLog(Article& article, const BattleView& battle) {
    const std::vector<LineView> log = storyOf(battle);
    std::map<int, Passages> moves;
    for (std::span<const LineView> rest = log; !rest.empty(); rest = rest.subspan(1)) {
        if (const LineView& line = rest.front(); !leadsToNext(rest)) {
            moves[line.move].items.push_back({isRolled(line.kind) ? eventName(line.kind) : QString(),
                                              describeOutcome(line), describeRolls(line).join("; "),
                                              sideFavouredBy(line)});
        }
    }
    if (!moves.empty()) {
        article.blocks.emplace_back(Heading{Text::tr("Move by move")});
    }
    for (const auto& [move, passages] : moves) {
        article.addSection({formatted(Text::tr("Move %1"), move), 2}, passages);
    }
}

} // namespace muster::reports
