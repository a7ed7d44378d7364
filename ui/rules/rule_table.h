#pragma once

#include "core/rulesets/ruleset_notes.h"
#include "core/text/failure.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace muster {

class RuleCells;

/// One of a ruleset's lists, with the buttons that add, remove and move its rows. Cells keep the text that
/// was typed, and each row has an id that survives a rename or a move.
class RuleTable : public QWidget {
    Q_OBJECT

public:
    enum class Cell { Text, Figure, Tick, Choice };
    struct Column {
        QString heading;
        Cell cell = Cell::Text;
        std::optional<RuleNote> note;
        QStringList choices;
        /// A column that the game has no use for keeps its cells out of sight.
        bool hidden = false;
    };
    /// A text for Text and Figure, a bool for Tick, and the index for Choice.
    using Row = QVariantList;

    /// The first column is the name. Rows are numbered from `firstNumber`, and at least `fewestRows` stay.
    RuleTable(const QString& title, std::vector<Column> columns, int firstNumber, int fewestRows);

    /// Each row's id is its index. Rows that are added later have higher ids.
    void setRows(const std::vector<Row>& rows);

    /// However short of room its page is.
    void keepRoomFor(int rows);

    int rowCount() const;
    int idOf(int row) const;
    std::optional<int> rowOf(int id) const;
    QString text(int row, int column = 0) const;
    bool isTicked(int row, int column) const;
    /// A failure names the cell, and gives it the keyboard.
    Outcome<int> choice(int row, int column);

    /// Takes in what is being typed in a cell.
    void finishTyping();
    void focusCell(int row, int column);
    /// The row's name and the column's heading, to put before a message.
    QString placeOf(int row, int column) const;

signals:
    /// A row was added, removed, moved or renamed.
    void namesChanged();

private:
    void addButtons(QBoxLayout* layout);
    void insertRow(int row, const Row& values);
    void addRow();
    void removeRow();
    void moveRow(int by);
    void rowsChanged();
    void enableButtons();

    std::vector<Column> columns_;
    int firstNumber_;
    int fewestRows_;
    int nextId_ = 0;
    RuleCells* table_;
    QPushButton* remove_ = nullptr;
    QPushButton* up_ = nullptr;
    QPushButton* down_ = nullptr;
};

} // namespace muster
