#pragma once

#include "ui/common/message_bar.h"

#include <QDialog>
#include <QPointer>

class QDialogButtonBox;
class QFormLayout;
class QPushButton;

namespace muster {

/// A dialog of fields. If what was typed is refused, it stays open with the reason, and the text as it was.
/// Undo cannot bring back what was never stored, so it warns once before it gives up anything typed.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, const QString& acceptText, QWidget* parent);

    void accept() override;
    void reject() override;
    /// Beside the refusal on show, offers something that may mend it, after which the dialog tries again.
    void offerRemedy(const QString& label, const std::function<Outcome<>()>& mend);

protected:
    void showEvent(QShowEvent* event) override;

    /// Does what the dialog is for.
    virtual Outcome<> submit() = 0;

    /// Whether closing would lose work. By default, whether a field or a cell has been typed in.
    virtual bool holdsTyping();
    /// False the first time, when it shows the warning. Any further typing makes the next the first again.
    bool mayGiveUpTyping(const QString& warning);

    QFormLayout* form() const { return form_; }
    MessageBar* messages() const { return messages_; }
    QDialogButtonBox* buttons() const { return buttons_; }
    QPushButton* acceptButton() const;
    /// Keeps the dialog at least this wide.
    void widenTo(int letters);

    /// Refuses a ChoiceField that holds text which matches nothing. accept() does so before it submits.
    Outcome<> checkChoices();

    /// If the outcome is a failure, puts the keyboard in the field and the field's label before the message.
    template <class T, class Error>
    Outcome<T> from(QWidget* field, tl::expected<T, Error> outcome) {
        return std::move(outcome).map_error([&](const Failure& failure) { return blame(field, failure); });
    }

    /// The same, for a fault that the dialog itself has found.
    tl::unexpected<Failure> failIn(QWidget* field, const QString& message) const {
        return tl::unexpected(blame(field, Failure(message)));
    }

private:
    void fitContents();
    Failure blame(QWidget* field, const Failure& failure) const;

    QFormLayout* form_;
    MessageBar* messages_;
    QDialogButtonBox* buttons_;
    QString warning_;
    QPointer<QObject> typingWatch_;
};

/// Shows a dialog as modal to its window without blocking the caller, and deletes it when it closes.
template <class Dialog>
Dialog* launch(Dialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

} // namespace muster
