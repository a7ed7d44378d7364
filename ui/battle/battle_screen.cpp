#include "ui/battle/battle_screen.h"

#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/columns/counters.h"
#include "core/campaign/officers/careers.h"
#include "core/text/date_formats.h"
#include "core/wording/battle_names.h"
#include "core/wording/log_lines.h"
#include "ui/battle/arrivals_dialog.h"
#include "ui/battle/end_battle_dialog.h"
#include "ui/battle/line_up_board.h"
#include "ui/battle/line_up_dialog.h"
#include "ui/battle/log_view.h"
#include "ui/battle/ruling_dialog.h"
#include "ui/battle/table_screen.h"
#include "ui/battle/verdict_dialog.h"
#include "ui/columns/spend_dialog.h"
#include "ui/common/actions.h"
#include "ui/common/button_flow.h"
#include "ui/common/inputs.h"
#include "ui/common/invitation.h"
#include "ui/common/plain_text.h"
#include "ui/common/platform_keys.h"
#include "ui/common/style.h"
#include "ui/officers/fall_dialog.h"
#include "ui/roll/battle_on_show.h"
#include "ui/roll/mend_dialog.h"
#include "ui/roll/next_move_dialog.h"
#include "ui/theme/icons.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QMenu>
#include <QTimer>

namespace muster {
namespace {

/// A button whose text shows its one key, so that the keys are learnt by using the buttons.
QAbstractButton* keyedButton(QAction* action) {
    QAbstractButton* button = buttonFor(action);
    const auto showKey = [=] {
        button->setText(formatted("%1 (%2)", action->iconText().remove("…"),
                                  action->shortcut().toString(QKeySequence::NativeText)));
    };
    showKey();
    QObject::connect(action, &QAction::changed, button, showKey);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QAction* withBattleIcon(QAction* action, Icon icon) {
    action->setIcon(iconOf(icon));
    return action;
}

} // namespace

BattleScreen::BattleScreen(Workspace& workspace, QAction* roll, QAction* tableScreen, QAction* report,
                           QWidget* parent)
    : Screen(parent), workspace_(workspace), heading_(new QHBoxLayout), battles_(viewList(tr("Battle"), 12)),
      move_(headingLabel({}, 1.25)), verdict_(new Badge), centre_(new QWidget), berth_(new QWidget),
      keys_(new QWidget), board_(new LineUpBoard(workspace, centre_)), log_(new LogView(workspace)),
      report_(buttonFor(report)) {
    makeBattleActions();
    makeUnitActions();
    makeLogActions();
    for (QAction* action :
         {start_, prepare_, arrivals_, end_, verdictAction_, discard_, again_, fall_, correct_, strike_}) {
        workspace.reserveForGameMaster(action);
    }
    invitation_ = new Invitation(tr("No battle has been fought yet"),
                                 tr("Start one from the formations that are on the table. Or just roll: the "
                                    "first roll starts a battle."),
                                 {start_, roll});
    arrange(roll, tableScreen);

    connect(battles_, &QComboBox::activated, this,
            [this] { workspace_.showBattle(BattleId{battles_->currentData().toInt()}); });
    connect(board_, &LineUpBoard::selectionChanged, this, &BattleScreen::updateActions);
    connect(board_, &LineUpBoard::unitClicked, this, [this](const QString& number, bool joins) {
        if (openBattleOnShow(workspace_) != nullptr) {
            emit unitClicked(number, joins);
        }
    });
    connect(board_, &LineUpBoard::menuWanted, this, [this](const QPoint& place) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(unitActions_ + QList{fall_});
        menu->popup(place);
    });
    // Queued, or the page's own word on the step would take the place of this.
    connect(&workspace, &Workspace::applied, this, [this](const Applied& applied) {
        QTimer::singleShot(0, this, [this, applied] { tellWhatFollows(applied); });
    });
    connect(log_, &LogView::selectedLineChanged, this, &BattleScreen::updateActions);
    connect(log_, &LogView::doubleClicked, correct_, &QAction::trigger);
    connect(&workspace, &Workspace::battleChanged, this, &BattleScreen::listBattles);

