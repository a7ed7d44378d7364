#pragma once

#include "core/campaign/unit_record.h"
#include "ui/unit/entries_dialog.h"

namespace muster {

/// All that was entered for a unit or a formation, or one day of it. Each line can be changed or removed.
class RecordDialog : public EntriesDialog {
    Q_OBJECT
public:
    RecordDialog(Workspace& workspace, NodeId node, std::optional<Date> day, QWidget* parent);

private:
    /// What a line with a figure may be.
    struct FigureKind {
        QString name;
        RecordLine blank;
    };

    void listFigureKinds();
    void addLine(const FieldChange& change);
    void addLine(const StrengthChange& change);
    void addLine(const Score& score);
    void addLine(const Spending& spending);
    void addLine(const Departure& departure);
    void addFigureRow(NodeId node, Date date, const QString& kind, const std::string& note,
                      const QString& figure);
    void addFixedRow(NodeId node, Date date, const QString& what, QWidget* details,
                     QLineEdit* figure = nullptr);
    QComboBox* nodesList(NodeId chosen, const std::function<bool(const Node&)>& offered) const;
    void addBlankRow() override;

    /// What a row now says. A loss that is new may be split into several lines, and a blank figure gives
    /// none.
    Outcome<std::vector<RecordLine>> linesIn(const Row& row, const RecordLine* was, QStringList& notices);
    Outcome<std::vector<RecordLine>> figuresIn(const Row& row, Date date, const RecordLine* was,
                                               QStringList& notices);
    Outcome<> submit() override;

    Date day_;
    std::vector<FigureKind> kinds_;
    std::vector<RecordLine> stored_; ///< those of the first rows
};

} // namespace muster
