#include "ui/roster/roster_screen.h"

#include "core/campaign/battles/lost_efficiency.h"
#include "core/campaign/officers/careers.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/entry/own_cells.h"
#include "core/fields/column_edits.h"
#include "core/rules/refusal.h"
#include "core/wording/explanations.h"
#include "ui/columns/column_dialog.h"
#include "ui/columns/formation_day_dialog.h"
#include "ui/common/actions.h"
#include "ui/common/button_flow.h"
#include "ui/common/invitation.h"
#include "ui/common/platform_keys.h"
#include "ui/common/still_there.h"
#include "ui/officers/fall_dialog.h"
#include "ui/officers/officer_screen.h"
#include "ui/roster/details_dialog.h"
#include "ui/roster/past_roster_dialog.h"
#include "ui/roster/player_dialog.h"
#include "ui/roster/reorganise_dialogs.h"
#include "ui/roster/roster_view.h"
#include "ui/unit/record_dialog.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QMenu>
#include <QShowEvent>

namespace muster {

RosterScreen::RosterScreen(Workspace& workspace, QAction* import, QWidget* parent)
    : Screen(parent), workspace_(workspace), tree_(new RosterView(workspace)), clipboard_(workspace, *tree_) {
    makeActions();
    arrange(import);
    setFocusProxy(tree_);

    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree_, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(iconOf(Icon::Cut), tr("Cut"), this, &RosterScreen::cut);
        menu->addAction(iconOf(Icon::Copy), tr("Copy"), this, &RosterScreen::copy);
        menu->addAction(iconOf(Icon::Paste), tr("Paste"), this, &RosterScreen::paste);
        menu->addSeparator();
        addToMenu(menu, actions());
        menu->popup(tree_->viewport()->mapToGlobal(point));
    });
    connect(&tree_->columns(), &RosterHeader::columnDialogWanted, this, &RosterScreen::showColumnDialog);
    connect(&tree_->columns(), &RosterHeader::removalWanted, this, &RosterScreen::removeColumn);
    connect(tree_, &RosterView::detailsWanted, details_, &QAction::trigger);
    connect(tree_, &RosterView::cursorChanged, this, &RosterScreen::followCursor);
    followCursor();
}

void RosterScreen::arrange(QAction* import) {
    invitation_ = new Invitation(
        tr("The roster has no units yet"),
        tr("Add a formation or a unit, which goes into the selected side. Or bring in your order of "
           "battle: import a spreadsheet, drop one on this window, or paste its cells."),
        {addUnit_, addFormation_, import});
    auto* buttons = new ButtonFlow;
    for (QAction* action : {addUnit_, addFormation_, addDetachment_, delete_, record_, details_}) {
        buttons->addWidget(buttonFor(action));
    }
    buttons->addWidget(columnsButton_ = buttonFor(columns_));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(buttons);
    layout->addWidget(cardAround(tree_), 1);
    layout->addWidget(invitation_, 1);
}

QAction* RosterScreen::addCommand(Icon icon, const QString& text, const QList<QKeySequence>& keys,
                                  Target target, const std::function<void()>& run,
                                  std::vector<Feature> features) {
    QAction* action = makeAction(this, text, keys, [=, this] {
        if (tree_->finishTyping() && (target == Target::Anything || tree_->currentNode())) {
            run();
        }
    });
    action->setIcon(iconOf(icon));
    offers_.push_back({action, target, std::move(features)});
    return action;
}

void RosterScreen::makeActions() {
    using enum Target;
    const auto adding = [this](NodeKind kind) { return [=, this] { add(kind); }; };
    addUnit_ = addCommand(Icon::Unit, tr("Add &unit"), {tr("Ctrl+U"), Qt::Key_Insert}, Anything,
                          adding(NodeKind::Unit));
    addFormation_ = addCommand(Icon::Formation, tr("Add &formation"), {tr("Ctrl+G")}, Anything,
                               adding(NodeKind::Formation));
    addDetachment_ = addCommand(Icon::Detachment, tr("Add de&tachment"), {tr("Ctrl+T")}, Anything,
                                adding(NodeKind::Detachment));
    addCommand(Icon::Side, tr("Add &side"), {}, Anything, adding(NodeKind::Side));
    groupInMenus(actions(), tr("&Add"));
    details_ = addCommand(Icon::Edit, tr("D&etails…"), {tr("Ctrl+E"), tr("Alt+Return")}, Line,
                          [this] { showDetails(false); });
    record_ = addCommand(
        Icon::Losses, tr("Fu&ll record…"), {tr("Ctrl+L")}, Line,
        [this] { launch(new RecordDialog(workspace_, *tree_->currentNode(), std::nullopt, this)); },
        {Feature::Calendar});
    addCommand(Icon::Calendar, tr("&What happened today…"), {tr("Ctrl+H")}, Line,
               [this] { launch(new FormationDayDialog(workspace_, tree_->selectedNodes(), this)); },
               {Feature::Calendar});
    addCommand(Icon::Side, tr("&Player…"), {}, Line,
               [this] { launch(new PlayerDialog(workspace_, tree_->selectedNodes(), this)); });
    addCommand(Icon::Rally, tr("Restore lost &UE"), {}, Line,
               [this] { editSelected(tr("restoring of UE to %1"), restoreEfficiency); },
               {Feature::Calendar, Feature::Tabletop});
    makeSeparator(this);
    makeSubmenus();
    makeSeparator(this);
    columns_ = addCommand(Icon::Columns, tr("&Columns…"), {}, Anything, [this] { showColumnsMenu(); });
    QAction* past =
        addCommand(Icon::Calendar, tr("T&he roster as it stood…"), {}, Anything,
                   [this] { launch(new PastRosterDialog(workspace_, this)); }, {Feature::Calendar});
    delete_ = addCommand(Icon::Delete, tr("&Delete the line"), {}, Line, [this] { remove(); });
    addCommand(Icon::Delete, {}, {deleteKey}, Line,
               [this] { clipboard_.hasNamesSelected() ? remove() : clipboard_.clear(); });
    for (const Offer& offer : offers_) {
        if (offer.action != record_ && offer.action != past) {
            workspace_.reserveForGameMaster(offer.action);
        }
    }
}

