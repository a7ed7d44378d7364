#pragma once

#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QComboBox;
class QListWidget;

namespace muster {

/// P1: names the player of the selected lines, changes what a player commands, or removes him.
class PlayerDialog : public FormDialog {
    Q_OBJECT
public:
    PlayerDialog(Workspace& workspace, const std::vector<NodeId>& selected, QWidget* parent);

private:
    /// Lists the selected lines, with all that the player whose name is typed has already.
    void listCommands();
    std::set<NodeId> ticked() const;
    Outcome<> submit() override;

    Workspace& workspace_;
    Campaign shown_;
    std::vector<NodeId> selected_;
    QComboBox* name_;
    QListWidget* commands_;
};

} // namespace muster
