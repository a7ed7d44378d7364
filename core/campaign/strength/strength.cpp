#include "core/campaign/strength/strength.h"

#include "core/campaign/roster/reorganising.h"
#include "core/campaign/strength/returns.h"
#include "core/rules/refusal.h"

#include <limits>
#include <map>

namespace muster {
namespace {

/// Replays what has happened to the men of one unit.
class Headcount {
public:
    /// In their order within a day (T1).
    enum class Kind {
        Reinforce,
        Detach,
        ReinforceDetachment,
        LoseFromDetachment,
        Lose,
        Merge,
        Rejoin,
        Return
    };

    /// Those who are due back after the evening `lastEvening` stay away.
    Headcount(const Campaign& campaign, const Node& unit, Date lastEvening)
        : campaign_(campaign), unit_(unit), lastEvening_(lastEvening), men_(menAtFirst(campaign, unit.id)) {}

    /// R2: what the absorbed unit has at the end of its last day.
    static std::optional<Men> broughtBy(const Campaign& campaign, const Merger& merger, Date lastEvening) {
        Headcount absorbed(campaign, campaign.roster.at(merger.absorbed), lastEvening);
        (void)absorbed.replay(merger.date);
        return absorbed.men_;
    }

    /// Gives the first impossibility, but carries on past it.
    Status replay(Date lastDay, Kind lastKind = Kind::Return) {
        Status sound;
        for (const Step& step : steps()) {
            if (std::pair(step.date, step.kind) > std::pair(lastDay, lastKind)) {
                break;
            }
            if (Status taken = take(step); !taken && sound) {
                sound = std::move(taken);
            }
        }
        return sound;
    }

    std::map<Date, Men> replayByDay(const Node& node) {
        std::map<Date, Men> days;
        for (const Step& step : steps()) {
            (void)take(step);
            if (const std::optional<Men> men = of(node)) {
                days[step.date] = *men;
            }
        }
        return days;
    }

    std::optional<Men> of(const Node& node) const {
        if (node.id == unit_.id) {
            return men_;
        }
        const auto found = detached_.find(node.position);
        return found != detached_.end() ? found->second : node.strength;
    }

private:
    struct Step {
        Date date;
        Kind kind{};
        const Node* node = nullptr;
        Men men = 0;
    };

    std::vector<Step> steps() const {
        std::vector<Step> all;
        for (const StrengthChange& change : campaign_.records<StrengthChange>().of(unit_.id)) {
            all.push_back({change.date, change.men < 0 ? Kind::Lose : Kind::Reinforce, &unit_, change.men});
        }
        for (const NodeId id : campaign_.roster.children(unit_.id)) {
            const Node& detachment = campaign_.roster.at(id);
            all.push_back({campaign_.firstDay(id), Kind::Detach, &detachment});
            for (const StrengthChange& change : campaign_.records<StrengthChange>().of(id)) {
                all.push_back({change.date,
                               change.men < 0 ? Kind::LoseFromDetachment : Kind::ReinforceDetachment,
                               &detachment, change.men});
            }
            if (detachment.leaves) {
                all.push_back({*detachment.leaves, Kind::Rejoin, &detachment});
            }
        }
        for (const Merger& merger : campaign_.records<Merger>().of(unit_.id)) {
            all.push_back(
                {merger.date, Kind::Merge, &unit_, broughtBy(campaign_, merger, lastEvening_).value_or(0)});
        }
        for (const Return& back : returnsOf(campaign_, unit_.id)) {
            if (back.day <= lastEvening_) {
                all.push_back({back.day, Kind::Return, &unit_, back.men});
            }
        }
        std::ranges::stable_sort(all, {}, [](const Step& step) { return std::pair(step.date, step.kind); });
        return all;
    }

    Men detachedMen() const {
        Men sum = 0;
        for (const auto& [position, men] : detached_) {
            sum += men.value_or(0);
        }
        return sum;
    }

