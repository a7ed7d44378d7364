#include "ui/shell/campaign_page.h"

#include "core/text/date_formats.h"
#include "core/wording/explanations.h"
#include "ui/common/actions.h"
#include "ui/common/form_dialog.h"
#include "ui/common/plain_text.h"
#include "ui/common/screen.h"
#include "ui/journal/journal_screen.h"
#include "ui/officers/roll_offer.h"
#include "ui/recovery/file_guard.h"
#include "ui/results/results_dialog.h"
#include "ui/rules/rules_dialog.h"
#include "ui/shell/appearance.h"
#include "ui/shell/battle_commands.h"
#include "ui/shell/file_commands.h"
#include "ui/shell/filter_bar.h"
#include "ui/shell/header_band.h"
#include "ui/shell/reader_strip.h"
#include "ui/shell/screen_stack.h"
#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/unit/unit_panel.h"
#include "ui/upgrade/upgrade_dialog.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTimer>

namespace muster {

CampaignPage::CampaignPage(Document& document, Audience reader, FileGuard& guard, ActionRegistry& actions)
    : workspace_(document, reader), actions_(actions), files_(new FileCommands(workspace_, actions, this)),
      battles_(std::make_unique<BattleCommands>(workspace_, actions, this)),
      panel_(new UnitPanel(workspace_)), splitter_(new QSplitter), messages_(new MessageBar),
      status_(elidedLabel()), guard_(&guard), rollOffer_(new RollOffer(workspace_)) {
    makeEditActions();
    makeEveningActions();
    actions.add(Command::SidePanel,
                makeWindowAction(this, tr("Side &panel"), {Qt::Key_F8}, [this] { visitPanel(); }));
    actions.add(Command::WriteJournal,
                makeWindowAction(this, tr("&Write in the journal…"), {tr("Ctrl+J")},
                                 [this] {
                                     screens_->current()->setFocus();
                                     screens_->findChild<JournalScreen*>()->write();
                                 }),
                iconOf(Icon::Add));
    for (const Command command :
         {Command::Import, Command::UpdateGameFile, Command::SaveCopy, Command::Sequel, Command::Restore,
          Command::Properties, Command::Rules, Command::WriteJournal, Command::Results, Command::Upgrade,
          Command::CloseDay}) {
        workspace_.reserveForGameMaster(actions.find(command));
    }
    header_ = new HeaderBand(workspace_, actions);
    screens_ = new ScreenStack({workspace_, actions, *battles_, [this](const Place& place) { goTo(place); }},
                               header_->tabs(), this);
    arrange();

    connect(&workspace_, &Workspace::changed, this, &CampaignPage::refresh);
    connect(&workspace_, &Workspace::applied, this, &CampaignPage::report);
    connect(header_->filter(), &FilterBar::readerChosen, this, &CampaignPage::readerChosen);
    connect(&workspace_, &Workspace::notice, this, &CampaignPage::showNotice);
    connect(&workspace_, &Workspace::offer, messages_, &MessageBar::offer);
    connect(&workspace_, &Workspace::problem, this, [this](const QString& message) {
        if (!message.isEmpty() || messages_->isProblem()) {
            messages_->showProblem(message);
        }
    });

    connect(screens_, &ScreenStack::currentChanged, this, &CampaignPage::followScreen);
    connect(screens_, &ScreenStack::importWanted, files_, &FileCommands::importCells);
    connect(header_->filter(), &FilterBar::finished, this, [this](bool goToFirstMatch) {
        if (goToFirstMatch) {
            screens_->current()->goToFirstMatch();
        }
        screens_->current()->setFocus();
    });
    refresh();
    restoreLayout();
}

CampaignPage::~CampaignPage() {
    QSettings settings;
    if (!panelCrowdedOut_) {
        settings.setValue(panelKey_, splitter_->saveState());
    }
    settings.setValue("layout/screen", screens_->currentIndex());
    // The screens use the workspace, which is a member, and so would go before them.
    guard_->setParent(nullptr);
    battles_.reset();
    screens_->disconnect(this);
    header_->tabs()->disconnect(screens_);
    for (QObject* child : QList(children())) {
        if (child->isWidgetType()) {
            delete child;
        }
    }
}

void CampaignPage::arrange() {
    // Its own least width, with the panel's, would be more than a small monitor has.
    screens_->setMinimumWidth(panel_->minimumWidth());
    splitter_->addWidget(screens_);
    splitter_->addWidget(panel_);
    splitter_->setStretchFactor(0, 1);
    splitter_->setCollapsible(0, false);
    auto* body = new QVBoxLayout;
    body->setContentsMargins(sizes::gap, 8, sizes::gap, 2);
    body->setSpacing(4);

    body->addWidget(guard_);

    body->addWidget(splitter_, 1);
    body->addWidget(rollOffer_);
    // If the table took the bar's room whenever it went, the rows would move under the pointer.
    QSizePolicy keepsRoom = messages_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    messages_->setSizePolicy(keepsRoom);
    status_->setFont(textFont(smallPrint));
    status_->setForegroundRole(QPalette::PlaceholderText);
    auto* foot = new QGridLayout;
    foot->addWidget(status_, 0, 0);
    foot->addWidget(messages_, 0, 0);
    body->addLayout(foot);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(header_);
    if (!workspace_.reader().isGameMaster()) {
        layout->addWidget(makeReaderStrip(workspace_));
    }
    layout->addLayout(body, 1);
    messages_->raise();
    guard_->showIfTroubled();
}

void CampaignPage::showStatus(const QString& status) {
    status_->setText(status);
}

void CampaignPage::restoreLayout() {
    const QSettings settings;
    panelKey_ = formatted("layout/panel%1", textSize());
    if (!splitter_->restoreState(settings.value(panelKey_).toByteArray())) {
        splitter_->setSizes({1, panel_->sizeHint().width()});
    }
    // Another campaign's tab would be a strange place to open on.
    const bool sameFile = settings.value("lastFile").toString() == workspace_.path();
    const Campaign& campaign = workspace_.campaign();
    const bool isMidGame = !campaign.uses(Feature::Calendar) && workspace_.battle() != nullptr &&
                           workspace_.battle()->heading.open;
    const auto first = static_cast<int>(isMidGame ? Tab::Battle : Tab::Roster);
    screens_->turnTo(campaign.settings.closedThrough ? static_cast<int>(Tab::Today)
                     : sameFile                      ? settings.value("layout/screen", first).toInt()
                                                     : first);
    followScreen();
}

void CampaignPage::goTo(const Place& place) {
    // A search might hide what is to be shown.
    workspace_.setFilter({});
    if (place.node) {
        workspace_.select(place.node);
    }
    if (place.battle != noBattle) {
        workspace_.showBattle(place.battle);
    }
    screens_->turnTo(static_cast<int>(place.tab));
    screens_->current()->arriveAt(place);
}

CampaignPage::Bearings CampaignPage::bearings() const {
    const Battle* battle = workspace_.battle();
    return {screens_->currentIndex(), battle != nullptr ? battle->heading.id : noBattle,
            battles_->showsTableScreen(), rollOffer_->rolls(), workspace_.seenDice()};
}

void CampaignPage::takeBearings(const Bearings& bearings) {
    if (bearings.battle != noBattle) {
        workspace_.showBattle(bearings.battle);
    }
    if (bearings.showsTableScreen) {
        battles_->showTableScreen();
    }
    rollOffer_->add(bearings.rollsInQuestion);
    workspace_.carryOver(bearings.seenDice);
    screens_->turnTo(bearings.tab);
}

void CampaignPage::makeEditActions() {
    const auto add = [this](Command command, Icon icon, const QString& text, const QList<QKeySequence>& keys,
                            const std::function<void()>& run) {
        return actions_.add(command, makeWindowAction(this, text, keys, run), iconOf(icon));
    };
    const auto step = [this](Direction direction) {
        return [=, this] {
            // What is being typed in a cell is the last thing done, and so the first to be undone.
            QWidget* field = focusWidget();
            const QWidget* holder = field != nullptr ? field->parentWidget()->parentWidget() : nullptr;
            if (qobject_cast<const QAbstractItemView*>(holder) == nullptr) {
                workspace_.check(workspace_.takeStep(direction, this));
            } else if (direction == Direction::Undo) {
                QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, Qt::NoModifier);
                QApplication::sendEvent(field, &escape);
            }
        };
    };

