#pragma once

#include "core/exchange/exporting/export.h"
#include "core/store/document.h"
#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QCheckBox;
class QComboBox;

namespace muster {

class DateField;
class PathField;

/// Writes the standings, the roster or the scores as a spreadsheet or a web page.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    ExportDialog(Workspace& workspace, QWidget* parent);

signals:
    void exported(const QString& path);

protected:
    Outcome<> submit() override;

private:
    ExportKind kind() const;
    void followChoices();
    void followPath();

    Workspace& workspace_;
    std::vector<Audience> readers_;
    QComboBox* what_;
    QComboBox* reader_;
    QCheckBox* hideQuality_;
    DateField* day_;
    QComboBox* format_;
    PathField* file_;
    QLabel* hint_;
};

} // namespace muster