void RosterScreen::makeSubmenus() {
    using enum Target;
    const auto addDated = [this]<class Dialog>(std::type_identity<Dialog>, Icon icon, const QString& text,
                                               Target target) {
        return addCommand(icon, text, {}, target,
                          [this] { launch(new Dialog(workspace_, *tree_->currentNode(), this)); },
                          {Feature::Calendar});
    };
    groupInMenus(
        {addCommand(Icon::MoveTo, tr("&Transfer…"), {moveToKey}, Line,
                    [this] { launch(new TransferDialog(workspace_, tree_->selectedNodes(), this)); }),
         addDated(std::type_identity<MergeDialog>(), Icon::Unit, tr("&Merge into…"), Troops),
         addDated(std::type_identity<CaptureDialog>(), Icon::Side, tr("&Captured by…"), Troops),
         addCommand(Icon::Calendar, tr("&Leave or rejoin…"), {}, Troops, [this] { showDetails(true); },
                    {Feature::Calendar}),
         addCommand(Icon::Up, tr("Move &up"), {tr("Ctrl+Up")}, Line, [this] { shift(-1); }),
         addCommand(Icon::Down, tr("Move &down"), {tr("Ctrl+Down")}, Line, [this] { shift(1); }),
         addCommand(Icon::Copy, tr("Du&plicate"), {tr("Ctrl+Shift+D")}, Line, [this] { duplicate(); })},
        tr("&Reorganise"));
    const auto askWhoFalls = [this] {
        const Campaign& campaign = workspace_.campaign();
        launch(new FallDialog(workspace_,
                              FallDialog::nearestCommander(campaign, tree_->currentNode(), campaign.today()),
                              campaign.today(), this));
    };
    groupInMenus(
        {addDated(std::type_identity<CommanderDialog>(), Icon::Edit, tr("&New commander…"), Line),
         addCommand(Icon::Die, tr("&Rate the commanders"), {tr("Ctrl+Shift+K")}, Line,
                    [this] { rateCommandersOf(workspace_, tree_->selectedNodes()); }),
         fall_ = addCommand(Icon::Losses, tr("An officer &falls…"), {tr("Ctrl+K")}, Line, askWhoFalls)},
        tr("Co&mmanders"));
    groupInMenus({addCommand(Icon::FillDown, tr("&Fill down"), {tr("Ctrl+D")}, Line,
                             [this] { clipboard_.fillDown(); }),
                  addCommand(Icon::Close, tr("&Clear the cells"),
                             {keyOnThisSystem(Qt::Key_Backspace, Qt::SHIFT | Qt::Key_Backspace)}, Line,
                             [this] { clipboard_.clear(); }),
                  addCommand(Icon::Import, tr("&Paste as a table…"), {tr("Ctrl+Shift+V")}, Anything,
                             [this] { Screen::paste(); })},
                 tr("Cell&s"));
}

void RosterScreen::followCursor() {
    const Campaign& campaign = tree_->roster().campaign();
    const std::optional<NodeId> current = tree_->currentNode();
    const bool onTroops = current && campaign.roster.at(*current).isTroops();
    for (const auto& [action, target, features] : offers_) {
        action->setVisible(
            std::ranges::all_of(features, [&](Feature feature) { return campaign.uses(feature); }));
        action->setEnabled(target == Target::Anything ||
                           (target == Target::Line ? current.has_value() : onTroops));
    }
    fall_->setVisible(hasOfficers(campaign));
    const bool onBlankLine = !current && tree_->currentIndex().isValid();
    addDetachment_->setEnabled(onTroops || onBlankLine);
    invitation_->setVisible(!campaign.roster.hasTroops());
    if (isVisible()) {
        workspace_.select(onBlankLine ? RosterModel::nodeAt(tree_->currentIndex().parent()) : current);
    }
}

