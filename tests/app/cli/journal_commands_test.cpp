#include "tests/app/cli/sample_test.h"

#include <QFileInfo>

namespace muster::test {
namespace {

class JournalCommands : public SampleTest {
protected:
    void SetUp() override {
        folder().create(emptyCampaign(), QFileInfo(file()).fileName());
        json("journal add FILE Mine");
        json("journal add FILE \"Für Blue\" --side Blue --date 1862-01-16");
        json("journal add FILE <b>All</b> --public");
    }

    QString texts(const QString& options) const {
        QStringList found;
        for (const auto& entry : json("journal list FILE " + options)["entries"].toArray()) {
            found << entry.toObject()["text"].toString();
        }
        return found.join('|');
    }
};

TEST_F(JournalCommands, AnEntryIsTheGameMastersAloneUnlessItSaysOtherwise) {
    EXPECT_EQ(texts(""), "Mine|<b>All</b>|Für Blue");
    EXPECT_EQ(texts("--side Blue"), "<b>All</b>");
    json("upgrade FILE --through 1862-01-15");
    EXPECT_EQ(texts("--side Blue"), "<b>All</b>|Für Blue");
    EXPECT_EQ(texts("--side Grey"), "<b>All</b>");
    EXPECT_EQ(run("journal list FILE --public").out.simplified(),
              "Tuesday 14 January 1862 [Everyone] <b>All</b>");
    EXPECT_FALSE(json("journal list FILE --public")["entries"].toArray().at(0).toObject().contains("number"));
}

TEST_F(JournalCommands, TheListCanBeSearchedAndCutToAPeriod) {
    EXPECT_EQ(texts("--find \"blue fur\""), "Für Blue");
    EXPECT_EQ(texts("--from 1862-01-15"), "Für Blue");
    EXPECT_EQ(texts("--to 1862-01-15"), "Mine|<b>All</b>");
}

TEST_F(JournalCommands, AChangeLeavesWhatItDoesNotNameAndEachIsOneUndoStep) {
    EXPECT_EQ(json("journal change FILE 2 --text Ours")["side"], "Blue");
    EXPECT_EQ(json("journal change FILE 2 --gm-only")["date"], "1862-01-16");
    EXPECT_EQ(texts("--side Blue"), "<b>All</b>");
    json("journal remove FILE 1");
    EXPECT_EQ(texts(""), "<b>All</b>|Ours");
    json("undo FILE");
    EXPECT_EQ(texts(""), "Mine|<b>All</b>|Ours");
}

TEST_F(JournalCommands, BadInputIsRefused) {
    expectRefused("journal add FILE Text --side Green", "Green");
    expectRefused("journal add FILE Text --date 1861-01-01", "before the campaign");
    expectRefused("journal remove FILE 9", "no entry 9");
    expectRefused("journal list FILE --from 1862-01-16 --to 1862-01-15", "before --from");
    EXPECT_EQ(run("journal add FILE Text --side Blue --public").exitCode, 2);
}

} // namespace
} // namespace muster::test
