#include "ui/roll/next_move_dialog.h"

#include "core/parsing/roll_request.h"
#include "core/text/terms.h"
#include "core/views/namable_troops.h"
#include "core/wording/log_lines.h"
#include "ui/common/card.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/common/scrolling.h"
#include "ui/common/text_delegate.h"
#include "ui/roll/battle_marks.h"
#include "ui/roll/battle_on_show.h"
#include "ui/roll/die_faces.h"
#include "ui/roll/field_column.h"
#include "ui/roll/painted.h"
#include "ui/theme/fonts.h"
#include "ui/theme/side_colours.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace muster {
namespace {

/// What the end of the move does to a unit that is still retreating.
QString fateAtEndOfMove(const Ruleset& rules, const Condition& now) {
    Condition later = now;
    later.endMove(rules, 0);
    return isOutOfBattle(later.state) ? formatted(Text::tr("is %1"), stateName(later.state))
           : later.efficiency != now.efficiency
               ? formatted(Text::tr("falls to UE %1"), later.efficiency.value)
               : Text::tr("goes on retreating");
}

void sayBeside(QLabel* label, const QString& text, const QColor& ink) {
    QPalette colours;
    colours.setColor(QPalette::WindowText, ink);
    label->setPalette(colours);
    label->setText(text);
}

void sayRally(QLabel* label, const Ruleset& rules, const Part& part) {
    const bool passed = part.verdict == Verdict::Passed;
    sayBeside(label,
              passed ? Text::tr("Rallies")
                     : formatted(Text::tr("Fails, and %1"), fateAtEndOfMove(rules, part.after)),
              passed ? theme().good : theme().bad);
}

std::optional<int> faceIn(const RollLine& line) {
    return line.dice.empty() ? std::nullopt : line.dice.front().face;
}

bool isBlankCell(const QLineEdit* die) {
    return die->text().trimmed().isEmpty();
}

} // namespace

void NextMoveDialog::endMove(Workspace& workspace, QWidget* parent) {
    const Battle* battle = openBattleOnShow(workspace);
    if (battle == nullptr) {
        return;
    }
    const std::vector<NodeId> owing = battle->owingRally();
    const auto isKnown = [&](NodeId unit) {
        return viewUnit(workspace.wholeCampaign(), *battle, unit, workspace.reader()).has_value();
    };
    if (!std::ranges::all_of(owing, isKnown)) {
        emit workspace.problem(workspace.whyReserved());
    } else if (!owing.empty()) {
        launch(new NextMoveDialog(workspace, *battle, parent));
    } else {
        workspace.check(workspace.applyInBattle(
            formatted(tr("end of move %1"), battle->move()), [shown = *battle](Campaign& campaign) {
                return checkUnchanged(campaign, shown).and_then([&] {
                    return asOutcome(muster::endMove(campaign, shown.heading.id));
                });
            }));
    }
}

NextMoveDialog::NextMoveDialog(Workspace& workspace, const Battle& battle, QWidget* parent)
    : FormDialog(formatted(tr("End of move %1"), battle.move()), tr("&Roll the rest and end the move"),
                 parent),
      workspace_(workspace), campaign_(workspace.wholeCampaign()), battle_(battle),
      reader_(campaign_, troopsNamableBy(campaign_, workspace.reader())),
      heading_(headingLabel(tr("These units have still to try to rally"), 1.2)),
      advice_(hintLabel(tr("Click or type each real die, or leave it for Muster to roll. A situation or a "
                           "modifier may be typed with it, as in +1 4."))) {
    widenTo(125);
    heading_->setWordWrap(true);
    form()->addRow(heading_);
    form()->addRow(cardAround(makeSheet()));
    form()->addRow(advice_);
    rows_.front().die->setFocus();
    QPushButton* skip =
        buttons()->addButton(tr("&End the move, rolling no more"), QDialogButtonBox::ActionRole);
    skip->setAutoDefault(false);
    connect(skip, &QPushButton::clicked, this, [this] {
        rollsBlanks_ = false;
        accept();
        rollsBlanks_ = true;
    });
}

