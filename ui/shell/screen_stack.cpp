#include "ui/shell/screen_stack.h"

#include "ui/common/actions.h"
#include "ui/common/place.h"
#include "ui/common/screen.h"
#include "ui/common/tab_keys.h"
#include "ui/common/workspace.h"
#include "ui/shell/menus.h"

#include <QMenu>
#include <QTabBar>

namespace muster {
namespace {

void showTab(QTabBar* tabs, int tab, bool shown) {
    tabs->setTabVisible(tab, shown);
    // That alone does not make the bar ask for more room, so a tab that appears would be cut off.
    tabs->setTabText(tab, tabs->tabText(tab));
}

} // namespace

ScreenStack::ScreenStack(const ScreenContext& context, QTabBar* tabs, QWidget* owner)
    : QStackedWidget(owner), tabs_(tabs), owner_(owner) {
    for (const ScreenType& type : screenTypes()) {
        Screen* screen = type.make(context);
        const int tab = addWidget(screen);
        tabs->addTab(QString(type.title).remove('&'));
        viewActions_ << makeWindowAction(owner, type.title,
                                         {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + tab)}, [=, this] {
                                             turnTo(tab);
                                             // A score must not be typed into a grid that was left on its
                                             // losses.
                                             if (static_cast<Tab>(tab) == Tab::Scores) {
                                                 current()->arriveAt({Tab::Scores});
                                             }
                                         });
        connect(screen, &Screen::wanted, this, [=] { tabs->setCurrentIndex(tab); });
        connect(screen, &Screen::importWanted, this, &ScreenStack::importWanted);

        QMenu* menu = menus_.emplace_back(new QMenu(type.menuTitle, owner));
        addCommands(menu, context.actions, type.commands);
        menu->addSeparator();
        addToMenu(menu, screen->actions());
        // A command acts on what is selected, which must be in sight.
        connect(menu, &QMenu::triggered, this, [=](QAction* action) {
            if (screen->actions().contains(action)) {
                tabs->setCurrentIndex(tab);
            }
        });
    }
    addTabKeys(owner, tabs, [this](int tab) { turnTo(tab); });
    connect(tabs, &QTabBar::currentChanged, this, [this, &workspace = context.workspace](int tab) {
        setCurrentIndex(tab);
        showFor(workspace.campaign());
        if (!tabs_->hasFocus()) {
            current()->setFocus();
        }
    });
}

Screen* ScreenStack::current() const {
    return static_cast<Screen*>(currentWidget());
}

void ScreenStack::turnTo(int tab) {
    if (tabs_->isTabVisible(tab)) {
        tabs_->setCurrentIndex(tab);
    }
    current()->setFocus();
}

void ScreenStack::showFor(const Campaign& campaign) {
    for (int tab = 0; tab < count(); ++tab) {
        const ScreenType& type = screenTypes()[tab];
        const bool used = (!type.feature || campaign.uses(*type.feature)) &&
                          (type.isEmpty == nullptr || !type.isEmpty(campaign));
        if (tabs_->isTabVisible(tab) != used) {
            if (!used && tab == currentIndex()) {
                turnTo(static_cast<int>(Tab::Roster));
            }
            showTab(tabs_, tab, used);
        }
        viewActions_[tab]->setVisible(used);
        menus_[tab]->menuAction()->setVisible(used && !type.menuTitle.isEmpty());
        // A hidden widget's keys are dead, so one that is meant for the whole window is lent to the page.
        for (QAction* action : widget(tab)->actions()) {
            if (action->shortcutContext() != Qt::WindowShortcut ||
                owner_->actions().contains(action) == used) {
                continue;
            }
            if (used) {
                owner_->addAction(action);
            } else {
                owner_->removeAction(action);
            }
        }
    }
}

} // namespace muster
