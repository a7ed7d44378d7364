#include "core/campaign/evening.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/scores/score_edits.h"
#include "core/fields/roster_fields.h"
#include "core/samples/samples.h"
#include "tests/support/campaigns.h"
#include "tests/support/widgets.h"
#include "ui/common/date_field.h"
#include "ui/common/progress_dialog.h"
#include "ui/exchange/background_job.h"
#include "ui/exchange/export_dialog.h"
#include "ui/exchange/game_file_dialog.h"
#include "ui/exchange/import_dialog.h"
#include "ui/exchange/path_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QThread>
#include <QTreeWidget>
#include <QWindow>

namespace muster::test {
namespace {

/// Every cell of a view's model: a line for each row, with bars between the cells.
QString cellsOf(const QAbstractItemModel* model, const QModelIndex& parent = {}) {
    QString text;
    for (int row = 0; row < model->rowCount(parent); ++row) {
        for (int column = 0; column < model->columnCount(parent); ++column) {
            text += model->index(row, column, parent).data().toString().trimmed() + '|';
        }
        text += '\n' + cellsOf(model, model->index(row, 0, parent));
    }
    return text;
}

class ExchangeDialogs : public testing::Test {
protected:
    static void await(QWidget& dialog) {
        const BackgroundJob* job = child<BackgroundJob>(&dialog);
        ASSERT_TRUE(QTest::qWaitFor([&] { return job->isHidden(); }, 120'000));
        testModels(&dialog);
    }
    static QString view(QWidget& dialog, const QString& name) {
        await(dialog);
        return cellsOf(child<QAbstractItemView>(&dialog, name)->model());
    }
    static bool canAccept(QWidget& dialog) {
        return child<QDialogButtonBox>(&dialog)->button(QDialogButtonBox::Ok)->isEnabled();
    }
    static void choose(QWidget& dialog, const QString& name, const QString& text) {
        auto* choice = child<QComboBox>(&dialog, name);
        ASSERT_GE(choice->findText(text), 0);
        choice->setCurrentText(text);
    }

    const Campaign& campaign() const { return document->campaign(); }

    const Folder folder;
    const std::unique_ptr<Document> document =
        folder.create(must(sampleCampaign("valley-1862")), "valley.muster");
};

TEST_F(ExchangeDialogs, ARosterIsPreviewedAndReturnImportsItAsOneStep) {
    ImportDialog dialog(*document, nullptr);
    dialog.loadFile(
        folder.write("new.csv", "Side,Regiment,Men\nUnion,<b>1st</b> Maine,800\nUnion,8th Ohio,590\n"));
    activate(&dialog);
    EXPECT_THAT(view(dialog, "result"), testing::AllOf(says("<b>1st</b> Maine|Infantry|Regular 3|800|Add|"),
                                                       says("Strength: 600 → 590")));
    EXPECT_THAT(visibleText(&dialog), says("1 unit added, 1 updated"));
    EXPECT_EQ(document->undoName(), "");
    press("Return");
    EXPECT_EQ(dialog.result(), QDialog::Accepted);
    EXPECT_EQ(totalsOf(campaign(), rosterRoot).men, 10'765 + 790);
    EXPECT_EQ(must(document->undo()).name, "Import roster");
    EXPECT_EQ(totalsOf(campaign(), rosterRoot).men, 10'765);
}

TEST_F(ExchangeDialogs, AProblemIsShownAtItsRowAndStopsTheImportUntilItIsSettled) {
    ImportDialog dialog(*document, nullptr);
    activate(&dialog);
    dialog.loadText("Date\tUnit\tScore\n3/4/62\t8th Ohio\t2\n");
    EXPECT_THAT(view(dialog, "findings"), says("Line 2, column Date: “3/4/62” could be"));
    EXPECT_EQ(child<QTableView>(&dialog, "rows")->currentIndex().data().toString(), "3/4/62");
    EXPECT_TRUE(child<QTableView>(&dialog, "rows")->isVisible());
    EXPECT_FALSE(canAccept(dialog));
    choose(dialog, "dateOrder", "Month first: 1/17");
    EXPECT_EQ(view(dialog, "result"), "U1 8th Ohio|4 March 1862|2|Add|\n");
    click(&dialog, "Import");
    EXPECT_EQ(standing(campaign(), "8th Ohio").pending, points("2"));
}

TEST_F(ExchangeDialogs, ABlankFormationIsAskedAboutAndThePreviewGoesToTheFirstChange) {
    ImportDialog dialog(*document, nullptr);
    activate(&dialog);
    dialog.loadText("Side\tBrigade\tUnit\nMilitia\tHome Guard\t1st\n\t\t2nd\n");
    EXPECT_THAT(view(dialog, "findings"), says("could mean Home Guard, as above"));
    EXPECT_FALSE(canAccept(dialog));
    choose(dialog, "blankFormation", "The one above");
    await(dialog);
    auto* result = child<QTreeView>(&dialog, "result");
    child<QTabWidget>(&dialog)->setCurrentWidget(result);
    EXPECT_TRUE(result->viewport()->rect().intersects(result->visualRect(result->model()->index(2, 0))));
    click(&dialog, "Import");
    EXPECT_EQ(totalsOf(campaign(), idOf(campaign(), "Home Guard")).units, 2);
}

TEST_F(ExchangeDialogs, EachRowIsShownBesideWhatItBecomesAndEachUnreadColumnWithItsReason) {
    ImportDialog dialog(*document, nullptr);
    activate(&dialog);
    child<QCheckBox>(&dialog, "keepColumns")->setChecked(false);
    dialog.loadText("Side\tUnit\tMen\tSize\nMilitia\t1st\t5\tBn\nTotal\t\t5\n");
    EXPECT_THAT(view(dialog, "rows"),
                testing::AllOf(says("Unit M1 1st: added|Militia|1st|"), says("Passed over as a total")));
    EXPECT_TRUE(child<QTableView>(&dialog, "rows")->isVisible());
    EXPECT_THAT(visibleText(&dialog),
                testing::AllOf(says("2 rows: 1 unit, 1 total; 5 men, as the total row says."),
                               says("Not read: its cells do not look like Strength")));
}

TEST_F(ExchangeDialogs, AnEncodingIsAskedWithWesternEuropeanChosenAndTheNamesInSight) {
    ImportDialog dialog(*document, nullptr);
    activate(&dialog);
    dialog.loadFile(folder.write("new.csv", "Side,Unit\nUnion,Pu\xB3k\n"));
    await(dialog);
    EXPECT_THAT(visibleText(&dialog), says("Are these right? Pu³k."));
    EXPECT_TRUE(canAccept(dialog));
    choose(dialog, "encoding", "Central European (Windows-1250)");
    await(dialog);
    EXPECT_THAT(view(dialog, "rows"), says("Pułk: added"));
}

TEST_F(ExchangeDialogs, ABadCellIsCorrectedOrItsRowLeftOutAndAClickOnAProblemGoesThere) {
    ImportDialog dialog(*document, nullptr);
    activate(&dialog);
    dialog.loadText("Side\tUnit\tMen\nMilitia\t1st\t~700\nMilitia\t2nd\tlots\nMilitia\t3rd\t5\n");
    await(dialog);
    auto* rows = child<QTableView>(&dialog, "rows");
    auto* findings = child<QListWidget>(&dialog, "findings");
    rows->setCurrentIndex(rows->model()->index(3, 1));
    QTest::mouseClick(findings->viewport(), Qt::LeftButton, {},
                      findings->visualItemRect(findings->item(0)).center());
    click(&dialog, "Correct the cell");
    type("700");
    click(&dialog, "Import");
    EXPECT_TRUE(QTest::qWaitFor([&] { return rows->currentIndex().data() == "lots"; }, 120'000));
    click(&dialog, "Leave the row out");
    EXPECT_TRUE(QTest::qWaitFor([&] { return canAccept(dialog); }, 120'000));
    dialog.reject();
    EXPECT_THAT(visibleText(&dialog), says("Cancel again"));
    press("Return");
    EXPECT_EQ(totalsOf(campaign(), idOf(campaign(), "Militia")).men, 705);
}

TEST_F(ExchangeDialogs, TroopTypesAreMappedOrAddedInThePreviewAndUndoneWithTheImport) {
    ImportDialog dialog(*document, nullptr);
    activate(&dialog);
    dialog.loadText("Side\tUnit\tType\nUnion\t1st\tZouaves\nUnion\t2nd\tLancers\n");
    await(dialog);
    EXPECT_FALSE(canAccept(dialog));
    EXPECT_TRUE(child<QComboBox>(&dialog, "like Zouaves")->isVisible());
    choose(dialog, "like Zouaves", "Infantry");
    choose(dialog, "like Lancers", "Cavalry");
    child<QCheckBox>(&dialog, "add Lancers")->click();
    await(dialog);
    click(&dialog, "Import");
    EXPECT_EQ(campaign().roster.at(idOf(campaign(), "1st")).type, "infantry");
    EXPECT_EQ(campaign().roster.at(idOf(campaign(), "2nd")).type, "Lancers");
    must(document->undo());
    EXPECT_EQ(campaign().rules.findType("Lancers"), nullptr);
}

TEST_F(ExchangeDialogs, AnExportIsNeverForAnotherSideThatHasTakenTheChosenOnesId) {
    const auto addSide = [&](const std::string& name) {
        must(document->apply("edit", [&](Campaign& draft) {
            return addNode(draft, blankNode(draft, NodeKind::Side, rosterRoot, name)).map([](NodeId) {});
        }));
    };
    addSide("French");
    Workspace workspace(*document);
    ExportDialog dialog(workspace, nullptr);
    activate(&dialog);
    choose(dialog, "side", "French");
    must(document->undo());
    addSide("British");
    click(&dialog, "Export for French");
    EXPECT_THAT(visibleText(&dialog), says("French has been removed or renamed"));
}

TEST_F(ExchangeDialogs, CellsWithNoHeadingsAreGivenTheirMeaningsByHand) {
    ImportDialog dialog(*document, nullptr);
    activate(&dialog);
    dialog.loadText("8th Ohio\t2\n7th Ohio\t3\n");
    choose(dialog, "kind", "Scores");
    choose(dialog, "columnA", "Unit");
    choose(dialog, "columnB", "Score");
    EXPECT_THAT(view(dialog, "findings"), says("No column gives the date"));
    child<QLineEdit>(&dialog, "date")->setFocus();
    type("17 Jan");
    await(dialog);
    press("Return");
    EXPECT_EQ(standing(campaign(), "7th Ohio").pending, points("3"));
}

TEST_F(ExchangeDialogs, AnImportKeepsWhatAnotherProgramWroteDuringThePreview) {
    ImportDialog dialog(*document, nullptr);
    activate(&dialog);
    dialog.loadText("Unit\tJan 17\n8th Ohio\t2\n");
    await(dialog);
    must(must(Document::open(document->path()))->apply("edit", [](Campaign& other) {
        return setDayScore(other, idOf(other, "7th Ohio"), january(17), points("5"));
    }));
    click(&dialog, "Import");
    EXPECT_EQ(standing(campaign(), "7th Ohio").pending, points("5"));
    EXPECT_EQ(standing(campaign(), "8th Ohio").pending, points("2"));
}

TEST_F(ExchangeDialogs, AFileThatCannotBeReadIsExplained) {
    ImportDialog dialog(*document, nullptr);
    activate(&dialog);
    dialog.loadFile(folder.write("map.png", "\x89PNG\r\n\x1A\n"));
    await(dialog);
    EXPECT_THAT(visibleText(&dialog), says("This is a picture"));
    EXPECT_FALSE(canAccept(dialog));
}

TEST_F(ExchangeDialogs, LongWorkShowsItsProgressAndClosingCancelsIt) {
    ImportDialog dialog(*document, nullptr);
    activate(&dialog);
    auto* job = child<BackgroundJob>(&dialog);
    bool delivered = false;
    const auto endless = [](Progress* progress) {
        while (Progress::step(progress, 1, 4)) {
            QThread::msleep(1);
        }
        return 0;
    };
    job->start("Reading", endless, [&](int) { delivered = true; });
    EXPECT_TRUE(QTest::qWaitFor([&] { return job->isVisible() && job->text() == "Reading 25%"; }, 120'000));
    press("Escape");
    EXPECT_TRUE(job->isHidden());
    EXPECT_FALSE(delivered);
}

TEST(ProgressDialogs, OneShowsWhenWorkLastsAndEscapeCancelsItButNoKeyReachesTheWindowBehind) {
    QLineEdit behind;
    activate(&behind);
    ProgressDialog waiting("Importing", &behind);
    EXPECT_FALSE(waiting.isVisible());
    while (!waiting.isVisible()) {
        must(Progress::step(waiting.progress(), 1, 4));
    }
    EXPECT_EQ(child<QProgressBar>(&waiting)->value(), 25);
    const auto workAfter = [&](Qt::Key key, const QString& letter, int done) {
        QCoreApplication::postEvent(behind.windowHandle(),
                                    new QKeyEvent(QEvent::KeyPress, key, Qt::NoModifier, letter));
        while (child<QProgressBar>(&waiting)->value() != done * 25) {
            std::ignore = Progress::step(waiting.progress(), done, 4);
        }
        return Progress::step(waiting.progress(), done, 4);
    };
    EXPECT_TRUE(workAfter(Qt::Key_Return, "\r", 2));
    EXPECT_TRUE(workAfter(Qt::Key_X, "x", 3));
    EXPECT_EQ(behind.text(), "");
    EXPECT_EQ(messageOf(workAfter(Qt::Key_Escape, {}, 4)), "Cancelled. Nothing was changed.");
}

TEST_F(ExchangeDialogs, AnExportIsNamedForItsChoicesAndSaysWhenItWouldReplaceAFile) {
    for (const char* button : {"Export for Union", "Replace, for Union"}) {
        Workspace workspace(*document);
        ExportDialog dialog(workspace, nullptr);
        activate(&dialog);
        choose(dialog, "side", "Union");
        choose(dialog, "format", "Web page (.html)");
        click(&dialog, button);
        EXPECT_EQ(dialog.result(), QDialog::Accepted);
    }
    EXPECT_THAT(QString(bytesOf(folder.path("valley Union standings.html"))),
                testing::AllOf(says("8th Ohio"), testing::Not(says("Virginia"))));
}

TEST_F(ExchangeDialogs, APastDaysStandingsHaveThatDaysFormations) {
    must(document->apply("edit", [](Campaign& draft) {
        return transferNodes(draft, {idOf(draft, "8th Ohio")}, idOf(draft, "Union"), draft.today());
    }));
    Workspace workspace(*document);
    ExportDialog dialog(workspace, nullptr);
    activate(&dialog);
    child<DateField>(&dialog)->setDate(document->campaign().today() - 1);
    child<PathField>(&dialog)->setPath(folder.path("past.csv"));
    press("Return");
    EXPECT_THAT(QString(bytesOf(folder.path("past.csv"))), says("Kimball's Brigade,8th Ohio"));
}

TEST_F(ExchangeDialogs, AnExportThatFailsLeavesItsDialogOpen) {
    Workspace workspace(*document);
    ExportDialog dialog(workspace, nullptr);
    activate(&dialog);
    child<PathField>(&dialog)->setPath(folder.path("no/such.csv"));
    EXPECT_EQ(child<QComboBox>(&dialog, "format")->currentText(), "Comma-separated text (.csv)");
    press("Return");
    EXPECT_TRUE(dialog.isVisible());
    EXPECT_THAT(visibleText(&dialog), says("cannot be written"));
}

TEST_F(ExchangeDialogs, AGameFilesMappingIsRememberedSoThatTheNextEveningIsOneKey) {
    must(document->apply("edit", [](Campaign& draft) {
        return alterNode(draft, idOf(draft, "8th Ohio"), [](Node& unit) { unit.reference = "oh8"; });
    }));
    const QString game = folder.write("units.csv", "ID,Experience,Edged\r\noh8,1,1\r\n");
    {
        GameFileDialog dialog(*document, nullptr);
        activate(&dialog);
        child<PathField>(&dialog, "source")->setPath(game);
        choose(dialog, "melee", "Edged");
        await(dialog);
        EXPECT_THAT(cellsOf(child<QTreeWidget>(&dialog)->model()),
                    testing::AllOf(says("U1 8th Ohio|Edged|1 → 3|"), says("U2 67th Ohio||No row")));
        click(&dialog, "Write");
    }
    must(document->apply("edit", [](Campaign& draft) {
        score(draft, "8th Ohio", january(17), "10");
        return runEvening(draft, {january(17)}).map([](const Evening&) {});
    }));
    GameFileDialog dialog(*document, nullptr);
    activate(&dialog);
    press("Return");
    EXPECT_EQ(bytesOf(folder.path("units-updated.csv")), "ID,Experience,Edged\r\noh8,4,4\r\n");
    EXPECT_EQ(bytesOf(game), "ID,Experience,Edged\r\noh8,1,1\r\n");
}

TEST_F(ExchangeDialogs, AGameFileOnAnotherScaleIsNotWrittenUntilThatIsGiven) {
    must(document->apply("edit", [](Campaign& draft) {
        return alterNode(draft, idOf(draft, "8th Ohio"), [](Node& unit) { unit.reference = "oh8"; });
    }));
    GameFileDialog dialog(*document, nullptr);
    activate(&dialog);
    child<PathField>(&dialog, "source")->setPath(folder.write("units.csv", "ID,Experience\noh8,9\n"));
    click(&dialog, "Write");
    EXPECT_FALSE(QFile::exists(folder.path("units-updated.csv")));
    child<QLineEdit>(&dialog, "scale")->setText("0-9");
    click(&dialog, "Write");
    EXPECT_EQ(bytesOf(folder.path("units-updated.csv")), "ID,Experience\noh8,5\n");
}

TEST_F(ExchangeDialogs, AFigureThatIsRememberedForTwoColumnsStaysInBoth) {
    must(document->apply("edit", [](Campaign& draft) {
        return alterNode(draft, idOf(draft, "8th Ohio"), [](Node& unit) { unit.reference = "oh8"; });
    }));
    const std::string path = folder.write("units.csv", "ID,Open,Close\noh8,0,0\n").toStdString();
    must(rememberGameFile(*document, {{}, path, path, "ID", {"Open", "Close"}, {"formation", "formation"}}));
    GameFileDialog dialog(*document, nullptr);
    activate(&dialog);
    click(&dialog, "Replace");
    EXPECT_EQ(bytesOf(toQt(path)), "ID,Open,Close\noh8,3,3\n");
}

TEST_F(ExchangeDialogs, AGameFileWithNoRowOfAUnitIsNotWritten) {
    GameFileDialog dialog(*document, nullptr);
    activate(&dialog);
    child<PathField>(&dialog, "source")->setPath(folder.write("units.csv", "ID,Experience\r\nnobody,9\r\n"));
    await(dialog);
    click(&dialog, "Write");
    EXPECT_THAT(visibleText(&dialog), says("No row matches a unit."));
    EXPECT_FALSE(QFile::exists(folder.path("units-updated.csv")));
}

TEST_F(ExchangeDialogs, AKeptColumnIsTheGameMastersUntilHeSaysOtherwise) {
    ImportDialog dialog(*document, nullptr);
    activate(&dialog);
    dialog.loadText("Side\tUnit\tWeapon\tGM note\tMorale\nUnion\t1st Maine\tEnfield\twill bolt\t2\n");
    await(dialog);
    ASSERT_TRUE(child<QCheckBox>(&dialog, "gmOnlyE")->isVisible());
    EXPECT_FALSE(child<QCheckBox>(&dialog, "gmOnlyB")->isVisible());
    child<QCheckBox>(&dialog, "gmOnlyC")->click();
    await(dialog);
    EXPECT_THAT(visibleText(&dialog), says("For the GM alone: GM note and Morale."));
    click(&dialog, "Import");
    EXPECT_FALSE(must(findOwnColumn(campaign(), "Weapon")).gmOnly);
    EXPECT_TRUE(must(findOwnColumn(campaign(), "GM note")).gmOnly);
    EXPECT_TRUE(must(findOwnColumn(campaign(), "Morale")).gmOnly);
}

TEST_F(ExchangeDialogs, UntilAnOfficerIsRatedOnlyATableOfOfficersOffersThem) {
    ImportDialog dialog(*document, nullptr);
    activate(&dialog);
    dialog.loadText("Side\tUnit\tCommander\tQuality\tMen\nUnion\t1st Maine\tCol. Jackson\t3\t700\n");
    await(dialog);
    EXPECT_LT(child<QComboBox>(&dialog, "kind")->findText("Officers"), 0);
    dialog.loadText("Officer\tPost\tRatings\tStyle\nCol. Carroll\t8th Ohio\t1 2 3 4 5\tBold\n");
    EXPECT_THAT(view(dialog, "rows"), says("Officer: added; Col. Carroll, 1 2 3 4 5, Bold"));
}

} // namespace
} // namespace muster::test
