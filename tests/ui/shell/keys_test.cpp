#include "core/campaign/battles/line_up.h"
#include "core/campaign/officers/officer_edits.h"
#include "tests/support/window_test.h"
#include "tests/ui/shell/tour.h"
#include "ui/shell/filter_bar.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QMenuBar>
#include <QTabBar>

#include <map>

namespace muster::test {
namespace {

/// Who has claimed each key.
class KeyClaims {
public:
    void add(const QKeySequence& key, const QString& claimant) {
        if (!key.isEmpty()) {
            claims_[key.toString()] << claimant;
        }
    }
    void addMnemonicOf(const QString& text) { add(QKeySequence::mnemonic(text), text); }

    QString clashes() const {
        QStringList lines;
        for (const auto& [key, claimants] : claims_) {
            if (claimants.size() > 1) {
                lines << key + ": " + claimants.join(", ");
            }
        }
        return lines.join('\n');
    }

private:
    std::map<QString, QStringList> claims_;
};

QString clashesOfKeysIn(QWidget* window) {
    KeyClaims claims;
    QSet<const QAction*> actions;
    for (const QWidget* widget : widgetsShownIn(window) + QList{window}) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (widget->inherits("QAbstractButton") || (label != nullptr && label->buddy() != nullptr)) {
            claims.addMnemonicOf(widget->property("text").toString());
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
            for (int at = 0; at < tabs->count(); ++at) {
                claims.addMnemonicOf(tabs->isTabVisible(at) ? tabs->tabText(at) : QString());
            }
        }
        for (const QAction* action : widget->actions()) {
            if (action->isVisible() && widget->inherits("QMenuBar")) {
                claims.addMnemonicOf(action->text());
            } else if (action->isVisible()) {
                actions << action;
            }
        }
    }
    for (const QAction* action : actions) {
        for (const QKeySequence& key : action->shortcuts()) {
            claims.add(key, action->text());
        }
    }
    return claims.clashes();
}

class WindowKeys : public WindowTest {
protected:
    void openBattle() {
        Campaign game = emptyCampaign();
        addUnit(game, "Blue", "1st Foot");
        addUnit(game, "Grey", "Rangers");
        must(addOfficer(game, {"Col. Foot", idOf(game, "1st Foot")}));
        must(startBattle(game, {.name = "Ford"}));
        open(game);
        goTo("1st Foot");
    }
};

TEST_F(WindowKeys, NoKeyMeansTwoThingsInAnyScreenOrDialog) {
    EXPECT_EQ(clashesOfKeysIn(&window()), "");
    openBattle();
    tour(window(), [](QWidget* visited) {
        EXPECT_EQ(clashesOfKeysIn(visited), "") << visited->metaObject()->className();
    });
}

TEST_F(WindowKeys, NoLetterMeansTwoThingsInAMenu) {
    openBattle();
    for (const QMenu* menu : menusOf(window())) {
        KeyClaims claims;
        for (const QAction* action : menu->actions()) {
            claims.addMnemonicOf(action->isVisible() ? action->text() : QString());
        }
        EXPECT_EQ(claims.clashes(), "") << qPrintable(menu->title());
    }
}

TEST_F(WindowKeys, EnterChoosesFromAnOpenList) {
    openBattle();
    auto* sides = child<QComboBox>(child<FilterBar>(&window()));
    sides->showPopup();
    settle();
    QTest::keyClick(sides->view(), Qt::Key_Down);
    QTest::keyClick(sides->view(), Qt::Key_Return);
    EXPECT_EQ(sides->currentText(), "Blue");
}

TEST_F(WindowKeys, ALetterTypedInAMenuIsNotTheBattlesCommand) {
    openBattle();
    pressEach({"Ctrl+3", "N", "Ctrl+Z"});
    const QString undone = window().document()->redoName();
    ASSERT_NE(undone, "");
    pressEach({"Alt+E", "R"});
    EXPECT_EQ(window().document()->undoName(), undone);
    EXPECT_EQ(window().document()->redoName(), "");
    EXPECT_EQ(shown<QDialog>(), nullptr);
}

} // namespace
} // namespace muster::test
