#pragma once

#include "tests/support/window_test.h"
#include "ui/roster/roster_view.h"
#include "ui/scores/score_grid.h"

#include <QClipboard>

// The roster and the daily grid, in the real window.
namespace muster::test {

inline void pasteText(const QString& text) {
    QApplication::clipboard()->setText(text);
    press("Ctrl+V");
}

class RosterTest : public WindowTest {
protected:
    RosterView& tree() const { return *child<RosterView>(&window()); }

    QString cell(const QString& name, const QString& column) const {
        return tree().roster().indexOf(idOf(campaign(), name), column).data().toString();
    }

    /// "4th Virginia: strength"
    QString cursor() const {
        const QModelIndex cell = tree().currentIndex();
        return cell.data(subjectRole).toString() + ": " + tree().roster().columns().at(cell.column()).key;
    }

    QString shownUnder(const QString& name) const {
        const RosterModel& model = tree().roster();
        const QModelIndex parent = model.indexAt(idOf(campaign(), name));
        QStringList names;
        for (int row = 0; row < model.rowCount(parent); ++row) {
            names << model.index(row, model.sectionOf("name"), parent).data().toString();
        }
        return names.join(", ");
    }

    void clickCell(const QString& name, const QString& column, Qt::KeyboardModifiers keys = {}) const {
        const QModelIndex index = tree().roster().indexOf(idOf(campaign(), name), column);
        tree().scrollTo(index);
        QTest::mouseClick(tree().viewport(), Qt::LeftButton, keys, tree().visualRect(index).center());
        settle();
    }
};

class GridTest : public WindowTest {
protected:
    void openValley() {
        openSample("valley-1862");
        press("Ctrl+2");
    }

    ScoreGrid& grid() const { return *child<ScoreGrid>(&window()); }

    QModelIndex cell(const QString& name, int day) const {
        const ScoreModel& model = grid().scores();
        return model.index(model.rowOf(idOf(campaign(), name)), model.columnOf(january(day)));
    }

    QString storedScore(const QString& name, int day) const {
        const Campaign file = stored();
        const auto score = dayScoreOf(file, idOf(file, name), january(day));
        return score ? plainPoints(score->raw) : "none";
    }
};

} // namespace muster::test
