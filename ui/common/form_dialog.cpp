#include "ui/common/form_dialog.h"

#include "ui/common/choice_field.h"
#include "ui/common/scrolling.h"
#include "ui/common/text_delegate.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>

namespace muster {

namespace {

/// Tells of the next character that is typed, in whichever field.
class TypingWatch : public QObject {
public:
    TypingWatch(QObject* parent, std::function<void()> tell) : QObject(parent), tell_(std::move(tell)) {
        qApp->installEventFilter(this);
    }

    bool eventFilter(QObject* /*object*/, QEvent* event) override {
        if (event->type() == QEvent::KeyPress && isTyping(*static_cast<QKeyEvent*>(event))) {
            tell_();
            deleteLater();
        }
        return false;
    }

private:
    std::function<void()> tell_;
};

} // namespace

FormDialog::FormDialog(const QString& title, const QString& acceptText, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout), messages_(new MessageBar),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    acceptButton()->setText(acceptText);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(sizes::gap);
    // One figure for both ways, or the layouts inside it would inherit none.
    form_->setSpacing(9);
    layout->addLayout(form_, 1);
    layout->addWidget(messages_);
    layout->addWidget(buttons_);
    widenTo(60);
    connect(buttons_, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &FormDialog::reject);
}

QPushButton* FormDialog::acceptButton() const {
    return buttons_->button(QDialogButtonBox::Ok);
}

void FormDialog::widenTo(int letters) {
    // setMinimumWidth would override the layout's own minimum, and cut off whatever needs more.
    qobject_cast<QBoxLayout*>(layout())->addStrut(fontMetrics().averageCharWidth() * letters);
}

Outcome<> FormDialog::checkChoices() {
    for (ChoiceField* field : findChildren<ChoiceField*>()) {
        if (field->window() == this && field->isEnabled() && !field->isHidden()) {
            MUSTER_TRY(from(field, field->choice()));
        }
    }
    return {};
}

void FormDialog::accept() {
    if (messages_->check(checkChoices()) && messages_->check(submit())) {
        QDialog::accept();
    } else {
        fitContents();
    }
}

void FormDialog::showEvent(QShowEvent* event) {
    fitContents();
    QDialog::showEvent(event);
}

void FormDialog::fitContents() {
    const int tallest = screen()->availableSize().height() - sizes::control;
    auto* column = qobject_cast<QBoxLayout*>(layout());
    // The form scrolls, rather than push its message and its buttons off a small screen.
    if (const int place = column->indexOf(form_);
        place >= 0 && std::max(column->totalMinimumHeightForWidth(width()),
                               column->totalMinimumSize().height()) > tallest) {
        QWidget* focus = focusWidget();
        column->removeItem(form_);
        form_->setParent(nullptr);
        auto* sheet = new QWidget;
        sheet->setLayout(form_);
        form_->setContentsMargins({});
        QScrollArea* scroll = scrolling(sheet);
        column->insertWidget(place, scroll, 1);
        resize(std::min(width() + scroll->verticalScrollBar()->sizeHint().width(),
                        screen()->availableSize().width()),
               height());
        column->activate();
        if (focus != nullptr) {
            focus->setFocus();
        }
    }
    // A window does not grow by itself for text that wraps.
    resize(width(), std::min(tallest, std::max(height(), column->totalMinimumHeightForWidth(width()))));
}

void FormDialog::reject() {
    if (mayGiveUpTyping(tr("What you typed is not stored. Cancel again to give it up."))) {
        QDialog::reject();
    }
}

bool FormDialog::holdsTyping() {
    const auto isWork = [](const QLineEdit* field) {
        const bool isChoice = field->inherits("muster::DateField") || field->parent()->inherits("QComboBox");
        return field->isModified() && !field->text().isEmpty() && !isChoice;
    };
    return std::ranges::any_of(findChildren<QLineEdit*>(), isWork) ||
           std::ranges::any_of(findChildren<QPlainTextEdit*>(),
                               [](const QPlainTextEdit* field) {
                                   return field->document()->isModified() && !field->document()->isEmpty();
                               }) ||
           std::ranges::any_of(findChildren<TextDelegate*>(), &TextDelegate::hasTakenTyping);
}

bool FormDialog::mayGiveUpTyping(const QString& warning) {
    if (std::exchange(warning_, {}) == warning || !holdsTyping()) {
        return true;
    }
    warning_ = warning;
    messages_->showProblem(warning);
    delete typingWatch_;
    typingWatch_ = new TypingWatch(this, [this] {
        if (std::exchange(warning_, {}) == messages_->text()) {
            messages_->clear();
        }
    });
    return false;
}

void FormDialog::offerRemedy(const QString& label, const std::function<Outcome<>()>& mend) {
    messages_->offer(label, [=, this] {
        if (messages_->check(mend())) {
            accept();
        }
    });
}

Failure FormDialog::blame(QWidget* field, const Failure& failure) const {
    field->setFocus();
    if (auto* line = qobject_cast<QLineEdit*>(field)) {
        line->selectAll();
    }
    const auto* label = qobject_cast<QLabel*>(form_->labelForField(field));
    const QString place = label != nullptr ? label->text().remove('&').remove(':') : field->accessibleName();
    return place.isEmpty() ? failure : failure.at(place);
}

} // namespace muster