    static Status add(std::optional<Men>& men, const Step& step) {
        if (!men) {
            return {};
        }
        const Men had = *men;
        men = std::max<Men>(0, had + step.men);
        if (had + step.men < 0) {
            return refuse(Cause::LossesExceedStrength, step.node->name, step.date, -step.men, had);
        }
        return *men > maxMen ? refuse(Cause::TooManyMen, step.node->name, step.date, *men, maxMen) : Status();
    }

    /// Men who rejoin on a day are free to be detached again on that day.
    bool rejoinsOn(const Node& detachment, Date day) const {
        return detachment.leaves == day && campaign_.firstDay(detachment.id) < day;
    }

    Men rejoiningOn(Date day) const {
        Men sum = 0;
        for (const NodeId id : campaign_.roster.children(unit_.id)) {
            const Node& detachment = campaign_.roster.at(id);
            if (rejoinsOn(detachment, day)) {
                sum += of(detachment).value_or(0);
            }
        }
        return sum;
    }

    Status take(const Step& step) {
        switch (step.kind) {
        case Kind::Detach: {
            detached_[step.node->position] = step.node->strength;
            const Men away = detachedMen() - rejoiningOn(step.date);
            if (men_ && away > *men_) {
                return refuse(Cause::DetachmentsExceedUnit, unit_.name, away, *men_);
            }
            return {};
        }
        case Kind::Rejoin:
            detached_[step.node->position] = 0;
            return {};
        case Kind::ReinforceDetachment:
        case Kind::LoseFromDetachment:
            MUSTER_TRY(add(detached_[step.node->position], step));
            break;
        case Kind::Reinforce:
        case Kind::Lose:
        case Kind::Merge:
        case Kind::Return:
            break;
        }
        Status added = add(men_, step);
        // What the undetached men cannot bear falls on the detachments, in order.
        Men excess = men_ && step.men < 0 ? detachedMen() - rejoiningOn(step.date) - *men_ : 0;
        for (const NodeId id : campaign_.roster.children(unit_.id)) {
            if (excess <= 0) {
                break;
            }
            const Node& detachment = campaign_.roster.at(id);
            const auto away = detached_.find(detachment.position);
            if (away != detached_.end() && away->second && !rejoinsOn(detachment, step.date)) {
                const Men lost = std::min(*away->second, excess);
                *away->second -= lost;
                excess -= lost;
            }
        }
        return added;
    }

