#include "core/campaign/roster/service_events.h"

#include "core/campaign/columns/column_entries.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/strength/strength.h"

#include <algorithm>

namespace muster {

namespace {

void addFieldChanges(const Campaign& campaign, NodeId id, std::vector<ServiceEvent>& events) {
    for (const Date day : daysOfChange(campaign, id)) {
        const ServiceEvent::Transferred transfer{parentOn(campaign, id, day - 1),
                                                 parentOn(campaign, id, day)};
        if (transfer.from != transfer.to) {
            events.push_back({id, day, transfer});
        }
        const ServiceEvent::NewCommander command{commanderOn(campaign, id, day - 1),
                                                 commanderOn(campaign, id, day)};
        if (command.was != command.is) {
            events.push_back({id, day, command});
        }
    }
}

} // namespace

std::optional<ServiceEvent> leavingOf(const Campaign& campaign, NodeId troops) {
    const Node& node = campaign.roster.at(troops);
    if (!node.leaves) {
        return std::nullopt;
    }
    ServiceEvent event{troops, *node.leaves, ServiceEvent::Left{node.leavingReason}};
    if (campaign.leftOut.handedOver.contains(troops)) {
        event.what = ServiceEvent::HandedOver();
    } else if (const Merger* merger = mergerOf(campaign, troops)) {
        event.what = ServiceEvent::MergedInto{merger->node};
    } else if (const Capture* capture = captureOf(campaign, troops)) {
        event.what = ServiceEvent::Captured{
            capture->prize ? std::optional(campaign.roster.sideOf(*capture->prize).id) : std::nullopt};
    }
    return event;
}

std::vector<ServiceEvent> eventsOf(const Campaign& campaign, NodeId id) {
    std::vector<ServiceEvent> events;
    if (const std::optional<Date> joins = campaign.roster.at(id).joins) {
        events.push_back({id, *joins,
                          ServiceEvent::Joined{parentOn(campaign, id, *joins), menAtFirst(campaign, id),
                                               captureThatMade(campaign, id) != nullptr}});
    }
    addFieldChanges(campaign, id, events);
    for (const StrengthChange& change : campaign.records<StrengthChange>().of(id)) {
        if (change.men > 0) {
            events.push_back({id, change.date, ServiceEvent::Reinforced{change.men, change.note}});
        }
    }
    for (const Merger& merger : campaign.records<Merger>().of(id)) {
        events.push_back(
            {id, merger.date, ServiceEvent::TookIn{merger.absorbed, menBroughtBy(campaign, merger)}});
    }
    if (std::optional<ServiceEvent> leaving = leavingOf(campaign, id)) {
        events.push_back(std::move(*leaving));
    }
    std::ranges::stable_sort(events, {}, &ServiceEvent::day);
    return events;
}

std::vector<ServiceEvent> columnEventsOf(const Campaign& campaign, NodeId id) {
    std::vector<ServiceEvent> events;
    campaign.records<OwnColumn>().forEach([&](const OwnColumn& column) {
        const std::vector<ValueFrom> values = valuesOverTime(campaign, id, column);
        for (std::size_t i = 1; i < values.size(); ++i) {
            events.push_back(
                {id, values[i].day, ServiceEvent::Entered{column.id, values[i - 1].value, values[i].value}});
        }
    });
    return events;
}

std::vector<ServiceEvent> eventsBetween(const Campaign& campaign, Date first, Date last) {
    std::vector<ServiceEvent> events;
    for (const NodeId id : campaign.roster.subtree()) {
        std::ranges::copy_if(
            eventsOf(campaign, id), std::back_inserter(events),
            [&](const ServiceEvent& event) { return first <= event.day && event.day <= last; });
    }
    return events;
}

} // namespace muster
