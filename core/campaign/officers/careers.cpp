#include "core/campaign/officers/careers.h"

#include <cassert>
#include <map>

namespace muster {
namespace {

std::map<OfficerId, std::vector<Tenure>> tenuresIn(const Campaign& campaign, const std::set<NodeId>& posts) {
    std::map<OfficerId, std::vector<Tenure>> tenures;
    for (const NodeId post : posts) {
        OfficerId holder = noOfficer;
        for (const FieldChange& change : successionOf(campaign, post)) {
            if (change.officer() != holder && holder != noOfficer) {
                std::optional<Date>& until = tenures[holder].back().until;
                until = std::min(change.date, until.value_or(change.date));
            }
            if (change.officer() != holder && change.officer() != noOfficer) {
                tenures[change.officer()].push_back({post, change.date, campaign.lastDay(post)});
            }
            holder = change.officer();
        }
    }
    for (auto& officer : tenures) {
        std::ranges::stable_sort(officer.second, {}, &Tenure::from);
    }
    return tenures;
}

} // namespace

bool hasOfficers(const Campaign& campaign) {
    return !campaign.records<Officer>().isEmpty();
}

const Officer& officerOf(const Campaign& campaign, OfficerId id) {
    const Officer* officer = campaign.records<Officer>().find(id);
    assert(officer != nullptr);
    return *officer;
}

OfficerStanding fateOn(const Campaign& campaign, OfficerId id, Date day) {
    OfficerStanding standing;
    for (const FateEntry& entry : campaign.records<FateEntry>().between(id, campaign.settings.start, day)) {
        if (entry.isReturn()) {
            standing = {};
            continue;
        }
        if (entry.leaves != Whereabouts::OnDuty && entry.leaves >= standing.whereabouts()) {
            standing.absence = &entry;
        }
        // O5: a captive stays a captive, whatever wound is recorded later.
        standing.fall = standing.whereabouts() == Whereabouts::Captive ? standing.absence : &entry;
    }
    return standing;
}

OfficerStanding officerOn(const Campaign& campaign, OfficerId id, Date day) {
    const Date start = campaign.settings.start;
    OfficerStanding standing = fateOn(campaign, id, day);
    standing.unwounded = officerOf(campaign, id).ratings;
    for (const OfficerRoll& roll : campaign.records<OfficerRoll>().between(id, start, day)) {
        if (campaign.isClosed(roll.date)) {
            improve(standing.unwounded, roll.dice);
        }
    }
    int latestWound = 0;
    for (const FateEntry& entry : campaign.records<FateEntry>().between(id, start, day)) {
        if (entry.isReturn() || entry.wound > 0) {
            latestWound = entry.wound;
        }
    }
    standing.ratings = wounded(standing.unwounded, latestWound);
    return standing;
}

std::vector<FateEntry> fatesBetween(const Campaign& campaign, Date first, Date last) {
    std::vector<FateEntry> fates = campaign.records<FateEntry>().all();
    std::erase_if(fates, [&](const FateEntry& fate) { return fate.date < first || fate.date > last; });
    std::ranges::stable_sort(fates, {}, &FateEntry::date);
    return fates;
}

bool isPostOn(const Campaign& campaign, NodeId post, Date day) {
    return day <= campaign.lastDay(post).value_or(day);
}

std::vector<NodeId> postsOn(const Campaign& campaign, OfficerId id, Date day) {
    std::vector<NodeId> posts = campaign.roster.subtree(officerOf(campaign, id).side);
    std::erase_if(posts, [&](NodeId post) {
        return holderOn(campaign, post, day) != id || !isPostOn(campaign, post, day);
    });
    return posts;
}

std::vector<PostedOfficer> officersOn(const Campaign& campaign, Date day) {
    std::vector<PostedOfficer> officers;
    if (!hasOfficers(campaign)) {
        return officers;
    }
    std::map<OfficerId, std::size_t> places;
    std::set<OfficerId> goneWithTheirUnits;
    const auto entryOf = [&](OfficerId id) -> PostedOfficer& {
        const auto [place, isNew] = places.emplace(id, officers.size());
        return isNew ? officers.emplace_back(PostedOfficer{id}) : officers[place->second];
    };
    for (const NodeId side : campaign.roster.sides()) {
        for (const NodeId post : campaign.roster.subtree(side)) {
            if (const OfficerId id = holderOn(campaign, post, day);
                id != noOfficer && isPostOn(campaign, post, day)) {
                entryOf(id).posts.push_back(post);
            } else if (campaign.leftOut.handedOver.contains(post)) {
                goneWithTheirUnits.insert(id);
            }
        }
        campaign.records<Officer>().forEach([&](const Officer& officer) {
            if (officer.side == side && !goneWithTheirUnits.contains(officer.id)) {
                entryOf(officer.id);
            }
        });
    }
    return officers;
}

std::vector<Tenure> tenuresOf(const Campaign& campaign, OfficerId id) {
    return tenuresIn(campaign, postsEverGiven(campaign, id))[id];
}

std::map<OfficerId, std::vector<Tenure>> tenuresByOfficer(const Campaign& campaign) {
    const std::vector<NodeId> posts = campaign.roster.subtree();
    return tenuresIn(campaign, {posts.begin(), posts.end()});
}

std::vector<FieldChange> appointmentsOf(const Campaign& campaign, OfficerId id) {
    std::vector<FieldChange> appointments;
    campaign.records<FieldChange>().table().forEach([&](const std::vector<FieldChange>& changes) {
        std::ranges::copy_if(changes, std::back_inserter(appointments),
                             [&](const FieldChange& change) { return change.officer() == id; });
    });
    return appointments;
}

std::set<NodeId> postsEverGiven(const Campaign& campaign, OfficerId id) {
    std::set<NodeId> posts;
    std::ranges::transform(appointmentsOf(campaign, id), std::inserter(posts, posts.end()),
                           &FieldChange::node);
    return posts;
}

std::vector<NodeId> postsDuring(const Campaign& campaign, OfficerId officer, Date day) {
    return postsDuring(tenuresOf(campaign, officer), day);
}

std::vector<NodeId> postsDuring(std::span<const Tenure> tenures, Date day) {
    std::vector<NodeId> posts;
    for (const Tenure& tenure : tenures) {
        if (tenure.from <= day && day <= tenure.until.value_or(day) &&
            std::ranges::count(posts, tenure.post) == 0) {
            posts.push_back(tenure.post);
        }
    }
    return posts;
}

std::vector<std::size_t> OfficerEvening::gains() const {
    std::vector<std::size_t> risen;
    for (std::size_t i = 0; i < after.size(); ++i) {
        if (after[i] > before[i]) {
            risen.push_back(i);
        }
    }
    return risen;
}

std::vector<OfficerEvening> eveningsOf(const Campaign& campaign, OfficerId id, Date first, Date last) {
    std::vector<OfficerEvening> evenings;
    OfficerFigures ratings = officerOf(campaign, id).ratings;
    for (const OfficerRoll& roll :
         campaign.records<OfficerRoll>().between(id, campaign.settings.start, last)) {
        if (roll.dice.empty() || !campaign.isClosed(roll.date)) {
            continue;
        }
        if (roll.date >= first) {
            evenings.push_back({id, roll.date, roll.dice, ratings, ratings});
            improve(evenings.back().after, roll.dice);
        }
        improve(ratings, roll.dice);
    }
    return evenings;
}

std::optional<OfficerEvening> lastEveningOf(const Campaign& campaign, OfficerId id) {
    auto evenings = eveningsOf(campaign, id, campaign.today() - 1, campaign.today() - 1);
    return evenings.empty() ? std::nullopt : std::optional(std::move(evenings.front()));
}

} // namespace muster
