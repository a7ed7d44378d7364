#include "ui/unit/scores_dialog.h"

#include "core/campaign/scores/score_edits.h"
#include "ui/common/inputs.h"

namespace muster {
namespace {

enum ScoreField { ActionField, TimeField, PointsField };

} // namespace

ScoresDialog::ScoresDialog(Workspace& workspace, NodeId troops, Date day, QWidget* parent)
    : EntriesDialog(
          workspace, troops, formatted(tr("Scores of %1"), formatDateWithWeekday(day)),
          formatted(tr("Action and time may be left out. A score later than %1 belongs to the next day."),
                    formatTime(workspace.campaign().rules.upgradeTime)),
          {tr("Action"), tr("Time"), tr("Score")}, ActionField, parent),
      day_(day), stored_(scoresOn(workspace.campaign(), troops, day)) {
    for (const Score& score : stored_) {
        addScore(score, plainPoints(score.points));
        offerRemoval();
    }
    ScoresDialog::addBlankRow();
}

void ScoresDialog::addScore(const Score& score, const QString& figure) {
    auto* action = new QLineEdit(toQt(score.action));
    action->setAccessibleName(tr("Action"));
    addRow(score.node, score.date,
           {action, figureField(tr("Time"), 9, score.time ? formatTime(*score.time) : QString()),
            figureField(tr("Score"), 7, figure)});
}

void ScoresDialog::addBlankRow() {
    addScore({.node = troops(), .date = day_}, {});
}

Outcome<> ScoresDialog::submit() {
    std::vector<Score> scores;
    QStringList notices;
    for (std::size_t i = 0; i < rows().size(); ++i) {
        const Row& row = rows()[i];
        MUSTER_LET(points, from(row.fields[PointsField], optionalPoints(row.text(PointsField), notices)));
        if (!points || row.isRemoved()) {
            if (i >= stored_.size() && !meansNothing(row.text(ActionField) + row.text(TimeField))) {
                return failIn(row.fields[PointsField],
                              tr("This action has no score. Enter 0 if it earned none."));
            }
            continue;
        }
        MUSTER_LET(date, from(row.date, row.date->date()));
        MUSTER_LET(time, from(row.fields[TimeField], unlessBlank(row.text(TimeField), parseTime)));
        Score score = i < stored_.size() ? stored_[i] : Score();
        score.node = row.node();
        score.date = date;
        score.time = time;
        score.points = *points;
        score.action = tidied(row.text(ActionField));
        if (const Date belongs = dayOf(workspace().campaign(), score); belongs != day_) {
            notices << formatted(tr("The score of %1 counts for %2."), formatPoints(score.points),
                                 formatDate(belongs));
        }
        scores.push_back(std::move(score));
    }
    MUSTER_TRY(
        workspace().apply(formatted(tr("scores for %1"), troopsName()), [&](Campaign& campaign) -> Outcome<> {
            MUSTER_TRY(checkSameTroops(campaign));
            MUSTER_TRY(replaceScores(campaign, stored_, scores));
            return {};
        }));
    if (!notices.isEmpty()) {
        emit workspace().notice(notices.join(' '));
    }
    return {};
}

} // namespace muster
