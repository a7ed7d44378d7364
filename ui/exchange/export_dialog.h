#pragma once

#include "core/operations/export.h"
#include "core/store/document.h"
#include "ui/common/form_dialog.h"

class QCheckBox;
class QComboBox;

namespace muster {

class DateField;
class PathField;
class SideChoice;

/// Writes the standings, the roster or the scores as a spreadsheet or a web page.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    ExportDialog(Document& document, QWidget* parent);

signals:
    void exported(const QString& path);

protected:
    Outcome<> submit() override;

private:
    ExportKind kind() const;
    void followChoices();
    void followPath();

    Document& document_;
    QComboBox* what_;
    SideChoice* side_;
    QCheckBox* hideQuality_;
    DateField* day_;
    QComboBox* format_;
    PathField* file_;
    QLabel* hint_;
};

} // namespace muster
