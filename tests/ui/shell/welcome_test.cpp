#include "tests/support/window_test.h"

#include <QFileInfo>
#include <QMessageBox>

namespace muster::test {
namespace {

class SampleCopies : public WindowTest {
protected:
    /// Leaves the window asking which copy to open.
    void playAnEveningAndChooseTheSampleAgain() {
        click(&window(), "Valley 1862");
        pressEach({"F6", "Return"});
        ASSERT_EQ(campaign().today(), january(18));
        chooseTheSampleAgain();
    }

    void chooseTheSampleAgain() {
        press("Ctrl+W");
        click(&window(), "Valley 1862");
        ASSERT_NE(shown<QMessageBox>(), nullptr);
    }

    QString openName() const { return QFileInfo(window().document()->path()).fileName(); }
};

TEST_F(SampleCopies, TheFirstScreenOpensTheCampaignAndTheGame) {
    click(&window(), "Kernstown 1862");
    EXPECT_EQ(campaign().today(), date("23 March 1862"));
    press("Ctrl+W");
    click(&window(), "Plancenoit");
    EXPECT_EQ(campaign().openBattles().size(), 1U);
}

TEST_F(SampleCopies, EscapeOpensNeither) {
    playAnEveningAndChooseTheSampleAgain();
    press("Escape");
    EXPECT_EQ(window().document(), nullptr);
}

TEST_F(SampleCopies, AFreshCopyLeavesTheUsedOneAndIsOfferedNextTime) {
    playAnEveningAndChooseTheSampleAgain();
    click(shown<QMessageBox>(), "Start a fresh copy");
    EXPECT_EQ(campaign().today(), january(17));
    EXPECT_EQ(openName(), "Valley 1862 (sample) (2).muster");
    const QString first = QString(window().document()->path()).remove(" (2)");
    EXPECT_EQ(must(Document::open(first))->campaign().today(), january(18));

    chooseTheSampleAgain();
    press("Return");
    EXPECT_EQ(openName(), "Valley 1862 (sample) (2).muster");
}

} // namespace
} // namespace muster::test
