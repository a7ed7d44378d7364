#pragma once

#include "core/campaign/change.h"
#include "core/store/database.h"
#include "core/store/direction.h"
#include "core/text/progress.h"

// The steps that can be undone and redone, kept in the file. Call these inside a transaction.
namespace muster {

inline constexpr int mostUndoSteps = 200;
inline constexpr qint64 mostUndoBytes = qint64{32} << 20;

struct UndoStep {
    QString name;
    Change change; ///< what to apply now: already reversed for an undo
};

/// Forgets what could be redone, and the oldest steps past the limits. The newest always stays.
Outcome<> pushStep(Database& database, const QString& name, const Change& change,
                   Progress* progress = nullptr);

/// Applies the next step in that direction to the campaign, marks it as taken, and gives it.
Outcome<UndoStep> takeStep(Database& database, Direction direction, Campaign& campaign,
                           Progress* progress = nullptr);

/// Empty if there is no such step.
Outcome<QString> nextStepName(Database& database, Direction direction);

/// Whether every step can be read, and fits the campaign as the steps before it leave it.
Outcome<> checkSteps(Database& database, const Campaign& campaign);
/// Forgets each step that fails that check, and those that lie beyond it.
Outcome<> dropDamagedSteps(Database& database, const Campaign& campaign);

/// Visits the changes that lead to the present from anywhere in the history: each undone step reversed,
/// newest first, and then the others, oldest first. It passes over what cannot be read.
void replayReadableSteps(Database& database, const std::function<void(const Change&)>& visit);

} // namespace muster
