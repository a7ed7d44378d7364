#include "ui/shell/menus.h"

#include "ui/shell/screen_stack.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>

namespace muster {

void addCommands(QMenu* menu, const ActionRegistry& actions, const std::vector<Command>& commands) {
    menu->setToolTipsVisible(true);
    for (const Command command : commands) {
        if (command == Command::Separator) {
            menu->addSeparator();
        } else if (QAction* action = actions.find(command)) {
            menu->addAction(action);
        }
    }
}

Menus::Menus(QMenuBar* bar, const ActionRegistry& actions)
    : QObject(bar), bar_(bar), actions_(actions), file_(new QMenu(tr("&File"), bar)),
      edit_(new QMenu(tr("&Edit"), bar)), view_(new QMenu(tr("&View"), bar)),
      help_(new QMenu(tr("&Help"), bar)) {
    qApp->installEventFilter(this);
}

void Menus::refill(const ScreenStack* screens) {
    using enum Command;
    bar_->clear();
    for (QMenu* menu : {file_, edit_, view_, help_}) {
        menu->clear();
    }
    addCommands(file_, actions_,
                {New, NewFromSpreadsheet, Open, Recent, Separator, Import, Export, UpdateGameFile, UpdateGame,
                 Print, Report, Separator, SaveCopy, Sequel, Restore, Properties, Separator, Close, Quit});
    addCommands(edit_, actions_, {Undo, Redo, Separator, Cut, Copy, Paste, Find, Separator, Rules});
    if (screens != nullptr) {
        view_->addActions(screens->viewActions());
    }
    addCommands(view_, actions_,
                {SidePanel, Separator, TableScreen, FillMonitor, Separator, Blank, TextSize, Appearance});
    addCommands(help_, actions_, {Manual, Shortcuts, About});

    const QList<QMenu*> menus = screens != nullptr
                                    ? QList{file_, edit_, view_} + screens->menus() + QList{help_}
                                    : QList{file_, view_, help_};
    for (QMenu* menu : menus) {
        bar_->addMenu(menu);
    }
}

bool Menus::eventFilter(QObject* object, QEvent* event) {
    // The screen behind an open menu still has the focus, so Qt would take a letter for that screen's
    // shortcut before the menu saw it: R would rally instead of choosing Redo.
    if (event->type() == QEvent::ShortcutOverride && object->isWidgetType() &&
        QApplication::activePopupWidget() != nullptr &&
        !static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier)) {
        event->accept();
        // A drop-down list takes Enter from this very event, and so must still get it.
        return QApplication::activePopupWidget()->inherits("QMenu");
    }
    return false;
}

} // namespace muster
