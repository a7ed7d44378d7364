#ifdef SABOTEUR

#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/store/backups.h"
#include "core/store/campaign_file.h"
#include "tests/core/store/files.h"
#include "tests/support/program.h"

#include <QProcess>

#include <numeric>
#include <random>

namespace muster::test {
namespace {

constexpr int unitsAtRisk = 24;
constexpr int killsOfEach = 50;

struct Work {
    std::string name;
    QStringList arguments; ///< for muster-cli, in the campaign's folder
};

struct Ending {
    bool killed = false;
    int exitCode = 0;
    QString err;
};

/// Runs the real command line on a real file, with saboteur/saboteur.cpp loaded into it.
Ending runSabotaged(const Folder& folder, const QStringList& arguments, const QString& variable, int call) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LD_PRELOAD", SABOTEUR);
    environment.insert("ASAN_OPTIONS", environment.value("ASAN_OPTIONS") + ":verify_asan_link_order=0");
    environment.insert(variable, toQt(call));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start(cliPath(), arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::CrashExit, process.exitCode(),
            QString::fromUtf8(process.readAllStandardError())};
}

class Sabotage : public testing::TestWithParam<Work> {
protected:
    void SetUp() override {
        prepareFiles();
        const Ending whole = runWith("UNHARMED", 0);
        ASSERT_EQ(whole.exitCode, 0) << whole.err.toStdString();
        calls = whole.err.section("calls=", 1).toInt();
        after = recordsOf(must(readCampaignFile(path)));
        ASSERT_FALSE(before == after);
    }

    /// The rolls and scores are acknowledged edits, which no kill may lose.
    void prepareFiles() {
        Campaign campaign = emptyCampaign();
        QByteArray roster = "side,unit,quality,type,strength\n";
        QByteArray scores = "date,unit,score\n";
        std::vector<NodeId> units;
        for (int i = 0; i < unitsAtRisk; ++i) {
            const QString name = formatted("Regiment %1", i);
            units.push_back(addUnit(campaign, i % 2 == 0 ? "Blue" : "Grey", name));
            // Long rows spread the writes over many pages.
            must(alterNode(campaign, units.back(), [](Node& unit) { unit.notes.assign(1500, 'x'); }));
            for (int day = 15; day < 25; ++day) {
                scores += formatted("1862-01-%1,%2,1.5\n", day, name).toUtf8();
                roster += formatted("Blue,Battery %1 of %2,Fair,artillery,80\n", day, name).toUtf8();
            }
        }
        folder.write("roster.csv", roster);
        folder.write("scores.csv", scores);
        const auto document = folder.create(campaign);
        must(document->apply("edit", [](Campaign& draft) { return startBattle(draft, {"Kernstown"}); }));
        for (int i = 0; i < unitsAtRisk; i += 2) {
            must(document->apply("edit", [&](Campaign& draft) {
                score(draft, formatted("Regiment %1", i), january(14), "12");
                return roll(draft, BattleId{1},
                            {EventKind::Firefight, {{.unit = units[i], .casualties = 9}}, {{units[i + 1]}}});
            }));
        }
        before = recordsOf(document->campaign());
        untouched = bytesOf(path);
    }

    Ending runWith(const QString& variable, int call) const {
        QDir(backupFolderOf(path)).removeRecursively();
        QFile::remove(path + "-journal");
        folder.write("campaign.muster", untouched);
        return runSabotaged(folder, GetParam().arguments, variable, call);
    }

    /// Whether the work was stored. The file must be whole either way, and so must any backup.
    bool wasStored() const {
        const auto document = must(Document::open(path));
        must(document->verify());
        const bool stored = recordsOf(document->campaign()) == after;
        if (stored) {
            must(document->undo());
        }
        EXPECT_TRUE(recordsOf(document->campaign()) == before);
        for (const Backup& backup : backupsOf(path)) {
            EXPECT_TRUE(recordsOf(must(readCampaignFile(backup.path))) == before);
        }
        return stored;
    }