    add(Command::Undo, Icon::Undo, {}, {QKeySequence::Undo}, step(Direction::Undo))->setIconText(tr("Undo"));
    add(Command::Redo, Icon::Redo, {}, redoKeys(), step(Direction::Redo))->setIconText(tr("Redo"));
    add(Command::Cut, Icon::Cut, tr("Cu&t"), {QKeySequence::Cut}, [this] { screens_->current()->cut(); });
    add(Command::Copy, Icon::Copy, tr("&Copy"), {QKeySequence::Copy},
        [this] { screens_->current()->copy(); });
    add(Command::Paste, Icon::Paste, tr("&Paste"), {QKeySequence::Paste},
        [this] { screens_->current()->paste(); });
    add(Command::Find, Icon::Find, tr("&Find"), {QKeySequence::Find},
        [this] { header_->filter()->startFinding(); });
    add(Command::Rules, Icon::Rules, tr("Ru&les…"), {tr("Ctrl+Shift+R")},
        [this] { launch(new RulesDialog(*workspace_.gameMastersDocument(), this)); });
}

void CampaignPage::makeEveningActions() {
    const auto add = [this](Command command, Needs needs) {
        QAction* action = makeWindowAction(this, {}, {Qt::Key_F6}, [this] {
            // Taking the keyboard from a cell stores a score that is still being typed.
            screens_->current()->setFocus();
            const Date first = workspace_.campaign().today();
            connect(launch(new UpgradeDialog(workspace_, this)), &QDialog::accepted, this, [=, this] {
                const Date last = workspace_.campaign().today() - 1;
                showNotice(formatted(tr("%1 is closed."), formatDate(last)));
                files_->noteClosing({std::min(first, last), last});
                messages_->offer(tr("Morning report…"), [this] { files_->showReport(std::nullopt); });
            });
        });
        actions_.add(command, action, iconOf(Icon::Evening), std::move(needs));
    };
    add(Command::Upgrade, needs(Feature::Quality));
    QAction* results = makeWindowAction(this, tr("Results of an actio&n…"), {Qt::Key_F7}, [this] {
        screens_->current()->setFocus();

        ResultsDialog* form = launch(new ResultsDialog(workspace_, this));
        connect(form, &ResultsDialog::previewWanted, this,
                [=, this](const QString& path, const ActionName& action) {
                    if (form->close()) {
                        files_->importResults(path, action);
                    }
                });
        connect(form, &ResultsDialog::recorded, this, [this](const ActionName& action) {
            messages_->offer(tr("Its report…"),
                             [=, this] { files_->showReport(reports::ReportedAction{action}); });
        });
    });
    actions_.add(Command::Results, results, iconOf(Icon::Score), needs(Feature::Calendar));
    // With no scores there is no Scores menu to hold it.
    add(Command::CloseDay, [](const Campaign& campaign) {
        return campaign.uses(Feature::Calendar) && !campaign.uses(Feature::Quality);
    });
}

