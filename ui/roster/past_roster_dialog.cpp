#include "ui/roster/past_roster_dialog.h"

#include "core/campaign/checks.h"
#include "ui/common/date_field.h"
#include "ui/common/message_bar.h"
#include "ui/common/plain_text.h"
#include "ui/roster/roster_view.h"
#include "ui/unit/unit_panel.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace muster {

PastRosterDialog::PastRosterDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), present_(workspace), selected_(workspace.selected()),
      day_(new DateField(DateContext::of(workspace.campaign()))), body_(new QVBoxLayout),
      messages_(new MessageBar) {
    setWindowTitle(tr("The roster as it stood"));
    QLabel* label = plainLabel(tr("After the &evening of:"));
    label->setBuddy(day_);
    day_->setAccessibleName(tr("After the evening of"));
    day_->setDate(workspace.campaign().settings.closedThrough.value_or(workspace.campaign().today()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    auto* top = new QHBoxLayout;
    top->addWidget(label);
    top->addWidget(day_);
    top->addWidget(hintLabel(tr("↑ and ↓ step through the closed days. Nothing can be changed here.")), 1);
    top->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(messages_);
    layout->addLayout(body_, 1);
    layout->addStretch();
    resize(parent->window()->size() - QSize(0, 40));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(day_, &QLineEdit::textChanged, this, &PastRosterDialog::showDay);
    connect(&present_, &Workspace::changed, this, &PastRosterDialog::showDay);
    showDay();
    day_->setFocus();
    day_->selectAll();
}

PastRosterDialog::~PastRosterDialog() {
    dropDay();
}

void PastRosterDialog::dropDay() {
    selected_ = past_ && past_->selected() ? past_->selected() : selected_;
    delete std::exchange(sheet_, nullptr);
    past_.reset();
}

void PastRosterDialog::showDay() {
    dropDay();
    messages_->clear();
    const Campaign& campaign = present_.campaign();
    const Outcome<Date> day = day_->date().and_then([&](Date typed) -> Outcome<Date> {
        MUSTER_TRY(checkCampaignDate(campaign, typed));
        if (!campaign.isClosed(typed)) {
            return fail(formatted(tr("%1 has not been closed yet."), formatDate(typed)));
        }
        return typed;
    });
    if (!day) {
        messages_->showNotice(day.error().message);
        return;
    }
    past_ = std::make_unique<Workspace>(present_, *day);
    sheet_ = new QWidget;
    auto* tree = new RosterView(*past_);
    auto* row = new QHBoxLayout(sheet_);
    row->setContentsMargins({});
    row->addWidget(cardAround(tree), 1);
    row->addWidget(new UnitPanel(*past_));
    body_->addWidget(sheet_, 1);
    connect(past_.get(), &Workspace::problem, messages_, &MessageBar::showProblem);
    connect(tree, &RosterView::cursorChanged, past_.get(),
            [this, tree] { past_->select(tree->currentNode()); });
    if (selected_ && past_->campaign().roster.find(*selected_) != nullptr) {
        tree->goTo(*selected_);
    }
    past_->select(tree->currentNode());
}

} // namespace muster
