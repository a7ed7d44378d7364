#pragma once

#include "core/parsing/dates.h"

#include <QLineEdit>

namespace muster {

/// A date of any year, typed in any usual form. Up and Down step by a day. QDateEdit will not do: it turns
/// 1631 into 1752, and has no year below 100.
class DateField : public QLineEdit {
    Q_OBJECT

public:
    explicit DateField(DateContext context = {}, QWidget* parent = nullptr);

    void setDate(std::optional<Date> date);
    Outcome<Date> date() const { return parseDate(text(), context_); }
    /// For a field that may be left empty.
    Outcome<std::optional<Date>> optionalDate() const;

    QSize sizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void showCalendar();

    DateContext context_;
};

} // namespace muster
