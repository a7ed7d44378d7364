#include "tests/support/widgets.h"
#include "tests/ui/paper/printed.h"
#include "tests/ui/print/spooler.h"
#include "ui/common/message_bar.h"
#include "ui/print/print_dialog.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPrintDialog>
#include <QRadioButton>
#include <QSettings>
#include <QTimer>

// Printing through Qt's own print dialog to a real CUPS server.
namespace muster::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Not;

class OnPaper : public testing::Test {
protected:
    using InSystemDialog = std::function<void(QDialog*)>;

    void SetUp() override {
        if (!Spooler::isInstalled()) {
            GTEST_SKIP() << "CUPS is not installed.";
        }
        QSettings().clear();
        workspace = std::make_unique<Workspace>(*document);
        dialog = std::make_unique<PrintDialog>(*workspace, nullptr);
        activate(dialog.get());
        choose("paper", "A4");
    }

    void choose(const QString& box, const QString& text) const {
        child<QComboBox>(dialog.get(), box)->setCurrentText(text);
        settle();
    }
    void print(const InSystemDialog& fillIn = {}) const {
        QTimer answer;
        QObject::connect(&answer, &QTimer::timeout, [&] {
            if (auto* system = shown<QPrintDialog>()) {
                answer.stop();
                if (fillIn) {
                    fillIn(system);
                }
                system->accept();
            }
        });
        answer.start(10);
        click(dialog.get(), "Print…");
        activate(dialog.get());
    }
    static InSystemDialog typingPages(const QString& pages) {
        return [=](QDialog* system) {
            child<QRadioButton>(system, "pagesRadioButton")->setChecked(true);
            child<QLineEdit>(system, "pagesLineEdit")->setText(pages);
        };
    }
    QString message() const { return child<MessageBar>(dialog.get())->text(); }

    /// In points, from the first label's number to that of the label beside it.
    static double labelPitch(const QString& pdf) {
        const QString words = runProgram("pdftotext", {"-bbox", "-l", "1", pdf, "-"}).out;
        const auto middleOf = [&](const QString& number) {
            const QRegularExpression word("xMin=\"([0-9.]+)\".*xMax=\"([0-9.]+)\".*>" + number + '<');
            const QRegularExpressionMatch found = word.match(words);
            return (found.captured(1).toDouble() + found.captured(2).toDouble()) / 2;
        };
        return middleOf("G2") - middleOf("G1");
    }

    Folder folder;
    std::unique_ptr<Document> document = folder.create(skirmishClosed());
    std::unique_ptr<Workspace> workspace;
    std::unique_ptr<PrintDialog> dialog;
};

TEST_F(OnPaper, WithNoPrinterItSaysSoAndEnterSavesAPdf) {
    const Spooler none{};
    print();
    EXPECT_THAT(message(), says("no printer"));
    press("Return");
    EXPECT_NE(shown<QFileDialog>(), nullptr);
}

TEST_F(OnPaper, AListOfPagesIsAppliedOnceAndToOneJob) {
    Spooler spooler{{"office", {"A4"}}};
    print(typingPages("2"));
    EXPECT_THAT(readPdf(spooler.nextJob().pdf), ElementsAre(says("Grey roster")));
    print();
    EXPECT_THAT(readPdf(spooler.nextJob().pdf), ElementsAre(says("Blue roster"), says("Grey roster")));
}

TEST_F(OnPaper, AListOfPagesThatCannotBeReadPrintsNothing) {
    const Spooler spooler{{"office", {"A4"}}};
    // A newer Qt's dialog refuses this itself, and stays open.
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
    print(typingPages("two"));
    EXPECT_THAT(message(), says("cannot be read"));
#endif
    print(typingPages("7"));
    EXPECT_THAT(message(), says("the last is page 2"));
}

TEST_F(OnPaper, BlankBacksAskForBothSidesOfTheLeaf) {
    Spooler spooler{{.name = "office", .papers = {"A4"}, .twoSided = true}};
    choose("readers", "Each side, to hand out");
    print();
    const Spooler::Job job = spooler.nextJob();
    EXPECT_THAT(job.options, says("sides=two-sided-long-edge"));
    EXPECT_THAT(readPdf(job.pdf).mid(0, 3), ElementsAre(says("Blue"), says("is blank"), says("Grey")));
}

