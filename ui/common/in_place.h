#pragma once

#include "ui/common/choice_cell.h"
#include "ui/common/table_painting.h"
#include "ui/common/text_delegate.h"
#include "ui/common/workspace.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QTimer>

namespace muster {

/// A table or tree that types like a spreadsheet, where what is typed goes to the cell under the cursor or
/// nowhere:
/// - Enter moves down, and after a run of Tabs, back to the column where the run began.
/// - Typing on a cell that cannot be edited says why, and moves nothing.
/// - Text that is refused stays in its cell until it is corrected, or given up with Escape.
/// - The cell under the cursor is always selected.
template <class ItemView>
class InPlace : public ItemView {
public:
    using ItemView::ItemView;

    TextDelegate& typing() const { return *delegate_; }

    /// Stores what is being typed, as a command must before it acts. False if that was refused.
    bool finishTyping() {
        if (QWidget* editor = openEditor()) {
            this->commitData(editor);
            closeEditor(editor, QAbstractItemDelegate::NoHint);
        }
        return !isRefusing();
    }

    /// Closes the open editor, if any, without storing its text.
    void abandonEdit() {
        if (QWidget* editor = openEditor()) {
            InPlace::closeEditor(editor, QAbstractItemDelegate::RevertModelCache);
        }
    }

    /// Makes it the cursor and the whole selection, and scrolls to it.
    void putCursorOn(const QModelIndex& cell) {
        if (cell.isValid()) {
            typingIsLost_ = false;
            restoreCursorTo(cell);
            this->scrollTo(cell);
        }
    }

    /// Qt would take the letters for a search, and the rest of a figure would go into whichever row it found.
    void keyboardSearch(const QString& /*search*/) override {}

protected:
    using CursorAction = typename ItemView::CursorAction;

    /// The delegate's `problem` then says whatever the view itself refuses.
    void setTextDelegate(TextDelegate* delegate) {
        delegate_ = delegate;
        this->setItemDelegate(delegate);
        this->setEditTriggers(ItemView::DoubleClicked | ItemView::EditKeyPressed | ItemView::AnyKeyPressed);
        QObject::connect(delegate, &TextDelegate::stepWanted, this, [this](CellStep step) {
            takeStep(step);
            // Where Tab otherwise leaves the table, it stays in it for as long as the typing goes on.
            if (!this->tabKeyNavigation() && (step == CellStep::Tab || step == CellStep::BackTab)) {
                this->edit(this->currentIndex(), ItemView::AllEditTriggers, nullptr);
            }
        });
        QObject::connect(delegate, &TextDelegate::closeEditor, this,
                         [delegate](QWidget*, QAbstractItemDelegate::EndEditHint hint) {
                             if (hint == QAbstractItemDelegate::RevertModelCache) {
                                 emit delegate->problem({});
                             }
                         });
    }

    void setTextDelegate(TextDelegate* delegate, Workspace& workspace) {
        setTextDelegate(delegate);
        QObject::connect(delegate, &TextDelegate::problem, &workspace, &Workspace::problem);
    }

    bool isRefusing() const { return delegate_->refusedCell().isValid(); }

    /// The cell that Enter goes to, in the cursor's column. Invalid at the foot of the table.
    virtual QModelIndex cellBelow() { return this->moveCursor(ItemView::MoveDown, Qt::NoModifier); }

