#include "ui/roll/mend_dialog.h"

#include "core/campaign/battles/battle_requests.h"
#include "core/wording/log_lines.h"
#include "ui/common/card.h"
#include "ui/common/plain_text.h"
#include "ui/common/still_there.h"
#include "ui/roll/battle_on_show.h"
#include "ui/roll/roll_editor.h"
#include "ui/roll/roll_entry.h"
#include "ui/roll/statement_form.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace muster {
namespace {

QString outcomeAt(const Campaign& campaign, BattleId id, int index) {
    const Battle& battle = *campaign.battles.find(id);
    const LogEntry& line = battle.log.at(index);
    return line.struck ? Text::tr("Struck.")
                       : describeOutcome(*viewLine(campaign, battle, line, Audience::gameMaster()));
}

} // namespace

void MendDialog::offer(Workspace& workspace, int index, Purpose purpose, QWidget* parent) {
    const Battle* battle = workspace.battle();
    const auto check = purpose == Correct ? checkCorrectable : checkMendable;
    if (battle != nullptr &&
        workspace.check(asOutcome(check(workspace.campaign(), battle->heading.id, index)))) {
        launch(new MendDialog(workspace, *battle, index, purpose, parent));
    }
}

MendDialog::MendDialog(Workspace& workspace, const Battle& battle, int index, Purpose purpose,
                       QWidget* parent)
    : FormDialog(formatted(purpose == Correct ? tr("Correct line %1") : tr("Strike line %1"), index + 1),
                 purpose == Correct ? tr("Correct") : tr("Strike"), parent),
      workspace_(workspace), campaign_(workspace.campaign()), battle_(battle), index_(index),
      purpose_(purpose), summary_(headingLabel()), changes_(new QTableWidget(0, 3)) {
    widenTo(130);
    changes_->setAccessibleName(tr("What will change"));
    changes_->setHorizontalHeaderLabels({tr("Line"), tr("It is now"), tr("It will be")});
    changes_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    changes_->setSelectionMode(QAbstractItemView::NoSelection);
    changes_->setTabKeyNavigation(false);
    changes_->setShowGrid(false);
    changes_->horizontalHeader()->setMinimumSectionSize(fontMetrics().averageCharWidth() * 7);
    changes_->verticalHeader()->hide();
    changes_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    changes_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    changes_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    changes_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    if (purpose == Correct && isStated(battle.log[index].event.kind)) {
        stated_ = new StatementForm(campaign_, battle, index);
        form()->addRow(stated_);
        connect(stated_, &StatementForm::edited, this, &MendDialog::showChanges);
    } else if (purpose == Correct) {
        editor_ = new RollEditor(this);
        editor_->setHint(tr("Change the dice, the units or the situations. Later lines keep their dice."));
        editor_->setScene({campaignBeforeLine(campaign_, battle.heading.id, index), battle.heading.id, true},
                          {});
        editor_->entry()->setText(writeLoggedRoll(campaign_, battle, index, DrawnDice::Written));
        form()->addRow(editor_);
        connect(editor_, &RollEditor::previewChanged, this, &MendDialog::showChanges);
    }
    form()->addRow(summary_);
    form()->addRow(cardAround(changes_));
    if (purpose == Correct) {
        changes_->setFixedHeight(fontMetrics().height() * 7);
        (editor_ != nullptr ? static_cast<QWidget*>(editor_) : stated_)->setFocus();
    } else {
        acceptButton()->setFocus();
    }
    showChanges();
}

Outcome<Mending> MendDialog::mend(Campaign& campaign, bool insist) const {
    const BattleId id = battle_.heading.id;
    if (stated_ != nullptr) {
        MUSTER_LET(statement, stated_->statement(insist));
        MUSTER_TRY(checkStillThere(campaign.roster, campaign_.roster.at(statement.unit)));
        return restateLine(campaign, id, index_, statement);
    }
    if (editor_ != nullptr) {
        MUSTER_TRY(checkStillThere(campaign.roster, editor_->preview().nodes));
        return correctLine(campaign, id, index_, editor_->preview().made.request);
    }
    return strikeLine(campaign, id, index_);
}

void MendDialog::showChanges() {
    changes_->setRowCount(0);
    messages()->clear();
    summary_->setText(tr("What will change"));
    if (editor_ != nullptr && (editor_->isBlank() || editor_->preview().made.fault)) {
        return;
    }
    Campaign trial = campaign_;
    const auto mending = mend(trial, false);
    if (!messages()->check(mending)) {
        return;
    }
    std::vector<ChangedLine> lines{{mending->index, index_}};
    std::ranges::copy(mending->changed, std::back_inserter(lines));
    std::ranges::sort(lines, {}, &ChangedLine::index);
    for (const auto& [index, was] : lines) {
        const int row = changes_->rowCount();
        changes_->insertRow(row);
        changes_->setItem(row, 0, new QTableWidgetItem(was ? toQt(*was + 1) : tr("New")));
        changes_->setItem(
            row, 1, new QTableWidgetItem(was ? outcomeAt(campaign_, battle_.heading.id, *was) : QString()));
        changes_->setItem(row, 2, new QTableWidgetItem(outcomeAt(trial, battle_.heading.id, index)));
    }
    const auto others = static_cast<int>(mending->changed.size());
    summary_->setText(
        others == 0 ? tr("No other outcome will change")
                    : tr("%n other outcome will change|%n other outcomes will change", nullptr, others));
}

void MendDialog::accept() {
    if (editor_ == nullptr || editor_->insistOnSoundLine()) {
        FormDialog::accept();
    }
}

Outcome<> MendDialog::submit() {
    const auto edit = [this](Campaign& campaign) -> Outcome<Mending> {
        MUSTER_TRY(checkUnchanged(campaign, battle_));
        return mend(campaign, true);
    };
    MUSTER_TRY(workspace_.applyInBattle(
        formatted(purpose_ == Correct ? tr("correction of line %1") : tr("striking of line %1"), index_ + 1),
        edit));
    return {};
}

} // namespace muster
