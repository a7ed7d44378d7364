#pragma once

#include "core/exchange/importing/import_plan.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace muster {

class DateField;
class ScaleField;

/// An import's options. It shows only those that bear on the table.
class ImportChoices : public QWidget {
    Q_OBJECT

public:
    explicit ImportChoices(const Campaign& campaign, QWidget* parent = nullptr);

    void setColumns(const Layout& layout, const Campaign& campaign);
    /// What a table of results is of.
    void setAction(const ActionName& action);
    void setRemembering(bool remembers);
    /// So that what is typed replaces the name that was made up.
    void goToAction();
    /// Fails if a scale, or the action, cannot be read.
    Outcome<ImportOptions> options() const;
    bool keepsColumns() const;

signals:
    void changed();
    void keepingChanged(bool keeps);

private:
    TableKind kind_ = TableKind::Roster;
    QLineEdit* side_;
    QComboBox* blankFormation_;
    ScaleField* scale_;
    ScaleField* ratingScale_;
    ScaleField* styleScale_;
    QCheckBox* cap_;
    QLineEdit* date_;
    QComboBox* dateOrder_;
    QComboBox* zeros_;
    QCheckBox* keep_;
    QCheckBox* remember_;
    QLineEdit* action_;
    DateField* actionDay_;
};

} // namespace muster
