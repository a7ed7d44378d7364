#include "core/rules/event.h"

#include <algorithm>

namespace muster {

std::optional<int> bestTotal(const Event& fight, Party party) {
    std::optional<int> best;
    for (const Part& part : fight.parts) {
        if (part.party == party && part.roll && part.roll->die()) {
            best = std::max(best.value_or(0), part.roll->total());
        }
    }
    return best;
}

std::optional<Party> winnerOf(const Event& fight) {
    const auto won = std::ranges::find(fight.parts, Verdict::Won, &Part::verdict);
    return won == fight.parts.end() ? std::nullopt : std::optional(won->party);
}

Points proposedScore(const BattleScores& scores, EventKind kind, Verdict verdict) {
    switch (verdict) {
    case Verdict::Won:
        return scores.fightWon;
    case Verdict::Lost:
        return scores.fightLost;
    case Verdict::Passed:
        return kind == EventKind::Square  ? scores.squareFormed
               : kind == EventKind::Rally ? scores.rally
                                          : Points();
    case Verdict::None:
    case Verdict::Failed:
    case Verdict::Tied:
        break;
    }
    return {};
}

} // namespace muster
