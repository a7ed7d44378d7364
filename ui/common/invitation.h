#pragma once

#include <QWidget>

namespace muster {

/// What a screen shows in place of an empty list: what is missing, and the buttons that supply it.
class Invitation : public QWidget {
    Q_OBJECT

public:
    Invitation(const QString& heading, const QString& advice, const QList<QAction*>& actions,
               QWidget* parent = nullptr);
};

} // namespace muster
