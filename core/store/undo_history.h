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

/// Marks the next step in that direction as taken, and gives it.
Outcome<UndoStep> takeStep(Database& database, Direction direction, Progress* progress = nullptr);

/// Empty if there is no such step.
Outcome<QString> nextStepName(Database& database, Direction direction);

/// Whether every step can be read.
Outcome<> checkSteps(Database& database);

} // namespace muster
