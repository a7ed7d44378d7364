#include "core/campaign/roster/timeline.h"

#include "core/campaign/officers/careers.h"

#include <algorithm>
#include <limits>

namespace muster {

namespace {

using Moment = std::pair<Date, int>;

Moment momentOf(const auto& entry) {
    return {entry.date, entry.turn};
}

/// The change of a field that holds on a day, or null if the node's own value does.
template <class Value>
const FieldChange* changeInForce(const Campaign& campaign, NodeId id, Date day) {
    const FieldChange* found = nullptr;
    for (const FieldChange& change : campaign.records<FieldChange>().of(id)) {
        if (change.as<Value>() != nullptr && change.date <= std::max(day, fromTheStart)) {
            found = &change;
        }
    }
    return found;
}

/// When a fall or a relief takes the officer from the post that this change gave him.
std::optional<Moment> endOfAppointment(const Campaign& campaign, const FieldChange& appointment) {
    std::optional<Moment> end;
    const auto consider = [&](Moment moment) {
        if (moment > momentOf(appointment) && isPostOn(campaign, appointment.node, moment.first)) {
            end = std::min(end.value_or(moment), moment);
        }
    };
    for (const FateEntry& fate : campaign.records<FateEntry>().of(appointment.officer())) {
        if (fate.leaves != Whereabouts::OnDuty) {
            consider(momentOf(fate));
        }
    }
    for (const Relief& relief : campaign.records<Relief>().of(appointment.officer())) {
        if (relief.post.value_or(appointment.node) == appointment.node) {
            consider(momentOf(relief));
        }
    }
    return end;
}

/// A place under some parent, and the day from which it is taken.
struct Taken {
    int position = 0;
    Date from;
    bool byTransfer = false;
};

/// Those that a dated change gives, on any day.
std::vector<Taken> datedPlacesUnder(const Campaign& campaign, NodeId parent) {
    std::vector<Taken> places;
    campaign.records<FieldChange>().table().forEach([&](const std::vector<FieldChange>& changes) {
        for (const FieldChange& change : changes) {
            if (const auto* place = change.as<Placement>(); place != nullptr && place->parent == parent) {
                const bool byTransfer = change.date != fromTheStart;
                places.push_back(
                    {place->position, byTransfer ? change.date : campaign.firstDay(change.node), byTransfer});
            }
        }
    });
    return places;
}

/// Moves along all that stand at the position or after it, on any day.
int openPlace(Campaign& campaign, NodeId parent, int position) {
    const auto children = campaign.roster.children(parent);
    const auto staying = std::find_if(children.rbegin(), children.rend(),
                                      [&](NodeId id) { return campaign.roster.at(id).position < position; });
    for (const NodeId id : std::vector(children.rbegin(), staying)) {
        Node sibling = campaign.roster.at(id);
        ++sibling.position;
        campaign.roster.put(std::move(sibling));
    }
    for (FieldChange change : campaign.records<FieldChange>().all()) {
        if (auto* place = std::get_if<Placement>(&change.value);
            place != nullptr && place->parent == parent && place->position >= position) {
            ++place->position;
            campaign.records<FieldChange>().put(std::move(change));
        }
    }
    return position;
}

template <class Precedes>
int openPlaceAfter(Campaign& campaign, NodeId parent, Precedes precedes) {
    const auto children = campaign.roster.children(parent);
    const auto last = std::find_if(children.rbegin(), children.rend(), [&](NodeId id) {
        return changeInForce<Placement>(campaign, id, campaign.today()) == nullptr &&
               precedes({campaign.roster.at(id).position, campaign.firstDay(id)});
    });
    int position = last != children.rend() ? campaign.roster.at(*last).position + 1 : 0;
    for (const Taken& place : datedPlacesUnder(campaign, parent)) {
        position = precedes(place) ? std::max(position, place.position + 1) : position;
    }
    return openPlace(campaign, parent, position);
}

std::vector<FieldChange> changesLike(const Campaign& campaign, const FieldChange& like) {
    std::vector<FieldChange> changes;
    std::ranges::copy_if(
        campaign.records<FieldChange>().of(like.node), std::back_inserter(changes),
        [&](const FieldChange& change) { return change.value.index() == like.value.index(); });
    return changes;
}

} // namespace

Placement placeOn(const Campaign& campaign, NodeId id, Date day) {
    std::optional<Placement> place;
    for (const FieldChange& change :
         campaign.records<FieldChange>().between(id, fromTheStart, std::max(day, fromTheStart))) {
        // A transfer to where it stands already does not move it along the list.
        if (const auto* next = change.as<Placement>();
            next != nullptr && (!place || place->parent != next->parent)) {
            place = *next;
        }
    }
    return place ? *place : Placement{campaign.roster.at(id).parent, campaign.roster.at(id).position};
}

OfficerId holderOn(const Campaign& campaign, NodeId post, Date day) {
    const FieldChange* change = changeInForce<Commander>(campaign, post, day);
    if (change == nullptr || change->officer() == noOfficer) {
        return noOfficer;
    }
    const std::optional<Moment> end = endOfAppointment(campaign, *change);
    return end && end->first <= day ? noOfficer : change->officer();
}

std::string commanderOn(const Campaign& campaign, NodeId id, Date day) {
    if (const OfficerId holder = holderOn(campaign, id, day); holder != noOfficer) {
        return officerOf(campaign, holder).name;
    }
    const FieldChange* change = changeInForce<Commander>(campaign, id, day);
    return change != nullptr ? change->as<Commander>()->name : campaign.roster.at(id).commander;
}

std::vector<FieldChange> successionOf(const Campaign& campaign, NodeId post) {
    const std::vector<FieldChange> changes = changesLike(campaign, {.node = post, .value = Commander()});
    std::vector<FieldChange> succession;
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        succession.push_back(*change);
        const std::optional<Moment> end = endOfAppointment(campaign, *change);
        if (end && (change + 1 == changes.end() || *end < momentOf(change[1]))) {
            succession.push_back({post, end->first, Commander(), end->second});
        }
    }
    return succession;
}

