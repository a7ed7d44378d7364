#include "core/views/known_officers.h"

#include "core/campaign/officers/careers.h"

#include <set>

namespace muster {
namespace {

/// The top face stands for each die that raised a rating, since it would have raised it too.
void addGains(Campaign& known, const Campaign& whole, const Officer& officer) {
    for (const OfficerEvening& evening : eveningsOf(whole, officer.id, officer.rated, whole.today())) {
        OfficerRoll roll{.officer = officer.id,
                         .date = evening.date,
                         .dice = OfficerFigures(evening.dice.size(), OfficerRules::noDie)};
        for (const std::size_t place : evening.gains()) {
            roll.dice[place] = whole.rules.officers.faces;
        }
        if (evening.after != evening.before) {
            known.records<OfficerRoll>().put(std::move(roll));
        }
    }
}

} // namespace

bool mayKnowRatings(const Ruleset& rules, Audience audience) {
    return audience.isGameMaster() || rules.officers.known == RatingsKnown::Side;
}

void addKnownOfficers(Campaign& known, const Campaign& whole, Audience audience) {

    whole.records<Officer>().forEach([&](const Officer& officer) {
        const OfficerId id = officer.id;
        if (audience.side() != officer.side) {
            return;
        }
        if (mayKnowRatings(whole.rules, audience)) {
            known.records<Officer>().edit(id) = officer;
            addGains(known, whole, officer);
        } else {
            known.records<Officer>().edit(id) = {id, officer.side, officer.name, officer.rated,
                                                 OfficerFigures(officer.ratings.size())};
        }
        known.records<Relief>().share(id, whole.records<Relief>());
        for (FateEntry entry : whole.records<FateEntry>().of(id)) {
            entry.roll.reset();
            known.records<FateEntry>().put(std::move(entry));
        }
    });
}

} // namespace muster
