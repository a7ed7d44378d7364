#pragma once

#include "core/operations/import.h"
#include "ui/common/form_dialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace muster {

class BackgroundJob;
class ColumnChoices;
class ImportPreview;
class ScaleField;

/// Shows what a file or pasted cells would do to the campaign, and does it as one undo step.
class ImportDialog : public FormDialog {
    Q_OBJECT

public:
    ImportDialog(Document& document, QWidget* parent);

    /// A small table is ready when these return; a large one is read in the background. A failure is shown
    /// in the dialog.
    void loadFile(const QString& path);
    void loadText(const QString& pasted);

    void done(int result) override;

signals:
    /// "29 units and 4 detachments added, 0 updated, 0 unchanged."
    void imported(const QString& summary);

protected:
    Outcome<> submit() override;

private:
    QLayout* makeTableRow();
    QWidget* makeRosterOptions();
    QWidget* makeScoreOptions();

    void load(const QString& name, const std::function<Outcome<Source>(Progress*)>& read);
    std::shared_ptr<const Sheet> sheet() const;
    TableKind kind() const;
    Outcome<ImportOptions> options() const;

    // Each choice guesses afresh all those after it.
    void followSource();
    void followSheet();
    void followKind(std::optional<int> headerLine);
    void replan();
    void dropPlan();

    Document& document_;
    QLabel* title_;
    QComboBox* sheets_;
    QLabel* sheetsLabel_ = nullptr;
    QComboBox* kind_;
    QSpinBox* headerLine_;
    QLineEdit* side_;
    ScaleField* scale_;
    QCheckBox* cap_;
    QLineEdit* date_;
    QComboBox* dateOrder_;
    QLabel* dateOrderLabel_ = nullptr;
    QCheckBox* zeros_;
    QWidget* rosterOptions_ = nullptr;
    QWidget* scoreOptions_ = nullptr;
    ColumnChoices* columns_;
    ImportPreview* preview_;
    QLabel* summary_;
    BackgroundJob* job_;

    std::shared_ptr<const Source> source_;
    std::shared_ptr<const ImportPlan> plan_;
    Campaign plannedFrom_;
    bool storing_ = false;
};

} // namespace muster
