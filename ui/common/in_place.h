#pragma once

#include "ui/common/workspace.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QPersistentModelIndex>
#include <QStyledItemDelegate>
#include <QTimer>

// Editing in a table or tree, where text that is refused stays in its cell to be corrected.
namespace muster {

/// A QStringList here makes the cell's editor a list of those choices.
inline constexpr int choicesRole = Qt::UserRole + 100;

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

    /// The cell whose text was last refused, if its editor is still open.
    QModelIndex refusedCell() const { return refusedCell_; }
    void forgetRefusal() { refusedCell_ = QModelIndex(); }

protected:
    bool eventFilter(QObject* object, QEvent* event) override;

private:
    mutable QPersistentModelIndex refusedCell_;
    mutable QString refusedText_;
};

/// A view that keeps a refused editor open until its text is corrected, or given up with Escape.
template <class ItemView>
class InPlace : public ItemView {
public:
    using ItemView::ItemView;

    /// Closes the open editor, if any, without storing its text.
    void abandonEdit() {
        if (QWidget* editor = this->indexWidget(delegate_->refusedCell())) {
            InPlace::closeEditor(editor, QAbstractItemDelegate::RevertModelCache);
        }
    }

protected:
    /// Giving up an edit withdraws the workspace's complaint about it.
    void setTextDelegate(TextDelegate* delegate, Workspace& workspace) {
        delegate_ = delegate;
        this->setItemDelegate(delegate);
        QObject::connect(delegate, &TextDelegate::closeEditor, &workspace,
                         [&workspace](QWidget*, QAbstractItemDelegate::EndEditHint hint) {
                             if (hint == QAbstractItemDelegate::RevertModelCache) {
                                 emit workspace.problem({});
                             }
                         });
    }

    bool isRefusing() const { return delegate_->refusedCell().isValid(); }

    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override {
        if (!isRefusing() || hint == QAbstractItemDelegate::RevertModelCache) {
            delegate_->forgetRefusal();
            ItemView::closeEditor(editor, hint);
            return;
        }
        // A click elsewhere in the view goes on to move the cursor, so it is brought back afterwards.
        QTimer::singleShot(0, editor, [this] {
            if (isRefusing() && this->currentIndex() != delegate_->refusedCell()) {
                this->setCurrentIndex(delegate_->refusedCell());
            }
            if (this->hasFocus()) {
                focusRefusedEditor();
            }
        });
    }

    void focusInEvent(QFocusEvent* event) override {
        ItemView::focusInEvent(event);
        focusRefusedEditor();
    }

private:
    void focusRefusedEditor() {
        if (QWidget* editor = this->indexWidget(delegate_->refusedCell())) {
            editor->setFocus();
        }
    }

    TextDelegate* delegate_ = nullptr;
};

} // namespace muster