    connect(&workspace, &Workspace::changed, this, [this](const Change& change) {
        if (change.touches<BattleHeading>() || change.touches<Settings>() ||
            !workspace_.reader().isGameMaster()) {
            listBattles();
        }
        showStanding();
    });
    listBattles();
}

void BattleScreen::arrange(QAction* roll, QAction* tableScreen) {
    heading_->addWidget(battles_, 1);
    heading_->addWidget(move_);
    heading_->addWidget(verdict_, 0, Qt::AlignLeft);
    auto* keys = new ButtonFlow(keys_);
    QAbstractButton* rolls = buttonFor(roll);
    setAccent(rolls);
    keys->addWidget(rolls);
    for (QAction* action : QList{nextMove_} + unitActions_.mid(unitActions_.indexOf(spend_))) {
        keys->addWidget(keyedButton(action));
    }
    keys->addWidget(buttonFor(correct_));
    keys->addWidget(buttonFor(strike_));
    auto* whole = new ButtonFlow;
    whole->addWidget(report_);
    for (QAction* action : {prepare_, arrivals_, tableScreen, end_, verdictAction_, again_, start_}) {
        whole->addWidget(buttonFor(action));
    }
    auto* commands = new QVBoxLayout(berth_);
    commands->setContentsMargins({});
    commands->addLayout(heading_);
    commands->addLayout(whole);
    commands->addWidget(keys_);
    commands->addStretch();

    auto* centre = new QVBoxLayout(centre_);
    centre->setContentsMargins({});
    centre->addWidget(berth_);
    centre->addWidget(cardAround(log_), 1);
    log_->setMinimumHeight(fontMetrics().height() * 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(board_);
    layout->addWidget(invitation_);
}

void BattleScreen::markUnits(const QStringList& numbers) {
    board_->mark(numbers);
}

void BattleScreen::makeRoomFor(QWidget* dialog) {
    if (dialog != nullptr && openBattleOnShow(workspace_) != nullptr) {
        emit wanted();
    }
    if (std::exchange(dialog_, dialog) != dialog) {
        placeDialog();
    }
}

void BattleScreen::resizeEvent(QResizeEvent* /*event*/) {
    QTimer::singleShot(0, this, &BattleScreen::placeDialog);
}

void BattleScreen::placeDialog() {
    // On a small screen the middle gives way to the armies, but less so when it has two cards to hold.
    const int line = fontMetrics().height();
    const int least = dialog_ != nullptr ? dialog_->minimumSizeHint().width() : line * 16;
    const int forArmies = line * (dialog_ != nullptr ? 27 : 38);
    centre_->setFixedWidth(std::max(least, std::min(line * 30, width() - forArmies)));
    board_->layout()->activate();
    if (dialog_ == nullptr || !centre_->isVisible()) {
        berth_->setMinimumHeight(0);
        return;
    }
    // Until it has been shown, the dialog does not know its frame, which will be like the window's.
    const int titleBar = window()->geometry().top() - window()->frameGeometry().top();
    // A charge's two dice are small at the least height, so it takes more while the log keeps a few lines.
    const int lowest = dialog_->minimumSizeHint().height();
    dialog_->resize(centre_->width(), std::clamp(height() - line * 8, lowest, lowest + line * 3));
    dialog_->move(centre_->mapToGlobal(QPoint()));
    berth_->setMinimumHeight(std::min(dialog_->height() + titleBar, height() - fontMetrics().height() * 4));
}

void BattleScreen::tellWhatFollows(const Applied& applied) {
    const Battle* battle = openBattleOnShow(workspace_);
    const Battle* was = battle != nullptr ? applied.before.battles.find(battle->heading.id) : nullptr;
    if (was == nullptr || was->log == battle->log || !workspace_.reader().isGameMaster()) {
        return;
    }
    const Campaign& campaign = workspace_.campaign();
    QStringList news;
    if (battle->move() > was->move() && battle->log.back().event.kind == EventKind::MoveEnds) {
        const LineView line = *viewLine(campaign, *battle, battle->log.back(), workspace_.reader());
        if (std::ranges::any_of(line.parts,
                                [](const PartView& part) { return part.secrets->reserve.has_value(); })) {
            news << describeNewMove(line) + '.';
        }
    }
    for (const SideStrength& side : newlyAtBreakPoint(campaign.roster, *was, *battle)) {
        news << describeBreakPoint(campaign.roster, side);
    }
    if (!news.isEmpty()) {
        emit workspace_.notice(news.join(' '));
    }
}

void BattleScreen::playAgain() {
    const auto begin = [this] {
        editBattle(tr("start of another game"), [](Campaign& campaign, BattleId id) {
            return muster::playAgain(campaign, id, defaultBattleName(campaign, 2).toStdString(),
                                     Rematch::WholeGame)
                .map([](BattleId) {});
        });
    };
    if (const Battle* live = openBattleOnShow(workspace_); live != nullptr && live->hasBegun()) {
        connect(launch(new EndBattleDialog(workspace_, *live, this)), &QDialog::accepted, this, begin);
    } else {
        begin();
    }
}

bool BattleScreen::editBattle(const QString& name, const std::function<Status(Campaign&, BattleId)>& edit) {
    const Battle* battle = workspace_.battle();
    return battle != nullptr &&
           workspace_.check(workspace_.applyInBattle(name, [&, shown = *battle](Campaign& campaign) {
               return checkUnchanged(campaign, shown).and_then([&] {
                   return asOutcome(edit(campaign, shown.heading.id));
               });
           }));
}

void BattleScreen::makeBattleActions() {
    const auto lineUp = [this](bool anew) {
        return
            [=, this] { launch(new LineUpDialog(workspace_, anew ? nullptr : workspace_.battle(), this)); };
    };
    const auto arrivals = [this] { launch(new ArrivalsDialog(workspace_, *workspace_.battle(), this)); };
    const auto verdict = [this] { launch(new VerdictDialog(workspace_, *workspace_.battle(), this)); };
    const auto end = [this] { launch(new EndBattleDialog(workspace_, *workspace_.battle(), this)); };
    const auto discard = [this] {
        if (editBattle(tr("discarding of the battle"), discardBattle)) {
            emit workspace_.notice(
                tr("The battle is discarded, and nothing was posted. Undo brings it back."));
        }
    };

    start_ = withBattleIcon(makeWindowAction(this, tr("New &battle…"), {tr("Ctrl+B")}, lineUp(true)),
                            Icon::Battle);
    prepare_ = withBattleIcon(makeAction(this, tr("Prepare the game…"), {}, lineUp(false)), Icon::Edit);
    arrivals_ = withBattleIcon(makeAction(this, tr("Late &arrivals…"), {Qt::Key_A}, arrivals), Icon::Add);
    nextMove_ = withBattleIcon(makeAction(this, tr("&Next move"), {Qt::Key_N},
                                          [this] { NextMoveDialog::endMove(workspace_, this); }),
                               Icon::NextMove);
    end_ =
        withBattleIcon(makeAction(this, tr("En&d the battle…"), {tr("Ctrl+Shift+B")}, end), Icon::EndBattle);
    verdictAction_ =
        withBattleIcon(makeAction(this, tr("Change the &verdict…"), {}, verdict), Icon::EndBattle);
    discard_ = withBattleIcon(makeAction(this, tr("D&iscard the battle"), {}, discard), Icon::Delete);
    again_ = withBattleIcon(makeAction(this, tr("&Play again"), {tr("Ctrl+G")}, [this] { playAgain(); }),
                            Icon::Restore);
    makeSeparator(this);
}

QAction* BattleScreen::addUnitAction(const QString& text, Qt::Key key,
                                     const std::function<void(const UnitView&)>& run) {
    return unitActions_.emplace_back(makeAction(this, text, {key}, [=, this] {
        if (const std::vector<UnitView> units = board_->selected(); !units.empty() && units.front().secrets) {
            run(units.front());
        }
    }));
}

void BattleScreen::makeUnitActions() {
    const auto rolls = [this](EventKind kind) { return [=, this](const UnitView&) { askForRoll(kind); }; };
    addUnitAction(tr("&Check…"), Qt::Key_C, rolls(EventKind::Check));
    square_ = addUnitAction({}, Qt::Key_S, [this](const UnitView& unit) {
        if (unit.state == UnitState::Square) {
            rule(unit, {.state = UnitState::Steady});
        } else {
            askForRoll(EventKind::Square);
        }
    });
    addUnitAction(tr("&Rally…"), Qt::Key_R, rolls(EventKind::Rally));
    addUnitAction(tr("&Firefight…"), Qt::Key_F, rolls(EventKind::Firefight));
    addUnitAction(tr("&Melee…"), Qt::Key_M, rolls(EventKind::Melee));
    addUnitAction(tr("C&harge…"), Qt::Key_H, rolls(EventKind::Charge));
    addUnitAction(tr("Shoot…"), Qt::Key_T, rolls(EventKind::Shooting));
    addUnitAction(tr("Casua&lties…"), Qt::Key_L, rolls(EventKind::Casualties));
    spend_ = addUnitAction(tr("E&xpend…"), Qt::Key_X, [this](const UnitView&) { askWhatIsSpent(); });
    elite_ = addUnitAction({}, Qt::Key_E, [this](const UnitView& unit) {
        rule(unit, {.eliteCompanies = unit.secrets->eliteCompanies != true});
    });
    bringOn_ = addUnitAction(tr("Bring on"), Qt::Key_B,
                             [this](const UnitView& unit) { rule(unit, {.reserve = false}); });
    addUnitAction(tr("&Overrule…"), Qt::Key_O,
                  [this](const UnitView& unit) { launch(new RulingDialog(workspace_, unit, this)); });
    // It stays on offer once the battle has ended, which is when many a GM rolls for his officers.
    fall_ = makeAction(this, tr("An officer falls…"), {tr("Ctrl+K")}, [this] {
        const std::vector<UnitView> units = board_->selected();
        const auto unit = !units.empty() && units.front().secrets ? std::optional(units.front().secrets->unit)
                                                                  : std::nullopt;
        const Date date = workspace_.battle()->heading.date;
        launch(new FallDialog(workspace_, FallDialog::nearestCommander(workspace_.campaign(), unit, date),
                              date, this));
    });
    makeSeparator(this);
}

void BattleScreen::makeLogActions() {
    const auto mends = [this](MendDialog::Purpose purpose) {
        return [=, this] {
            if (const auto index = log_->selectedLine()) {
                MendDialog::offer(workspace_, *index, purpose, this);
            }
        };
    };
    makeAction(this, tr("To the lo&g, and back"), {Qt::Key_G},
               [this] { (log_->hasFocus() ? static_cast<QWidget*>(board_) : log_)->setFocus(); });
    correct_ = withBattleIcon(
        makeAction(this, tr("Correc&t the line…"), {Qt::Key_F2}, mends(MendDialog::Correct)), Icon::Edit);
    strike_ = withBattleIcon(
        makeAction(this, tr("Stri&ke the line…"), {deleteKey}, mends(MendDialog::Strike)), Icon::Delete);
    makeSeparator(this);
    QAction* tumble =
        makeAction(this, tr("T&umble the table screen's dice"), {}, [] { setDiceTumble(!diceTumble()); });
    tumble->setCheckable(true);
    tumble->setChecked(diceTumble());
}

void BattleScreen::askForRoll(EventKind kind) {
    std::vector<NodeId> units;
    for (const UnitView& unit : board_->selected()) {
        units.push_back(unit.secrets->unit);
    }
    emit rollWanted(kind, units);
}

void BattleScreen::askWhatIsSpent() {
    std::vector<NodeId> units;
    for (const UnitView& unit : board_->selected()) {
        if (unit.secrets) {
            units.push_back(unit.secrets->unit);
        }
    }

    launch(new SpendDialog(workspace_, workspace_.battle()->heading.id, units, this));
}

void BattleScreen::rule(const UnitView& unit, const Ruling& ruling) {
    editBattle(formatted(tr("ruling for %1"), unit.name), [&](Campaign& campaign, BattleId id) {
        return overrule(campaign, id, unit.secrets->unit, ruling, {});
    });
}

void BattleScreen::listBattles() {
    const Campaign& campaign = workspace_.campaign();
    const Battle* onShow = workspace_.battle();
    battles_->clear();
    for (const Battle* battle : workspace_.battles()) {
        const BattleHeading& heading = battle->heading;
        const QString date = formatDate(heading.date);
        QString title = toQt(heading.name);
        title = !campaign.uses(Feature::Calendar) || title.endsWith(date) ? title
                                                                          : formatted("%1, %2", title, date);
        battles_->insertItem(0, heading.open ? title : formatted(tr("%1 (ended)"), title),
                             static_cast<int>(heading.id));
    }
    battles_->setCurrentIndex(onShow != nullptr ? battles_->findData(static_cast<int>(onShow->heading.id))
                                                : -1);

    const bool hasKeyboard = isAncestorOf(window()->focusWidget());
    board_->setVisible(onShow != nullptr);
    QTimer::singleShot(0, this, &BattleScreen::placeDialog);
    invitation_->setVisible(onShow == nullptr);
    setFocusProxy(onShow != nullptr ? static_cast<QWidget*>(board_) : invitation_);
    if (hasKeyboard && !battles_->hasFocus()) {
        setFocus();
    }
    showStanding();
}

void BattleScreen::showStanding() {
    const Battle* battle = workspace_.battle();
    const bool ended = battle != nullptr && !battle->heading.open;
    move_->setText(battle == nullptr
                       ? QString()
                       : formatted(ended ? tr("Ended in move %1") : tr("Move %1"), battle->move()));
    heading_->setDirection(ended ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    QStringList verdict;
    if (ended) {
        const BattleView view = workspace_.publicViewOf(*battle);
        verdict << describeVerdict(view) << (view.published ? tr("published") : QString());
        verdict.removeAll(QString());
    }
    verdict_->present(capitalised(verdict.join(", ")), Tint::Success);

    updateActions();
}

void BattleScreen::updateActions() {
    const Battle* battle = workspace_.battle();
    const bool open = openBattleOnShow(workspace_) != nullptr;
    const std::vector<UnitView> selected = open ? board_->selected() : std::vector<UnitView>();
    const UnitView* unit = selected.empty() || !selected.front().secrets ? nullptr : &selected.front();
    for (QAction* action : {arrivals_, nextMove_, end_, discard_}) {
        action->setEnabled(open);
        action->setVisible(open || battle == nullptr);
    }
    keys_->setVisible(open);
    prepare_->setVisible(open && (!workspace_.reader().isGameMaster() || !battle->hasBegun()));
    verdictAction_->setVisible(battle != nullptr && !open);
    report_->setVisible(!open);

    fall_->setVisible(battle != nullptr && hasOfficers(workspace_.campaign()));
    // These stay enabled for a unit that the rules forbid them to, so that the refusal can say why.
    for (QAction* action : unitActions_) {
        action->setEnabled(unit != nullptr);
    }
    bringOn_->setVisible(unit != nullptr && unit->secrets->reserve);
    for (QAction* action : {correct_, strike_}) {
        action->setEnabled(open && log_->selectedLine());
    }
    square_->setText(unit != nullptr && unit->state == UnitState::Square ? tr("Leave &square")
                                                                         : tr("&Square…"));
    elite_->setText(unit != nullptr && unit->secrets->eliteCompanies == false ? tr("Rejoin &elites")
                                                                              : tr("Detach &elites"));
    elite_->setVisible(std::ranges::any_of(
        (battle != nullptr ? battle->heading.rules : workspace_.campaign().rules).troopTypes,
        [](const TroopType& type) { return type.eliteCompanyBonus > 0; }));
    spend_->setVisible(!countersOf(workspace_.campaign()).empty());
    again_->setVisible(!workspace_.campaign().uses(Feature::Calendar));
    again_->setEnabled(battle != nullptr);
}

} // namespace muster
