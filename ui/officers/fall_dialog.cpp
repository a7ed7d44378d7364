#include "ui/officers/fall_dialog.h"

#include "core/campaign/officers/officer_checks.h"
#include "core/wording/officer_words.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/officers/successor_dialog.h"

#include <QFormLayout>

namespace muster {
namespace {

QString describeFateTable(const OfficerRules& rules) {
    QStringList rows;
    for (const Fate& fate : rules.fates) {
        if (fate.from > 0) {
            rows << formatted("%1 %2",
                              fate.from == fate.to ? toQt(fate.from) : formatted("%1–%2", fate.from, fate.to),
                              fate.name);
        }
    }
    return rows.join("; ") + '.';
}

} // namespace

FallDialog::FallDialog(Workspace& workspace, OfficerId likeliest, Date date, QWidget* parent)
    : OfficerDialog(workspace, tr("An officer falls"), tr("Record"), parent),
      officer_(namesList(tr("Officer"), 40)), fate_(namesList(tr("Fate"), 30)), die_(new QLineEdit) {
    const Campaign& campaign = shown();

    for (const PostedOfficer& posted : officersOn(campaign, date)) {
        if (fateOn(campaign, posted.id, date).whereabouts() != Whereabouts::Dead) {
            officers_.push_back(posted.id);
            officer_->addItem(nameWithPosts(campaign, posted));
        }
    }
    const auto place = std::ranges::find(officers_, likeliest);
    officer_->setCurrentIndex(place == officers_.end() ? -1 : static_cast<int>(place - officers_.begin()));
    fate_->addItem(tr("As the die says"));
    for (const Fate& fate : campaign.rules.officers.fates) {
        fate_->addItem(capitalised(toQt(fate.name)));
    }
    die_->setPlaceholderText(tr("Muster rolls it"));
    form()->addRow(tr("&Officer:"), officer_);
    form()->addRow(tr("&Real die:"), die_);
    form()->addRow(QString(), hintLabel(describeFateTable(campaign.rules.officers)));
    form()->addRow(tr("&Fate:"), fate_);
    addDateRow(date);
    connect(fate_, &QComboBox::currentIndexChanged, die_,
            [this](int index) { die_->setEnabled(index == 0); });
    (place == officers_.end() ? static_cast<QWidget*>(officer_) : die_)->setFocus();
}

OfficerId FallDialog::nearestCommander(const Campaign& campaign, std::optional<NodeId> node, Date date) {
    OfficerId nearest = noOfficer;
    if (node && campaign.roster.find(*node) != nullptr) {
        for (const NodeId post : campaign.roster.path(*node)) {
            nearest = holderOn(campaign, post, date) != noOfficer ? holderOn(campaign, post, date) : nearest;
        }
    }
    return nearest;
}

Outcome<> FallDialog::submit() {
    if (officer_->currentIndex() < 0) {
        return failIn(officer_, tr("Choose the officer who falls."));
    }
    MUSTER_LET(date, day());
    FallOrder order{officers_.at(officer_->currentIndex()), date};
    if (fate_->currentIndex() > 0) {
        order.fate = fate_->currentIndex() - 1;
    } else {
        MUSTER_LET(die, from(die_, unlessBlank(die_->text(), parseInt)));
        MUSTER_TRY(from(die_, checkDie(die.value_or(1), shown().rules.officers.fateFaces)));
        order.roll = die;
    }
    MUSTER_TRY(workspace().apply(
        formatted(tr("fall of %1"), officerOf(shown(), order.officer).name),
        [&](Campaign& campaign) -> Outcome<> {
            MUSTER_TRY(checkStillRated(campaign, order.officer));
            if (campaign.rules.officers != shown().rules.officers) {
                return fail(tr("The rules have changed in the meantime, so nothing was recorded."));
            }
            return asOutcome(
                recordFall(campaign, order).map([&](const FallOutcome& outcome) { outcome_ = outcome; }));
        }));
    return {};
}

void FallDialog::accept() {
    OfficerDialog::accept();
    if (result() != Accepted) {
        return;
    }
    const QString news = describeFall(workspace().campaign(), *outcome_);
    emit workspace().notice(news);
    SuccessorDialog::offer(workspace(), outcome_->vacated, outcome_->entry.date, news, parentWidget());
}

} // namespace muster
