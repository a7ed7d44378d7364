#pragma once

#include "ui/common/date_field.h"
#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QCheckBox;
class QComboBox;
class QGridLayout;
class QScrollArea;

namespace muster {

/// A unit's dated entries, one row of fields each, edited together and stored as one step.
class EntriesDialog : public FormDialog {
    Q_OBJECT
public:
    void setVisible(bool visible) override;

protected:
    /// `headings` name the fields that follow each row's unit and date, of which `wideField` takes the spare
    /// room.
    EntriesDialog(Workspace& workspace, NodeId troops, const QString& title, const QString& advice,
                  const QStringList& headings, int wideField, QWidget* parent);

    struct Row {
        QComboBox* who = nullptr;
        DateField* date = nullptr;
        QList<QWidget*> fields;
        QCheckBox* removal = nullptr;

        bool isRemoved() const;

        NodeId node() const;
        QList<QWidget*> cells() const;
        /// What is typed or chosen there.
        QString text(int field) const;
    };

    /// The last of `fields` is the figure. A row whose figure is blank is no entry.
    void addRow(NodeId node, Date date, const QList<QWidget*>& fields);
    /// Gives the last row, which shows something that is stored, a box to tick for removing it.
    void offerRemoval();
    virtual void addBlankRow() = 0;
    /// `ifNone` is shown if there is no row either.
    void takeNoNewRows(const QString& ifNone);

    /// Refuses if the unit or a detachment of it is no longer the one that the rows show.
    Outcome<> checkSameTroops(const Campaign& campaign) const;

    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* object, QEvent* event) override;

    Workspace& workspace() const { return workspace_; }
    const Campaign& opened() const { return opened_; }
    NodeId troops() const { return troops_; }
    const std::string& troopsName() const { return opened_.roster.at(troops_).name; }
    const std::vector<Row>& rows() const { return rows_; }

private:
    struct Place {
        int row = 0;
        int column = 0;
    };
    bool hasDetachments() const;
    std::optional<Place> placeOf(const QObject* field) const;
    void moveTo(Place place);

    Workspace& workspace_;
    NodeId troops_;
    Campaign opened_;
    QGridLayout* grid_;
    QScrollArea* scroll_ = nullptr;
    QPushButton* add_;
    std::vector<Row> rows_;
    /// Where a run of Tabs began, which is where Enter returns on the next line.
    int homeColumn_ = 0;
};

} // namespace muster
