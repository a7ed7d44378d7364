#pragma once

#include <QList>
#include <QString>

namespace muster {

/// A page of docs/, or the part of it under one heading.
struct ManualPlace {
    QString address; ///< such as "reference/rules.md#officers"
    QString title;
};

/// How a link names a heading: "The evening" is #the-evening.
QString anchorOfHeading(const QString& heading);

/// Every page, in the order in which a newcomer needs them.
QList<ManualPlace> manualContents();

/// The parts of all the pages that hold each of these words, those whose headings hold them first.
QList<ManualPlace> searchManual(const QStringList& words);

} // namespace muster
