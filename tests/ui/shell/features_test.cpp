#include "core/campaign/campaign_edits.h"
#include "tests/support/window_test.h"
#include "tests/ui/shell/tour.h"
#include "ui/rules/officers_page.h"
#include "ui/rules/rules_dialog.h"

#include <QMenu>
#include <QRegularExpression>

namespace muster::test {
namespace {

constexpr const char* tabletopWords =
    R"(\b(UE|efficiency|battles?|rolls?|dice|rally|table screen|elite companies|line-up)\b)";
constexpr const char* qualityWords =
    R"(\b(quality|qualities|(?<!break )points?|scores?|upgrades?|promot\w+|regular)\b)";

class Features : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        Campaign game = emptyCampaign();
        addFormation(game, "Blue", "Left Wing");
        addUnit(game, "Left Wing", "1st Foot");
        addUnit(game, "Grey", "Rangers");
        score(game, "1st Foot", january(14), "12");
        open(game);
    }

    /// Through Properties, where `key` is that of its tick box.
    static void toggle(const QString& key) { pressEach({"Alt+F", "T", key, "Return"}); }

    QStringList traces(const char* pattern) {
        QStringList words;
        for (const char* name : {"Left Wing", "1st Foot"}) {
            goTo(name);
            words << wordsIn(&window());
        }
        tour(window(), [&](const QWidget* shownWindow) {
            // The officers have dice of their own, and an attribute called Quality.
            if (const auto* page = shownWindow->findChild<OfficersPage*>();
                page != nullptr && page->isVisible()) {
                return;
            }
            // Where they are turned on again.
            if (!QStringList{"Properties", "New"}.contains(shownWindow->windowTitle())) {
                for (const QString& line : wordsIn(shownWindow)) {
                    words << line + " [" + shownWindow->metaObject()->className() + ']';
                }
            }
        });
        for (const QMenu* menu : menusOf(window())) {
            for (const QAction* action : menu->actions() + QList{menu->menuAction()}) {
                if (action->isVisible() && !action->text().contains("Undo")) {
                    words << action->text().remove('&');
                }
            }
        }
        words.removeDuplicates();
        return words.filter(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    }
};

TEST_F(Features, WithTheTabletopOffNoScreenMenuOrDialogSpeaksOfIt) {
    EXPECT_GT(traces(tabletopWords).size(), 20);
    toggle("Alt+T");
    ASSERT_FALSE(stored().uses(Feature::Tabletop));
    EXPECT_EQ(traces(tabletopWords).join('\n'), "");
}

TEST_F(Features, WithQualityOffNoScreenMenuOrDialogSpeaksOfIt) {
    EXPECT_GT(traces(qualityWords).size(), 20);
    toggle("Alt+Q");
    ASSERT_FALSE(stored().uses(Feature::Quality));
    EXPECT_EQ(traces(qualityWords).join('\n'), "");
}

TEST_F(Features, TheKeysOfWhatIsTurnedOffDoNothingUntilItIsBack) {
    toggle("Alt+T");
    pressEach({"Ctrl+R", "Ctrl+B", "F9"});
    EXPECT_EQ(shown<QDialog>(), nullptr);
    EXPECT_EQ(QApplication::activeWindow(), &window());
    pressEach({"Ctrl+Z", "Ctrl+R"});
    EXPECT_NE(shown<QDialog>(), nullptr);
}

TEST_F(Features, WithQualityOffTheDayIsStillClosedAndItsScoresKept) {
    toggle("Alt+Q");
    press("F6");
    EXPECT_THAT(activeText(), says("It will be Wednesday 15 January 1862."));
    press("Return");
    EXPECT_EQ(stored().today(), january(15));
    toggle("Alt+Q");
    EXPECT_EQ(standingOf("1st Foot").experience.points, points("27"));
}

TEST_F(Features, TheRulesEditorKeepsTheSettingsThatItDoesNotShow) {
    const Ruleset before = campaign().rules;
    toggle("Alt+T");
    press("Ctrl+Shift+R");
    press("Ctrl+A");
    type("mine\n");
    EXPECT_EQ(shown<RulesDialog>(), nullptr);
    Ruleset after = stored().rules;
    EXPECT_EQ(std::exchange(after.name, before.name), "mine");
    EXPECT_EQ(after, before);
}

using NewGame = WindowTest;

TEST_F(NewGame, ASingleGameStartsWithTheNapoleonicRules) {
    pressEach({"Ctrl+N", "Alt+G", "Alt+N"});
    type("Quatre Bras\tFrench, Allied\n");
    ASSERT_NE(window().document(), nullptr);
    EXPECT_FALSE(stored().uses(Feature::Calendar));
    EXPECT_EQ(stored().rules.name, "napoleonic");
}

TEST_F(NewGame, RulesThatWereChosenStayWhenTheKindChanges) {
    pressEach({"Ctrl+N", "Alt+R"});
    type("civil");
    pressEach({"Alt+G", "Alt+N"});
    type("Bull Run\n");
    EXPECT_EQ(stored().rules.name, "civil-war");
}

TEST_F(NewGame, RulesThatMatchNothingAreRefused) {
    press("Ctrl+N");
    type("Zama\t1 May 202 BC\tRome\tpunic\n");
    EXPECT_THAT(activeText(), says("Period: “punic” is not one of the choices"));
    EXPECT_EQ(window().document(), nullptr);
}

} // namespace
} // namespace muster::test
