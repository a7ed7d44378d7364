#include "core/wording/march_lines.h"

#include "core/campaign/columns/counters.h"
#include "core/campaign/roster/service_events.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/scores/standings.h"
#include "core/campaign/strength/strength.h"
#include "core/fields/roster_fields.h"
#include "core/parsing/loss_text.h"
#include "core/text/text.h"

namespace muster {
namespace {

/// What befell some nodes on one day.
struct March {
    std::vector<NodeId> nodes;
    QStringList entries;
    std::vector<StrengthChange> losses;
    std::set<ColumnId> refilled;
    bool isNews = false; ///< T2: not if every entry repeats what was there

    void add(const March& other) {
        nodes.insert(nodes.end(), other.nodes.begin(), other.nodes.end());
        entries = other.entries;
        losses.insert(losses.end(), other.losses.begin(), other.losses.end());
        refilled.insert(other.refilled.begin(), other.refilled.end());
        isNews = isNews || other.isNews;
    }
};

QString describeEntry(const OwnColumn& column, const ColumnEntry& entry) {
    const QString value = formatReading(asReading(entry.value));
    if (entry.adds) {
        return formatted(value.startsWith(u'−') ? "%1 %2" : "%1 +%2", column.name, value);
    }
    return entry.value ? formatted("%1: %2", column.name, value)
                       : formatted(Text::tr("%1 cleared"), column.name);
}

std::map<Date, March> marchesOf(const Campaign& campaign, NodeId id, Date first, Date last) {
    std::map<Date, March> days;
    for (const FieldChange& change : campaign.records<FieldChange>().between(id, first, last)) {
        if (const OwnColumn* column = campaign.records<OwnColumn>().find(change.ownColumn())) {
            days[change.date].entries << describeEntry(*column, *change.as<ColumnEntry>());
        }
    }
    for (const ServiceEvent& event :
         days.empty() ? std::vector<ServiceEvent>() : columnEventsOf(campaign, id)) {
        if (const auto march = days.find(event.day); march != days.end()) {
            march->second.isNews = true;
        }
    }
    for (const StrengthChange& change : campaign.records<StrengthChange>().between(id, first, last)) {
        if (change.byShare && change.men < 0) {
            days[change.date].losses.push_back(change);
            days[change.date].isNews = true;
        }
    }
    for (const Spending& entry : campaign.records<Spending>().between(id, first, last)) {
        if (entry.action == refillAction && figureOf(campaign, entry) < 0) {
            days[entry.date].refilled.insert(entry.column);
            days[entry.date].isNews = true;
        }
    }
    return days;
}

NodeId lowestAboveAll(const Campaign& campaign, const std::vector<NodeId>& nodes, Date day) {
    const auto isUnder = [&](NodeId id, NodeId top) {
        while (id != top && id != rosterRoot) {
            id = parentOn(campaign, id, day);
        }
        return id == top;
    };
    NodeId top = nodes.front();
    for (const NodeId id : nodes) {
        while (!isUnder(id, top)) {
            top = parentOn(campaign, top, day);
        }
    }
    return top;
}

MarchLine lineOfMarch(const Campaign& campaign, Date day, const March& march) {
    const NodeId top = lowestAboveAll(campaign, march.nodes, day);
    const QString name = toQt(campaign.roster.at(top).name);
    const auto units = static_cast<int>(march.nodes.size());
    const bool isWhole =
        units == 1 || units >= std::ranges::count_if(campaign.roster.troops(top), [&](NodeId id) {
                          const Node& node = campaign.roster.at(id);
                          return node.kind == NodeKind::Unit &&
                                 presenceOn(campaign, id, day) == Presence::Present &&
                                 parentOn(campaign, id, day) == node.parent;
                      });
    QStringList parts;
    if (const LossesByKind losses = byKind(march.losses); !losses.empty()) {
        const QString men = describeLosses(campaign.rules, losses);
        const QString lost =
            losses.size() > losses.count(otherLosses) ? men : formatted(Text::tr("%1 lost"), men);
        const std::string& note = march.losses.front().note;
        parts << (note.empty() ? lost : formatted("%1 (%2)", lost, note));
    }
    parts << march.entries;
    for (const ColumnId column : march.refilled) {
        parts << formatted(Text::tr("%1 refilled"), campaign.records<OwnColumn>().find(column)->name);
    }
    return {day, top, isWhole ? name : formatted(Text::tr("%1 units of %2"), units, name), parts.join("; ")};
}

} // namespace

std::vector<MarchLine> marchLinesOf(const Campaign& campaign, Date first, Date last) {
    const Roster& roster = campaign.roster;
    std::vector<MarchLine> lines;
    for (const NodeId side : roster.sides()) {
        std::map<std::pair<Date, QString>, March> marches;
        // A formation whose units have entries on a day is told of by their line.
        std::set<std::pair<Date, NodeId>> told;
        std::vector<NodeId> lowestFirst = roster.subtree(side);
        std::ranges::reverse(lowestFirst);
        for (const NodeId id : lowestFirst) {
            for (auto& [day, march] : marchesOf(campaign, id, first, last)) {
                if (roster.at(id).isTroops() || !told.contains({day, id})) {
                    march.nodes = {id};
                    marches[{day, march.entries.join('\n')}].add(march);
                }
                for (NodeId above = id; above != rosterRoot && !march.entries.isEmpty();
                     above = parentOn(campaign, above, day)) {
                    told.emplace(day, above);
                }
            }
        }
        for (const auto& [key, march] : marches) {
            if (march.isNews) {
                lines.push_back(lineOfMarch(campaign, key.first, march));
            }
        }
    }
    std::ranges::stable_sort(lines, {}, &MarchLine::day);
    return lines;
}

} // namespace muster
