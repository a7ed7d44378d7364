#include "ui/scores/score_screen.h"

#include "ui/common/actions.h"
#include "ui/common/invitation.h"
#include "ui/common/message_bar.h"
#include "ui/common/plain_text.h"
#include "ui/scores/figure_choice.h"
#include "ui/theme/icons.h"
#include "ui/unit/record_dialog.h"
#include "ui/unit/scores_dialog.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QHideEvent>

namespace muster {

namespace {

bool hasAnyScore(const Campaign& campaign) {
    bool any = false;
    campaign.records<Score>().table().forEach(
        [&](const std::vector<Score>& scores) { any = any || !scores.empty(); });
    return any;
}

} // namespace

ScoreScreen::ScoreScreen(Workspace& workspace, QWidget* parent)
    : Screen(parent), workspace_(workspace), grid_(new ScoreGrid(workspace)), clipboard_(workspace, *grid_) {
    auto* figures = new FigureChoice;
    QLabel* legend = hintLabel(figures->legend(workspace_.campaign().rules));
    QLabel* sum = headingLabel();
    const auto command = [this](Icon icon, const QString& text, const QList<QKeySequence>& keys,
                                const std::function<void()>& run) {
        QAction* action = makeAction(this, text, keys, [=, this] {
            if (grid_->finishTyping()) {
                run();
            }
        });
        action->setIcon(iconOf(icon));
        return action;
    };
    QAction* open = command(Icon::Edit, tr("&Details of the day…"), {tr("Ctrl+E"), tr("Alt+Return")},
                            [this] { openCell(); });
    QAction* fill =
        command(Icon::FillDown, tr("&Fill down"), {tr("Ctrl+D")}, [this] { clipboard_.fillDown(); });
    QAction* clear = command(Icon::Close, tr("&Clear the cells"), {Qt::Key_Delete, Qt::Key_Backspace},
                             [this] { clipboard_.clear(); });
    makeSeparator(this);
    command(Icon::Losses, tr("&Switch between scores and losses"), {tr("Ctrl+L")},
            [=] { figures->chooseNext(); });
    QAction* today = command(Icon::Calendar, tr("Go to &today"), {tr("Ctrl+T")}, [this] {
        grid_->goTo(std::nullopt, workspace_.campaign().today());
        grid_->setFocus();
    });
    grid_->addActions({open, fill, clear});
    grid_->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(grid_, &ScoreGrid::cellOpened, open, &QAction::trigger);

    connect(figures, &FigureChoice::changed, this, [=, this] {
        // A figure still being typed is stored as what it was typed for.
        grid_->finishTyping();
        grid_->abandonEdit();
        grid_->setFocus();
        grid_->scores().setFigure(figures->chosen());
        legend->setText(figures->legend(workspace_.campaign().rules));
    });

    auto* bar = new QHBoxLayout;
    bar->addWidget(figures);
    bar->addStretch();
    bar->addWidget(sum);
    bar->addSpacing(sizes::gap);
    bar->addWidget(buttonFor(today));
    bar->addWidget(buttonFor(open));
    auto* empty = new Invitation(tr("No units to score"),
                                 tr("Add units on the Roster tab, or clear the search above."), {});
    Card* card = cardAround(grid_);
    auto* primer = new MessageBar;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(card, 1);
    layout->addWidget(empty, 1);
    layout->addWidget(primer);
    layout->addWidget(legend);
    setFocusProxy(grid_);

    const auto follow = [=, this] {
        const bool any = grid_->scores().rowCount() > 0;
        card->setVisible(any);
        empty->setVisible(!any);
        const bool isNew =
            !hasAnyScore(workspace_.campaign()) && grid_->scores().figure() == DayFigure::Scores;
        primer->showNotice(isNew ? tr("A score is the points that a unit earned in a day. Type it under that "
                                      "day. Ashby's Cavalry, "
                                      "a Regular unit with 15 points, scores 1.3: that evening it has 16.3, "
                                      "and at 25 it will be Good.")
                                 : QString());
        open->setEnabled(any && grid_->scores().figure().kind != DayFigure::Spent);
        sum->setText(grid_->sumOfSelection());
    };
    // Queued, since choosing other figures stores what is being typed, which is an edit of its own.
    connect(
        &grid_->scores(), &ScoreModel::followed, figures,
        [=, this] { figures->follow(workspace_.campaign()); }, Qt::QueuedConnection);
    figures->follow(workspace.campaign());
    connect(&grid_->scores(), &ScoreModel::followed, this, follow);
    // Queued, since the selection also changes while rows are still coming and going.
    connect(grid_->selectionModel(), &QItemSelectionModel::selectionChanged, this, follow,
            Qt::QueuedConnection);
    follow();
}

void ScoreScreen::cut() {
    clipboard_.cut();
}

void ScoreScreen::copy() {
    clipboard_.copy();
}

void ScoreScreen::paste() {
    if (grid_->finishTyping() && !clipboard_.paste()) {
        Screen::paste();
    }
}

void ScoreScreen::goToFirstMatch() {
    grid_->goTo(workspace_.filter().bestMatchIn(workspace_.campaign()), grid_->currentDay());
}

void ScoreScreen::arriveAt(const Place& /*place*/) {
    findChild<FigureChoice*>()->chooseScores();
}

void ScoreScreen::hideEvent(QHideEvent* event) {
    // Or else a score that was typed on coming back would be taken for a loss.
    if (!event->spontaneous()) {
        findChild<FigureChoice*>()->chooseScores();
    }
}

void ScoreScreen::openCell() {
    if (const QModelIndex index = grid_->currentIndex(); index.isValid() && !grid_->isAsking()) {
        const auto [troops, day] = grid_->scores().cellAt(index);
        if (grid_->scores().figure() == DayFigure::Scores) {
            launch(new ScoresDialog(workspace_, troops, day, this));
        } else {
            launch(new RecordDialog(workspace_, troops, day, this));
        }
    }
}

} // namespace muster
