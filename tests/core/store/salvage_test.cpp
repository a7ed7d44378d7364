#include "core/campaign/consistency.h"
#include "core/store/backups.h"
#include "core/store/campaign_file.h"
#include "core/store/formats.h"
#include "core/store/new_file.h"
#include "core/store/salvage/salvage.h"
#include "tests/core/store/files.h"
#include "tests/support/program.h"

#include <random>

namespace muster::test {
namespace {

using testing::Contains;
using testing::IsEmpty;

class Salvaging : public KeptFileTest {
protected:
    /// The result must be sound, and the file untouched.
    Salvaged saved() const {
        const QByteArray before = bytesOf(path);
        Salvaged result = must(salvage(path));
        EXPECT_TRUE(isWellFormed(result.campaign));
        EXPECT_EQ(messageOf(checkConsistency(result.campaign)), "succeeded");
        EXPECT_TRUE(bytesOf(path) == before);
        return result;
    }

    Salvaged after(const QString& statement) const {
        folder.write("campaign.muster", sound);
        runSql(path, {"PRAGMA foreign_keys = OFF", statement});
        return saved();
    }

    bool hasEveryScore(const Salvaged& result) const {
        return recordsOf(result.campaign).of<Score>() == original.of<Score>();
    }
};

INSTANTIATE_TEST_SUITE_P(EachFormat, Salvaging, testing::Range(1, fileFormat + 1));

TEST_P(Salvaging, ASoundFileComesOutWholeWithNothingListed) {
    const Salvaged result = saved();
    EXPECT_TRUE(recordsOf(result.campaign) == original);
    EXPECT_THAT(result.notes.dropped + result.notes.unvouched, IsEmpty());
}

TEST_P(Salvaging, AChangedRowThatAgreesWithTheRulesIsKeptButNotVouchedFor) {
    const Salvaged result = after("UPDATE node SET commander = 'Ney' WHERE name = '5e Ligne'");
    EXPECT_EQ(result.campaign.roster.at(idOf(result.campaign, "5e Ligne")).commander, "Ney");
    EXPECT_TRUE(hasEveryScore(result));
    EXPECT_TRUE(recordsOf(result.campaign).of<LogEntry>() == original.of<LogEntry>());
    EXPECT_THAT(result.notes.dropped, IsEmpty());
    EXPECT_THAT(result.notes.unvouched, Contains(says("not as Muster left it")));
}

TEST_P(Salvaging, AFieldThatBreaksTheRulesCostsThatFieldAlone) {
    for (const auto& [change, label] : {std::pair{"type = 'dragons'", "“type” of 5e Ligne"},
                                        {"strength = -4", "“strength” of 5e Ligne"},
                                        {"starting_quality = 40", "“starting_quality” of 5e Ligne"},
                                        {"name = ''", "“name” of Unnamed"}}) {
        const Salvaged result =
            after(formatted("UPDATE node SET %1 WHERE name = '5e Ligne'", QString(change)));
        EXPECT_TRUE(hasEveryScore(result));
        EXPECT_THAT(result.notes.dropped, testing::ElementsAre(says(label)));
    }
}

TEST_P(Salvaging, AnEntryThatBreaksTheRulesIsListedAndItsNeighboursStay) {
    for (const QString change : {"points = 900000000", "date = date - 400", "node = 999", "time = 5000"}) {
        const Salvaged result = after(formatted("UPDATE score SET %1 WHERE points = 125", change));
        EXPECT_EQ(recordsOf(result.campaign).of<Score>().size(), original.of<Score>().size() - 1)
            << change.toStdString();
        EXPECT_THAT(result.notes.dropped, testing::ElementsAre(says("score")));
    }
}

TEST_P(Salvaging, UnitsThatHaveLostTheirPlaceGoToNeitherSide) {
    for (const QString statement : {"DELETE FROM node WHERE kind = 'formation'",
                                    "UPDATE node SET parent = id WHERE kind = 'formation'"}) {
        folder.write("campaign.muster", sound);
        runSql(path, {"PRAGMA foreign_keys = OFF", "DELETE FROM step", statement});
        const Salvaged result = saved();
        EXPECT_TRUE(hasEveryScore(result));
        EXPECT_EQ(result.campaign.roster.sideOf(idOf(result.campaign, "5e Ligne")).name, "Salvaged");
    }
}

TEST_P(Salvaging, LostRulesAndDatesAreMadeGood) {
    const Salvaged noRules = after("UPDATE ruleset SET toml = '['");
    EXPECT_EQ(noRules.campaign.rules.name, "napoleonic");
    EXPECT_THAT(noRules.notes.unvouched, Contains(says("The rules were lost")));
    EXPECT_TRUE(hasEveryScore(after("DELETE FROM campaign")));
}

TEST_P(Salvaging, ABattleKeepsTheLinesAroundALostOne) {
    EXPECT_EQ(recordsOf(after("UPDATE log SET parts = '{' WHERE battle = 1 AND position = 1").campaign)
                  .of<LogEntry>()
                  .size(),
              original.of<LogEntry>().size() - 1);
    const Salvaged noLog = after("DROP TABLE log");
    EXPECT_TRUE(hasEveryScore(noLog));
    EXPECT_THAT(noLog.notes.dropped, Contains(says("table “log”")));
}

TEST_P(Salvaging, ADamagedListOfTablesCostsNoRecord) {
    for (const char* table : {"correction", "score", "node"}) {
        const QByteArray words = QByteArray("CREATE TABLE ") + table;
        ASSERT_TRUE(sound.contains(words));
        folder.write("campaign.muster",
                     QByteArray(sound).replace(words, QByteArray("CREATE TABLD ") + table));
        EXPECT_TRUE(recordsOf(saved().campaign) == original) << table;
    }
}

TEST_P(Salvaging, ABadCellOfABattleCostsNeitherTheBattleNorItsLog) {
    for (const char* statement : {"UPDATE entrant SET side = 0", "UPDATE battle SET rules = '['"}) {
        const Records kept = recordsOf(after(statement).campaign);
        EXPECT_TRUE(kept.of<Entrant>() == original.of<Entrant>()) << statement;
        EXPECT_TRUE(kept.of<LogEntry>() == original.of<LogEntry>()) << statement;
    }
}

TEST_P(Salvaging, ALostHeaderOrUndoHistoryCostsNoRecord) {
    EXPECT_TRUE(recordsOf(after("DROP TABLE step").campaign) == original);
    folder.write("campaign.muster", QByteArray(sound).replace(0, 100, QByteArray(100, '\0')));
    EXPECT_TRUE(recordsOf(saved().campaign) == original);
}

TEST_P(Salvaging, WhateverIsCutOffOrOverwrittenTheResultIsSound) {
    std::mt19937 random(3);
    int salvaged = 0;
    for (int trial = 0; trial < 24; ++trial) {
        QByteArray bytes = sound;
        const auto place = static_cast<qsizetype>(8192 + random() % (bytes.size() - 8192));
        bytes = trial % 3 == 0 ? bytes.first(place)
                               : bytes.replace(place, 600, QByteArray(600, static_cast<char>(random())));
        if (salvage(folder.write("campaign.muster", bytes))) {
            saved();
            ++salvaged;
        }
    }
    // How many cannot be saved depends on where the schema and the nodes happen to lie in the file.
    EXPECT_GT(salvaged, 18);
}

using Salvage = CampaignFileTest;

TEST_F(Salvage, ABrokenPageCostsOnlyItsOwnRows) {
    Campaign campaign = emptyCampaign();
    for (int unit = 0; unit < 10; ++unit) {
        const NodeId id = addUnit(campaign, "Grey", formatted("No. %1", unit));
        for (int day = 0; day < 500; ++day) {
            campaign.records<Score>().put({.node = id, .date = january(14) + day, .points = points("1")});
        }
    }
    QByteArray bytes = bytesOf(folder.create(campaign, "long.muster")->path());
    for (const qsizetype fromEnd : {4, 12}) {
        bytes.replace(bytes.size() - fromEnd * 4096, 4096, QByteArray(4096, '\x55'));
    }
    const Salvaged result = must(salvage(folder.write("broken.muster", bytes)));
    // A page holds about 280 scores.
    EXPECT_THAT(recordsOf(result.campaign).of<Score>().size(),
                testing::AllOf(testing::Gt(4300), testing::Lt(5000)));
    EXPECT_THAT(result.notes.dropped, testing::ElementsAre(says("table “score”")));
}

TEST_F(Salvage, AFileCutShortOfItsListOfTablesOrWithoutItsFirstPageKeepsItsRoster) {
    const QByteArray whole = bytesOf(path);
    for (const QByteArray& bytes : {whole.first(30'000), QByteArray(4096, '\0') + whole.sliced(4096)}) {
        EXPECT_EQ(must(salvage(folder.write("broken.muster", bytes))).campaign, withAshby());
    }
}

TEST_F(Salvage, TheBackupAndTheStepsSinceItPutRightWhateverTheSealDisowns) {
    must(closeThrough(14));
    must(scoreOn(*document, 15));
    must(scoreOn(*document, 16));
    must(document->undo());
    runSql(path, {"UPDATE node SET commander = 'Munford' WHERE name = 'Ashby'",
                  "UPDATE score SET date = date + 5"});
    const Salvaged result = must(salvage(path));
    EXPECT_EQ(result.campaign, document->campaign());
    EXPECT_THAT(result.notes.unvouched, testing::ElementsAre(says("Ashby: "), says("15 January")));
    EXPECT_THAT(result.notes.dropped, testing::ElementsAre(says("20 January")));
}

TEST_F(Salvage, AFileWithNoRowLeftIsReferredToItsBackups) {
    must(closeThrough(14));
    ASSERT_TRUE(QFile::resize(path, 4096));
    EXPECT_THAT(messageOf(salvage(path)), says("Restore one of its backups"));
}

TEST_F(Salvage, AnOlderBackupSuppliesOnlyWhatIsMissingOrUnsound) {
    must(closeThrough(14));
    must(scoreOn(*document, 15));
    runSql(path, {"DELETE FROM step", "UPDATE node SET commander = 'Munford' WHERE name = 'Ashby'"});
    const Salvaged changed = must(salvage(path));
    EXPECT_EQ(changed.campaign.roster.at(idOf(changed.campaign, "Ashby")).commander, "Munford");
    EXPECT_THAT(changed.notes.unvouched, testing::ElementsAre(says("not as Muster left it"),
                                                              says("name and dates: "), says("Ashby: ")));
    for (const char* statement :
         {"UPDATE node SET strength = -4", "UPDATE node SET kind = 'knit'", "DELETE FROM node"}) {
        runSql(path, {"PRAGMA foreign_keys = OFF", statement + QString(" WHERE name = 'Ashby'")});
        EXPECT_EQ(must(salvage(path)).campaign, document->campaign()) << statement;
    }
}

/// A campaign with records of many kinds.
class FullSalvage : public testing::Test {
protected:
    FullSalvage() { must(writeNewFile(path, whole)); }

    Folder folder;
    Campaign whole = must(readCampaignFile(copyOfFormat(2, folder)));
    QString path = folder.path("full.muster");
};

TEST_F(FullSalvage, WithNoBackupABadCellOfACounterOrAnOfficerCostsNoneOfTheirEntries) {
    runSql(path, {"UPDATE own_column SET refills = '['", "UPDATE officer SET style = 99"});
    const Records kept = recordsOf(must(salvage(path)).campaign);
    ASSERT_FALSE(kept.of<Spending>().empty() || kept.of<OfficerRoll>().empty());
    EXPECT_TRUE(kept.of<Spending>() == recordsOf(whole).of<Spending>());
    EXPECT_TRUE(kept.of<OfficerRoll>() == recordsOf(whole).of<OfficerRoll>());
}

TEST_F(FullSalvage, AFormationWithTheHighestIdThereIsCostsNoUnitAndLeavesIdsToGiveOut) {
    runSql(path, {"PRAGMA foreign_keys = OFF",
                  "UPDATE node SET id = 2147483647 WHERE id = (SELECT max(id) FROM node)"});
    Salvaged result = must(salvage(path));
    EXPECT_EQ(result.campaign.roster.troops().size(), whole.roster.troops().size());
    EXPECT_THAT(result.notes.dropped, Contains(says("I Corps")));
    addFormation(result.campaign, toQt(whole.roster.at(whole.roster.sides().front()).name), "Reserve Corps");
    EXPECT_TRUE(isWellFormed(result.campaign));
}

TEST(SalvageOfPlayers, OneWhoseCommandIsLostKeepsHisOthersAndHisLetters) {
    const Folder folder;
    const QString path = copyOfFormat(3, folder);
    runSql(path, {"DELETE FROM step", "UPDATE player SET commands = '[2,999]'"});
    const Records kept = recordsOf(must(salvage(path)).campaign);
    EXPECT_THAT(kept.of<Player>().at(0).commands, testing::ElementsAre(NodeId{2}));
    EXPECT_EQ(kept.of<JournalEntry>().at(0).readers.player, kept.of<Player>().at(0).id);
}

TEST(SalvageOfPlayers, ALetterToOneWhoIsLostIsListed) {
    const Folder folder;
    const QString path = copyOfFormat(3, folder);
    runSql(path, {"DELETE FROM step", "DELETE FROM player"});
    EXPECT_THAT(must(salvage(path)).notes.unvouched, testing::Contains(says("Its reader is lost")));
}

/// Set MUSTER_FLIPS to try more of them.
TEST_F(FullSalvage, AFlippedBitLosesNothingThatABackupHasAndKeepsNothingWrongInSilence) {
    const QByteArray sound = bytesOf(path);

    must(backUpFromMemory(path, whole, "the damage"));
    const int trials = std::max(100, qEnvironmentVariableIntValue("MUSTER_FLIPS"));
    std::mt19937 random(1862);
    int losses = 0;
    for (int trial = 0; trial < trials;) {
        QByteArray bytes = sound;
        const auto place = static_cast<qsizetype>(random() % bytes.size());
        bytes[place] = static_cast<char>(bytes[place] ^ (1 << random() % 8));
        // Most of a small file is the blank space of its pages.
        if (sound.mid(place, 16).count('\0') == 16 || readCampaignFile(folder.write("full.muster", bytes))) {
            continue;
        }
        const auto saved = salvage(path);
        losses += saved && saved->campaign == whole ? 0 : 1;
        // One in four is tried with no backup too.
        for (const auto& result :
             {saved, ++trial % 4 == 0 ? salvage(folder.write("alone.muster", bytes)) : saved}) {
            if (result && result->campaign != whole) {
                EXPECT_THAT(result->notes.unvouched, Contains(says("not as Muster left it"))) << place;
                EXPECT_EQ(messageOf(writeNewFile(folder.path(toQt(trial)), result->campaign)), "succeeded")
                    << place;
                QFile::remove(folder.path(toQt(trial)));
            }
        }
    }
    EXPECT_LE(losses, trials / 100);
}

TEST_F(Salvage, TheCommandIsOfferedAndFailsOnlyIfNothingCanBeSaved) {
    must(scoreOn(*document, 15));
    runSql(path, {"UPDATE node SET commander = 'Munford' WHERE name = 'Ashby'"});
    EXPECT_THAT(runCli({"standings", path}).err, says("muster-cli salvage"));
    const QString out = folder.path("saved.muster");
    EXPECT_FALSE(cliJson({"salvage", path, "-o", out})["unvouched"].toArray().isEmpty());
    cliJson({"verify", out});
    EXPECT_EQ(standing(must(readCampaignFile(out)), "Ashby").pending, points("1"));
    EXPECT_THAT(runCli({"salvage", path, "-o", out}).err, says("already exists"));

    runSql(out, {"PRAGMA user_version = 99"});
    for (const auto& [file, words] :
         {std::pair{folder.write("text.muster", QByteArray("side,unit\n").repeated(900)),
                    "nothing was saved"},
          {folder.write("empty.muster", {}), "nothing was saved"},
          {folder.path("absent"), "no such file"},
          {out, "newer Muster"}}) {
        const Finished refused = runCli({"salvage", file, "-o", folder.path("never.muster")});
        EXPECT_EQ(refused.exitCode, 1);
        EXPECT_THAT(refused.err, says(words));
    }
    EXPECT_FALSE(QFile::exists(folder.path("never.muster")));
}

} // namespace
} // namespace muster::test