    /// The last few calls, where the commit takes effect, and then a seeded draw of the rest.
    std::vector<int> moments(int count) const {
        std::vector<int> all(calls);
        std::iota(all.rbegin(), all.rend(), 1);
        std::mt19937 random(1862);
        for (std::size_t i = 4; i < all.size(); ++i) {
            std::swap(all[i], all[i + random() % (all.size() - i)]);
        }
        all.resize(std::min(count, calls));
        return all;
    }

    Folder folder;
    QString path = folder.path("campaign.muster");
    QByteArray untouched;
    Records before;
    Records after;
    int calls = 0;
};

TEST_P(Sabotage, KilledAtAnyMomentTheFileIsAsBeforeOrAsAfter) {
    // An edit with fewer calls than there are kills is killed at every one.
    ASSERT_GE(calls, killsOfEach / 2);
    int stored = 0;
    int torn = 0;
    for (const int call : moments(killsOfEach)) {
        SCOPED_TRACE(call);
        ASSERT_TRUE(runWith("KILL_AT", call).killed);
        const bool written = bytesOf(path) != untouched;
        const bool isAfter = wasStored();
        stored += isAfter ? 1 : 0;
        torn += written && !isAfter ? 1 : 0;
    }
    EXPECT_GT(stored, 0);
    EXPECT_GT(torn, 0);
}

TEST_P(Sabotage, ADiskThatFillsAtAnyMomentGivesNoFalseSuccess) {
    int refused = 0;
    for (const int call : moments(12)) {
        SCOPED_TRACE(call);
        const Ending ending = runWith("FULL_AT", call);
        ASSERT_FALSE(ending.killed);
        EXPECT_EQ(wasStored(), ending.exitCode == 0);
        if (ending.exitCode != 0) {
            ++refused;
            EXPECT_THAT(ending.err, says("disk is full"));
            EXPECT_TRUE(backupsOf(path).empty());
        }
    }
    EXPECT_GT(refused, 0);
}

TEST_P(Sabotage, ADriveThatCannotSyncAFolderGivesNoFalseFailure) {
    const Ending ending = runWith("NO_FOLDER_SYNC", 0);
    EXPECT_EQ(ending.exitCode, 0) << ending.err.toStdString();
    EXPECT_TRUE(wasStored());
}

using FailingDisk = CampaignFileTest;

TEST_F(FailingDisk, AFileThatCannotBeSyncedIsNotSaidToBeWrittenAndReplacesNothing) {
    for (const QStringList& arguments : {QStringList{"report", path, "-o", "old.html"},
                                         {"print", path, "-o", "old.pdf"},
                                         {"export", "roster", path, "-o", "old.csv"}}) {
        const QString old = folder.write(arguments.last(), "old");
        EXPECT_THAT(runSabotaged(folder, arguments, "FAILED_SYNC", 0).err, says("cannot be written"));
        EXPECT_EQ(bytesOf(old), "old");
    }
}

TEST_F(FailingDisk, ACopyIsRefusedRatherThanMadeWithoutItsUndoHistory) {
    must(scoreOn(*document, 15));
    const Ending ending = runSabotaged(folder, {"copy", path, "copy.muster"}, "FULL_ONCE_AT", 1);
    EXPECT_THAT(ending.err, says("disk is full"));
    EXPECT_FALSE(QFile::exists(folder.path("copy.muster")));
}

INSTANTIATE_TEST_SUITE_P(
    Store, Sabotage,
    testing::Values(Work{"RosterImport", {"import", "roster", "campaign.muster", "roster.csv"}},
                    Work{"ScoresImport", {"import", "scores", "campaign.muster", "scores.csv"}},
                    Work{"Upgrade", {"upgrade", "campaign.muster", "--through", "1862-01-20"}},
                    Work{"BattleEnd", {"battle", "end", "campaign.muster"}}),
    [](const auto& work) { return work.param.name; });

} // namespace
} // namespace muster::test

#endif
