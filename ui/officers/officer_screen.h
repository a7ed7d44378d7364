#pragma once

#include "ui/common/screen.h"
#include "ui/common/workspace.h"

namespace muster {

class OfficerSheetView;

/// Rates the named commanders at and under these nodes, and says what it did.
void rateCommandersOf(Workspace& workspace, const std::vector<NodeId>& tops);

/// The tab of the officers: their sheet, and the commands that act on the one under the cursor.
class OfficerScreen : public Screen {
    Q_OBJECT

public:
    explicit OfficerScreen(Workspace& workspace, QWidget* parent = nullptr);

    void copy() override;
    void paste() override;
    void goToFirstMatch() override;
    void arriveAt(const Place& place) override;

private:
    /// What the cursor must be on for a command.
    enum class Target { Anything, Post, Officer, Living, Fallen, FateOnRecord };

    void makeActions();
    QAction* addCommand(const QIcon& icon, const QString& text, const QList<QKeySequence>& keys,
                        Target target, const std::function<void()>& run);
    bool isOn(Target target) const;
    void followCursor();
    NodeId post() const;
    OfficerId officer() const;
    /// An edit of the officer under the cursor.
    /// `step` is what Undo calls it, where %1 is whom it concerns.
    bool editOfficer(const QString& step, const std::function<Status(Campaign&, OfficerId)>& edit);

    Workspace& workspace_;
    OfficerSheetView* sheet_;
    std::vector<std::pair<QAction*, Target>> offers_;
    QAction* rate_ = nullptr;
    QAction* appoint_ = nullptr;
    QAction* fall_ = nullptr;
    QAction* return_ = nullptr;
    QAction* dice_ = nullptr;
};

} // namespace muster
