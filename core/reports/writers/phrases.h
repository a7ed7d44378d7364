#pragma once

#include "core/reports/article.h"

#include <functional>

// What the writers share: an article's parts as plain lines.
namespace muster::reports {

/// With a space for each line break and control character.
QString oneLine(const QString& text);
/// Each is trimmed, and blank ones come singly.
QStringList linesOf(const QString& text);

/// One line, with `words` applied to its ordinary text and `address` to each web address, which an escape
/// would break.
QString withAddressesApart(const QString& text, const std::function<QString(QString)>& words,
                           const std::function<QString(QString)>& address);

/// "Valley 1862 · Union · Keep from the opponent"
QString bylineOf(const Article& article);
/// "Men present 10,765 · Lost 784"
QString figuresOf(const Tally& tally);

/// A row for where there are no columns.
struct RowPhrase {
    QString name; ///< "C12 4th Virginia"
    QString rest; ///< "Col. Ronald · Men 500 · Quality Regular"
};
RowPhrase phraseOf(const Grid& grid, const Grid::Row& row);

/// A row's cells, the last with its note in brackets.
QStringList cellsWithNote(const Grid::Row& row);

} // namespace muster::reports
