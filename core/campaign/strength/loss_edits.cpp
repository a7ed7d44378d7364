#include "core/campaign/strength/loss_edits.h"

#include "core/campaign/checks.h"
#include "core/campaign/strength/strength.h"
#include "core/rules/refusal.h"

#include <algorithm>

namespace muster {
namespace {

bool isBareFigure(const LossesByKind& losses) {
    return losses.size() == losses.count(unsortedLosses);
}

bool isLossLike(const StrengthChange& change, const StrengthChange& like) {
    return change.men < 0 && change.note == like.note && change.battle == like.battle &&
           (change.kind == (like.kind == otherLosses ? std::string() : like.kind) ||
            (like.kind == unsortedLosses && change.divided));
}

/// Takes out the entries of that node, date and note that `matches`, unless the new ones say the same.
template <class Matches>
Status replaceLike(Campaign& campaign, const StrengthChange& like, Matches matches,
                   const std::vector<StrengthChange>& added) {
    MUSTER_TRY(checkUses(campaign, Feature::Calendar));
    MUSTER_TRY(checkInService(campaign, like.node, like.date));
    std::vector<StrengthChange> gone;
    std::ranges::copy_if(campaign.records<StrengthChange>().between(like.node, like.date, like.date),
                         std::back_inserter(gone), [&](const StrengthChange& change) {
                             return change.note == like.note && change.battle == like.battle &&
                                    matches(change);
                         });
    const auto substance = [](const StrengthChange& change) { return std::tie(change.men, change.kind); };
    return std::ranges::is_permutation(gone, added, {}, substance, substance)
               ? Status()
               : replaceStrengthChanges(campaign, gone, added);
}

} // namespace

Status checkLossKind(const Ruleset& rules, const std::string& kind) {
    if (kind == unsortedLosses || kind == otherLosses || rules.findLossKind(kind) != nullptr) {
        return {};
    }
    std::string known;
    for (const LossKind& each : rules.lossKinds) {
        known += each.name + ", ";
    }
    return refuse(Cause::UnknownLossKind, kind, known + otherLosses);
}

std::vector<StrengthChange> lossEntries(const Ruleset& rules, StrengthChange like,
                                        const LossesByKind& losses) {
    std::vector<StrengthChange> entries;
    const auto add = [&](const std::string& kind, Men men, bool divided) {
        like.men = -men;
        like.kind = kind == otherLosses ? std::string() : kind;
        like.divided = divided;
        if (men != 0) {
            entries.push_back(like);
        }
    };
    for (const auto& [kind, men] : losses) {
        const LossesByKind parts =
            kind == unsortedLosses && checkMen(men) ? splitOf(rules.lossKinds, men) : LossesByKind();
        for (const auto& [part, share] : parts) {
            add(part, share, true);
        }
        add(kind, parts.empty() ? men : 0, false);
    }
    std::ranges::stable_sort(entries, {}, [&](const StrengthChange& entry) {
        return std::ranges::find(rules.lossKinds, entry.kind, &LossKind::name);
    });
    return entries;
}

bool saysTheSame(const Ruleset& rules, std::span<const StrengthChange> stored, const LossesByKind& losses) {
    return isBareFigure(losses) ? totalOf(losses) == totalOf(byKind(stored))
                                : byKind(lossEntries(rules, {}, losses)) == byKind(stored);
}

std::vector<StrengthChange> lossesReplacedBy(const Campaign& campaign, const StrengthChange& like) {
    std::vector<StrengthChange> found;
    std::ranges::copy_if(campaign.records<StrengthChange>().between(like.node, like.date, like.date),
                         std::back_inserter(found),
                         [&](const StrengthChange& change) { return isLossLike(change, like); });
    return found;
}

Status recordLoss(Campaign& campaign, const StrengthChange& like, Men men) {
    MUSTER_TRY(checkMen(men));
    MUSTER_TRY(checkLossKind(campaign.rules, like.kind));
    return replaceLike(
        campaign, like, [&](const StrengthChange& change) { return isLossLike(change, like); },
        lossEntries(campaign.rules, like, {{like.kind, men}}));
}

Status recordReinforcement(Campaign& campaign, const StrengthChange& like, Men men) {
    MUSTER_TRY(checkMen(men));
    const StrengthChange added{.node = like.node, .date = like.date, .men = men, .note = like.note};
    return replaceLike(
        campaign, like, [](const StrengthChange& change) { return change.men > 0; },
        std::vector(men > 0 ? 1 : 0, added));
}

Status setDayLosses(Campaign& campaign, NodeId troops, Date day, const LossesByKind& losses,
                    IfItemised ifItemised) {
    MUSTER_TRY(checkTroops(campaign, troops));
    for (const auto& [kind, men] : losses) {
        MUSTER_TRY(checkMen(men));
    }
    std::vector<StrengthChange> gone = strengthChangesOn(campaign, troops, day);
    std::erase_if(gone, [](const StrengthChange& change) { return change.men > 0; });
    if (saysTheSame(campaign.rules, gone, losses)) {
        return {};
    }
    const Men now = totalOf(byKind(gone));
    const bool bare = isBareFigure(losses);
    const auto isItem = [&](const StrengthChange& change) {
        return change.node != troops || change.battle != noBattle || !change.note.empty() ||
               (bare && totalOf(losses) > 0 && !change.kind.empty() && !change.divided);
    };
    LossesByKind plain = losses;
    if (ifItemised == IfItemised::AddDifference) {
        for (const StrengthChange& change : gone) {
            const std::string other = losses.contains(otherLosses) ? otherLosses : unsortedLosses;
            plain[bare || change.kind.empty() ? other : change.kind] += isItem(change) ? change.men : 0;
        }
        std::erase_if(gone, isItem);
    }
    if (std::ranges::any_of(plain, [](const auto& part) { return part.second < 0; }) ||
        (ifItemised == IfItemised::Refuse && std::ranges::any_of(gone, isItem))) {
        return refuse(Cause::ItemisedLosses, campaign.roster.at(troops).name, day, now);
    }
    return replaceStrengthChanges(campaign, gone,
                                  lossEntries(campaign.rules, {.node = troops, .date = day}, plain));
}

} // namespace muster
