#pragma once

#include "app/cli/command.h"

// What the commands that record something on a day have in common.
namespace muster::cli {

/// Declares --date.
Argument dayOption(const Command& command);

/// The day that was given, or else the first open one.
Outcome<Date> dayGiven(const Argument& date, const Campaign& campaign);

/// Makes the edit as one undo step, and adds to its report what that changed.
Outcome<Report> reportEdit(Document& document, const QString& name,
                           const std::function<Outcome<Report>(Campaign&)>& edit);

/// "… on 17 January 1862", or the words alone in a single game.
QString onDay(const Campaign& campaign, const QString& words, Date day);

} // namespace muster::cli
