#include "ui/roll/roll_entry.h"

#include "ui/common/platform_keys.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>

namespace muster {

RollEntry::RollEntry(QWidget* parent) : QLineEdit(parent) {
    setObjectName("rollLine");
    setAccessibleName(tr("Roll"));
    setFont(textFont(1.25));
    setTextMargins(6, 4, 6, 4);
    setMaxLength(1000);
}

void RollEntry::setMark(TextSpan mark) {
    mark_ = mark;
    update();
}

void RollEntry::setCompletions(const QStringList& completions, TextSpan place) {
    if (completions != completions_) {
        current_ = 0;
        pickedByArrows_ = false;
    }
    completions_ = completions;
    completed_ = place;
}

void RollEntry::complete(int index) {
    const QString rest = text().mid(completed_.end);
    setText(text().left(completed_.start) + completions_.value(index) + (rest.startsWith(' ') ? "" : " ") +
            rest);
}

bool RollEntry::takeKey(const QKeyEvent& key) {
    const bool offers = !completions_.isEmpty();
    const bool enter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    const int step = key.key() == Qt::Key_Up ? -1 : key.key() == Qt::Key_Down ? 1 : 0;
    if (offers && (key.key() == Qt::Key_Tab || (enter && pickedByArrows_))) {
        complete(current_);
    } else if (offers && step != 0) {
        current_ = static_cast<int>((current_ + step + completions_.size()) % completions_.size());
        pickedByArrows_ = true;
        emit completionMoved();
    } else if (text().isEmpty() && step != 0) {
        emit stepped(step);
    } else if (text().isEmpty() && key.key() == deleteKey.key() && !key.isAutoRepeat()) {
        emit deletePressed();
    } else {
        // Enter held down must not go on to whatever comes next.
        return enter && key.isAutoRepeat();
    }
    return true;
}

bool RollEntry::event(QEvent* event) {
    if (event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent*>(event))) {
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride) {
        // A text field would keep Undo for itself.
        const QKeyCombination keys = static_cast<QKeyEvent*>(event)->keyCombination();
        if (std::ranges::any_of(window()->actions(),
                                [&](const QAction* action) { return action->shortcuts().contains(keys); })) {
            event->ignore();
            return true;
        }
    }
    return QLineEdit::event(event);
}

void RollEntry::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::MouseFocusReason || event->reason() == Qt::TabFocusReason ||
        event->reason() == Qt::BacktabFocusReason) {
        emit entered();
    }
    // Reached by Tab, or as its dialog opens, a field would select its text, and the next key would wipe it
    // out.
    QFocusEvent plain(QEvent::FocusIn, Qt::OtherFocusReason);
    QLineEdit::focusInEvent(&plain);
}

void RollEntry::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (mark_.start == mark_.end) {
        return;
    }
    const auto advance = [this](qsizetype letters) {
        return fontMetrics().horizontalAdvance(text().left(letters));
    };
    const int origin = cursorRect().center().x() + 1 - advance(cursorPosition());
    const QRect marked(QPoint(origin + advance(mark_.start), cursorRect().top()),
                       QPoint(origin + advance(mark_.end), cursorRect().bottom()));
    QColor wash = theme().bad;
    wash.setAlpha(36);
    QPainter painter(this);
    painter.fillRect(marked, wash);
    painter.fillRect(marked.left(), marked.bottom(), marked.width(), 2, theme().bad);
}

} // namespace muster
