#include "tests/ui/paper/printed.h"

#include <QDir>

namespace muster::test {
namespace {

class PrintCommand : public testing::Test {
protected:
    Finished print(const QStringList& options, const QString& output = "out.pdf") const {
        return runCli(QStringList{"print", file, "-o", folder.path(output)} + options);
    }
    QStringList files() const { return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden); }

    Folder folder;
    QString file = folder.create(skirmishClosed())->path();
    QString pdf = folder.path("out.pdf");
};

TEST_F(PrintCommand, ItWritesEveryKindOfPageQuietly) {
    for (const char* what : {"roster", "scores", "bulletin", "labels", "reference", "record", "pack"}) {
        const Finished run = print({"--what", what, "--side", "grey"});
        EXPECT_EQ(run.exitCode, 0);
        EXPECT_EQ(run.err, "");
        EXPECT_THAT(readPdf(pdf).first(), says("Grey · Test"));
        EXPECT_TRUE(readPdf(pdf).join("").contains(what, Qt::CaseInsensitive) || what == QString("pack"));
    }
}

TEST_F(PrintCommand, TheDefaultIsTheGameMastersRosterOnA4) {
    EXPECT_EQ(cliJson({"print", file, "-o", pdf})["pages"], 2);
    EXPECT_THAT(readPdf(pdf), testing::ElementsAre(says("Blue roster"), says("Grey roster")));
    EXPECT_THAT(runProgram("pdfinfo", {pdf}).out, says("(A4)"));
    EXPECT_EQ(runCli({"--json", "print", file, "-o", pdf, "--paper", "Letter"}).exitCode, 0);
    EXPECT_THAT(runProgram("pdfinfo", {pdf}).out, says("(letter)"));
}

TEST_F(PrintCommand, ItsOptionsNarrowThePages) {
    print({"--unit", "Valley District", "--each-side", "--no-quality"});
    EXPECT_THAT(readPdf(pdf).join(""), testing::AllOf(says("Chew's Battery"), testing::Not(says("Ohio")),
                                                      testing::Not(says("Regular"))));
    print({"--what", "scores", "--from", "16 Jan", "--to", "17 Jan"});
    EXPECT_THAT(readPdf(pdf).first(), says("16 January 1862 to 17 January 1862"));
    print({"--date", "16 Jan"});
    EXPECT_THAT(readPdf(pdf).first(), says("as it stood after Thursday 16 January 1862"));
    EXPECT_THAT(print({"--date", "26 Jan"}).err, says("--date has no effect with --what roster"));
}

TEST_F(PrintCommand, ARefusalNamesItsCauseAndLeavesNoFile) {
    const QStringList before = files();
    const std::vector<std::pair<Finished, QString>> refusals{
        {print({"--side", "Green"}), "Green"},
        {print({}, "missing/out.pdf"), "cannot be written"},
        {print({}, "."), "it is a folder"},
        {print({"--battle", "Bath"}), "--battle"},
        {print({"--side", "Grey", "--unit", "8th Ohio"}), "--unit"},
        {print({"--no-quality"}), "give --side"},
        {print({"--what", "bulletin", "--date", "1861-01-01"}), "the campaign starts on"}};
    for (const auto& [run, cause] : refusals) {
        EXPECT_EQ(run.exitCode, 1);
        EXPECT_THAT(run.err, says(cause));
    }
    EXPECT_EQ(print({"--what", "poster"}).exitCode, 2);
    EXPECT_EQ(files(), before);
}

TEST_F(PrintCommand, ItNeverOverwritesTheCampaign) {
    const QByteArray before = bytesOf(file);
    const Finished run = print({}, "./campaign.muster");
    EXPECT_EQ(run.exitCode, 1);
    EXPECT_THAT(run.err, says("it is a campaign file"));
    EXPECT_EQ(bytesOf(file), before);
}

} // namespace
} // namespace muster::test
