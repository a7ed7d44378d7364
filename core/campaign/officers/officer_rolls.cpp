#include "core/campaign/officers/officer_rolls.h"

#include "core/campaign/checks.h"
#include "core/campaign/officers/officer_checks.h"
#include "core/campaign/officers/officer_dice.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/scores/standings.h"

#include <map>

namespace muster {
namespace {

bool canRollOn(const Campaign& campaign, OfficerDay who) {
    return fateOn(campaign, who.officer, who.date).whereabouts() < Whereabouts::Captive;
}

/// The rated officer who held the post as the day began, or else the first to hold it that day.
OfficerId commanderMeant(const Campaign& campaign, NodeId post, Date day) {
    const auto isRated = [&](OfficerId id) {
        return id != noOfficer && officerOf(campaign, id).rated <= day;
    };
    if (const OfficerId holder = holderOn(campaign, post, day - 1); isRated(holder)) {
        return holder;
    }
    const auto changes = campaign.records<FieldChange>().between(post, day, day);
    const auto first = std::ranges::find_if(changes, isRated, &FieldChange::officer);
    return first != changes.end() ? first->officer() : noOfficer;
}

const OfficerRoll* rollOf(const Campaign& campaign, OfficerDay who) {
    return campaign.records<OfficerRoll>().find({.officer = who.officer, .date = who.date});
}

template <class Visit>
void forEachRollBetween(const Campaign& campaign, Date first, Date last, Visit visit) {
    campaign.records<Officer>().forEach([&](const Officer& officer) {
        std::ranges::for_each(campaign.records<OfficerRoll>().between(officer.id, first, last), visit);
    });
}

/// On open days: those whom the scores engage or the GM has added, less those whom he has struck.
std::vector<OfficerDay> dueToRoll(const Campaign& campaign, Date first, Date last) {
    std::vector<OfficerDay> due = engagedByScores(campaign, first, last);
    std::erase_if(due, [&](OfficerDay who) { return rollOf(campaign, who) != nullptr; });
    forEachRollBetween(campaign, first, last, [&](const OfficerRoll& roll) {
        if (roll.engagement != RollBasis::Struck && canRollOn(campaign, {roll.date, roll.officer})) {
            due.push_back({roll.date, roll.officer});
        }
    });
    return due;
}

std::vector<RollInQuestion> rollsInQuestion(const Campaign& campaign, Date first, Date last) {
    std::vector<RollInQuestion> found;
    const std::vector<OfficerDay> engaged = engagedByScores(campaign, first, last);
    for (const OfficerDay who : engaged) {
        if (rollOf(campaign, who) == nullptr) {
            found.push_back({who, true});
        }
    }
    forEachRollBetween(campaign, first, last, [&](const OfficerRoll& roll) {
        const OfficerDay who{roll.date, roll.officer};
        const bool byScore = roll.engagement == RollBasis::ByScore && campaign.uses(Feature::Quality);
        if (!roll.dice.empty() &&
            !(byScore ? std::ranges::binary_search(engaged, who) : canRollOn(campaign, who))) {
            found.push_back({who, false});
        }
    });
    std::ranges::sort(found);
    return found;
}

/// The first and the last of the closed days whose engagements the change may have altered.
std::pair<Date, Date> daysCorrected(const Campaign& before, const Change& change) {
    const Date lastClosed = before.today() - 1;
    if (change.touches<Ruleset>() || (change.reshapesRoster() && !change.before.of<Node>().empty() &&
                                      change.before.of<Node>().size() == change.after.of<Node>().size())) {
        return {before.settings.start, lastClosed};
    }
    Date first = before.today();
    Date last = before.settings.start;
    for (const Records* records : {&change.before, &change.after}) {
        for (const Score& score : records->of<Score>()) {
            first = std::min(first, dayOf(before, score));
            last = std::max(last, dayOf(before, score));
        }
        const auto fromThenOn = [&](const auto& entries) {
            for (const auto& entry : entries) {
                // What held from the start is stored with the first change, and is not itself one.
                if (entry.date != fromTheStart) {
                    first = std::min(first, entry.date);
                    last = lastClosed;
                }
            }
        };
        fromThenOn(records->of<Relief>());
        fromThenOn(records->of<FateEntry>());
        fromThenOn(records->of<FieldChange>());
    }
    return {first, std::min(last, lastClosed)};
}

} // namespace

std::vector<OfficerDay> engagedByScores(const Campaign& campaign, Date first, Date last) {
    std::vector<OfficerDay> engaged;
    if (!hasOfficers(campaign) || !campaign.uses(Feature::Quality)) {
        return engaged;
    }
    const auto engage = [&](NodeId post, Date day) {
        if (const OfficerId id = commanderMeant(campaign, post, day);
            id != noOfficer && canRollOn(campaign, {day, id})) {
            engaged.push_back({day, id});
        }
    };
    campaign.roster.table().forEach([&](const Node& node) {
        for (const Score& score : campaign.records<Score>().between(node.id, first - 1, last)) {
            const Date day = dayOf(campaign, score);
            if (day < first || day > last) {
                continue;
            }
            engage(node.id, day);
            if (const NodeId above = parentOn(campaign, node.id, day);
                campaign.roster.at(above).kind == NodeKind::Formation) {
                engage(above, day);
            }
        }
    });
    std::ranges::sort(engaged);
    engaged.erase(std::unique(engaged.begin(), engaged.end()), engaged.end());
    return engaged;
}

std::vector<OfficerEvening> officerEvenings(const Campaign& campaign, Date first, Date last) {
    std::multimap<OfficerId, Date> due;
    if (!campaign.isClosed(last)) {
        for (const OfficerDay who : dueToRoll(campaign, std::max(first, campaign.today()), last)) {
            due.emplace(who.officer, who.date);
        }
    }
    std::vector<OfficerEvening> evenings;
    for (const PostedOfficer& officer : officersOn(campaign, last)) {
        std::ranges::move(eveningsOf(campaign, officer.id, first, last), std::back_inserter(evenings));
        for (auto [day, end] = due.equal_range(officer.id); day != end; ++day) {
            evenings.push_back({officer.id, day->second});
        }
    }
    std::ranges::stable_sort(evenings, {}, &OfficerEvening::date);
    return evenings;
}

Status checkCanRoll(const Campaign& campaign, OfficerDay who) {
    MUSTER_TRY(checkUses(campaign, Feature::Calendar));
    MUSTER_TRY(checkRatedOn(campaign, who.officer, who.date));
    return checkNotAsFarAs(campaign, who.officer, who.date, Whereabouts::Captive);
}

Status addRoll(Campaign& campaign, OfficerId id, Date date, const std::optional<OfficerFigures>& dice) {
    MUSTER_TRY(checkCanRoll(campaign, {date, id}));
    OfficerRoll roll{id, date, RollBasis::Added};
    const OfficerRoll* held = rollOf(campaign, {date, id});
    if (dice) {
        MUSTER_TRY(checkEveningDice(campaign.rules.officers, *dice));
        roll.dice = *dice;
    } else if (held != nullptr && !held->dice.empty()) {
        roll.dice = held->dice;
    } else if (campaign.isClosed(date)) {
        roll.dice = drawnEvening(campaign, id, date);
    }
    campaign.records<OfficerRoll>().put(std::move(roll));
    return {};
}

Status strikeRoll(Campaign& campaign, OfficerId id, Date date) {
    MUSTER_TRY(checkUses(campaign, Feature::Calendar));
    MUSTER_TRY(checkRatedOn(campaign, id, date));
    campaign.records<OfficerRoll>().put({id, date, RollBasis::Struck});
    return {};
}

Status orderRoll(Campaign& campaign, OfficerDay who, const RollOrder& order) {
    return atomically(campaign, [&](Campaign& draft) -> Status {
        // Striking first clears real dice that were typed earlier.
        MUSTER_TRY(strikeRoll(draft, who.officer, who.date));
        return order.rolls ? addRoll(draft, who.officer, who.date, order.dice) : Status();
    });
}

void rollForOfficers(Campaign& campaign, Date first, Date last) {
    std::vector<OfficerRoll> overtaken;
    forEachRollBetween(campaign, first, last, [&](const OfficerRoll& roll) {
        if (!canRollOn(campaign, {roll.date, roll.officer})) {
            overtaken.push_back(roll);
        }
    });
    for (const OfficerRoll& roll : overtaken) {
        campaign.records<OfficerRoll>().erase(roll);
    }
    for (const OfficerDay who : dueToRoll(campaign, first, last)) {
        const OfficerRoll* ordered = rollOf(campaign, who);
        if (ordered == nullptr || ordered->dice.empty()) {
            campaign.records<OfficerRoll>().put({who.officer, who.date,
                                                 ordered != nullptr ? RollBasis::Added : RollBasis::ByScore,
                                                 drawnEvening(campaign, who.officer, who.date)});
        }
    }
}

std::vector<RollInQuestion> rollsPutInQuestion(const Campaign& before, const Campaign& after,
                                               const Change& change) {
    if (!hasOfficers(after)) {
        return {};
    }
    auto [first, last] = daysCorrected(before, change);
    last = std::min(last, after.today() - 1);
    std::vector<RollInQuestion> found =
        first <= last ? rollsInQuestion(after, first, last) : std::vector<RollInQuestion>();
    if (!found.empty()) {
        const std::vector<RollInQuestion> known = rollsInQuestion(before, first, last);
        std::erase_if(found,
                      [&](const RollInQuestion& roll) { return std::ranges::binary_search(known, roll); });
    }
    return found;
}

std::vector<RollInQuestion> stillInQuestion(const Campaign& campaign,
                                            const std::vector<RollInQuestion>& rolls) {
    if (rolls.empty() || !campaign.isClosed(rolls.front().who.date)) {
        return {};
    }
    auto still = rollsInQuestion(campaign, rolls.front().who.date,
                                 std::min(rolls.back().who.date, campaign.today() - 1));
    std::erase_if(still,
                  [&](const RollInQuestion& roll) { return !std::ranges::binary_search(rolls, roll); });
    return still;
}

void settleRolls(Campaign& campaign, const std::vector<RollInQuestion>& rolls) {
    for (const RollInQuestion& roll : stillInQuestion(campaign, rolls)) {
        const auto [date, officer] = roll.who;
        if (roll.lacksDice) {
            campaign.records<OfficerRoll>().put(
                {officer, date, RollBasis::ByScore, drawnEvening(campaign, officer, date)});
        } else {
            campaign.records<OfficerRoll>().erase({officer, date});
        }
    }
}

} // namespace muster
