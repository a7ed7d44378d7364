#include "ui/help/about.h"

#include "core/text/text.h"
#include "ui/common/actions.h"
#include "ui/common/card.h"
#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace muster {
namespace {

struct KeyUse {
    QString keys;
    QString use;
    QIcon icon;
};

void addKeyGroup(QTreeWidget* tree, const QString& title, const QList<KeyUse>& uses) {
    if (uses.isEmpty()) {
        return;
    }
    auto* group = new QTreeWidgetItem(tree, {title});
    group->setFont(0, titleFont(1.15));
    for (const auto& [keys, use, icon] : uses) {
        auto* item = new QTreeWidgetItem(group, {use, keys});
        item->setIcon(0, icon.isNull() ? iconOf(Icon::Tick, Qt::transparent) : icon);
        item->setFont(1, boldFont());
    }
    group->setExpanded(true);
}

} // namespace

QDialog* makeAboutDialog(QWidget* parent) {
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, Text::tr("About Muster"), {}, QMessageBox::Close, parent);
    box->setTextFormat(Qt::PlainText);
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    box->setText(formatted(Text::tr("Muster %1\nA wargame game master's roster, scores and dice."),
                           QString(MUSTER_VERSION)));
    box->setInformativeText(formatted(
        Text::tr(
            "Unit Efficiency was devised by Michael Frank, and described by Jack Scruby in 1969. It rests on "
            "Joe Morschauser's roster system.\n\n"
            "The unit quality system comes from a game master's American Civil War campaign, whose battles "
            "were "
            "fought in Take Command: Second Manassas.\n\n"
            "Built with Qt %1, under the GNU LGPL, and SQLite. Its type is the open fonts Lato and PT "
            "Serif."),
        QString(qVersion())));
    return box;
}

QDialog* makeShortcutsDialog(const QMenuBar& menus, bool withRolls, QWidget* parent) {
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(Text::tr("Keyboard shortcuts"));
    tree->setHeaderLabels({Text::tr("To do this"), Text::tr("Press")});
    tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const QAction* menu : menus.actions()) {
        QList<KeyUse> uses;
        for (const QAction* action : menu->isVisible() ? menu->menu()->actions() : QList<QAction*>()) {
            if (action->isVisible() && !action->shortcut().isEmpty()) {
                uses << KeyUse{action->shortcut().toString(QKeySequence::NativeText),
                               QString(action->iconText()).remove("…"), action->icon()};
            }
        }
        addKeyGroup(tree, menu->iconText(), uses);
    }
    addKeyGroup(tree, Text::tr("In a table"),
                {{Text::tr("Start typing, or F2"), Text::tr("Edit a cell")},
                 {nativeKeys("Return"), Text::tr("Store it, and move down")},
                 {nativeKeys("Tab"), Text::tr("Store it, and move right")},
                 {nativeKeys("Escape"), Text::tr("Leave it as it was")},
                 {nativeKeys("Space") + ", ↑ ↓", Text::tr("Choose from a cell's list")},
                 {"=2+1.5", Text::tr("Have a figure worked out")},
                 {Text::tr("Shift and the arrows"), Text::tr("Select a range")},
                 {nativeKeys("Shift+Space"), Text::tr("Select whole lines of the roster")},
                 {"← →", Text::tr("On a formation's name, fold and unfold it")},
                 {nativeKeys("Ctrl+Home") + ", " + nativeKeys("Ctrl+End"),
                  Text::tr("Go to the first or the last line")}});
    if (withRolls) {
        addKeyGroup(
            tree, Text::tr("In the Roll dialog"),
            {{nativeKeys("Return"), Text::tr("Roll the line")},
             {nativeKeys("Ctrl+1") + "…7", Text::tr("Check, square, rally, firefight, melee, charge, shoot")},
             {nativeKeys("Alt+1") + "…9", Text::tr("Tick a situation")},
             {nativeKeys("Tab"), Text::tr("Complete a name")},
             {"↑ ↓", Text::tr("Choose another completion, or an earlier roll to correct")},
             {nativeKeys("Escape"), Text::tr("Empty the line, and then close")},
             {nativeKeys("Ctrl+L"), Text::tr("Rally the unit that has just retreated")},
             {nativeKeys("Ctrl+N"), Text::tr("Next move")}});
    }

    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Text::tr("Keyboard shortcuts"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(cardAround(tree));
    layout->addWidget(buttons);
    dialog->resize(dialog->fontMetrics().averageCharWidth() * 85, 600);
    return dialog;
}

} // namespace muster
