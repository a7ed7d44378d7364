#pragma once

#include "ui/common/workspace.h"
#include "ui/shell/band.h"

class QAbstractButton;
class QLabel;
class QTabBar;

namespace muster {

class ActionRegistry;
class FilterBar;

/// The campaign's name and day, the day's main commands, the tabs, the list of readers and Find.
class HeaderBand : public Band {
    Q_OBJECT

public:
    HeaderBand(Workspace& workspace, const ActionRegistry& actions, QWidget* parent = nullptr);

    QTabBar* tabs() const { return tabs_; }
    FilterBar* filter() const { return filter_; }

private:
    void refresh();

    Workspace& workspace_;
    QLabel* name_;
    QLabel* day_;
    QAbstractButton* roll_;
    QTabBar* tabs_;
    QList<QWidget*> evening_;
    FilterBar* filter_;
};

} // namespace muster