QWidget* NextMoveDialog::makeSheet() {
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setHorizontalSpacing(sizes::gap);
    grid->setVerticalSpacing(4);
    int column = 1;
    for (const QString& title : {tr("Unit"), tr("UE"), tr("Die"), QString(), tr("Result")}) {
        QLabel* heading = hintLabel(title);
        heading->setFont(boldFont(smallPrint));
        grid->addWidget(heading, 0, column++);
    }
    QList<QLineEdit*> dice;
    for (const NodeId id : battle_.owingRally()) {
        const UnitView unit = *viewUnit(campaign_, battle_, id, Audience::gameMaster());
        const QColor colour = sideColour(campaign_.roster, id);
        const QString name = numberedName(campaign_.roster, id);
        auto* symbol = new Painted<QWidget>([=](QPainter& painter, const QRect& box) {
            paintSymbol(painter, box, unit.arm, sideColours(colour).ink);
        });
        symbol->setFixedSize(sizes::symbol);
        // UE lost while it was hidden is not for another side to count.
        const Pips pips = pipsOf(*viewUnit(campaign_, battle_, id, workspace_.reader()));
        auto* efficiency = new Painted<QWidget>([=](QPainter& painter, const QRect& box) {
            paintPips(painter, box, pips, sideColours(colour).ink);
        });
        efficiency->setFixedSize(pipsSize(pips.count(), 10));
        efficiency->setAccessibleName(formatted(tr("UE %1"), unit.efficiency.value));
        const Row row{id, figureField(formatted(tr("Die of %1"), name), 5), new DieFaces, wrappedLabel()};
        row.faces->setFixedWidth(battle_.heading.rules.dice.faces * fontMetrics().height() * 3 / 2);
        row.die->setAlignment(Qt::AlignCenter);
        connect(row.die, &QLineEdit::textEdited, this, [=, this] { foresee(row); });
        connect(row.faces, &DieFaces::chosen, this, [=, this](int face) { takeFace(row, face); });
        dice << row.die;
        column = 0;
        for (QWidget* cell : std::initializer_list<QWidget*>{symbol, wrappedLabel(name), efficiency, row.die,
                                                             row.faces, row.result}) {
            grid->addWidget(cell, static_cast<int>(dice.size()), column++);
        }
        foresee(rows_.emplace_back(row));
    }
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(5, 5);
    grid->setRowStretch(grid->rowCount(), 1);
    QScrollArea* scroll = scrolling(sheet);
    constexpr qsizetype mostRowsInSight = 13;
    scroll->setMinimumHeight(static_cast<int>(std::min(dice.size(), mostRowsInSight) + 1) *
                                 (dice.first()->sizeHint().height() + 4) +
                             sizes::gap);
    new FieldColumn(dice, acceptButton(), [this](QLineEdit* die) {
        return die->isReadOnly() || foresee(*std::ranges::find(rows_, die, &Row::die));
    });
    return scroll;
}

RollLine NextMoveDialog::lineOf(const Row& row) const {
    return reader_.read(formatted("rally %1 %2", campaign_.roster.numberOf(row.unit), row.die->text()));
}

void NextMoveDialog::takeFace(const Row& row, int face) {
    const std::optional<int> given = faceIn(lineOf(row));
    QStringList words = row.die->text().split(' ', Qt::SkipEmptyParts);
    words.removeOne(given ? toQt(*given) : "?");
    if (given != face) {
        words << toQt(face);
    }
    // Unlike setText, this counts as typing, which the dialog guards.
    row.die->selectAll();
    row.die->insert(words.join(' '));
}

Outcome<> NextMoveDialog::rally(Campaign& campaign, const Row& row) const {
    const RollLine line = lineOf(row);
    if (line.fault) {
        return fail(line.fault->message);
    }
    const LineRequest made = requestOf(line, campaign, battle_.heading.id, HeldPositions::MustBeTyped);
    return made.fault ? fail(made.fault->message)
                      : asOutcome(workspace_.seenDice().play(campaign, battle_.heading.id, made.request));
}

