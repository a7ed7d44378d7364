#include "core/campaign/scores/score_edits.h"

#include "core/campaign/checks.h"
#include "core/campaign/scores/standings.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/strength/strength.h"
#include "core/rules/refusal.h"

#include <set>

namespace muster {
namespace {

Status checkScore(const Campaign& campaign, const Score& score) {
    MUSTER_TRY(checkUses(campaign, Feature::Quality));
    MUSTER_TRY(checkInService(campaign, score.node, score.date));
    if (score.time && !score.time->isValid()) {
        return refuse(Cause::DateOutOfRange);
    }
    if (!dayOf(campaign, score).isValid()) {
        return refuse(Cause::LastDayOfCalendar);
    }
    MUSTER_TRY(checkPoints(score.points));
    return checkLine(score.action);
}

/// Before a closed day is first altered today, keeps what it came to.
void noteCorrection(Campaign& campaign, const Score& score) {
    Correction correction{campaign.roster.unitOf(score.node).id, campaign.today(), dayOf(campaign, score)};
    if (!campaign.isClosed(correction.day) || campaign.records<Correction>().find(correction) != nullptr) {
        return;
    }
    if (const auto was = dayScoreOf(campaign, correction.node, correction.day)) {
        correction.raw = was->raw;
        correction.counted = was->counted;
    }
    campaign.records<Correction>().put(correction);
}

std::vector<Score> scoresLike(const Campaign& campaign, const Score& like) {
    std::vector<Score> found;
    std::ranges::copy_if(campaign.records<Score>().between(like.node, like.date, like.date),
                         std::back_inserter(found), [&](const Score& score) {
                             return score.time == like.time && score.action == like.action &&
                                    score.battle == like.battle;
                         });
    return found;
}

/// An entry that is new to its day comes after every action whose results the unit already has.
StrengthChange inItsTurn(const Campaign& campaign, StrengthChange change) {
    int last = 0;
    for (const StrengthChange& other :
         strengthChangesOn(campaign, campaign.roster.unitOf(change.node).id, change.date)) {
        if (change.turn == 0 && other.node == change.node && other.note == change.note) {
            change.turn = other.turn;
            change.ofAction = other.ofAction && change.men < 0;
            return change;
        }
        last = std::max(last, other.turn);
    }
    change.turn = change.turn != 0 ? change.turn : last;
    return change;
}

} // namespace

Status replaceScores(Campaign& campaign, const std::vector<Score>& gone, const std::vector<Score>& added) {
    for (const Score& score : added) {
        MUSTER_TRY(checkScore(campaign, score));
    }
    for (const Score& score : gone) {
        MUSTER_TRY(checkTroops(campaign, score.node));
        if (campaign.records<Score>().find(score) == nullptr) {
            return refuse(Cause::NoSuchScore, campaign.roster.at(score.node).name, score.date);
        }
    }
    if (gone == added) {
        return {};
    }
    for (const Score& score : gone) {
        noteCorrection(campaign, score);
        campaign.records<Score>().erase(score);
    }
    for (const Score& score : added) {
        noteCorrection(campaign, score);
        campaign.records<Score>().add(score);
    }
    return {};
}

Status replaceLikeScores(Campaign& campaign, const std::vector<Score>& earlier, const Score& like,
                         const std::vector<Points>& figures) {
    if (!earlier.empty() && std::ranges::is_permutation(earlier, figures, {}, &Score::points)) {
        return {};
    }
    std::vector<Score> added(figures.size(), earlier.empty() ? like : earlier.front());
    for (std::size_t i = 0; i < figures.size(); ++i) {
        added[i].points = figures[i];
    }
    return replaceScores(campaign, earlier, added);
}

Status recordScore(Campaign& campaign, const Score& score) {
    return replaceLikeScores(campaign, scoresLike(campaign, score), score, {score.points});
}

Status removeScore(Campaign& campaign, const Score& like) {
    const std::vector<Score> found = scoresLike(campaign, like);
    return replaceScores(campaign, found.empty() ? std::vector{like} : found, {});
}

Status setDayScore(Campaign& campaign, NodeId troops, Date day, std::optional<Points> total,
                   IfItemised ifItemised) {
    MUSTER_TRY(checkTroops(campaign, troops));
    const auto now = dayScoreOf(campaign, troops, day);
    if (total == (now ? std::optional(now->raw) : std::nullopt)) {
        return {};
    }
    std::vector<Score> gone = scoresOn(campaign, troops, day);
    const auto isItem = [&](const Score& score) {
        return score != Score{.node = troops, .date = day, .points = score.points};
    };
    if (ifItemised == IfItemised::Refuse && std::ranges::any_of(gone, isItem)) {
        return refuse(Cause::ItemisedScores, campaign.roster.at(troops).name, day, now->raw);
    }
    if (ifItemised == IfItemised::AddDifference && total) {
        for (const Score& score : gone) {
            *total += isItem(score) ? -score.points : Points();
        }
        std::erase_if(gone, isItem);
    }
    return replaceScores(campaign, gone,
                         total ? std::vector<Score>{{.node = troops, .date = day, .points = *total}}
                               : std::vector<Score>());
}

Status replaceStrengthChanges(Campaign& campaign, const std::vector<StrengthChange>& gone,
                              const std::vector<StrengthChange>& added) {
    return atomically(campaign, [&](Campaign& draft) -> Status {
        std::set<NodeId> touched;
        for (const StrengthChange& change : gone) {
            MUSTER_TRY(checkTroops(draft, change.node));
            draft.records<StrengthChange>().erase(change);
            touched.insert(change.node);
        }
        for (const StrengthChange& change : added) {
            MUSTER_TRY(checkInService(draft, change.node, change.date));
            MUSTER_TRY(checkLine(change.note));
            MUSTER_TRY(checkLossKind(draft.rules, change.kind));
            MUSTER_TRY(checkMen(std::abs(change.men)));
            if (change.men != 0) {
                draft.records<StrengthChange>().add(inItsTurn(campaign, change));
            }
            touched.insert(change.node);
        }
        for (const NodeId id : touched) {
            MUSTER_TRY(checkStrengths(draft, id));
        }
        return {};
    });
}

Status setDayLosses(Campaign& campaign, NodeId troops, Date day, std::optional<Men> losses,
                    IfItemised ifItemised) {
    return setDayLosses(campaign, troops, day, LossesByKind{{unsortedLosses, losses.value_or(0)}},
                        ifItemised);
}

Status setDayReinforcements(Campaign& campaign, NodeId troops, Date day, std::optional<Men> men,
                            IfItemised ifItemised) {
    Men total = men.value_or(0);
    MUSTER_TRY(checkTroops(campaign, troops));
    MUSTER_TRY(checkMen(total));
    std::vector<StrengthChange> gone = strengthChangesOn(campaign, troops, day);
    std::erase_if(gone, [&](const StrengthChange& change) { return change.men < 0; });
    const auto isItem = [&](const StrengthChange& change) {
        return change.node != troops || change.battle != noBattle || !change.note.empty();
    };
    Men now = 0;
    Men inItems = 0;
    for (const StrengthChange& change : gone) {
        now += change.men;
        inItems += isItem(change) ? change.men : 0;
    }
    if (total == now) {
        return {};
    }
    if (ifItemised == IfItemised::AddDifference) {
        total -= inItems;
        std::erase_if(gone, isItem);
    }
    if (total < 0 || (ifItemised == IfItemised::Refuse && std::ranges::any_of(gone, isItem))) {
        return refuse(Cause::ItemisedLosses, campaign.roster.at(troops).name, day, now);
    }
    return replaceStrengthChanges(campaign, gone, {{.node = troops, .date = day, .men = total}});
}

} // namespace muster