void CampaignPage::refresh() {
    actions_.showFor(workspace_.campaign());
    screens_->showFor(workspace_.campaign());
    for (const Command evening : {Command::Upgrade, Command::CloseDay}) {
        actions_.find(evening)->setText(UpgradeDialog::title(workspace_.campaign()) + "…");
    }
    nameSteps();
}

void CampaignPage::nameSteps() {
    const auto showStep = [this](Command command, const QString& pattern, const QString& name) {
        const QString shortened =
            fontMetrics().elidedText(name, Qt::ElideRight, fontMetrics().averageCharWidth() * 50);
        actions_.find(command)->setText(formatted(pattern, withoutMnemonics(shortened)).trimmed());
        actions_.find(command)->setEnabled(!name.isEmpty());
    };
    showStep(Command::Undo, tr("&Undo %1"), workspace_.nameOfStep(Direction::Undo));
    showStep(Command::Redo, tr("&Redo %1"), workspace_.nameOfStep(Direction::Redo));
}

void CampaignPage::report(const Applied& applied) {
    nameSteps();
    constexpr std::size_t mostNamed = 8;
    const std::vector<QualityChange>& changes = applied.qualityChanges;
    QStringList lines;
    for (const QualityChange& change : std::span(changes).first(std::min(changes.size(), mostNamed))) {
        lines << describeQualityChange(applied.before.rules, workspace_.campaign(), change);
    }
    if (changes.size() > mostNamed) {
        lines << formatted(tr("and %1 more"), changes.size() - mostNamed);
    }
    qualityNews_ = changes.empty() || !workspace_.campaign().uses(Feature::Quality)
                       ? QString()
                       : formatted(tr("Quality changed. %1."), lines.join("; "));
    QTimer::singleShot(0, this, [this] { qualityNews_.clear(); });
    showNotice(describeUndoOrRedo(applied));
}

void CampaignPage::showNotice(const QString& notice) {
    messages_->showNotice((notice + ' ' + qualityNews_).trimmed());
}

void CampaignPage::followScreen() {
    const ScreenType& type = screens_->currentType();
    panel_->setVisible(type.hasSidePanel);
    actions_.find(Command::SidePanel)->setEnabled(type.hasSidePanel);
    files_->preferBattle(type.printsBattle);
    setFocusProxy(screens_->current());
    fitPanel();
}

void CampaignPage::resizeEvent(QResizeEvent* /*event*/) {
    // Queued, since the first comes before the page is on show.
    QTimer::singleShot(0, this, &CampaignPage::fitPanel);
}

void CampaignPage::fitPanel() {
    if (!panel_->isVisible()) {
        return;
    }
    const int panelWidth = panel_->sizeHint().width();
    const int tableWidth =
        std::max(screens_->current()->minimumSizeHint().width(), fontMetrics().height() * 36);
    const bool fits = tableWidth + panelWidth + 3 * sizes::gap <= width();
    if (!fits && splitter_->sizes().last() > 0) {
        splitter_->setSizes({width(), 0});
        panelCrowdedOut_ = true;
    } else if (fits && std::exchange(panelCrowdedOut_, false)) {
        splitter_->setSizes({splitter_->width() - panelWidth, panelWidth});
    }
}

void CampaignPage::visitPanel() {
    if (panel_->isAncestorOf(QApplication::focusWidget())) {
        screens_->current()->setFocus();
        fitPanel();
        return;
    }
    if (splitter_->sizes().last() == 0) {
        splitter_->setSizes({width(), panel_->sizeHint().width()});
    }
    panel_->setFocus(Qt::TabFocusReason);
}

} // namespace muster
