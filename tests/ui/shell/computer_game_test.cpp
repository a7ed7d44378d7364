#include "core/campaign/roster/roster_edits.h"
#include "core/fields/column_edits.h"
#include "tests/support/window_test.h"
#include "ui/exchange/background_job.h"
#include "ui/exchange/game_file_dialog.h"
#include "ui/exchange/import_dialog.h"
#include "ui/exchange/path_field.h"
#include "ui/results/results_dialog.h"

#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>

namespace muster::test {
namespace {

class ComputerGame : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        Campaign game = emptyCampaign();
        must(alterNode(game, addUnit(game, "Blue", "Levy", {0, 500}),
                       [](Node& unit) { unit.reference = "A2"; }));
        must(addOwnColumn(game, {.name = "Ammo", .kind = ColumnKind::Counter, .full = 60}));
        open(game);
    }
    static void await(QWidget* dialog) {
        ASSERT_NE(dialog, nullptr);
        ASSERT_TRUE(QTest::qWaitFor([&] { return child<BackgroundJob>(dialog)->isHidden(); }, 120'000));
    }
    void drop(QWidget* target, const QByteArray& row) {
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(folder().write("dump.csv", "id,ammo,deserted,killed\n" + row))});
        QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &file, Qt::LeftButton, {});
        QDropEvent dropped({5, 5}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QApplication::sendEvent(target, &enter);
        QApplication::sendEvent(target, &dropped);
        settle();
    }
    void addGameFile(const QString& path) {
        GameFileDialog dialog(*window().document(), nullptr);
        activate(&dialog);
        auto* known = child<QComboBox>(&dialog, "known");
        known->setCurrentIndex(known->count() - 1);
        child<PathField>(&dialog, "source")->setPath(path);
        child<PathField>(&dialog, "target")->setPath(path);
        child<QComboBox>(&dialog, "strength")->setCurrentText("Men");
        await(&dialog);
        click(&dialog, "Replace");
        activate(&window());
    }
};

TEST_F(ComputerGame, AfterTheFirstTimeAnEveningIsADropTheUpgradeAndOneButton) {
    EXPECT_THAT(text(), testing::Not(says("Update the game")));
    const QString units = folder().write("units.csv", "ID,Experience,Men\nA2,0,500\n");
    const QString scenario = folder().write("scenario.csv", "ID,Men\nA2,\n");
    addGameFile(units);
    addGameFile(scenario);
    drop(&window(), "A2,50,5,15\n");
    await(shown<ImportDialog>());
    EXPECT_THAT(activeText(), says("1 problem is listed"));
    child<QComboBox>(shown<ImportDialog>(), "columnB")->setCurrentText("Ammo left");
    await(shown<ImportDialog>());
    click(shown<ImportDialog>(), "Import");
    pressEach({"F6", "Return"});

    drop(&window(), "A2,10,0,80\n");
    await(shown<ImportDialog>());
    type("Mill");
    await(shown<ImportDialog>());
    pressEach({"Return", "F6", "Return"});
    EXPECT_EQ(namedActions(stored()).front().name, "Mill");
    click(&window(), "Update the game");
    EXPECT_EQ(bytesOf(units), "ID,Experience,Men\nA2,1,400\n");
    EXPECT_EQ(bytesOf(scenario), "ID,Men\nA2,400\n");
}

TEST_F(ComputerGame, TheResultsFormHandsAFileWithAQuestionToThePreview) {
    press("F7");
    type("Ford\n");
    drop(shown<ResultsDialog>(), "A2,50,5,15\n");
    click(shown<ResultsDialog>(), "Settle this in the preview…");
    await(shown<ImportDialog>());
    EXPECT_EQ(child<QLineEdit>(shown<ImportDialog>(), "action")->text(), "Ford");
}

} // namespace
} // namespace muster::test
