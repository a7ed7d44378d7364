#pragma once

#include <QString>

// Keeping a name such as =1+1 from being run by a spreadsheet.
namespace muster {

/// Puts an apostrophe before text that a spreadsheet would take for a formula.
QString guardedFromFormula(const QString& text);
/// The reverse. It also unwraps ="007", the other way of keeping text as text.
QString unguarded(const QString& cell);

} // namespace muster