void RosterScreen::showEvent(QShowEvent* event) {
    const std::optional<NodeId> selected = workspace_.selected();
    if (!event->spontaneous() && selected && selected != tree_->currentNode()) {
        tree_->goTo(*selected);
    }
    followCursor();
}

void RosterScreen::goToFirstMatch() {
    if (const auto match = workspace_.filter().bestMatchIn(workspace_.campaign())) {
        tree_->goTo(*match);
    }
}

void RosterScreen::cut() {
    clipboard_.cut();
}

void RosterScreen::copy() {
    clipboard_.copy();
}

void RosterScreen::paste() {
    if (tree_->finishTyping() && !clipboard_.paste()) {
        Screen::paste();
    }
}

template <class Edit>
bool RosterScreen::editSelected(const QString& step, Edit edit) {
    const Roster shown = workspace_.campaign().roster;
    const std::vector<NodeId> nodes = tree_->selectedNodes();
    return workspace_.edit(step.contains("%1") ? formatted(step, namesInBrief(shown, topmost(shown, nodes)))
                                               : step,
                           [&](Campaign& campaign) -> Outcome<> {
                               MUSTER_TRY(checkStillThere(campaign.roster, shown, nodes));
                               MUSTER_TRY(edit(campaign, nodes));
                               return {};
                           });
}

void RosterScreen::add(NodeKind kind) {
    tree_->leaveBlankLine();
    const std::optional<NodeId> current = tree_->currentNode();
    NodeId added{};
    if (editSelected(tr("addition to the roster"), [&](Campaign& campaign, const auto&) {
            return addBeside(campaign, kind, current).map([&](NodeId id) { return added = id; });
        })) {
        tree_->startNaming(added);
    }
}

void RosterScreen::duplicate() {
    std::vector<NodeId> copies;
    if (editSelected(tr("duplicate of %1"),
                     [&](Campaign& campaign, const auto& nodes) {
                         return duplicateNodes(campaign, nodes).map([&](const auto& made) { copies = made; });
                     }) &&
        copies.size() == 1) {
        tree_->startNaming(copies.front());
    }
}

void RosterScreen::remove() {
    const std::vector<NodeId> tops = topmost(workspace_.campaign().roster, tree_->selectedNodes());
    const QString what = tops.size() == 1 ? toQt(workspace_.campaign().roster.at(tops.front()).name)
                                          : tr("%n line|%n lines", nullptr, static_cast<int>(tops.size()));
    if (editSelected(tr("deletion of %1"), deleteNodes)) {
        tree_->scrollTo(tree_->currentIndex());
        emit workspace_.notice(
            formatted(tr("Deleted %1. Undo (%2) brings back the whole record."), what,
                      QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText)));
    }
}

void RosterScreen::shift(int step) {
    tree_->sortByColumn(-1, Qt::AscendingOrder);
    editSelected(tr("move of %1"), [&](Campaign& campaign, const auto& nodes) {
        return shiftNodes(campaign, nodes, step < 0 ? Shift::Up : Shift::Down);
    });
    tree_->scrollTo(tree_->currentIndex());
}

void RosterScreen::showDetails(bool leaving) {
    auto* dialog = launch(new DetailsDialog(workspace_, tree_->selectedNodes(), this));
    if (leaving) {
        dialog->proposeLeaving();
    }
}

void RosterScreen::showColumnDialog(const std::optional<OwnColumn>& column) {
    emit workspace_.problem(workspace_.whyReserved());
    if (!workspace_.reader().isGameMaster() || !tree_->finishTyping()) {
        return;
    }
    connect(launch(new ColumnDialog(workspace_, column, this)), &ColumnDialog::stored, this,
            [this](ColumnId id) {
                const QString key = keyOfColumn(*workspace_.campaign().records<OwnColumn>().find(id));
                tree_->columns().reveal(key);
                if (const auto line = tree_->currentNode()) {
                    tree_->goTo(*line, key);
                }
                tree_->setFocus();
            });
}

void RosterScreen::removeColumn(const OwnColumn& column) {
    if (tree_->finishTyping() && workspace_.edit(formatted(tr("removal of the column %1"), column.name),
                                                 [&](Campaign& campaign) -> Status {
                                                     const OwnColumn* now =
                                                         campaign.records<OwnColumn>().find(column.id);
                                                     return now != nullptr && *now == column
                                                                ? removeOwnColumn(campaign, column.id)
                                                                : refuse(Cause::UnknownColumn);
                                                 })) {
        emit workspace_.notice(
            formatted(tr("Removed the column “%1”. Undo (%2) brings back all that was in it."), column.name,
                      QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText)));
    }
}

void RosterScreen::showColumnsMenu() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    tree_->columns().addColumnCommands(menu, tree_->currentIndex().column());
    menu->popup(columnsButton_->mapToGlobal(
        QPoint(columnsButton_->width() - menu->sizeHint().width(), columnsButton_->height())));
}

} // namespace muster
