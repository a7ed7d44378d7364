#pragma once

#include "core/rules/date.h"

#include <QString>

// A workbook's typed values, as the text that the user sees and the parsers read.
namespace muster {

/// A stored number as the spreadsheet would show it in full: 0.30000000000000004 is 0.3.
QString numberCellText(const QString& stored);

/// How much of its year a date cell shows. A spreadsheet makes up whatever part was not typed, so that
/// "Jan 17" is stored in the present year and 1/17/62 in 1962: only what is shown can be trusted.
enum class YearShown { None, TwoDigits, Full };

QString dateCellText(Date date, YearShown year);
QString timeCellText(std::int64_t seconds);

/// What stands for a formula whose result was not saved.
inline constexpr QStringView unsavedResult = u"#UNCALCULATED!";

} // namespace muster
