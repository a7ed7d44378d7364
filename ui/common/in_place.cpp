#include "ui/common/in_place.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace muster {

QSize TextDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const int line = option.fontMetrics.height();
    return {QStyledItemDelegate::sizeHint(option, index).width() + line, line + 7};
}

QWidget* TextDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const {
    const QStringList choices = index.data(choicesRole).toStringList();
    if (choices.isEmpty()) {
        auto* line = new QLineEdit(parent);
        line->setAlignment(index.data(Qt::TextAlignmentRole).value<Qt::Alignment>() | Qt::AlignVCenter);
        return line;
    }
    auto* list = new QComboBox(parent);
    list->addItems(choices);
    list->setMaxVisibleItems(20);
    list->setMinimumWidth(list->sizeHint().width());
    // Choosing from the open list is the whole edit.
    auto* self = const_cast<TextDelegate*>(this);
    connect(list, &QComboBox::activated, self, [self, list] {
        if (QApplication::mouseButtons() != Qt::NoButton || list->view()->underMouse()) {
            emit self->commitData(list);
            emit self->closeEditor(list);
        }
    });
    return list;
}

void TextDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    const QString text = index.data(Qt::EditRole).toString();
    if (auto* list = qobject_cast<QComboBox*>(editor)) {
        list->setCurrentText(text);
    } else if (auto* line = qobject_cast<QLineEdit*>(editor); line != nullptr && !line->isModified()) {
        // A change from another program must not wipe what is being typed.
        line->setText(text);
    }
}

void TextDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    const auto* list = qobject_cast<QComboBox*>(editor);
    const QString text = list != nullptr ? list->currentText() : editor->property("text").toString();
    // An editor offers its text again whenever it loses the keyboard, as it does to a question about that
    // text.
    if (index == refusedCell_ && text == refusedText_ && !editor->hasFocus()) {
        return;
    }
    refusedCell_ = index;
    refusedText_ = text;
    if (text == index.data(Qt::EditRole).toString() || model->setData(index, text)) {
        refusedCell_ = QModelIndex();
    }
}

bool TextDelegate::eventFilter(QObject* object, QEvent* event) {
    // On X11 a text field keeps these keys for itself, and Ctrl+U, for one, would erase what was typed.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* press = static_cast<QKeyEvent*>(event);
        if (press->modifiers() == Qt::ControlModifier &&
            QList<int>{Qt::Key_D, Qt::Key_E, Qt::Key_U}.contains(press->key())) {
            return true;
        }
    }
    return QStyledItemDelegate::eventFilter(object, event);
}

} // namespace muster
