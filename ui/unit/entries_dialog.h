#pragma once

#include "ui/common/date_field.h"
#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QComboBox;
class QGridLayout;

namespace muster {

/// A unit's dated entries, one row of fields each, edited together and stored as one step.
class EntriesDialog : public FormDialog {
    Q_OBJECT

protected:
    /// `headings` name the fields that follow each row's unit and date.
    EntriesDialog(Workspace& workspace, NodeId troops, const QString& title, const QString& advice,
                  const QStringList& headings, QWidget* parent);

    struct Row {
        QComboBox* who = nullptr;
        DateField* date = nullptr;
        QList<QWidget*> fields;

        NodeId node() const;
        QString text(int field) const { return fields[field]->property("text").toString(); }
    };

    /// The last of `fields` is the figure. A row whose figure is blank is no entry.
    void addRow(NodeId node, Date date, const QList<QWidget*>& fields);
    virtual void addBlankRow() = 0;

    Workspace& workspace() const { return workspace_; }
    NodeId troops() const { return troops_; }
    const std::vector<Row>& rows() const { return rows_; }

private:
    Workspace& workspace_;
    NodeId troops_;
    Campaign opened_;
    QGridLayout* grid_;
    QPushButton* add_;
    std::vector<Row> rows_;
};

} // namespace muster
