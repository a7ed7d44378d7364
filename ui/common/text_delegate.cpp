#include "ui/common/text_delegate.h"

#include "ui/theme/theme.h"

#include <QApplication>
#include <QKeyEvent>

namespace muster {
namespace {

std::optional<CellStep> stepOutOf(const QLineEdit& editor, const QKeyEvent& key) {
    const bool plain = (key.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    const bool atEnd = editor.cursorPosition() == editor.text().size() && !editor.hasSelectedText();
    if (plain && (key.key() == Qt::Key_Down || key.key() == Qt::Key_Up)) {
        return key.key() == Qt::Key_Down ? CellStep::Down : CellStep::Up;
    }
    return plain && atEnd && key.key() == Qt::Key_Right ? CellStep::Right : stepOfKey(key);
}

/// Grows over the cells to its right, and then over those to its left.
void widenForText(QLineEdit& editor) {
    const int most = editor.parentWidget()->width();
    const int wanted = std::min(most, editor.fontMetrics().horizontalAdvance(editor.text() + "0000"));
    if (wanted > editor.width()) {
        editor.setGeometry(std::min(editor.x(), most - wanted), editor.y(), wanted, editor.height());
    }
}

} // namespace

std::optional<CellStep> stepOfKey(const QKeyEvent& key) {
    const bool back = key.modifiers().testFlag(Qt::ShiftModifier);
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        return back ? CellStep::BackEnter : CellStep::Enter;
    }
    if (key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab) {
        return back || key.key() == Qt::Key_Backtab ? CellStep::BackTab : CellStep::Tab;
    }
    return std::nullopt;
}

bool isTyping(const QKeyEvent& key) {
    // Both together are AltGr, on Windows.
    const bool isCommand =
        key.modifiers().testFlag(Qt::ControlModifier) != key.modifiers().testFlag(Qt::AltModifier);
    return !isCommand && !key.text().isEmpty() && key.text().front().isPrint();
}

QSize TextDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const int line = option.fontMetrics.height();
    return {QStyledItemDelegate::sizeHint(option, index).width() + line, std::max(sizes::row, line + 7)};
}

QWidget* TextDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const {
    subject_ = index.data(subjectRole).toString();
    QLineEdit* editor = nullptr;
    if (const auto choices = index.data(choicesRole).value<CellChoices>(); !choices.names.isEmpty()) {
        auto* cell = new ChoiceCell(choices, parent);
        auto* self = const_cast<TextDelegate*>(this);
        connect(cell, &ChoiceCell::clicked, self, [self, cell] { self->endEntry(cell, std::nullopt); });
        editor = cell;
    } else {
        editor = new QLineEdit(parent);
        editor->setAlignment(index.data(Qt::TextAlignmentRole).value<Qt::Alignment>() | Qt::AlignVCenter);
        connect(editor, &QLineEdit::textChanged, editor, [editor] { widenForText(*editor); });
        connect(editor, &QLineEdit::textEdited, this, &TextDelegate::typing);
    }
    editor->setAccessibleName(index.model()->headerData(index.column(), Qt::Horizontal).toString());
    return editor;
}

void TextDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& /*index*/) const {
    // A narrow column still leaves room to see a name or a sum.
    QRect room = option.rect;
    room.setWidth(std::max(room.width(), option.fontMetrics.averageCharWidth() *
                                             (editor->inherits("muster::ChoiceCell") ? 20 : 10)));
    room.moveRight(
        std::min(room.right(), std::max(option.rect.right(), editor->parentWidget()->width() - 1)));
    editor->setGeometry(room);
    widenForText(*qobject_cast<QLineEdit*>(editor));
}

void TextDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    // A change from another program must not wipe what is being typed.
    if (auto* line = qobject_cast<QLineEdit*>(editor); !line->isModified() && !refusedCell_.isValid()) {
        openedWith_ = index.data(Qt::EditRole).toString();
        line->setText(openedWith_);
        line->selectAll();
    }
}

Outcome<QString> TextDelegate::entryIn(const QLineEdit& editor, const QModelIndex& index) const {
    if (index.data(subjectRole).toString() != subject_) {
        return fail(formatted(
            tr("%1 has been removed or renamed in the meantime, so this was not stored. Escape gives it up."),
            subject_));
    }
    const auto* choices = qobject_cast<const ChoiceCell*>(&editor);
    return choices == nullptr
               ? editor.text()
               : at(index.model()->headerData(index.column(), Qt::Horizontal).toString(), choices->choice());
}

void TextDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    auto* line = qobject_cast<QLineEdit*>(editor);
    const QString typed = line->text();
    // An editor offers its text again whenever it loses the keyboard, as it does to a question about that
    // text.
    if (index == refusedCell_ && typed == refusedText_ && !editor->hasFocus()) {
        return;
    }
    const bool wasRefused = refusedCell_.isValid();
    refusedCell_ = index;
    refusedText_ = typed;
    const auto entry = typed == openedWith_ ? Outcome<QString>(typed) : entryIn(*line, index);
    if (!entry || wasRefused) {
        emit problem(entry ? QString() : entry.error().message);
    }
    if (entry && (*entry == openedWith_ || model->setData(index, *entry))) {
        hasTakenTyping_ = hasTakenTyping_ || typed != openedWith_;
        refusedCell_ = QModelIndex();
        // Having been stored, it must not be stored again: −40 would be a second loss.
        openedWith_ = typed;
    }
}

void TextDelegate::endEntry(QWidget* editor, std::optional<CellStep> step) {
    // Qt would store on Enter only after the next event, which a quick typist's next key can beat.
    emit commitData(editor);
    const bool stored = !refusedCell_.isValid();
    emit closeEditor(editor);
    if (stored && step) {
        emit stepWanted(*step);
    } else if (!stored) {
        // Whoever types with his eyes on the paper must hear of it.
        QApplication::beep();
        // A choice is typed afresh. A figure is not, or the next unit's would take its place unseen.
        if (auto* choices = qobject_cast<ChoiceCell*>(editor)) {
            choices->selectAll();
        }
    }
}

bool TextDelegate::eventFilter(QObject* object, QEvent* event) {
    auto* editor = qobject_cast<QLineEdit*>(object);
    const auto* key = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride
                          ? static_cast<QKeyEvent*>(event)
                          : nullptr;
    if (editor == nullptr || key == nullptr) {
        return QStyledItemDelegate::eventFilter(object, event);
    }
    if (event->type() == QEvent::ShortcutOverride) {
        // On X11 a text field keeps these keys for itself, and Ctrl+U, for one, would erase what was typed.
        const bool isScreens = key->modifiers() == Qt::ControlModifier &&
                               QList<int>{Qt::Key_D, Qt::Key_E, Qt::Key_U}.contains(key->key());
        return isScreens || QStyledItemDelegate::eventFilter(object, event);
    }
    const auto step = stepOutOf(*editor, *key);
    if (auto* choices = qobject_cast<ChoiceCell*>(editor);
        choices != nullptr && (step == CellStep::Down || step == CellStep::Up)) {
        choices->step(step == CellStep::Down ? 1 : -1);
    } else if (step) {
        endEntry(editor, step);
    }
    return step || QStyledItemDelegate::eventFilter(object, event);
}

} // namespace muster
