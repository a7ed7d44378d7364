#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/scores/score_edits.h"
#include "tests/support/widgets.h"
#include "tests/ui/paper/printed.h"
#include "ui/common/date_field.h"
#include "ui/common/message_bar.h"
#include "ui/common/roster_checklist.h"
#include "ui/print/page_preview.h"
#include "ui/print/print_dialog.h"
#include "ui/theme/side_colours.h"
#include "ui/unit/points_chart.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QFileDialog>
#include <QPrinter>
#include <QSettings>

namespace muster::test {
namespace {

using testing::AllOf;
using testing::Not;

class Printing : public testing::Test {
protected:
    Printing() {
        QSettings().clear();
        reopen();
    }

    ~Printing() override { close(); }

    void close() {
        // A QTreeWidget resets its model half-way through its own destruction, which a tester cannot survive.
        if (dialog) {
            qDeleteAll(dialog->findChildren<QAbstractItemModelTester*>());
        }
        dialog.reset();
    }
    void reopen() {
        close();
        workspace = std::make_unique<Workspace>(*document);
        dialog = std::make_unique<PrintDialog>(*workspace, nullptr);
        testModels(dialog.get());
        activate(dialog.get());
    }
    void choose(const QString& box, const QString& text) const {
        auto* choice = child<QComboBox>(dialog.get(), box);
        ASSERT_GE(choice->findText(text), 0);
        choice->setCurrentText(text);
        settle();
    }
    QString previewed() const {
        settle();
        QStringList words;
        for (const paper::Drawing& page : child<PagePreview>(dialog.get())->booklet().pages) {
            words << wordsOn(page);
        }
        return words.join('\n');
    }
    void saveAs(const QString& path) const {
        click(dialog.get(), "Save as PDF…");
        auto* chooser = shown<QFileDialog>();
        ASSERT_NE(chooser, nullptr);
        chooser->setOption(QFileDialog::DontConfirmOverwrite);
        activate(chooser);
        child<QLineEdit>(chooser, "fileNameEdit")->setText(path);
        press("Return");
    }
    QString message() const { return child<MessageBar>(dialog.get())->text(); }

