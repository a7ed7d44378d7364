#pragma once

#include "core/campaign/change.h"
#include "core/campaign/officers/careers.h"
#include "core/rules/result.h"

// O3, O4: who rolls each evening, and his dice.
namespace muster {

struct OfficerDay {
    Date date;
    OfficerId officer{};
    auto operator<=>(const OfficerDay&) const = default;
};

/// Whom the scores of those days engage, whatever the GM has ordered. It is sorted.
std::vector<OfficerDay> engagedByScores(const Campaign& campaign, Date first, Date last);

/// Those who rolled on the closed days, and those who will on the open ones: by day, then by side and post.
std::vector<OfficerEvening> officerEvenings(const Campaign& campaign, Date first, Date last);

/// Refuses the killed, the captured, and a day before he was rated.
Status checkCanRoll(const Campaign& campaign, OfficerDay who);

/// Makes him engaged that day. Real dice replace any that he has. Without them he keeps his, or they are
/// drawn: at once on a closed day, and otherwise when it closes.
Status addRoll(Campaign& campaign, OfficerId id, Date date, const std::optional<OfficerFigures>& dice = {});
/// He does not roll that day, whatever its scores.
Status strikeRoll(Campaign& campaign, OfficerId id, Date date);

/// What the GM says of one officer as he closes the day.
struct RollOrder {
    bool rolls = true;
    /// Real dice. If empty, they are drawn.
    std::optional<OfficerFigures> dice;
    bool operator==(const RollOrder&) const = default;
};

Status orderRoll(Campaign& campaign, OfficerDay who, const RollOrder& order);

/// The evening's step: draws the dice of all who roll on those days, which are about to close.
void rollForOfficers(Campaign& campaign, Date first, Date last);

/// An officer whose dice on a closed day no longer agree with that day's facts.
struct RollInQuestion {
    OfficerDay who;
    /// Whether he is now engaged and has no dice, rather than the other way about.
    bool lacksDice = false;
    auto operator<=>(const RollInQuestion&) const = default;
};

/// O4: those whom a correction has put in question, by day.
std::vector<RollInQuestion> rollsPutInQuestion(const Campaign& before, const Campaign& after,
                                               const Change& change);

/// Those of `rolls`, which is sorted, that are in question still.
std::vector<RollInQuestion> stillInQuestion(const Campaign& campaign,
                                            const std::vector<RollInQuestion>& rolls);

/// Draws the dice that are lacking, and strikes the others. One that is no longer in question is left alone.
void settleRolls(Campaign& campaign, const std::vector<RollInQuestion>& rolls);

} // namespace muster
