#pragma once

#include "core/campaign/scores/results.h"
#include "core/exchange/sheet.h"
#include "ui/common/cell_clipboard.h"
#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace muster {

class DateField;
class EndingFields;
class ResultsModel;
class ResultsTable;
class RosterChecklist;

/// The scores, losses and counters spent of an action that was fought elsewhere, in one table.
class ResultsDialog : public FormDialog, private CellClipboard {
    Q_OBJECT

public:
    ResultsDialog(Workspace& workspace, QWidget* parent);

    /// Fills the table from a game's after-battle file, or from any table with headings.
    void readFile(const QString& path);

signals:
    void recorded(const muster::ActionName& action);
    /// For a file that cannot be read without a question.
    void previewWanted(const QString& path, const muster::ActionName& action);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeHeading();
    QLayout* makeBody();
    void addButtons();
    void askWhoFalls();
    ActionName typedAction() const;
    void followAction();
    void reopen(const ActionName& action);
    void showResults(const UnitResults& results);
    Outcome<> take(const Source& source);
    const QAbstractItemView& table() const override;
    bool pasteText(const QString& text) override;
    void enter(Command command, const CellTexts& texts) override;
    void refuseOverflow() override;
    void sumUp();
    Outcome<> submit() override;
    bool holdsTyping() override;

    Workspace& workspace_;
    /// As it was when the form was opened.
    Campaign shown_;
    Date listedDay_; ///< whose units are offered
    std::vector<ActionName> actions_;
    /// The action that is being corrected. It goes if its name or its day is changed.
    std::optional<ActionName> reopened_;
    /// One that was not reopened, and that the GM has agreed to replace.
    std::optional<ActionName> replaced_;

    QLineEdit* name_;
    DateField* day_;
    QComboBox* earlier_;
    RosterChecklist* units_;
    ResultsModel* model_;
    ResultsTable* table_;
    QLabel* totals_;
    EndingFields* ending_;
};

} // namespace muster
