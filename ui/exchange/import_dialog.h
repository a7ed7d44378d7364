#pragma once

#include "core/exchange/importing/import.h"
#include "ui/common/form_dialog.h"

class QComboBox;
class QSpinBox;

namespace muster {

class BackgroundJob;
class ColumnChoices;
class EncodingField;
class ImportChoices;
class ImportPreview;

/// Shows what a file or pasted cells would do to the campaign, and does it as one undo step.
class ImportDialog : public FormDialog {
    Q_OBJECT

public:
    ImportDialog(Document& document, QWidget* parent);

    /// A small table is ready when these return; a large one is read in the background. A failure is shown
    /// in the dialog.
    void loadFile(const QString& path);
    void loadText(const QString& pasted);

    /// The same, for a table that is known to hold this action's results.
    void loadResults(const QString& path, const ActionName& action);

    void done(int result) override;

signals:
    /// "29 units and 4 detachments added, 0 updated, 0 unchanged."
    void imported(const QString& summary);
    void recorded(const muster::ActionName& action);

protected:
    Outcome<> submit() override;
    bool holdsTyping() override { return hasCorrections_; }
    /// A click on the greyed Import button stores the cell that is being corrected.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeTableRow();
    /// Only a campaign that rates officers, or a file that has some, needs that choice.
    void offerOfficers();

    void loadAs(const QString& path, ActionName action, bool holdsResults);
    void readFile();
    void load(const QString& name, const std::function<Outcome<Source>(Progress*)>& read);
    void askOfEncoding();
    void correct(int line, int column, const QString& text);
    TableKind kind() const;
    Outcome<ImportOptions> options() const;

    // Each choice guesses afresh all those after it.
    void followSource();
    void followSheet();
    void followKind(std::optional<int> headerLine);
    void replan();
    void showPlan(ImportPlan plan);
    void dropPlan();

    Document& document_;
    QLabel* title_;
    MessageBar* question_;
    EncodingField* encoding_;
    QComboBox* sheets_;
    QComboBox* kind_;
    QSpinBox* headerLine_;
    ImportChoices* choices_;
    ColumnChoices* columns_;
    ImportPreview* preview_;
    QLabel* account_;
    QLabel* summary_;
    BackgroundJob* job_;

    QString path_; ///< empty for pasted cells
    std::shared_ptr<const Source> source_;
    std::shared_ptr<const Sheet> sheet_; ///< with its corrections
    std::set<int> skippedLines_;
    bool hasCorrections_ = false;
    bool asksOfEncoding_ = false;
    bool holdsResults_ = false; ///< whatever the table looks like
    std::shared_ptr<const ImportPlan> plan_;
    Campaign plannedFrom_;
    bool storing_ = false;
};

} // namespace muster
