#pragma once

#include "tests/bench/measure.h"

// Each works on the files that writeInputs has left in the working folder.
namespace muster::bench {

/// With this and a file, the benchmark's program only does what `muster FILE` does, until the window is
/// painted.
inline constexpr auto firstPaintFlag = "--first-paint";
[[noreturn]] void paintFirstWindow(const QString& file);

/// Whole runs of muster-cli, against Calc and the sqlite3 shell.
void measureCommands(Results& results);

/// An evening with an officer for every unit, against one with none.
void measureOfficers(Results& results);

/// The history, against the morning report of the same days.
void measureHistory(Results& results);

/// Each command on ten times the usual units, and on ten times the usual days.
void measureGrowth(Results& results);

/// Keys and repaints in the real window. It changes the campaign files.
void measureWindow(Results& results);

} // namespace muster::bench
