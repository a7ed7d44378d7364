#pragma once

#include <QStringList>

#include <vector>

namespace muster {

/// Tab-separated cells, as spreadsheets put them on the clipboard. A blank row keeps its place, as one
/// empty cell or more; the line end after the last row does not begin another.
std::vector<QStringList> parsePastedCells(const QString& text);

} // namespace muster
