#pragma once

#include <QStringList>

// A node's place in the tree, written in one cell.
namespace muster {

/// A name as one step of a path, such that a ">" in it is not taken for the next step.
QString pathStep(QString name);
/// "A > B" as A and B.
QStringList splitPath(const QString& path);

} // namespace muster