    Folder folder;
    std::unique_ptr<Document> document = folder.create(skirmishClosed());
    std::unique_ptr<Workspace> workspace;
    std::unique_ptr<PrintDialog> dialog;
};

TEST_F(Printing, ThePreviewFollowsTheChoices) {
    EXPECT_THAT(previewed(), AllOf(says("Blue roster"), says("Grey roster")));
    dialog->selectReader(Audience::ofSide(idOf(document->campaign(), "Grey")));
    EXPECT_THAT(previewed(), AllOf(says("16.3"), Not(says("Blue"))));
    click(dialog.get(), "Leave off quality, points and UE");
    EXPECT_THAT(previewed(), AllOf(says("Ashby"), Not(says("16.3"))));
    dialog->selectReader(Audience::gameMaster());
    dialog->selectBulletin();
    EXPECT_THAT(previewed(), says("Green → Trained"));
}

TEST_F(Printing, TheKeyboardChoosesThePagesAndTurnsThem) {
    press("Down");
    EXPECT_THAT(previewed(), says("Blue scores"));
    EXPECT_THAT(visibleText(dialog.get()), says("Page 1 of 2"));
    child<PagePreview>(dialog.get())->setFocus();
    press("End");
    EXPECT_THAT(visibleText(dialog.get()), says("Page 2 of 2"));
}

TEST_F(Printing, OnlyTickedFormationsArePrinted) {
    choose("scope", "Those ticked");
    child<RosterChecklist>(dialog.get())->setFocus();
    press("Down");
    press("Space");
    EXPECT_THAT(previewed(), AllOf(says("Winfield"), Not(says("Ohio"))));
    choose("paper", "Letter");
    EXPECT_THAT(previewed(), Not(says("Ohio")));
}

TEST_F(Printing, TheRosterCanBeAsItStoodOnAClosedDay) {
    press("Alt+A");
    type("16 Jan");
    choose("paper", "Letter");
    choose("paper", "A4");
    EXPECT_THAT(previewed(), AllOf(says("Ashby"), Not(says("16.3"))));
    press("Ctrl+A");
    type("18 Jan");
    choose("paper", "Letter");
    EXPECT_THAT(message(), says("As it stood: 18 January 1862 is still open"));
}

TEST_F(Printing, OnlyTheFormationsThatChangedArePrinted) {
    must(document->apply("edit", [](Campaign& campaign) {
        return recordScore(campaign,
                           {.node = idOf(campaign, "8th Ohio"), .date = january(18), .points = points("1")});
    }));
    choose("scope", "Formations that changed");
    EXPECT_THAT(previewed(), AllOf(says("Ashby"), says("Ohio")));
    press("Alt+I");
    press("Up");
    choose("paper", "Letter");
    choose("paper", "A4");
    EXPECT_THAT(previewed(), AllOf(Not(says("Ashby")), says("3rd Maryland")));
}

TEST_F(Printing, ItFollowsTheCampaignAsItChanges) {
    const NodeId chew = idOf(document->campaign(), "Chew's Battery");
    must(document->apply("edit",
                         [&](Campaign& c) { return startBattle(c, {.name = "Bath", .units = {chew}}); }));
    dialog->selectBattle(BattleId{1});
    EXPECT_THAT(previewed(), AllOf(says("Bath"), says("Chew"), Not(says("Ashby"))));
    must(document->undo());
    EXPECT_THAT(previewed(), AllOf(says("Ashby"), Not(says("Bath"))));
}

TEST_F(Printing, ASidesPagesNeverBecomeTheGameMastersWhenTheSideIsRemoved) {
    const NodeId grey = idOf(document->campaign(), "Grey");
    dialog->selectReader(Audience::ofSide(grey));
    must(document->apply("edit", [&](Campaign& c) { return deleteNodes(c, {grey}); }));
    EXPECT_THAT(previewed(), Not(says("Blue")));
    EXPECT_THAT(visibleText(dialog.get()), says("has been removed"));
}

TEST_F(Printing, ASavedPdfIsWhatWasChosenEvenBeforeThePreviewCatchesUp) {
    dialog->selectReader(Audience::ofSide(idOf(document->campaign(), "Blue")));
    saveAs(folder.path("blue"));
    EXPECT_THAT(readPdf(folder.path("blue.pdf")), testing::ElementsAre(says("Blue roster")));
    EXPECT_THAT(message(), says("Saved 1 page"));
    EXPECT_TRUE(dialog->isVisible());
}

TEST_F(Printing, TheCampaignFileIsNeverOverwritten) {
    const QByteArray before = bytesOf(document->path());
    saveAs(document->path());
    EXPECT_THAT(message(), says("it is a campaign file"));
    EXPECT_EQ(bytesOf(document->path()), before);
}

TEST_F(Printing, TheBulletinSaysWhereTodaysCorrectionsAre) {
    dialog->selectBulletin();
    EXPECT_THAT(visibleText(dialog.get()), Not(says("corrections made today")));
    must(document->apply("edit", [](Campaign& edited) {
        return setDayScore(edited, idOf(edited, "8th Ohio"), january(15), points("9"));
    }));
    EXPECT_THAT(visibleText(dialog.get()), says("The corrections made today are in the bulletin for"));
}

TEST_F(Printing, ABadDateIsExplainedAndKeptAndNothingIsPrinted) {
    dialog->selectBulletin();
    auto* field = child<DateField>(dialog.get(), "evening");
    field->setFocus();
    field->selectAll();
    type("31 Feb");
    click(dialog.get(), "Save as PDF…");
    EXPECT_EQ(shown<QFileDialog>(), nullptr);
    EXPECT_THAT(message(), says("Evening of: "));
    EXPECT_EQ(field->text(), "31 Feb");
    EXPECT_EQ(previewed(), "");
}

TEST_F(Printing, APrinterGetsOnlyThePagesAskedFor) {
    QPrinter printer;
    printer.setOutputFileName(folder.path("printer.pdf"));
    printer.setPageSize(child<PagePreview>(dialog.get())->booklet().paper);
    printer.setPrintRange(QPrinter::PageRange);
    printer.setFromTo(2, 2);
    dialog->printOn(printer);
    EXPECT_THAT(readPdf(folder.path("printer.pdf")), testing::ElementsAre(says("Grey roster")));
}

TEST_F(Printing, APrintersOwnResolutionAndPaperLoseNothing) {
    QPrinter printer(QPrinter::HighResolution);
    printer.setOutputFileName(folder.path("printer.pdf"));
    printer.setPageSize(QPageSize(QPageSize::A5));
    printer.setFullPage(true);
    ASSERT_TRUE(paper::paintPages(bookletOf(document->campaign()), printer));
    EXPECT_THAT(readPdf(folder.path("printer.pdf")).last(),
                AllOf(says("page 2 of 2"), says("Keep from the players")));
}

TEST_F(Printing, ThePaperIsRemembered) {
    for (const auto& [name, size] : {std::pair{"Letter", QPageSize::Letter}, {"A4", QPageSize::A4}}) {
        choose("paper", name);
        press("Escape");
        reopen();
        EXPECT_EQ(child<PagePreview>(dialog.get())->booklet().paper.id(), size);
    }
}

TEST_F(Printing, ASingleGameOffersNoPagesOfPoints) {
    Campaign game = emptyCampaign("napoleonic");
    game.settings.singleGame = true;
    close();
    document = folder.create(game, "game.muster");
    reopen();
    const auto* kinds = child<QComboBox>(dialog.get(), "kind");
    EXPECT_EQ(kinds->count(), 4);
    EXPECT_EQ(kinds->findText("Bulletin"), -1);
}

TEST(PointsChart, ItDrawsAUnitInItsSidesColourAndNothingElse) {
    const Campaign campaign = skirmishClosed();
    PointsChart chart;
    chart.resize(chart.sizeHint());
    const QImage blank = chart.grab().toImage();
    chart.setUnit(campaign, idOf(campaign, "Ashby's Cavalry"));
    const QImage drawn = chart.grab().toImage();
    const QRgb ink = sideColours(campaign.roster, idOf(campaign, "Ashby's Cavalry")).ink.rgb();
    int inked = 0;
    for (int i = 0; i < drawn.width() * drawn.height(); ++i) {
        inked += drawn.pixel(i % drawn.width(), i / drawn.width()) == ink ? 1 : 0;
    }
    EXPECT_GT(inked, 100);
    EXPECT_THAT(chart.accessibleDescription(), says("8.7 short of Good"));
    chart.setUnit(campaign, idOf(campaign, "Valley District"));
    EXPECT_EQ(chart.grab().toImage(), blank);
}

} // namespace
} // namespace muster::test
