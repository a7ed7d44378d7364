#include "ui/roster/player_dialog.h"

#include "core/campaign/players/players.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/text/terms.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/common/still_there.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>

namespace muster {

PlayerDialog::PlayerDialog(Workspace& workspace, const std::vector<NodeId>& selected, QWidget* parent)
    : FormDialog(tr("Player"), tr("Store"), parent), workspace_(workspace), shown_(workspace.campaign()),
      selected_(topmost(shown_.roster, selected)), name_(new QComboBox), commands_(new QListWidget) {
    name_->setEditable(true);
    name_->setInsertPolicy(QComboBox::NoInsert);
    // Or else Al could not be typed beside Alice.
    name_->setCompleter(nullptr);
    QString present;
    for (const Player* player : playersOf(shown_)) {
        if (shown_.roster.areOfOneSide(player->side, selected_.front())) {
            name_->addItem(toQt(player->name));
            present = present.isEmpty() && player->commands.contains(selected_.front()) ? toQt(player->name)
                                                                                        : present;
        }
    }
    name_->setCurrentText(present);
    name_->lineEdit()->selectAll();
    commands_->setAccessibleName(tr("Commands"));
    commands_->setFixedHeight(fontMetrics().height() * 8);
    form()->addRow(tr("&Name:"), name_);
    form()->addRow(tr("&Commands:"), commands_);
    form()->addRow(hintLabel(tr("His sheets and reports hold only these. Two players may share a command. To "
                                "remove a player, untick all of his.")));
    widenTo(60);
    connect(name_, &QComboBox::currentTextChanged, this, &PlayerDialog::listCommands);
    listCommands();
    name_->setFocus();
}

void PlayerDialog::listCommands() {
    const Player* player = playerNamed(shown_, tidied(name_->currentText()));
    commands_->clear();
    for (const NodeId id : shown_.roster.subtree()) {
        if (std::ranges::count(selected_, id) > 0 || (player != nullptr && player->commands.contains(id))) {
            auto* item = new QListWidgetItem(numberedName(shown_.roster, id), commands_);
            item->setData(Qt::UserRole, static_cast<int>(id));
            item->setCheckState(Qt::Checked);
        }
    }
}

std::set<NodeId> PlayerDialog::ticked() const {
    std::set<NodeId> ids;
    for (int row = 0; row < commands_->count(); ++row) {
        if (const QListWidgetItem* item = commands_->item(row); item->checkState() == Qt::Checked) {
            ids.insert(NodeId{item->data(Qt::UserRole).toInt()});
        }
    }
    return ids;
}

Outcome<> PlayerDialog::submit() {
    const std::string name = tidied(name_->currentText());
    const std::set<NodeId> commands = ticked();
    if (name.empty()) {
        return failIn(name_, tr("Type the player's name."));
    }
    MUSTER_TRY(workspace_.apply(formatted(tr("commands of %1"), name), [&](Campaign& campaign) -> Outcome<> {
        MUSTER_TRY(checkStillThere(campaign.roster, shown_.roster, {commands.begin(), commands.end()}));
        if (const Player* player = playerNamed(campaign, name); player != nullptr && commands.empty()) {
            return asOutcome(removePlayer(campaign, player->id));
        }
        MUSTER_TRY(setPlayer(campaign, name, commands));
        return {};
    }));
    return {};
}

} // namespace muster
