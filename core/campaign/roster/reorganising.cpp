#include "core/campaign/roster/reorganising.h"

#include "core/campaign/checks.h"
#include "core/campaign/columns/column_entries.h"
#include "core/campaign/columns/column_values.h"
#include "core/campaign/columns/counters.h"
#include "core/campaign/roster/node_checks.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/strength/returns.h"
#include "core/campaign/strength/strength.h"
#include "core/rules/refusal.h"

#include <algorithm>

namespace muster {

namespace {

template <class Entry, class Member>
const Entry* findNaming(const Campaign& campaign, Member Entry::*member, NodeId unit) {
    const Entry* found = nullptr;
    campaign.records<Entry>().table().forEach([&](const std::vector<Entry>& entries) {
        const auto match = std::ranges::find(entries, Member(unit), member);
        found = match != entries.end() ? &*match : found;
    });
    return found;
}

bool isPassedOn(const Campaign& campaign, NodeId unit) {
    return mergerOf(campaign, unit) != nullptr || captureOf(campaign, unit) != nullptr;
}

/// T1: a plain departure comes after the mergers and captures of its day.
Status checkWholeUnitOn(const Campaign& campaign, NodeId id, Date day) {
    MUSTER_TRY(checkUses(campaign, Feature::Calendar));
    const Node* node = campaign.roster.find(id);
    if (node != nullptr && node->kind != NodeKind::Unit) {
        return refuse(Cause::NotAWholeUnit, node->name);
    }
    if (node != nullptr && node->leaves &&
        (*node->leaves < day || (*node->leaves == day && isPassedOn(campaign, id)))) {
        return refuse(Cause::AlreadyLeft, node->name, *node->leaves);
    }
    return checkInService(campaign, id, day);
}

/// A departure that was only planned gives way.
Status leave(Campaign& campaign, NodeId id, Date day) {
    const Node unit = campaign.roster.at(id);
    if (unit.leaves && (*unit.leaves <= campaign.today() || isPassedOn(campaign, id))) {
        return refuse(Cause::LeavesAlready, unit.name, *unit.leaves);
    }
    for (const NodeId member : campaign.roster.subtree(id)) {
        if (const Battle* battle = campaign.openBattleOf(member);
            battle != nullptr && day <= battle->heading.date) {
            MUSTER_TRY(withdrawFromBattle(campaign, member));
        }
    }
    return alterNode(campaign, id, [&](Node& node) {
        node.leaves = day;
        node.leavingReason.clear();
    });
}

bool neverComesBackTo(const Campaign& campaign, NodeId unit) {
    std::set<NodeId> chain;
    for (std::optional<NodeId> next = unit; next && campaign.roster.find(*next) != nullptr;
         next = heirOf(campaign, *next)) {
        if (!chain.insert(*next).second) {
            return false;
        }
    }
    return true;
}

bool isUnitIn(const Roster& roster, NodeId id) {
    return roster.find(id) != nullptr && roster.at(id).kind == NodeKind::Unit;
}

bool fitsTheRoster(const Campaign& campaign, const Merger& merger) {
    const Roster& roster = campaign.roster;
    return isUnitIn(roster, merger.node) && isUnitIn(roster, merger.absorbed) &&
           roster.areOfOneSide(merger.node, merger.absorbed) &&
           roster.at(merger.absorbed).leaves == merger.date &&
           mergerOf(campaign, merger.absorbed) == &merger && neverComesBackTo(campaign, merger.absorbed);
}

bool fitsTheRoster(const Campaign& campaign, const Capture& capture) {
    const Roster& roster = campaign.roster;
    return isUnitIn(roster, capture.node) && roster.at(capture.node).leaves == capture.date &&
           mergerOf(campaign, capture.node) == nullptr &&
           (!capture.prize ||
            (isUnitIn(roster, *capture.prize) && !roster.areOfOneSide(capture.node, *capture.prize) &&
             roster.at(*capture.prize).joins == capture.date &&
             captureThatMade(campaign, *capture.prize) == &capture &&
             neverComesBackTo(campaign, capture.node)));
}

void setDayOf(Campaign& campaign, NodeId id, std::optional<Date> Node::*field, std::optional<Date> day) {
    Node node = campaign.roster.at(id);
    node.*field = day;
    campaign.roster.put(std::move(node));
}

Status moveCapture(Campaign& campaign, Capture capture, Date day) {
    campaign.records<Capture>().erase(capture);
    capture.date = day;
    campaign.records<Capture>().put(capture);
    setDayOf(campaign, capture.node, &Node::leaves, day);
    if (capture.prize) {
        setDayOf(campaign, *capture.prize, &Node::joins, day);
    }
    MUSTER_TRY(checkNode(campaign, capture.node));
    MUSTER_TRY(checkNoChangeAfterLeaving(campaign, capture.node));
    return capture.prize ? checkNode(campaign, *capture.prize) : Status();
}

/// The prize goes too, unless that would lose what was entered for it.
Status takeBack(Campaign& campaign, const Capture& capture) {
    campaign.records<Capture>().erase(capture);
    if (!capture.prize) {
        return {};
    }
    const Node& prize = campaign.roster.at(*capture.prize);
    bool hasEntries = prize.leaves || !figuresSpentBy(campaign, prize.id).empty() || !prize.notes.empty() ||
                      !campaign.roster.children(prize.id).empty();
    campaign.records<Player>().forEach(
        [&](const Player& player) { hasEntries = hasEntries || player.commands.contains(prize.id); });
    forEachLedgerKind([&]<class Entry>() {
        hasEntries = hasEntries || (!isOneOf<Entry, Correction, StrengthCorrection, Spending> &&
                                    !campaign.records<Entry>().of(prize.id).empty());
    });
    return hasEntries ? refuse(Cause::PrizeHasRecord, prize.name, campaign.roster.numberOf(prize.id))
                      : deleteNodes(campaign, {*capture.prize});
}

void keepMenOf(Campaign& campaign, const Campaign& before, const Merger& merger) {
    const auto join = [&](Date day, Men men) {
        if (men > 0) {
            campaign.records<StrengthChange>().add({.node = merger.node,
                                                    .date = day,
                                                    .men = men,
                                                    .note = before.roster.at(merger.absorbed).name});
        }
    };
    join(merger.date, menBroughtBy(before, merger).value_or(0));
    writeOutFiguresOf(campaign, before, merger);
    Campaign unmerged = before;
    unmerged.records<Merger>().erase(merger);
    std::vector<Return> kept = returnsOf(unmerged, merger.node);
    for (const Return& back : returnsOf(before, merger.node)) {
        if (const auto own = std::ranges::find(kept, back); own != kept.end()) {
            kept.erase(own);
        } else {
            join(back.day, back.men);
        }
    }
}

} // namespace

const Merger* mergerOf(const Campaign& campaign, NodeId unit) {
    return campaign.roster.at(unit).leaves ? findNaming(campaign, &Merger::absorbed, unit) : nullptr;
}

const Capture* captureOf(const Campaign& campaign, NodeId unit) {
    const auto captures = campaign.records<Capture>().of(unit);
    return captures.empty() ? nullptr : &captures.front();
}

const Capture* captureThatMade(const Campaign& campaign, NodeId prize) {
    return campaign.roster.at(prize).joins ? findNaming(campaign, &Capture::prize, prize) : nullptr;
}

std::optional<NodeId> heirOf(const Campaign& campaign, NodeId unit) {
    if (const Merger* merger = mergerOf(campaign, unit)) {
        return merger->node;
    }
    const Capture* capture = captureOf(campaign, unit);
    return capture != nullptr ? capture->prize : std::nullopt;
}

std::vector<NodeId> bearersOn(const Campaign& campaign, std::vector<NodeId> bearers, Date day) {
    for (const NodeId id : std::vector(bearers)) {
        if (const Capture* capture = captureOf(campaign, id);
            capture != nullptr && capture->prize && std::ranges::count(bearers, *capture->prize) > 0) {
            std::erase(bearers, capture->date < day ? id : *capture->prize);
        }
    }
    return bearers;
}

Status mergeUnit(Campaign& campaign, NodeId unit, NodeId into, Date day) {
    MUSTER_TRY(checkWholeUnitOn(campaign, unit, day));
    MUSTER_TRY(checkWholeUnitOn(campaign, into, day));
    const Roster& roster = campaign.roster;
    if (unit == into) {
        return refuse(Cause::MergeIntoItself, roster.at(unit).name);
    }
    if (!roster.areOfOneSide(unit, into)) {
        return refuse(Cause::MergeAcrossSides, roster.at(unit).name, roster.at(into).name);
    }
    return atomically(campaign, [&](Campaign& draft) -> Status {
        MUSTER_TRY(leave(draft, unit, day));
        draft.records<Merger>().put({into, day, unit, nextEntryTurn(draft, into, day)});
        return checkMen(strengthOn(draft, into, day).value_or(0));
    });
}

Result<NodeId> captureUnit(Campaign& campaign, NodeId unit, NodeId parent, Date day,
                           const CaptureTerms& terms) {
    MUSTER_TRY(checkWholeUnitOn(campaign, unit, day));
    const Roster& roster = campaign.roster;
    Node prize = blankNode(campaign, NodeKind::Unit, parent, roster.at(unit).name);
    MUSTER_TRY(checkParent(campaign, prize, parent));
    if (roster.areOfOneSide(unit, parent)) {
        return refuse(Cause::CaptureByOwnSide, prize.name, roster.at(parent).name);
    }
    prize.type = roster.at(unit).type;
    prize.startingQuality = terms.quality.value_or(prize.startingQuality);
    prize.strength = terms.men;
    prize.own = roster.at(unit).own;
    // What it has in any other column follows from the capture.
    std::erase_if(prize.own, [&](const auto& entry) {
        return !terms.kept.contains(entry.first) ||
               !campaign.records<OwnColumn>().find(entry.first)->isCounter();
    });
    prize.joins = day;
    prize.surprise = true;
    Capture capture{unit, day};
    for (const OwnColumn* column : ownColumnsOf(campaign)) {
        if (terms.kept.contains(column->id)) {
            capture.kept.insert(column->id);
        }
    }
    return atomically(campaign, [&](Campaign& draft) -> Result<NodeId> {
        MUSTER_TRY(leave(draft, unit, day));
        // It takes its place by its day, as a unit that is transferred does.
        MUSTER_LET(id, addNode(draft, prize));
        Node placed = draft.roster.at(id);
        draft.roster.erase(id);
        placed.position = makeRoomOn(draft, parent, day);
        draft.roster.put(std::move(placed));

        capture.prize = id;
        draft.records<Capture>().put(capture);
        return id;
    });
}

Status followService(Campaign& campaign, const Node& old) {
    const Node node = campaign.roster.at(old.id);
    if (node.joins != old.joins) {
        if (const Capture* capture = findNaming(campaign, &Capture::prize, node.id)) {
            MUSTER_TRY(moveCapture(campaign, *capture, node.joins.value_or(campaign.settings.start)));
        }
    }
    if (node.leaves == old.leaves) {
        return {};
    }
    if (const Capture* capture = captureOf(campaign, node.id)) {
        return node.leaves ? moveCapture(campaign, *capture, *node.leaves)
                           : takeBack(campaign, Capture(*capture));
    }
    if (const Merger* stored = findNaming(campaign, &Merger::absorbed, node.id)) {
        const Merger merger = *stored;
        campaign.records<Merger>().erase(merger);
        if (node.leaves) {
            MUSTER_TRY(checkInService(campaign, merger.node, *node.leaves));
            const int turn = nextEntryTurn(campaign, merger.node, *node.leaves);
            campaign.records<Merger>().put(
                {merger.node, *node.leaves, node.id, merger.turn ? std::optional(turn) : std::nullopt});
        }
        return checkNode(campaign, merger.node);
    }
    return {};
}

void fitReorganisationToRoster(Campaign& campaign, const Campaign& before) {
    const Roster& roster = campaign.roster;
    fitTransfersToRoster(campaign, before);
    for (const Merger& merger : campaign.records<Merger>().all()) {
        if (!roster.areOfOneSide(merger.node, merger.absorbed)) {
            campaign.records<Merger>().erase(merger);
            keepMenOf(campaign, before, merger);
        }
    }
    for (const Capture& capture : before.records<Capture>().all()) {
        const bool hasUnit = roster.find(capture.node) != nullptr;
        const bool hasPrize = capture.prize && roster.find(*capture.prize) != nullptr;
        if (hasPrize && !hasUnit) {
            standAlone(campaign, before, *capture.prize);
        } else if (hasUnit && capture.prize && !hasPrize) {
            campaign.records<Capture>().erase(capture);
            setDayOf(campaign, capture.node, &Node::leaves, std::nullopt);
        }
    }
}

void standAlone(Campaign& campaign, const Campaign& whole, NodeId prize) {
    Node node = campaign.roster.at(prize);
    node.strength = menAtFirst(whole, prize);
    node.own = entriesOn(whole, prize, fromTheStart);
    std::erase_if(node.own, [&](const auto& entry) {
        return campaign.records<OwnColumn>().find(entry.first) == nullptr;
    });
    for (const OwnColumn* counter : countersOf(campaign)) {
        if (const std::int64_t spent = spentWhenTaken(whole, prize, *counter);
            spent > 0 && !isRefilledOn(whole, prize, counter->id, *node.joins)) {
            Spending entry{.node = prize, .date = *node.joins, .column = counter->id};
            const Spending* own = campaign.records<Spending>().find(entry);
            entry.spent = spent + (own != nullptr ? own->spent : 0);
            campaign.records<Spending>().put(entry);
        }
    }
    campaign.roster.put(std::move(node));
}

Status checkReorganisation(const Campaign& campaign, NodeId id) {
    const auto check = [&](const auto& entries) -> Status {
        for (const auto& entry : entries) {
            if (!fitsTheRoster(campaign, entry)) {
                return refuse(Cause::BrokenReorganisation, campaign.roster.at(id).name, entry.date);
            }
        }
        return {};
    };
    MUSTER_TRY(checkTransfers(campaign, id));
    MUSTER_TRY(check(campaign.records<Merger>().of(id)));
    return check(campaign.records<Capture>().of(id));
}

Status checkReorganisation(const Campaign& campaign) {
    MUSTER_TRY(checkTransfers(campaign));
    for (const Merger& merger : campaign.records<Merger>().all()) {
        MUSTER_TRY(checkReorganisation(campaign, merger.node));
    }
    for (const Capture& capture : campaign.records<Capture>().all()) {
        MUSTER_TRY(checkReorganisation(campaign, capture.node));
    }
    return {};
}

bool isStillSecret(const Campaign& campaign, const Node& troops) {
    return troops.joins > campaign.presentDay() && (troops.surprise || troops.kind == NodeKind::Detachment ||
                                                    captureThatMade(campaign, troops.id) != nullptr);
}

} // namespace muster
