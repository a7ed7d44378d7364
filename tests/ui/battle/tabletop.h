#pragma once

#include "tests/support/window_test.h"
#include "ui/roll/roll_dialog.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QLineEdit>

namespace muster::test {

class Tabletop : public WindowTest {
protected:
    Battle battle() const { return *stored().allBattles().back(); }
    Condition conditionOf(const QString& name) const { return battle().conditionOf(idOf(campaign(), name)); }

    void expectUnit(const QString& name, UnitState state, int efficiency) const {
        EXPECT_EQ(conditionOf(name).state, state) << name.toStdString();
        EXPECT_EQ(conditionOf(name).efficiency, Efficiency{efficiency}) << name.toStdString();
    }

    void startRolling() {
        openSample("plancenoit-1815");
        press("Ctrl+R");
    }

    /// Types, and expects the window that then has the keyboard to say something.
    static void expectAfter(const QString& typed, const QString& expected) {
        type(typed);
        EXPECT_THAT(activeText(), says(expected)) << typed.toStdString();
    }

    static QLineEdit* rollLine() { return child<QLineEdit>(shown<RollDialog>(), "rollLine"); }

    static bool isTicked(const QString& situation) {
        return std::ranges::any_of(shown<RollDialog>()->findChildren<QAbstractButton*>(),
                                   [&](const QAbstractButton* chip) {
                                       return chip->isVisible() && chip->text().startsWith("✓ " + situation);
                                   });
    }

    /// Every cell of every table on show in the window, a row a line.
    static QString cellsIn(const QWidget* parent) {
        QString cells;
        for (const auto* view : parent->findChildren<QAbstractItemView*>()) {
            const QAbstractItemModel* model = view->model();
            for (int row = 0; view->isVisible() && view->inherits("QTableView") && row < model->rowCount();
                 ++row) {
                for (int column = 0; column < model->columnCount(); ++column) {
                    cells += model->index(row, column).data().toString() + '|';
                }
                cells += '\n';
            }
        }
        return cells;
    }
};

} // namespace muster::test
