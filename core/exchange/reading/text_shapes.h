#pragma once

#include "core/exchange/sheet.h"

// Text that is not plainly rows and columns: outlines.
namespace muster {

/// Whether it is a list of indented names, in which the likeliest `separator` is only part of some names.
bool isIndentedList(QStringView text, QChar separator);

/// Where each level of a tree begins one column further right, moves the rows to the first column and indents
/// them, so that there is one kind of outline to read.
void foldOutline(Sheet& sheet);

} // namespace muster
