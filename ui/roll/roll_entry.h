#pragma once

#include "core/parsing/roll_line.h"

#include <QLineEdit>

namespace muster {

/// The line in which a roll is typed. It marks what is not understood, and completes words.
class RollEntry : public QLineEdit {
    Q_OBJECT

public:
    explicit RollEntry(QWidget* parent = nullptr);

    void setMark(TextSpan mark);
    /// What Tab may put in the place of some of the text.
    void setCompletions(const QStringList& completions, TextSpan place);
    int currentCompletion() const { return current_; }
    void complete(int index);

signals:
    void completionMoved();
    /// The GM has clicked it, or come to it by Tab.
    void entered();
    /// Up (-1) or Down (1), in an empty line.
    void stepped(int by);
    /// Delete, in an empty line.
    void deletePressed();

protected:
    bool event(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool takeKey(const QKeyEvent& key);

    TextSpan mark_;
    QStringList completions_;
    TextSpan completed_;
    int current_ = 0;
    bool pickedByArrows_ = false;
};

} // namespace muster
