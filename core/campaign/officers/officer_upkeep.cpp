#include "core/campaign/officers/officer_upkeep.h"

#include "core/campaign/officers/officer_checks.h"
#include "core/campaign/officers/officer_dice.h"
#include "core/campaign/officers/officer_edits.h"
#include "core/campaign/officers/posts.h"
#include "core/rules/refusal.h"
#include "core/rules/same_name.h"

#include <set>

namespace muster {
namespace {

using Names = std::vector<std::string>;
using Renamings = std::map<std::string, std::string>;

std::vector<Officer> copyOfOfficers(const Campaign& campaign) {
    std::vector<Officer> officers;
    campaign.records<Officer>().forEach([&](const Officer& officer) { officers.push_back(officer); });
    return officers;
}

std::optional<std::size_t> placeOfName(const Names& names, const std::string& name) {
    const auto found =
        std::ranges::find_if(names, [&](const std::string& one) { return isSameName(one, name); });
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

/// For each old name, its place among the new, if it has one. A new name takes over from the one in its
/// place.
Result<std::vector<std::optional<std::size_t>>> newPlaces(const Names& from, const Names& to) {
    std::vector<std::optional<std::size_t>> places;
    std::size_t kept = 0;
    bool moved = false;
    for (const std::string& name : from) {
        const auto place = placeOfName(to, name);
        kept += place ? 1 : 0;
        moved = moved || (place && *place != places.size());
        places.push_back(place);
    }
    if (moved && kept < from.size() && kept < to.size()) {
        return refuse(Cause::RenamedAndMoved);
    }
    for (std::size_t i = 0; i < std::min(from.size(), to.size()); ++i) {
        if (!places[i] && std::ranges::count(places, std::optional(i)) == 0) {
            places[i] = i;
        }
    }
    return places;
}

/// Puts each figure in its attribute's new place among `moved`.
Result<OfficerFigures> rearranged(const Campaign& campaign, const Officer& officer,
                                  const OfficerFigures& figures,
                                  const std::vector<std::optional<std::size_t>>& places,
                                  OfficerFigures moved) {
    const int faces = campaign.rules.officers.faces;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        if (places[i] && figures[i] > faces) {
            return refuse(Cause::OfficerOutsideDie, officer.name, figures[i], faces);
        }
        if (places[i]) {
            moved[*places[i]] = figures[i];
        }
    }
    return moved;
}

void fitWounds(Campaign& campaign, OfficerId id, const Renamings& renamed) {
    const auto entries = campaign.records<FateEntry>().of(id);
    for (FateEntry entry : std::vector(entries.begin(), entries.end())) {
        const std::string name = renamed.contains(entry.fate) ? renamed.at(entry.fate) : entry.fate;
        for (const Fate& fate : campaign.rules.officers.fates) {
            if (isSameName(fate.name, name)) {
                entry.fate = fate.name;
                entry.wound = fate.wound;
                campaign.records<FateEntry>().put(entry);
            }
        }
    }
}

} // namespace

void fitOfficersToRoster(Campaign& campaign) {
    std::map<OfficerId, std::set<NodeId>> postsEverHeld;
    for (const FieldChange& change : campaign.records<FieldChange>().all()) {
        postsEverHeld[change.officer()].insert(change.node);
    }
    for (const Officer& officer : copyOfOfficers(campaign)) {
        std::set<NodeId> sides;
        for (const NodeId post : postsEverHeld[officer.id]) {
            sides.insert(campaign.roster.sideOf(post).id);
        }
        if (sides.size() == 1 && *sides.begin() != officer.side) {
            campaign.records<Officer>().edit(officer.id).side = *sides.begin();
        } else if (campaign.roster.find(officer.side) == nullptr) {
            (void)removeOfficer(campaign, officer.id);
        } else {
            for (const NodeId post : postsEverHeld[officer.id]) {
                if (campaign.roster.sideOf(post).id != officer.side) {
                    forgetAppointments(campaign, officer.id, post);
                }
            }
        }
    }
}

Status fitOfficersToRules(Campaign& campaign, const OfficerRules& former, const Renamings& renamedFates) {
    const OfficerRules& rules = campaign.rules.officers;
    if (rules == former || !hasOfficers(campaign)) {
        return {};
    }
    MUSTER_LET(attributes, newPlaces(former.attributes, rules.attributes));
    MUSTER_LET(styles, newPlaces(former.styles, rules.styles));
    for (Officer officer : copyOfOfficers(campaign)) {
        if (!styles[officer.style]) {
            return refuse(Cause::StyleInUse, former.styles[officer.style], officer.name);
        }
        officer.style = static_cast<int>(*styles[officer.style]);
        OfficerFigures drawn;
        while (drawn.size() < rules.attributes.size()) {
            // Past the former attributes' dice, so that a new one does not repeat another's.
            drawn.push_back(drawnRating(campaign, officer.id, former.attributes.size() + drawn.size()));
        }
        MUSTER_LET(ratings, rearranged(campaign, officer, officer.ratings, attributes, drawn));
        officer.ratings = ratings;
        const auto held = campaign.records<OfficerRoll>().of(officer.id);
        for (OfficerRoll roll : std::vector(held.begin(), held.end())) {
            if (!roll.dice.empty()) {
                MUSTER_LET(dice, rearranged(campaign, officer, roll.dice, attributes,
                                            OfficerFigures(rules.attributes.size(), OfficerRules::noDie)));
                roll.dice = dice;
                campaign.records<OfficerRoll>().put(std::move(roll));
            }
        }
        fitWounds(campaign, officer.id, renamedFates);
        campaign.records<Officer>().edit(officer.id) = officer;
    }
    return {};
}

Status fitOfficersToStart(Campaign& campaign, Date former) {
    const Date start = campaign.settings.start;
    for (const Officer& officer : copyOfOfficers(campaign)) {
        if (officer.rated == former) {
            campaign.records<Officer>().edit(officer.id).rated = start;
        }
    }
    for (FieldChange change : campaign.records<FieldChange>().all()) {
        if (change.date == former) {
            campaign.records<FieldChange>().erase(change);
            change.date = start;
            // What was entered for the new first day stays the later word.
            if (campaign.records<FieldChange>().find(change) == nullptr) {
                campaign.records<FieldChange>().put(change);
            }
        }
    }
    return checkOfficers(campaign);
}

} // namespace muster
