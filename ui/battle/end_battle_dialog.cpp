#include "ui/battle/end_battle_dialog.h"

#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/strength/strength.h"
#include "core/parsing/loss_text.h"
#include "core/text/terms.h"
#include "ui/common/card.h"
#include "ui/common/date_field.h"
#include "ui/common/ending_fields.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/common/scrolling.h"
#include "ui/roll/battle_on_show.h"
#include "ui/roll/field_column.h"
#include "ui/roll/painted.h"
#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"
#include "ui/theme/marks.h"
#include "ui/theme/side_colours.h"

#include <QFormLayout>

namespace muster {
namespace {

enum EndColumn { SymbolColumn, UnitColumn, DeedsColumn, CasualtiesColumn, ScoreColumn, EndColumns };

QString deedsInWords(const BattleReturn& item, UnitState state) {
    QStringList deeds;
    const auto add = [&](int count, const QString& words) {
        if (count > 0) {
            deeds << words;
        }
    };
    add(item.fightsWon, Text::tr("%n fight won|%n fights won", nullptr, item.fightsWon));
    add(item.fightsLost, Text::tr("%n fight lost|%n fights lost", nullptr, item.fightsLost));
    add(item.squaresFormed, Text::tr("%n square|%n squares", nullptr, item.squaresFormed));
    add(item.rallies, Text::tr("%n rally|%n rallies", nullptr, item.rallies));
    if (isOutOfBattle(state)) {
        deeds << stateName(state).toLower();
    }
    return deeds.isEmpty() ? Text::tr("engaged") : deeds.join(", ");
}

} // namespace

EndBattleDialog::EndBattleDialog(Workspace& workspace, const Battle& battle, QWidget* parent)
    : FormDialog(formatted(tr("End %1"), battle.heading.name), tr("End the battle"), parent),
      workspace_(workspace), battle_(battle), scored_(workspace.campaign().uses(Feature::Quality)) {
    const Campaign& campaign = workspace.campaign();
    widenTo(110);
    const std::vector<NodeId> fought = sidesIn(campaign.roster, battle);
    for (const NodeId side : fought) {
        sides_.push_back({side, toQt(campaign.roster.at(side).name)});
    }
    ending_ = new EndingFields(form(), campaign.roster, fought,
                               tr("&Publish the line-ups, their losses and the log"));
    const std::vector<BattleReturn> proposed = proposeReturns(battle);
    for (const BattleReturn& item : proposed) {
        std::ranges::find(sides_, battle.lineUp.find(item.unit)->side, &Side::id)->lines.push_back({item});
    }
    if (proposed.empty()) {
        form()->insertRow(0, wrappedLabel(tr("No unit fought or took casualties.")));
    } else {
        form()->insertRow(0, cardAround(makeSheet()));
        QLabel* advice =
            elidedLabel(scored_ ? tr("Change any figure. A unit whose score you clear is not engaged.")
                                : tr("Change any figure."));
        advice->setForegroundRole(QPalette::PlaceholderText);
        form()->insertRow(1, advice);
    }

    if (campaign.uses(Feature::Calendar)) {
        date_ = new DateField(DateContext::of(campaign));
        date_->setDate(battle.heading.date);
        date_->setFixedWidth(ending_->winnerField()->sizeHint().width());
        form()->addRow(tr("Post for the &day:"), date_);
        if (campaign.isClosed(battle.heading.date)) {
            messages()->showNotice(
                tr("The battle's own day is closed. Posting for it corrects that day at once."));
        }
    }
    const auto first = std::ranges::find_if(sides_, [](const Side& side) { return !side.lines.empty(); });
    if (scored_ && first != sides_.end()) {
        first->lines.front().score->setFocus();
        first->lines.front().score->selectAll();
    } else {
        ending_->winnerField()->setFocus();
    }
}

QWidget* EndBattleDialog::makeSheet() {
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(3);
    int column = UnitColumn;
    for (const QString& title :
         {tr("Unit"), tr("What it did"), tr("Casualties"), scored_ ? tr("Score") : QString()}) {
        QLabel* heading = plainLabel(title);
        heading->setForegroundRole(QPalette::PlaceholderText);
        heading->setFont(boldFont(smallPrint));
        grid->addWidget(heading, 0, column, column >= CasualtiesColumn ? Qt::AlignRight : Qt::AlignLeft);
        ++column;
    }
    QList<QLineEdit*> casualties;
    QList<QLineEdit*> scores;
    for (Side& side : sides_) {
        addSide(grid, side);
        for (const Line& line : side.lines) {
            casualties << line.casualties;
            scores << line.score;
        }
    }
    scores.removeAll(nullptr);
    for (const QLineEdit* field : casualties + scores) {
        connect(field, &QLineEdit::textEdited, this, &EndBattleDialog::showTotals);
    }
    showTotals();
    grid->setColumnStretch(UnitColumn, 1);
    grid->setColumnStretch(DeedsColumn, 1);
    constexpr int mostRowsInSight = 13;
    const int rows = grid->rowCount();
    grid->setRowStretch(rows, 1);
    QScrollArea* scroll = scrolling(sheet);
    scroll->setMinimumHeight(std::min(rows, mostRowsInSight) * (casualties.first()->sizeHint().height() + 3) +
                             sizes::gap);
    new FieldColumn(casualties, ending_->winnerField());
    new FieldColumn(scores, ending_->winnerField());
    return scroll;
}

void EndBattleDialog::addSide(QGridLayout* grid, Side& side) {
    const Roster& roster = workspace_.campaign().roster;
    const Ruleset& rules = workspace_.campaign().rules;
    const QColor colour = sideColour(roster, side.id);
    int row = grid->rowCount();
    auto* band = new Painted<QWidget>([colour](QPainter& painter, const QRect& box) {
        painter.fillRect(box, sideColours(colour).wash);
        painter.fillRect(0, 0, sizes::stripe, box.height(), sideColours(colour).fill);
    });
    band->setMinimumHeight(sizes::control);
    grid->addWidget(band, row, 0, 1, EndColumns);
    QLabel* name = elidedLabel(side.name);
    name->setFont(titleFont(1.1));
    grid->addWidget(name, row, UnitColumn, 1, 2);
    side.casualties = headingLabel();
    side.score = headingLabel();
    for (const auto& [total, column] :
         {std::pair(side.casualties, CasualtiesColumn), std::pair(side.score, ScoreColumn)}) {
        total->setContentsMargins(0, 0, 6, 0);
        grid->addWidget(total, row, column, Qt::AlignRight);
    }
    const auto conditions = battle_.conditions();
    for (Line& line : side.lines) {
        const NodeId id = line.proposed.unit;
        const QString unit = numberedName(roster, id);
        auto* symbol = new Painted<QWidget>(
            [colour, arm = battle_.lineUp.find(id)->arm](QPainter& painter, const QRect& box) {
                paintSymbol(painter, box, arm, sideColours(colour).ink);
            });
        symbol->setFixedSize(sizes::symbol);
        grid->addWidget(symbol, ++row, SymbolColumn);
        grid->addWidget(wrappedLabel(unit), row, UnitColumn);
        grid->addWidget(hintLabel(deedsInWords(line.proposed, conditions.at(id)->state)), row, DeedsColumn);
        line.casualties = figureField(
            formatted(tr("Casualties of %1"), unit), 12,
            abbreviateLosses(rules, byKind(lossEntries(rules, {}, lossesOf(rules, line.proposed)))));
        line.casualties->setToolTip(plainToolTip(lossesHint(rules)));
        grid->addWidget(line.casualties, row, CasualtiesColumn, Qt::AlignRight);
        if (scored_) {
            line.score = figureField(formatted(tr("Score of %1"), unit), 6,
                                     plainPoints(line.proposed.score.value_or(Points())));
            grid->addWidget(line.score, row, ScoreColumn);
        }
    }
}

void EndBattleDialog::showTotals() {
    for (const Side& side : sides_) {
        Men lost = 0;
        Points scored;
        QStringList warnings;
        for (const Line& line : side.lines) {
            lost += totalOf(parseLossesOf(workspace_.campaign().rules, line.casualties->text(),
                                          menBroughtToBattle(workspace_.campaign(), line.proposed.unit))
                                .value_or(LossesByKind()));
            if (scored_) {
                scored =
                    scored +
                    optionalPoints(line.score->text(), warnings).value_or(std::nullopt).value_or(Points());
            }
        }
        side.casualties->setText(formatCount(lost));
        side.score->setText(scored_ ? formatPoints(scored) : QString());
    }
}

Outcome<std::vector<BattleReturn>> EndBattleDialog::typedReturns(QStringList& notices) {
    std::vector<BattleReturn> returns;
    for (const Side& side : sides_) {
        for (const Line& line : side.lines) {
            BattleReturn& item = returns.emplace_back(line.proposed);
            MUSTER_TRY(from(line.casualties,
                            parseLossesOf(workspace_.campaign().rules, line.casualties->text(),
                                          menBroughtToBattle(workspace_.campaign(), line.proposed.unit)))
                           .map([&](const LossesByKind& losses) {
                               item.casualties = totalOf(losses);
                               item.kinds = kindsIn(losses);
                           }));
            if (scored_) {
                MUSTER_TRY(from(line.score, optionalPoints(line.score->text(), notices))
                               .map([&](std::optional<Points> score) { item.score = score; }));
            }
        }
    }
    return returns;
}

Outcome<> EndBattleDialog::submit() {
    QStringList notices;
    MUSTER_LET(returns, typedReturns(notices));
    std::optional<Date> day;
    if (date_ != nullptr) {
        MUSTER_TRY(from(date_, date_->date()).map([&](Date typed) { day = typed; }));
    }
    const Ending ending = ending_->ending();
    MUSTER_TRY(
        workspace_.applyInBattle(formatted(tr("end of %1"), battle_.heading.name), [&](Campaign& campaign) {
            return checkUnchanged(campaign, battle_).and_then([&] {
                return asOutcome(endBattle(campaign, battle_.heading.id, returns, day, ending));
            });
        }));
    if (!notices.isEmpty()) {
        emit workspace_.notice(notices.join(' '));
    }
    return {};
}

} // namespace muster