    const Campaign& campaign_;
    const Node& unit_;
    Date lastEvening_;
    std::optional<Men> men_;
    std::map<int, std::optional<Men>> detached_; ///< by position
};

std::optional<Men> countOn(const Campaign& campaign, NodeId troops, Date day, Date lastEvening) {
    const Node& unit = campaign.roster.unitOf(troops);
    Headcount count(campaign, unit, lastEvening);
    (void)count.replay(day); // edits keep the record possible; see checkStrengths
    const std::optional<Men> men = count.of(campaign.roster.at(troops));
    const Merger* merger = mergerOf(campaign, unit.id);
    return men && merger != nullptr && merger->date <= day ? 0 : men;
}

} // namespace

std::optional<Men> strengthOn(const Campaign& campaign, NodeId troops, Date day) {
    return countOn(campaign, troops, day, campaign.today() - 1);
}

std::optional<Men> strengthAfterEvening(const Campaign& campaign, NodeId troops, Date day) {
    return countOn(campaign, troops, day, day);
}

std::map<Date, Men> strengthsByDay(const Campaign& campaign, NodeId troops, Date lastEvening) {
    const Node& unit = campaign.roster.unitOf(troops);
    std::map<Date, Men> days = Headcount(campaign, unit, lastEvening).replayByDay(campaign.roster.at(troops));
    if (const Merger* merger = mergerOf(campaign, unit.id);
        merger != nullptr && menAtFirst(campaign, troops)) {
        days.erase(days.lower_bound(merger->date), days.end());
        days[merger->date] = 0;
    }
    return days;
}

std::optional<Men> strengthInBattle(const Campaign& campaign, NodeId troops, Date day) {
    Headcount count(campaign, campaign.roster.unitOf(troops), day - 1);
    (void)count.replay(day, Headcount::Kind::Lose);
    return count.of(campaign.roster.at(troops));
}

std::optional<Men> menAtFirst(const Campaign& campaign, NodeId troops) {
    const Node& node = campaign.roster.at(troops);
    const Capture* capture = node.strength ? nullptr : captureThatMade(campaign, troops);
    return capture != nullptr ? strengthAfterEvening(campaign, capture->node, capture->date) : node.strength;
}

std::optional<Men> menBroughtBy(const Campaign& campaign, const Merger& merger) {
    return Headcount::broughtBy(campaign, merger, merger.date);
}

Status checkStrengths(const Campaign& campaign, NodeId troops) {
    const Date never = Date::fromDayNumber(std::numeric_limits<std::int32_t>::max());
    const Node& unit = campaign.roster.unitOf(troops);
    MUSTER_TRY(Headcount(campaign, unit, never).replay(never));
    const std::optional<NodeId> heir = heirOf(campaign, unit.id);
    return heir ? checkStrengths(campaign, *heir) : Status();
}

Status checkMenLeftFor(const Campaign& campaign, const Node& detachment) {
    if (detachment.kind != NodeKind::Detachment || !detachment.strength) {
        return {};
    }
    const Date day = detachment.joins.value_or(campaign.today());
    const auto men = strengthOn(campaign, detachment.parent, day);
    if (!men || (detachment.leaves && *detachment.leaves <= day)) {
        return {};
    }
    Men away = *detachment.strength;
    for (const NodeId other : campaign.roster.children(detachment.parent)) {
        away += other != detachment.id && campaign.firstDay(other) <= day
                    ? strengthOn(campaign, other, day).value_or(0)
                    : 0;
    }
    return away > *men
               ? refuse(Cause::DetachmentsExceedUnit, campaign.roster.at(detachment.parent).name, away, *men)
               : Status();
}

std::vector<StrengthChange> strengthChangesOn(const Campaign& campaign, NodeId troops, Date day) {
    std::vector<StrengthChange> changes;
    for (const NodeId id : campaign.roster.subtree(troops)) {
        const auto entries = campaign.records<StrengthChange>().between(id, day, day);
        changes.insert(changes.end(), entries.begin(), entries.end());
    }
    return changes;
}

std::optional<Men> lossesOn(const Campaign& campaign, NodeId troops, Date day) {
    std::optional<Men> losses;
    for (const StrengthChange& change : strengthChangesOn(campaign, troops, day)) {
        if (change.men < 0) {
            losses = losses.value_or(0) - change.men;
        }
    }
    return losses;
}

LossesByKind byKind(std::span<const StrengthChange> changes) {
    LossesByKind losses;
    for (const StrengthChange& change : changes) {
        if (change.men < 0) {
            losses[change.kind.empty() ? otherLosses : change.kind] -= change.men;
        }
    }
    return losses;
}

LossesByKind lossesSoFar(const Campaign& campaign, NodeId top) {
    std::vector<StrengthChange> all;
    for (const NodeId id : campaign.roster.subtree(top)) {
        if (const auto earlier = campaign.leftOut.earlierLosses.find(id);
            earlier != campaign.leftOut.earlierLosses.end()) {
            for (const auto& [kind, men] : earlier->second) {
                all.push_back({.men = -men, .kind = kind});
            }
        }
        std::ranges::copy(
            campaign.records<StrengthChange>().between(id, campaign.settings.start, campaign.presentDay()),
            std::back_inserter(all));
    }
    return byKind(all);
}

bool suggestsEngagement(const Ruleset& rules, const StrengthChange& change) {
    const LossKind* kind = rules.findLossKind(change.kind);
    return change.men < 0 && !change.byShare && (kind == nullptr || kind->engages);
}

std::optional<Men> menBroughtToBattle(const Campaign& campaign, NodeId troops) {
    if (campaign.roster.find(troops) == nullptr) {
        return std::nullopt;
    }
    const Battle* battle = campaign.openBattleOf(troops);
    return battle != nullptr ? battle->conditionOf(troops).brought()
                             : strengthInBattle(campaign, troops, campaign.today());
}

} // namespace muster
