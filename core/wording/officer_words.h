#pragma once

#include "core/campaign/officers/fates.h"
#include "core/campaign/officers/officer_rolls.h"
#include "core/text/text.h"

// Officers, their evenings and their fates, in words.
namespace muster {

/// "2 6 2 4 2"
QString formatFigures(const OfficerFigures& figures);
/// "Daring"
QString styleName(const Campaign& campaign, OfficerId id);
/// "4th Virginia; Garnett's Brigade"
QString namesOfPosts(const Roster& roster, const std::vector<NodeId>& posts);
/// "Col. Echols, 27th Virginia"
QString nameWithPosts(const Campaign& campaign, const PostedOfficer& posted);

/// The attributes that rose.
QStringList gainedAttributes(const OfficerRules& rules, const OfficerEvening& evening);
/// "Ability 1 → 2", or "no gain"
QString describeGains(const OfficerRules& rules, const OfficerEvening& evening);
/// "On 17 January 1862, Capt. Shearer rolls 2 6 2 4 2: Ability 1 → 2.", or that he will roll, or does not.
QString describeRollOf(const Campaign& campaign, OfficerDay who);

/// "Severely wounded, 17 Jan", or empty if he has not fallen.
QString describeFate(const Campaign& campaign, const OfficerStanding& standing);
/// "Capt. Shearer rolls 7, and is severely wounded. Shearer's Detachment has no commander."
QString describeFall(const Campaign& campaign, const FallOutcome& outcome);

/// "Capt. Shearer is now engaged on 17 January 1862, and has not rolled."
QString describeRollInQuestion(const Campaign& campaign, const RollInQuestion& roll);

struct CareerLine {
    Date date;
    QString text;
    std::optional<OfficerEvening> evening;
};

/// His rating, posts, evenings, wounds and returns, the earliest first.
std::vector<CareerLine> careerOf(const Campaign& campaign, OfficerId id);

} // namespace muster
