#include "ui/roll/roll_dialog.h"

#include "core/campaign/battles/battle_correction.h"
#include "core/campaign/battles/battle_requests.h"
#include "core/text/terms.h"
#include "ui/common/actions.h"
#include "ui/common/announce.h"
#include "ui/common/card.h"
#include "ui/common/message_bar.h"
#include "ui/common/plain_text.h"
#include "ui/common/still_there.h"
#include "ui/roll/battle_on_show.h"
#include "ui/roll/forecast_words.h"
#include "ui/roll/log_pages.h"
#include "ui/roll/logged_roll.h"
#include "ui/roll/mend_dialog.h"
#include "ui/roll/next_move_dialog.h"
#include "ui/roll/roll_editor.h"
#include "ui/roll/roll_entry.h"
#include "ui/theme/icons.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMessageBox>
#include <QPushButton>

namespace muster {
namespace {

/// What Undo calls it: "firefight for 5e Ligne and 10th Infantry".
QString nameOfRoll(const RollPreview& preview) {
    QStringList names;
    for (const Node& node : preview.nodes) {
        names << toQt(node.name);
    }
    return formatted(Text::tr("%1 for %2"), eventName(preview.made.request.kind).toLower(), listed(names));
}

QString nameOfTakingBack() {
    return Text::tr("taking back of the last roll");
}

/// Whether the log has lost its last lines, and no others. `now` is null if the whole battle has gone.
bool isCutShort(const Battle& was, const Battle* now) {
    if (now == nullptr) {
        return !was.log.empty();
    }
    return now->log.size() < was.log.size() && std::equal(now->log.begin(), now->log.end(), was.log.begin());
}

/// The number of the first unit on the cards that owes a rally, if any does.
QString whoOwesRally(const RollPicture& picture) {
    for (const CardFace& card : picture.cards) {
        if (card.unit.secrets && card.unit.secrets->owesRally) {
            return toQt(card.unit.number);
        }
    }
    return {};
}

} // namespace

RollDialog::RollDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), editor_(new RollEditor(this)), move_(headingLabel()),
      audience_(new Badge), messages_(new MessageBar), go_(new QPushButton) {
    setWindowTitle(tr("Roll"));
    editor_->entry()->setPlaceholderText(tr("Click a unit or type it, or two for a fight"));
    nextMove_ = makeAction(this, tr("Next move"), {tr("Ctrl+N")}, [this] {
        if (recordLateCasualties()) {
            NextMoveDialog::endMove(workspace_, this);
        }
    });
    editor_->hintRow()->addWidget(audience_);
    editor_->hintRow()->addWidget(move_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->setSpacing(4);
    layout->addWidget(editor_, 1);
    layout->addWidget(messages_);
    layout->addLayout(makeButtons());
    resize(fontMetrics().height() * 30, sizeHint().height());

    connect(editor_, &RollEditor::nextRollBegun, this, &RollDialog::recordLateCasualties);
    connect(editor_, &RollEditor::previewChanged, this, &RollDialog::updateButtons);
    connect(editor_->entry(), &QLineEdit::textEdited, this, [this] {
        messages_->clear();
        if (std::exchange(browsed_, std::nullopt)) {
            refresh();
        }
    });
    connect(editor_->entry(), &RollEntry::stepped, this, &RollDialog::stepThroughLog);
    connect(editor_->entry(), &RollEntry::deletePressed, this, [this] { mend(true); });
    connect(&workspace, &Workspace::changed, this, &RollDialog::showLatest);
    connect(&workspace, &Workspace::applied, this, &RollDialog::putBackUndoneLine);
    connect(&workspace, &Workspace::applied, this, &RollDialog::closeWithItsBattle);
    connect(&workspace, &Workspace::battleChanged, this, &RollDialog::showLatest);

    connect(&workspace, &Workspace::problem, this, [this](const QString& message) {
        if (isActiveWindow() && !message.isEmpty()) {
            messages_->showProblem(message);
        }
    });
}

QLayout* RollDialog::makeButtons() {
    QLineEdit* line = editor_->entry();
    undo_ = makeAction(this, tr("Take back"), {}, [this] { takeBack(); });
    undo_->setStatusTip(formatted(tr("Takes back the battle's last roll (%1)"), nativeKeys("Ctrl+Z")));
    makeAction(this, tr("Undo"), {QKeySequence::Undo},
               [=, this] { !line->text().isEmpty() && line->isUndoAvailable() ? line->undo() : takeBack(); });
    makeAction(this, tr("Redo"), redoKeys(),
               [=, this] { line->isRedoAvailable() ? line->redo() : putBack(); });
    QAction* close = makeAction(this, tr("Close"), {}, [this] { reject(); });
    rally_ = makeAction(this, tr("Rally"), {tr("Ctrl+L")}, [this] {
        const QString unit = whoOwesRally(editor_->resting());
        if (recordLateCasualties()) {
            editor_->entry()->setText(formatted("rally %1 ", unit.toLower()));
        }
    });

    go_->setDefault(true);
    go_->setFocusPolicy(Qt::NoFocus);
    // It gives up its spare width to Rally, so that the dialog does not grow over an army.
    go_->setMaximumWidth(fontMetrics().averageCharWidth() * 14);
    connect(go_, &QPushButton::clicked, this, &RollDialog::go);

    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QAction* action : {nextMove_, undo_, rally_, close}) {
        QAbstractButton* button = buttonFor(action);
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    }
    row->insertStretch(3);
    row->addWidget(go_, 1);
    return row;
}

