#pragma once

#include "core/parsing/roll_line.h"
#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QLabel;
class QLineEdit;

namespace muster {

class DieFaces;

/// Takes the rally tries that are still owed before a move ends (U4, U5), a row for each.
class NextMoveDialog : public FormDialog {
    Q_OBJECT

public:
    /// Ends the move of the battle on show at once if no try is owed. Otherwise opens the dialog.
    static void endMove(Workspace& workspace, QWidget* parent);

    /// Stays open to show the dice that Muster rolled, if it rolled any.
    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        NodeId unit{};
        QLineEdit* die = nullptr;
        DieFaces* faces = nullptr;
        QLabel* result = nullptr;
    };

    NextMoveDialog(Workspace& workspace, const Battle& battle, QWidget* parent);

    QWidget* makeSheet();
    RollLine lineOf(const Row& row) const;
    /// The same face again leaves the die to Muster.
    void takeFace(const Row& row, int face);
    /// Rolls one row as its cell says.
    Outcome<> rally(Campaign& campaign, const Row& row) const;
    /// False if its cell cannot be rolled.
    bool foresee(const Row& row);
    void showResults();
    Outcome<> submit() override;

    Workspace& workspace_;
    /// As they were when the dialog opened.
    Campaign campaign_;
    Battle battle_;
    RollLineReader reader_;
    std::vector<Row> rows_;
    QLabel* heading_;
    QLabel* advice_;
    /// The lines that ended the move, once it has ended.
    std::vector<LogEntry> logged_;
    bool rollsBlanks_ = true;
};

} // namespace muster
