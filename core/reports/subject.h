#pragma once

#include "core/campaign/scores/results.h"
#include "core/reports/article.h"
#include "core/reports/period.h"
#include "core/text/failure.h"
#include "core/views/audience.h"

// Asking for a report. The window and the command line both come this way.
namespace muster::reports {

/// An action of the results form.
struct ReportedAction {
    ActionName action;
    bool published = false; ///< for this report alone, whatever is stored
    bool operator==(const ReportedAction&) const = default;
};

struct ReportedBattle {
    BattleId id{};
    bool withLog = false;

    bool operator==(const ReportedBattle&) const = default;
};

/// E1. It is the same for every reader.
struct History {
    bool operator==(const History&) const = default;
};

/// What a report is about.
using Subject = std::variant<Period, ReportedBattle, ReportedAction, History>;

/// The last closed day, or a single game's latest battle.
Outcome<Subject> latestSubject(const Campaign& campaign);

/// The battles and actions of that name, the latest first. It fails if there is none.
Outcome<std::vector<Subject>> subjectsNamed(const Campaign& campaign, const QString& typed);

/// A period's last day, a battle's, or the last of the history.
Date dayOf(const Campaign& campaign, const Subject& subject);

/// It is made from the audience's view. The campaign lends it only the sides' colours.
Outcome<Article> reportOf(const Campaign& campaign, const Subject& subject, Audience audience);

/// "Valley 1862-01-17 Union", with no ending. It is safe on every system, and is no other audience's.
QString fileNameOf(const Campaign& campaign, const Subject& subject, Audience audience);

} // namespace muster::reports