void RollDialog::bringUp() {
    if (!isVisible() || !isActiveWindow()) {
        // What is left in the line must not become the beginning of the next roll.
        editor_->entry()->selectAll();
    }
    emit opening();
    show();
    raise();
    activateWindow();
    editor_->setFocus();
}

void RollDialog::bringUp(EventKind kind, const std::vector<NodeId>& units) {
    const Roster& roster = workspace_.wholeCampaign().roster;
    RollLine line{.kind = kind == EventKind::Casualties ? std::nullopt : std::optional(kind)};
    for (const NodeId unit : units) {
        if (roster.find(unit) != nullptr && (line.first.empty() || isOpposed(kind))) {
            line.first.push_back({unit});
        }
    }
    const QString text = writeRollLine(roster, line) + (kind == EventKind::Casualties ? " lost " : " ");
    bringUp();
    messages_->clear();
    editor_->entry()->setText(text);
}

bool RollDialog::recordLateCasualties() {
    if (!editor_->holdsLateCasualties()) {
        return true;
    }
    go();
    return editor_->isBlank();
}

void RollDialog::changeEvent(QEvent* event) {
    QDialog::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isVisible() && !isActiveWindow()) {
        recordLateCasualties();
    }
}

void RollDialog::pick(const QString& number, bool joins) {
    if (!recordLateCasualties()) {
        return;
    }
    bringUp();
    browsed_.reset();
    messages_->clear();
    editor_->pick(number, joins);
}

void RollDialog::emptyLine() {
    editor_->setFocus();
    // Unlike clear(), this leaves nothing for the field's own Undo to bring back.
    editor_->entry()->setText({});
    showLatest();
}

void RollDialog::reject() {
    if (!recordLateCasualties()) {
        return;
    }
    QDialog::reject();
    emptyLine();
}

void RollDialog::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Cancel) && (browsed_ || !editor_->isBlank())) {
        emptyLine();
    } else {
        QDialog::keyPressEvent(event);
    }
}

void RollDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    refresh();
}

void RollDialog::showLatest() {
    browsed_.reset();
    messages_->clear();
    refresh();
}

const RollDialog::Typed* RollDialog::typedAs(const LogEntry& last) const {
    const auto typed = std::ranges::find(typed_.rbegin(), typed_.rend(), last, &Typed::last);
    return typed != typed_.rend() ? &*typed : nullptr;
}

QString RollDialog::textOfLastRoll(const Campaign& campaign, const Battle& battle) const {
    const Typed* typed = typedAs(battle.log.back());
    return typed != nullptr ? typed->text
                            : writeLoggedRoll(campaign, battle, battle.log.back().index, DrawnDice::LeftOut);
}

