#include "core/campaign/unit_record.h"

#include "core/campaign/checks.h"
#include "core/campaign/columns/column_entries.h"
#include "core/campaign/columns/column_values.h"
#include "core/campaign/columns/counters.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/roster/transfers.h"
#include "core/campaign/scores/score_edits.h"
#include "core/rules/refusal.h"

#include <algorithm>

namespace muster {

namespace {

Date dateOf(const RecordLine& line) {
    return std::visit([](const auto& entry) { return entry.date; }, line);
}

Departure departureOf(const Campaign& campaign, NodeId troops) {
    const Node& node = campaign.roster.at(troops);
    Departure departure{.node = troops, .date = *node.leaves, .reason = node.leavingReason};
    if (const Merger* merger = mergerOf(campaign, troops)) {
        departure.way = Departure::Way::Merger;
        departure.into = merger->node;
    } else if (const Capture* capture = captureOf(campaign, troops)) {
        departure.way = Departure::Way::Capture;
        departure.prizeMen = capture->prize ? campaign.roster.at(*capture->prize).strength : std::nullopt;
    }
    return departure;
}

template <class Entry>
const Entry* entryIn(const std::optional<RecordLine>& line) {
    return line ? std::get_if<Entry>(&*line) : nullptr;
}

/// The lines of one kind on one side of the amendments.
template <class Entry>
std::vector<Entry> entriesIn(const std::vector<Amendment>& amendments,
                             std::optional<RecordLine> Amendment::*side) {
    std::vector<Entry> entries;
    for (const Amendment& amendment : amendments) {
        if (const auto* entry = entryIn<Entry>(amendment.*side)) {
            entries.push_back(*entry);
        }
    }
    return entries;
}

Status checkAmendable(const Campaign& campaign, const std::vector<RecordLine>& record,
                      const RecordLine& line) {
    if (std::ranges::count(record, line) == 0) {
        return refuse(Cause::EntryChangedMeanwhile, dateOf(line));
    }
    const auto* spending = std::get_if<Spending>(&line);
    const Battle* battle = spending != nullptr ? campaign.battles.find(spending->battle) : nullptr;
    return battle != nullptr && battle->heading.open ? refuse(Cause::SpentInOpenBattle, battle->heading.name)
                                                     : Status();
}

Status amendDeparture(Campaign& campaign, const Departure& was, const Departure* is) {
    const auto setLeaving = [&](std::optional<Date> day, const std::string& reason) {
        return alterNode(campaign, was.node, [&](Node& node) {
            node.leaves = day;
            node.leavingReason = reason;
        });
    };
    if (is == nullptr) {
        return setLeaving(std::nullopt, {});
    }
    if (is->into != was.into) {
        MUSTER_TRY(setLeaving(std::nullopt, {}));
        return mergeUnit(campaign, was.node, is->into, is->date);
    }
    MUSTER_TRY(setLeaving(is->date, is->reason));
    const std::optional<NodeId> prize = heirOf(campaign, was.node);
    return prize && is->prizeMen != was.prizeMen
               ? alterNode(campaign, *prize, [&](Node& node) { node.strength = is->prizeMen; })
               : Status();
}

/// Troops that are to stay longer do so before their other lines change, and the rest leave after that.
Status amendDepartures(Campaign& campaign, const std::vector<Amendment>& amendments, bool stayingLonger) {
    for (const Amendment& amendment : amendments) {
        const auto* was = entryIn<Departure>(amendment.was);
        const auto* is = entryIn<Departure>(amendment.is);
        if (was != nullptr && stayingLonger == (is == nullptr || is->date > was->date)) {
            MUSTER_TRY(amendDeparture(campaign, *was, is));
        }
    }
    return {};
}

/// An entry that stays on its day keeps its turn there.
Status amendEntry(Campaign& campaign, const FieldChange* was, const FieldChange& is) {
    if (was == nullptr || was->key() != is.key()) {
        return enterFrom(campaign, is.node, is.date, *is.as<ColumnEntry>());
    }
    campaign.records<FieldChange>().put(is);
    return checkOwnValues(campaign, campaign.roster.at(is.node));
}

/// All the old transfers go first, so that two may change days.
Status amendFieldChanges(Campaign& campaign, const std::vector<Amendment>& amendments) {
    for (const FieldChange& was : entriesIn<FieldChange>(amendments, &Amendment::was)) {
        if (was.as<Placement>() != nullptr) {
            eraseChange(campaign, was);
        } else if (was.as<ColumnEntry>() != nullptr) {
            campaign.records<FieldChange>().erase(was);
        }
    }
    for (const Amendment& amendment : amendments) {
        const auto* was = entryIn<FieldChange>(amendment.was);
        const auto* is = entryIn<FieldChange>(amendment.is);
        if (is != nullptr && is->as<Placement>() != nullptr) {
            MUSTER_TRY(transferNodes(campaign, {is->node}, is->as<Placement>()->parent, is->date));
        } else if (is != nullptr && is->as<ColumnEntry>() != nullptr) {
            MUSTER_TRY(amendEntry(campaign, was, *is));
        } else if (was != nullptr && is != nullptr) {
            MUSTER_TRY(amendCommand(campaign, *was, is->as<Commander>()->name, is->date));
        } else if (was != nullptr && was->as<Commander>() != nullptr) {
            withdrawCommand(campaign, *was);
        }
    }
    return checkTransfers(campaign);
}

} // namespace

std::vector<RecordLine> recordOf(const Campaign& campaign, NodeId id) {
    std::vector<RecordLine> lines;
    const auto add = [&](const auto& entries) { lines.insert(lines.end(), entries.begin(), entries.end()); };
    if (const Capture* capture = captureThatMade(campaign, id)) {
        lines.emplace_back(departureOf(campaign, capture->node));
    }
    for (const NodeId member :
         campaign.roster.at(id).isTroops() ? campaign.roster.subtree(id) : std::vector{id}) {
        for (const FieldChange& change : campaign.records<FieldChange>().of(member)) {
            if (change.date != fromTheStart) {
                lines.emplace_back(change);
            }
        }
        add(campaign.records<StrengthChange>().of(member));
        add(campaign.uses(Feature::Quality) ? campaign.records<Score>().of(member)
                                            : std::span<const Score>());
        add(campaign.records<Spending>().of(member));
        for (const Merger& merger : campaign.records<Merger>().of(member)) {
            lines.emplace_back(departureOf(campaign, merger.absorbed));
        }
        if (campaign.roster.at(member).leaves) {
            lines.emplace_back(departureOf(campaign, member));
        }
    }
    std::ranges::stable_sort(lines, {}, dateOf);
    return lines;
}

Status amendRecord(Campaign& campaign, NodeId id, const std::vector<Amendment>& amendments) {
    if (campaign.roster.find(id) == nullptr) {
        return refuse(Cause::UnknownNode);
    }
    const std::vector<RecordLine> record = recordOf(campaign, id);
    for (const Amendment& amendment : amendments) {
        MUSTER_TRY(amendment.was ? checkAmendable(campaign, record, *amendment.was) : Status());
    }
    constexpr auto was = &Amendment::was;
    constexpr auto is = &Amendment::is;
    return atomically(campaign, [&](Campaign& draft) -> Status {
        MUSTER_TRY(amendDepartures(draft, amendments, true));
        MUSTER_TRY(amendFieldChanges(draft, amendments));
        MUSTER_TRY(replaceScores(draft, entriesIn<Score>(amendments, was), entriesIn<Score>(amendments, is)));
        MUSTER_TRY(replaceStrengthChanges(draft, entriesIn<StrengthChange>(amendments, was),
                                          entriesIn<StrengthChange>(amendments, is)));
        // A spending that lands on another's day and action adds to it.
        std::vector<Spending> spent = entriesIn<Spending>(amendments, is);
        const std::vector<Spending> gone = entriesIn<Spending>(amendments, was);
        for (const RecordLine& line : record) {
            if (const auto* kept = std::get_if<Spending>(&line);
                kept != nullptr && std::ranges::count(gone, *kept) == 0) {
                spent.push_back(*kept);
            }
        }
        MUSTER_TRY(replaceSpendings(draft, gone, spent));
        return amendDepartures(draft, amendments, false);
    });
}

} // namespace muster
