#include "ui/shell/battle_commands.h"

#include "ui/battle/battle_screen.h"
#include "ui/battle/table_screen.h"
#include "ui/common/actions.h"
#include "ui/common/platform_keys.h"
#include "ui/roll/roll_dialog.h"
#include "ui/shell/action_registry.h"
#include "ui/theme/icons.h"

#include <QGuiApplication>
#include <QScreen>
#include <QSettings>

namespace muster {

BattleCommands::BattleCommands(Workspace& workspace, ActionRegistry& actions, QWidget* owner)
    : workspace_(workspace), owner_(owner), roll_(new RollDialog(workspace, owner)),
      rollAction_(makeWindowAction(owner, tr("Roll…"), {tr("Ctrl+R")}, [this] { roll_->bringUp(); })) {
    const Needs tabletop = needs(Feature::Tabletop);
    roll_->addActions(
        {actions.add(Command::Roll, rollAction_, iconOf(Icon::Die), tabletop),
         actions.add(
             Command::TableScreen,
             makeWindowAction(owner, tr("&Table screen"), {Qt::Key_F9}, [this] { showTableScreen(); }),
             iconOf(Icon::Screen), tabletop),
         actions.add(Command::FillMonitor,
                     makeWindowAction(owner, tr("&Fill its monitor with the table screen"), {fullScreenKey},
                                      [this] {
                                          showTableScreen();
                                          table_->toggleFullScreen();
                                      }),
                     {}, tabletop)});
    connect(&workspace, &Workspace::changed, this, [this] {
        if (!workspace_.campaign().uses(Feature::Tabletop)) {
            roll_->hide();
            if (table_) {
                table_->hide();
            }
        }
    });
}

BattleCommands::~BattleCommands() {
    if (table_) {
        QSettings().setValue("layout/table", table_->saveGeometry());
    }
}

void BattleCommands::serve(BattleScreen* screen) {
    QAction* end = screen->endAction();
    makeAction(roll_, {}, end->shortcuts(), [=, this] {
        if (roll_->recordLateCasualties()) {
            end->trigger();
        }
    });
    connect(screen, &BattleScreen::rollWanted, roll_,
            qOverload<EventKind, const std::vector<NodeId>&>(&RollDialog::bringUp));
    connect(screen, &BattleScreen::unitClicked, roll_, &RollDialog::pick);
    connect(roll_, &RollDialog::cardsChanged, screen, &BattleScreen::markUnits);
    connect(roll_, &RollDialog::opening, screen, [=, this] { screen->makeRoomFor(roll_); });
    connect(roll_, &QDialog::finished, screen, [=] { screen->makeRoomFor(nullptr); });
}

bool BattleCommands::showsTableScreen() const {
    return table_ && table_->isVisible();
}

void BattleCommands::showTableScreen() {
    if (!table_) {
        table_ = std::make_unique<TableScreen>(workspace_);
        table_->addAction(rollAction_);
        if (!table_->restoreGeometry(QSettings().value("layout/table").toByteArray())) {
            const QList<QScreen*> monitors = QGuiApplication::screens();
            const auto other = std::ranges::find_if(
                monitors, [this](const QScreen* monitor) { return monitor != owner_->screen(); });
            if (other != monitors.end()) {
                table_->move((*other)->availableGeometry().topLeft());
            }
        }
    }
    table_->show();
    table_->raise();
}

} // namespace muster