/// After the window's own Undo, which may have taken a roll off the end of a log.
void RollDialog::putBackUndoneLine(const Applied& applied) {
    for (const Battle* was : applied.before.openBattles()) {
        if (applied.direction == Direction::Undo &&
            isCutShort(*was, workspace_.wholeCampaign().battles.find(was->heading.id))) {
            editor_->entry()->setText(textOfLastRoll(applied.before, *was));
        }
    }
}

/// It would cover the verdict, and its next roll would start another battle.
void RollDialog::closeWithItsBattle(const Applied& applied) {
    const Battle* battle = workspace_.battle();
    const Battle* was = battle != nullptr ? applied.before.battles.find(battle->heading.id) : nullptr;
    if (isVisible() && was != nullptr && was->heading.open && !battle->heading.open) {
        reject();
    }
}

std::optional<int> RollDialog::lastRoll() const {
    const Battle* battle = openBattleOnShow(workspace_);
    if (battle == nullptr || !battle->hasBegun()) {
        return std::nullopt;
    }
    if (const Typed* typed = typedAs(battle->log.back())) {
        return typed->first;
    }
    const int last =
        std::ranges::find(battle->log.rbegin(), battle->log.rend(), false, &LogEntry::struck)->index;
    return workspace_.reader().isGameMaster() ? std::optional(last) : std::nullopt;
}

void RollDialog::takeBack() {
    const std::optional<int> first = lastRoll();
    if (!first) {
        messages_->showNotice(tr("There is no roll to take back."));
        return;
    }
    const Battle shown = *workspace_.battle();
    const QString text =
        shown.log.back().struck ? QString() : textOfLastRoll(workspace_.wholeCampaign(), shown);
    if (messages_->check(workspace_.applyInBattle(nameOfTakingBack(), [&](Campaign& campaign) -> Outcome<> {
            MUSTER_TRY(checkUnchanged(campaign, shown));
            return asOutcome(takeBackFrom(campaign, shown.heading.id, *first));
        }))) {
        editor_->setFocus();
        editor_->entry()->setText(text);
    }
}

void RollDialog::putBack() {
    if (workspace_.nameOfStep(Direction::Undo) == nameOfTakingBack() &&
        messages_->check(workspace_.takeStep(Direction::Undo, this))) {
        emptyLine();
    }
}

void RollDialog::refresh() {
    if (!isVisible()) {
        return;
    }
    const Campaign& campaign = workspace_.wholeCampaign();
    const Battle* battle = openBattleOnShow(workspace_);
    setWindowTitle(battle != nullptr
                       ? formatted(tr("Roll — %1"), battle->heading.name).replace("[*]", "[*][*]")
                       : tr("Roll"));
    move_->setText(battle != nullptr ? formatted(tr("Move %1"), battle->move()) : QString());
    showAudience(*audience_, workspace_);
    nextMove_->setEnabled(battle != nullptr);
    undo_->setEnabled(lastRoll().has_value());

    const Audience audience = workspace_.reader();
    RollPicture resting;

    if (battle == nullptr) {
        resting.words = tr("The first roll starts a battle.");
    } else if (const LogPages pages{campaign, *battle, audience};
               const auto last = browsed_ ? browsed_ : pages.latest()) {
        const auto lines = browsed_ ? linesMadeWith(*battle, *last) : linesOfRoll(*battle, *last);
        resting = pictureOfLog(campaign, *battle, lines, audience);
    }

    editor_->setScene({campaign, battle != nullptr ? battle->heading.id : noBattle, false, audience},
                      resting);
}