TEST_F(OnPaper, AListOfPagesCannotPutOneSideBehindAnother) {
    Spooler spooler{{.name = "office", .papers = {"A4"}, .twoSided = true}};
    choose("readers", "Each side, to hand out");
    print(typingPages("1,3"));
    EXPECT_THAT(spooler.nextJob().options, says("sides=one-sided"));
    print(typingPages("1-2"));
    EXPECT_THAT(spooler.nextJob().options, says("sides=two-sided-long-edge"));
}

TEST_F(OnPaper, WithoutBlankBacksTwoSidesNeverShareALeaf) {
    Spooler spooler{{.name = "office", .papers = {"A4"}, .twoSided = true, .twoSidedByDefault = true}};
    print();
    EXPECT_THAT(spooler.nextJob().options, says("sides=two-sided-long-edge"));
    choose("readers", "Each side, to hand out");
    click(dialog.get(), "Two-sided, with blank backs");
    print();
    EXPECT_THAT(spooler.nextJob().options, says("sides=one-sided"));
}

TEST_F(OnPaper, NothingIsPrintedBehindLabels) {
    Spooler spooler{{.name = "office", .papers = {"A4"}, .twoSided = true, .twoSidedByDefault = true}};
    choose("kind", "Labels");
    print();
    EXPECT_THAT(spooler.nextJob().options, says("sides=one-sided"));
}

TEST_F(OnPaper, AOneSidedPrinterIsToldHowToSaveTheBlankBacks) {
    const Spooler spooler{{"desk", {"A4"}}};
    choose("readers", "Each side, to hand out");
    print();
    EXPECT_THAT(message(), AllOf(says("Sent 3 pages to desk"), says("untick")));
}

TEST_F(OnPaper, LabelsKeepTheirSizeOnThePrintersOwnPaper) {
    Spooler spooler{{"american", {"Letter"}}};
    choose("kind", "Labels");
    choose("readers", "Grey");
    print();
    const QString pdf = spooler.nextJob().pdf;
    EXPECT_THAT(runProgram("pdfinfo", {pdf}).out, says("(letter)"));
    EXPECT_NEAR(labelPitch(pdf), 60 * 72 / 25.4, 0.2);
}

TEST_F(OnPaper, PageNumbersAreNotTrustedAfterThePaperChanges) {
    const Spooler spooler{{"american", {"Letter"}}};
    print(typingPages("2"));
    EXPECT_THAT(message(), says("laid out again"));
    EXPECT_EQ(child<QComboBox>(dialog.get(), "paper")->currentText(), "Letter");
}

TEST_F(OnPaper, SmallPaperTakesARosterButNotLabels) {
    Spooler spooler{{"small", {"A5"}}};
    print();
    EXPECT_THAT(readPdf(spooler.nextJob().pdf).last(), says("Keep from the players"));
    choose("kind", "Labels");
    print();
    EXPECT_THAT(message(), AllOf(says("would lose their size on A5"), Not(says("Sent"))));
}

TEST_F(OnPaper, TheLastPrinterIsOfferedAgainButNeverTheLastFile) {
    Spooler spooler{{"office", {"A4"}}, {"hall", {"A4"}}};
    print([](QDialog* system) { child<QComboBox>(system, "printers")->setCurrentText("hall"); });
    EXPECT_EQ(spooler.nextJob().printer, "hall");
    print();
    EXPECT_EQ(spooler.nextJob().printer, "hall");

    const QString saved = folder.path("saved.pdf");
    print([&](QDialog* system) {
        auto* printers = child<QComboBox>(system, "printers");
        printers->setCurrentIndex(printers->count() - 1);
        child<QLineEdit>(system, "filename")->setText(saved);
    });
    choose("kind", "Labels");
    print();
    EXPECT_THAT(readPdf(spooler.nextJob().pdf).first(), says("Blue labels"));
    EXPECT_THAT(readPdf(saved).first(), says("Blue roster"));
}

} // namespace
} // namespace muster::test