std::set<Date> daysOfChange(const Campaign& campaign, NodeId id) {
    std::set<Date> days;
    std::ranges::transform(campaign.records<FieldChange>().of(id), std::inserter(days, days.end()),
                           &FieldChange::date);
    std::ranges::transform(successionOf(campaign, id), std::inserter(days, days.end()), &FieldChange::date);
    days.erase(days.begin(), days.upper_bound(campaign.settings.start));
    return days;
}

bool hasHadOfficer(const Campaign& campaign, NodeId post, Date day) {
    return std::ranges::any_of(campaign.records<FieldChange>().of(post), [&](const FieldChange& change) {
        return change.officer() != noOfficer && change.date <= day;
    });
}

void putChange(Campaign& campaign, const FieldChange& change) {
    if (changesLike(campaign, change).empty()) {
        const Node& node = campaign.roster.at(change.node);
        FieldChange first{node.id, fromTheStart, Placement{node.parent, node.position}};
        if (change.as<Commander>() != nullptr) {
            first.value = Commander{node.commander};
        }
        campaign.records<FieldChange>().put(std::move(first));
    }
    campaign.records<FieldChange>().put(change);
    bringToDay(campaign, change.node, campaign.today());
}

void eraseChange(Campaign& campaign, const FieldChange& change) {
    campaign.records<FieldChange>().erase(change);
    bringToDay(campaign, change.node, campaign.today());
    if (const auto left = changesLike(campaign, change);
        left.size() == 1 && left.front().date == fromTheStart) {
        campaign.records<FieldChange>().erase(left.front());
    }
}

void correctPlace(Campaign& campaign, NodeId id, Placement place) {
    Node node = campaign.roster.at(id);
    std::vector<FieldChange> changes = changesLike(campaign, {.node = id, .value = place});
    std::erase_if(changes, [&](const FieldChange& change) { return change.date > campaign.today(); });
    for (; !changes.empty() && changes.back().as<Placement>()->parent == node.parent; changes.pop_back()) {
        changes.back().value = place;
        campaign.records<FieldChange>().put(changes.back());
    }
    node.parent = place.parent;
    node.position = place.position;
    campaign.roster.put(std::move(node));
    bringToDay(campaign, id, campaign.today());
}

void bringToDay(Campaign& campaign, NodeId id, Date day) {
    const Node& held = campaign.roster.at(id);
    const Placement place = placeOn(campaign, id, day);
    std::string commander = commanderOn(campaign, id, day);
    if (place != Placement{held.parent, held.position} || commander != held.commander) {
        Node node = held;
        node.parent = place.parent;
        node.position = place.position;
        node.commander = std::move(commander);
        campaign.roster.put(std::move(node));
    }
}

void bringAllToDay(Campaign& campaign, Date day) {
    campaign.records<FieldChange>().table().forEach([&](const std::vector<FieldChange>& changes) {
        if (!changes.empty()) {
            bringToDay(campaign, changes.front().node, day);
        }
    });
}

int makeRoom(Campaign& campaign, NodeId parent, std::optional<NodeId> before, std::optional<Date> day) {
    if (const Node* next = before ? campaign.roster.find(*before) : nullptr;
        next != nullptr && next->parent == parent) {
        return openPlace(campaign, parent, next->position);
    }
    return openPlaceAfter(campaign, parent, [&](const Taken& place) {
        return !place.byTransfer || !day || place.from <= *day;
    });
}

int makeRoomOn(Campaign& campaign, NodeId parent, Date day) {
    return openPlaceAfter(campaign, parent, [&](const Taken& place) { return place.from <= day; });
}

} // namespace muster
