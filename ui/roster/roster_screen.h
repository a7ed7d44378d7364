#pragma once

#include "ui/common/screen.h"
#include "ui/roster/roster_clipboard.h"
#include "ui/theme/icons.h"

namespace muster {

class Invitation;

/// The roster, and the commands that change it. Its actions() are those of the Roster menu.
class RosterScreen : public Screen {
    Q_OBJECT

public:
    /// An empty roster offers `import` as well as its own commands.
    RosterScreen(Workspace& workspace, QAction* import, QWidget* parent = nullptr);

    void cut() override;
    void copy() override;
    void paste() override;
    void goToFirstMatch() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// What must be under the cursor for a command to be offered.
    enum class Target { Anything, Line, Troops };
    struct Offer {
        QAction* action = nullptr;
        Target target{};
        std::vector<Feature> features;
    };

    QAction* addCommand(Icon icon, const QString& text, const QList<QKeySequence>& keys, Target target,
                        const std::function<void()>& run, std::vector<Feature> features = {});
    void makeActions();
    void makeSubmenus();
    void arrange(QAction* import);
    void followCursor();
    /// `edit` takes a Campaign& and the selected nodes, which are checked to be still what is on show.
    template <class Edit>
    /// `step` is what Undo calls it, where %1 is whom it concerns.
    bool editSelected(const QString& step, Edit edit);
    void add(NodeKind kind);
    void duplicate();
    void remove();
    void shift(int step);
    void showDetails(bool leaving);
    void showColumnDialog(const std::optional<OwnColumn>& column);
    void removeColumn(const OwnColumn& column);
    void showColumnsMenu();

    Workspace& workspace_;
    RosterView* tree_;
    RosterClipboard clipboard_;
    Invitation* invitation_ = nullptr;
    std::vector<Offer> offers_;
    /// Those that have buttons.
    QAction* addUnit_ = nullptr;
    QAction* addFormation_ = nullptr;
    QAction* addDetachment_ = nullptr;

    QAction* fall_ = nullptr;
    QAction* delete_ = nullptr;
    QAction* record_ = nullptr;

    QAction* details_ = nullptr;
    QAction* columns_ = nullptr;
    QWidget* columnsButton_ = nullptr;
};

} // namespace muster
