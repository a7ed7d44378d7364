#pragma once

#include "ui/common/choice_cell.h"

#include <QPersistentModelIndex>
#include <QStyledItemDelegate>

class QKeyEvent;

namespace muster {

/// CellChoices here make the cell's editor a ChoiceCell.
inline constexpr int choicesRole = Qt::UserRole + 100;
/// Of a cell that is not editable: a sentence that says why.
inline constexpr int whyFixedRole = Qt::UserRole + 101;
/// The name of what the cell's line is about. If that changes under an open editor, its text is refused.
inline constexpr int subjectRole = Qt::UserRole + 102;

/// Where a key sends the cursor once a cell is done with.
enum class CellStep { Down, Up, Right, Enter, BackEnter, Tab, BackTab };

/// Empty for any key but Enter and Tab, with or without Shift.
std::optional<CellStep> stepOfKey(const QKeyEvent& key);

/// Whether the key would put a character in a text field.
bool isTyping(const QKeyEvent& key);

/// Gives cells some room, edits each as text, and remembers whether the model took it.
class TextDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

    /// The cell whose text was last refused, if its editor is still open.
    QModelIndex refusedCell() const { return refusedCell_; }
    bool hasTakenTyping() const { return hasTakenTyping_; }
    void forgetRefusal() { refusedCell_ = QModelIndex(); }

signals:
    /// A key has ended an entry, which was stored.
    void stepWanted(muster::CellStep step);
    /// The text of the open editor has been altered.
    void typing(const QString& text) const;
    /// Typing was refused before it reached the model. An empty message withdraws the last.
    void problem(const QString& message) const;

protected:
    bool eventFilter(QObject* object, QEvent* event) override;

private:
    Outcome<QString> entryIn(const QLineEdit& editor, const QModelIndex& index) const;
    void endEntry(QWidget* editor, std::optional<CellStep> step);

    mutable QPersistentModelIndex refusedCell_;
    mutable QString refusedText_;
    mutable bool hasTakenTyping_ = false;
    mutable QString subject_;
    /// What the open editor began with.
    mutable QString openedWith_;
};

} // namespace muster