void RollDialog::updateButtons() {
    const std::optional<EventKind> kind = editor_->preview().picture.kind;
    const bool browsing = browsed_ && editor_->isBlank();
    go_->setText(browsing ? tr("Correct…") : kind && !isRolled(*kind) ? tr("Record") : tr("Roll"));
    const QString owesRally = whoOwesRally(editor_->resting());
    rally_->setVisible(!owesRally.isEmpty());
    QStringList numbers;
    for (const CardFace& card : editor_->preview().picture.cards) {
        numbers << toQt(card.unit.number);
    }
    emit cardsChanged(numbers);
    rally_->setText(formatted(tr("Rally %1"), withoutMnemonics(owesRally)).trimmed());

    const RollScene& scene = editor_->scene();
    const Battle* battle = scene.campaign.battles.find(scene.battle);
    const QString deck = battle != nullptr && battle->heading.rules.dice.isDeck()
                             ? describeDeck(battle->dice()) + "   ·   "
                             : QString();
    editor_->setHint(
        browsing
            ? formatted(tr("Line %1 of the log. Enter corrects it, and Delete strikes it."), *browsed_ + 1)
        : !scene.audience.isGameMaster()
            ? tr("Only the units that are shown can be named.")
            : deck + describeLineForms(scene.campaign,
                                       battle != nullptr ? battle->heading.rules : scene.campaign.rules));
}

void RollDialog::stepThroughLog(int by) {
    const Battle* battle = openBattleOnShow(workspace_);
    if (battle == nullptr || !workspace_.reader().isGameMaster()) {
        return;
    }
    const LogPages pages{workspace_.wholeCampaign(), *battle, workspace_.reader()};
    if (by > 0) {
        browsed_ = browsed_ ? pages.after(*browsed_) : std::nullopt;
    } else if (const auto earlier = browsed_ ? pages.before(*browsed_) : pages.latest()) {
        browsed_ = earlier;
    }
    messages_->clear();
    refresh();
}

void RollDialog::mend(bool strike) {
    if (browsed_) {
        MendDialog::offer(workspace_, *browsed_, strike ? MendDialog::Strike : MendDialog::Correct, this);
    }
}

void RollDialog::go() {
    if (browsed_ && editor_->isBlank()) {
        mend(false);
    } else if (editor_->insistOnSoundLine()) {
        editor_->preview().unexpected.isEmpty() ? roll() : askBeforeBringingOn();
    }
}

void RollDialog::askBeforeBringingOn() {
    const QStringList names = editor_->preview().unexpected;
    auto* question = new QMessageBox(
        QMessageBox::NoIcon, tr("Not on the table"),
        formatted(tr("%1 is not on the table. Bring it on?|%1 are not on the table. Bring them on?", nullptr,
                     static_cast<int>(names.size())),
                  listed(names)),
        QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    // A second Enter, out of habit, must not show a secret reserve to the players.
    question->setDefaultButton(QMessageBox::Cancel);
    const QPushButton* bring = question->addButton(tr("&Bring on, and roll"), QMessageBox::AcceptRole);
    connect(launch(question), &QDialog::finished, this, [=, this] {
        if (question->clickedButton() == bring && editor_->preview().unexpected == names) {
            roll();
        } else {
            editor_->entry()->selectAll();
        }
    });
}

void RollDialog::roll() {
    const RollPreview shown = editor_->preview();
    const RollScene scene = editor_->scene();
    const QString text = editor_->entry()->text();
    int first = 0;
    const auto edit = [&](Campaign& campaign) -> Outcome<> {
        MUSTER_TRY(checkStillThere(campaign.roster, shown.nodes));
        MUSTER_LET(battle, scene.enlist(campaign, shown.line.units()));
        if (requestOf(shown.line, campaign, battle, HeldPositions::Count).request != shown.made.request) {
            return fail(
                tr("The battle has changed in the meantime. Look at the cards, and press Enter again."));
        }
        first = static_cast<int>(campaign.battles.find(battle)->log.size());
        return asOutcome(workspace_.seenDice().play(campaign, battle, shown.made.request));
    };
    // The line is emptied first, or the change would show its forecast once more, for a roll that is over.
    editor_->entry()->setText({});
    const auto applied = workspace_.applyInBattle(nameOfRoll(shown), edit);
    if (!applied) {
        editor_->entry()->setText(text);
    } else if (const Battle* battle = workspace_.battle();
               battle != nullptr && !battle->log.empty() && applied->changed) {
        typed_.push_back({battle->log.back(), first, text.trimmed()});
        announce(this, editor_->resting().words);
    }
    messages_->check(applied);
}

} // namespace muster
