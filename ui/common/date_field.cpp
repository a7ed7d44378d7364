#include "ui/common/date_field.h"

#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QCalendarWidget>
#include <QKeyEvent>
#include <QMenu>
#include <QWidgetAction>

namespace muster {

DateField::DateField(DateContext context, QWidget* parent) : QLineEdit(parent), context_(context) {
    setToolTip(tr("Such as 17 Jan 1862, 1862-01-17 or 2 August 216 BC. Up and Down step by a day."));
    QAction* calendar = addAction(iconOf(Icon::Calendar), TrailingPosition);
    calendar->setText(tr("Calendar"));
    connect(calendar, &QAction::triggered, this, &DateField::showCalendar);
}

void DateField::showCalendar() {
    const QDate dayZero(1970, 1, 1);
    auto* calendar = new QCalendarWidget;
    calendar->setMinimumDate(QDate(-9999, 1, 1));
    calendar->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    if (const std::optional<Date> day = date() ? std::optional(*date()) : context_.today) {
        calendar->setSelectedDate(dayZero.addDays(day->dayNumber()));
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(calendar);
    menu->addAction(holder);
    for (const auto chosen : {&QCalendarWidget::clicked, &QCalendarWidget::activated}) {
        connect(calendar, chosen, this, [=, this](QDate day) {
            menu->close();
            setDate(Date::fromDayNumber(static_cast<std::int32_t>(dayZero.daysTo(day))));
            emit textEdited(text());
            emit editingFinished();
        });
    }
    menu->popup(mapToGlobal(rect().bottomLeft()));
    calendar->setFocus();
}

void DateField::setDate(std::optional<Date> date) {
    setText(date ? formatDate(*date) : QString());
}

Outcome<std::optional<Date>> DateField::optionalDate() const {
    if (text().trimmed().isEmpty()) {
        return std::nullopt;
    }
    return date().map([](Date typed) { return std::optional(typed); });
}

QSize DateField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("  30 September 2000  ") + 2 * sizes::icon,
            QLineEdit::sizeHint().height()};
}

void DateField::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QLineEdit::keyPressEvent(event);
    } else if (const auto typed = optionalDate(); typed && !*typed) {
        setDate(context_.today);
    } else if (typed) {
        const Date stepped = **typed + (event->key() == Qt::Key_Up ? 1 : -1);
        setDate(stepped.isValid() ? stepped : **typed);
    }
}

void DateField::focusOutEvent(QFocusEvent* event) {
    // Writing the date out shows how it was read.
    if (const auto typed = date(); typed && text() != formatDate(*typed)) {
        // The date is the same, and whoever listens may be a dialog that is half destroyed.
        const QSignalBlocker quiet(this);
        setDate(*typed);
    }
    QLineEdit::focusOutEvent(event);
}

} // namespace muster