bool NextMoveDialog::foresee(const Row& row) {
    const Ruleset& rules = battle_.heading.rules;
    row.faces->present(rules.dice.faces, faceIn(lineOf(row)));
    Campaign trial = campaign_;
    if (const auto rolled = rally(trial, row); !rolled) {
        sayBeside(row.result, rolled.error().message, theme().bad);
        return false;
    }
    const Part& part = trial.battles.find(battle_.heading.id)->log.at(battle_.log.size()).event.parts.front();
    if (part.roll->byHand || !part.roll->die()) {
        sayRally(row.result, rules, part);
    } else {
        // The odds of cards would tell which ones hidden units have drawn.
        const QString odds =
            rules.dice.isDeck() && !workspace_.reader().isGameMaster()
                ? QString()
                : formatted(" (%1)", formatPercent(checkOdds(battle_.dice(), part.roll->effective)));
        sayBeside(row.result,
                  formatted(tr("Needs %1 or less%2, or it %3"), part.roll->effective.value, odds,
                            fateAtEndOfMove(rules, part.before)),
                  theme().quiet);
    }
    return true;
}

Outcome<> NextMoveDialog::submit() {
    std::vector<LogEntry> logged;
    const auto edit = [&](Campaign& campaign) -> Outcome<> {
        MUSTER_TRY(checkUnchanged(campaign, battle_));
        for (const Row& row : rows_) {
            if (rollsBlanks_ || !isBlankCell(row.die)) {
                MUSTER_TRY(from(row.die, rally(campaign, row)));
            }
        }
        MUSTER_TRY(muster::endMove(campaign, battle_.heading.id));
        const std::vector<LogEntry>& log = campaign.battles.find(battle_.heading.id)->log;
        logged.assign(log.begin() + std::ssize(battle_.log), log.end());
        return {};
    };
    MUSTER_TRY(workspace_.applyInBattle(formatted(tr("end of move %1"), battle_.move()), edit));
    logged_ = std::move(logged);
    return {};
}

void NextMoveDialog::accept() {
    if (logged_.empty()) {
        if (!messages()->check(submit())) {
            return;
        }
        if (std::ranges::any_of(logged_, [](const LogEntry& line) {
                return line.event.kind == EventKind::Rally && !line.event.parts.front().orders->drawn.empty();
            })) {
            showResults();
            return;
        }
    }
    done(Accepted);
}

/// Once the rallies are shown, typing is meant for the next roll.
void NextMoveDialog::keyPressEvent(QKeyEvent* event) {
    auto* line = qobject_cast<QLineEdit*>(parentWidget()->window()->focusWidget());
    if (!logged_.empty() && line != nullptr && isTyping(*event)) {
        line->insert(event->text());
        done(Accepted);
    } else {
        FormDialog::keyPressEvent(event);
    }
}

void NextMoveDialog::showResults() {
    for (const Row& row : rows_) {
        row.die->setReadOnly(true);
        row.faces->hide();
        for (const LogEntry& line : logged_) {
            if (line.event.kind == EventKind::Rally && line.event.parts.front().unit == row.unit) {
                const Part& part = line.event.parts.front();
                row.die->setText(part.roll->die() ? toQt(*part.roll->die()) : QString());
                sayRally(row.result, battle_.heading.rules, part);
            }
        }
    }
    messages()->clear();

    const LineView ending =
        *viewLine(workspace_.wholeCampaign(), *workspace_.battle(), logged_.back(), workspace_.reader());
    heading_->setText(describeNewMove(ending) + '.');
    advice_->hide();
    for (QAbstractButton* button : buttons()->buttons()) {
        button->setVisible(button == acceptButton());
    }
    acceptButton()->setText(tr("Close"));
    acceptButton()->setFocus();
}

} // namespace muster
