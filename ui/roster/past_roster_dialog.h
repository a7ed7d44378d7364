#pragma once

#include "ui/common/workspace.h"

#include <QDialog>

#include <memory>

class QBoxLayout;

namespace muster {

class DateField;
class MessageBar;

/// The roster and the side panel as they stood after a closed day, for reading.
class PastRosterDialog : public QDialog {
    Q_OBJECT

public:
    PastRosterDialog(Workspace& workspace, QWidget* parent);
    ~PastRosterDialog() override;

private:
    void showDay();
    void dropDay();

    Workspace& present_;
    std::optional<NodeId> selected_;
    DateField* day_;
    QBoxLayout* body_;
    MessageBar* messages_;
    std::unique_ptr<Workspace> past_;
    QWidget* sheet_ = nullptr;
};

} // namespace muster