    void takeStep(CellStep step) {
        const int column = this->currentIndex().column();
        const std::optional<int> runStart = std::exchange(tabRunStart_, std::nullopt);
        const auto toward = [this](CursorAction action) { return this->moveCursor(action, Qt::NoModifier); };
        switch (step) {
        case CellStep::Enter:
            if (const QModelIndex below = cellBelow(); below.isValid()) {
                putCursorOn(below.siblingAtColumn(runStart.value_or(below.column())));
            }
            return;
        case CellStep::Down:
            return putCursorOn(toward(ItemView::MoveDown));
        case CellStep::Up:
        case CellStep::BackEnter:
            return putCursorOn(toward(ItemView::MoveUp));
        case CellStep::Right:
            return putCursorOn(toward(ItemView::MoveRight));
        case CellStep::Tab:
        case CellStep::BackTab:
            putCursorOn(toward(step == CellStep::Tab ? ItemView::MoveNext : ItemView::MovePrevious));
            tabRunStart_ = step == CellStep::Tab ? runStart.value_or(column) : runStart;
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        const QModelIndex cell = this->currentIndex();
        const auto step = stepOfKey(*event);
        const bool isModifier = event->key() >= Qt::Key_Shift && event->key() <= Qt::Key_ScrollLock;
        if (this->state() == ItemView::EditingState || isModifier || event->key() == Qt::Key_AltGr) {
            // What an editor has no use for must not move the cursor from under it.
            event->ignore();
        } else if (isTyping(*event)) {
            startTyping(event);
        } else if (std::exchange(typingIsLost_, false) && step == CellStep::Enter) {
            // It ends an entry that was refused, which moves nothing.
        } else if (step && cell.isValid() &&
                   (this->tabKeyNavigation() || *step == CellStep::Enter || *step == CellStep::BackEnter)) {
            takeStep(*step);
        } else {
            moveOrExtend(*event, [&] { ItemView::keyPressEvent(event); });
            keepCursorSelected();
        }
    }

    /// Qt opens the editor for a letter that was composed with a dead key, but does not give it that letter.
    void inputMethodEvent(QInputMethodEvent* event) override {
        ItemView::inputMethodEvent(event);
        if (QWidget* editor = openEditor(); editor != nullptr && editor->hasFocus()) {
            QCoreApplication::sendEvent(editor, event);
        }
    }

    void paintEvent(QPaintEvent* event) override {
        ItemView::paintEvent(event);
        QPainter painter(this->viewport());
        const QModelIndex cursor = this->currentIndex();
        for (int column = 0; cursor.isValid() && column < this->model()->columnCount(cursor.parent());
             ++column) {
            const QModelIndex cell = cursor.siblingAtColumn(column);
            const QRect box = this->visualRect(cell);
            if (!box.isEmpty() && this->indexAt(box.center()) == cell && isChoice(cell)) {
                paintChoiceArrow(painter, box);
            }
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        typingIsLost_ = false;
        moveOrExtend(*event, [&] { ItemView::mousePressEvent(event); });
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        extending_ = true;
        ItemView::mouseMoveEvent(event);
        extending_ = false;
    }

    /// A message or a panel that appears beside the table must not cover the cursor.
    void resizeEvent(QResizeEvent* event) override {
        ItemView::resizeEvent(event);
        const QRect cursor = this->visualRect(this->currentIndex());
        const auto isCovered = [&](int edge, int (QSize::*length)() const) {
            return edge >= (event->size().*length)() && edge < (event->oldSize().*length)();
        };
        if (isCovered(cursor.bottom(), &QSize::height) || isCovered(cursor.right(), &QSize::width)) {
            this->scrollTo(this->currentIndex());
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        ItemView::mouseReleaseEvent(event);
        keepCursorSelected();
        const QModelIndex cell = this->indexAt(event->pos());
        if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier &&
            cell == this->currentIndex() && cell == anchor_ && this->state() != ItemView::EditingState &&
            isChoice(cell)) {
            this->edit(cell, ItemView::AllEditTriggers, nullptr);
        }
    }

    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                         const QEvent* event) const override {
        // With Ctrl, Qt moves the cursor and leaves the selection behind.
        if (event != nullptr && event->type() == QEvent::KeyPress &&
            !static_cast<const QKeyEvent*>(event)->modifiers().testFlag(Qt::ShiftModifier)) {
            return QItemSelectionModel::ClearAndSelect;
        }
        return ItemView::selectionCommand(index, event);
    }

    void keepCursorSelected() {
        QItemSelectionModel& chosen = *this->selectionModel();
        if (const QModelIndex cell = this->currentIndex(); cell.isValid() && !chosen.isSelected(cell)) {
            const QModelIndexList selected = this->selectedIndexes();
            chosen.setCurrentIndex(selected.isEmpty() ? cell : selected.last(),
                                   selected.isEmpty() ? QItemSelectionModel::ClearAndSelect
                                                      : QItemSelectionModel::NoUpdate);
        }
    }

    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override {
        tabRunStart_.reset();
        if (!extending_) {
            anchor_ = current;
        }
        ItemView::currentChanged(current, previous);
    }

    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override {
        if (!isRefusing() || hint == QAbstractItemDelegate::RevertModelCache) {
            delegate_->forgetRefusal();
            ItemView::closeEditor(editor, hint);
            return;
        }
        // A click elsewhere in the view goes on to move the cursor, so it is brought back afterwards.
        QTimer::singleShot(0, editor, [this] {
            if (isRefusing() && this->currentIndex() != delegate_->refusedCell()) {
                putCursorOn(delegate_->refusedCell());
            }
            if (this->hasFocus()) {
                focusRefusedEditor();
            }
        });
    }

    void focusOutEvent(QFocusEvent* event) override {
        typingIsLost_ = false;
        ItemView::focusOutEvent(event);
    }

    void focusInEvent(QFocusEvent* event) override {
        ItemView::focusInEvent(event);
        focusRefusedEditor();
    }

    /// Call it before a change takes the cursor's line away. What is being typed there is dropped, with the
    /// keys that still follow, which would otherwise go into the next line.
    void loseTyping() {
        if (openEditor() != nullptr) {
            const QString subject = this->currentIndex().data(subjectRole).toString();
            abandonEdit();
            typingIsLost_ = true;
            emit delegate_->problem(formatted(
                Text::tr("What you were typing for %1 was not stored: its line has gone."), subject));
        }
    }

    /// The same as putCursorOn, for a move that the GM did not ask for.
    void restoreCursorTo(const QModelIndex& cell) {
        anchor_ = cell;
        this->selectionModel()->setCurrentIndex(cell, QItemSelectionModel::ClearAndSelect);
    }

    QModelIndex anchor() const { return anchor_; }

    virtual void selectBetween(const QModelIndex& corner, const QModelIndex& opposite,
                               QItemSelectionModel::SelectionFlags command) {
        this->setSelection({this->visualRect(corner).center(), this->visualRect(opposite).center()}, command);
    }

private:
    /// With Shift, Qt would select from wherever it last put the cursor itself, however far Enter has taken
    /// it.
    template <class Handle>
    void moveOrExtend(const QInputEvent& event, Handle handle) {
        const QPersistentModelIndex before = this->currentIndex();
        extending_ = event.modifiers().testFlag(Qt::ShiftModifier) && anchor_.isValid() &&
                     this->selectionMode() != ItemView::SingleSelection;
        handle();
        const bool moved = before != this->currentIndex() || event.isPointerEvent();
        if (std::exchange(extending_, false) && moved) {
            selectBetween(anchor_, this->currentIndex(), QItemSelectionModel::ClearAndSelect);
        }
    }

    static bool isChoice(const QModelIndex& cell) {
        return cell.flags().testFlag(Qt::ItemIsEditable) &&
               !cell.data(choicesRole).value<CellChoices>().names.isEmpty();
    }

    QWidget* openEditor() const {
        return this->indexWidget(isRefusing() ? delegate_->refusedCell() : this->currentIndex());
    }

    void focusRefusedEditor() {
        if (QWidget* editor = this->indexWidget(delegate_->refusedCell())) {
            editor->setFocus();
        }
    }

    void startTyping(QKeyEvent* event) {
        const QModelIndex cell = this->currentIndex();
        const bool isSpace = event->text() == " ";
        if (typingIsLost_ || !cell.isValid()) {
            return;
        }
        this->scrollTo(cell);
        if (cell.flags().testFlag(Qt::ItemIsEditable)) {
            // A space opens the cell as it is, where any other key replaces its text.
            this->edit(cell, isSpace ? ItemView::EditKeyPressed : ItemView::AnyKeyPressed, event);
        } else if (isSpace && cell.flags().testFlag(Qt::ItemIsUserCheckable)) {
            ItemView::keyPressEvent(event);
            emit delegate_->problem({});
        } else {
            typingIsLost_ = true;
            const QString why = cell.data(whyFixedRole).toString();
            emit delegate_->problem(why.isEmpty() ? Text::tr("This cell cannot be typed in.") : why);
        }
    }

    TextDelegate* delegate_ = nullptr;
    std::optional<int> tabRunStart_;
    /// The corner of the selection that Shift leaves where it is.
    QPersistentModelIndex anchor_;
    bool extending_ = false;
    /// From a key that had nowhere to go, until the next that is not typing.
    bool typingIsLost_ = false;
};

} // namespace muster
