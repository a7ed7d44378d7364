#include "core/campaign/campaign_edits.h"
#include "core/store/backups.h"
#include "core/store/campaign_file.h"
#include "core/store/digest.h"
#include "core/store/file_checks.h"
#include "core/store/schema.h"
#include "core/store/tables.h"
#include "tests/core/store/files.h"

#include <random>

namespace muster::test {
namespace {

class Format1 : public testing::Test {
protected:
    /// Opens the file, which must be refused with these words and left as it is, with nothing beside it.
    void expectRefused(const QString& words) const {
        const QByteArray before = bytesOf(path);
        EXPECT_THAT(messageOf(Document::open(path)), testing::AllOf(says("campaign.muster: "), says(words)));
        EXPECT_TRUE(bytesOf(path) == before);
        EXPECT_EQ(namesIn(folder.path()), QStringList{"campaign.muster"});
    }

    /// Alters rows, and makes the digest agree.
    void forge(const QStringList& statements) const {
        runSql(path, statements);
        const auto database = must(Database::open(path));
        must(storeDigest(*database, must(digestOfTables(*database))));
    }

    Folder folder;
    QString path = copyOfFormat1(folder);
    Records original = recordsOf(must(readCampaignFile(path)));
};

TEST_F(Format1, TheKeptFileHoldsEveryKindOfRecordAndIsWhole) {
    original.forEachKind([](const auto& records) { EXPECT_FALSE(records.empty()); });
    std::set<EventKind> kinds;
    for (const LogEntry& entry : original.of<LogEntry>()) {
        kinds.insert(entry.event.kind);
    }
    EXPECT_EQ(kinds.size(), static_cast<std::size_t>(EventKind::MoveEnds) + 1);
    EXPECT_EQ(messageOf(must(Document::open(path))->verify()), "succeeded");
}

TEST_F(Format1, TheKeptFileStillMeansWhatItDid) {
    const Campaign campaign = must(readCampaignFile(path));
    EXPECT_EQ(campaign.settings.name, "Format 1");
    EXPECT_EQ(campaign.settings.seed, Seed{0xFEDCBA9876543210});
    EXPECT_EQ(campaign.today(), january(16));
    EXPECT_EQ(campaign.rules.name, "napoleonic");

    const Node& line = campaign.roster.at(idOf(campaign, "5e Ligne"));
    EXPECT_EQ(std::tie(line.commander, line.reference, line.notes),
              std::tuple("Roussille", "L5", "Two\nlines"));
    EXPECT_EQ(line.lostEfficiency, (LostEfficiency{1, january(16), january(16)}));
    // 15 to start; 2.5 - 1 + 1.25 on the 14th; 3 at 7:30 p.m. and a correction of 4 on the 15th.
    EXPECT_EQ(standing(campaign, "5e Ligne").experience.points, points("24.75"));
    EXPECT_EQ(standing(campaign, "5e Ligne").strength, 500 + 40 - 30);
    EXPECT_EQ(standing(campaign, "Jägers").experience.quality, Quality{5});
    EXPECT_EQ(campaign.lastDay(idOf(campaign, "Jägers")), january(30));

    const Battle& ended = *campaign.allBattles().front();
    EXPECT_FALSE(ended.heading.open);
    const Part& loser = ended.log.front().event.parts.front();
    EXPECT_EQ(loser.verdict, Verdict::Lost);
    EXPECT_EQ(loser.roll->total(), 8);
    EXPECT_EQ(loser.after.state, UnitState::Retreating);
    EXPECT_EQ(ended.log.front().event.parts.back().roll->modifiers,
              (std::vector<Modifier>{{"Stone wall", 1}}));
    EXPECT_EQ(campaign.openBattles().size(), 1);
}

TEST_F(Format1, ItsHistoryCanBeUndoneToTheStartAndRedone) {
    const auto document = must(Document::open(path));
    EXPECT_EQ(must(document->redo()).name, "change to the campaign");
    int steps = 0;
    for (; !document->undoName().isEmpty(); ++steps) {
        must(document->undo());
    }
    EXPECT_TRUE(document->campaign().roster.troops().empty());
    for (; steps > 1; --steps) {
        must(document->redo());
    }
    EXPECT_TRUE(recordsOf(must(readCampaignFile(path))) == original);
}

TEST_F(Format1, ANewFileHasItsTablesSoAChangeToThemNeedsAMigration) {
    const auto tablesOf = [](const QString& file) {
        return must(must(Database::open(file))->value("SELECT group_concat(sql, ';') FROM sqlite_schema"))
            .toString()
            .simplified();
    };
    EXPECT_EQ(tablesOf(folder.create(emptyCampaign(), "new.muster")->path()), tablesOf(path));
    EXPECT_EQ(std::ssize(knownMigrations()), fileFormat - 1);
}

TEST_F(Format1, AFileCutShortAnywhereIsRefused) {
    const QByteArray whole = bytesOf(path);
    for (qsizetype size = whole.size() - 1; size > 0; size -= 1365) {
        folder.write("campaign.muster", whole.first(size));
        expectRefused("cut short");
    }
    for (const qsizetype size : {0, 20, 100, 4096, 8192}) {
        folder.write("campaign.muster", whole.first(size));
        expectRefused("cut short");
    }
}

TEST_F(Format1, AnyPageWipedIsRefused) {
    runSql(path, {"VACUUM"});
    const QByteArray whole = bytesOf(path);
    for (qsizetype page = 4096; page < whole.size(); page += 4096) {
        folder.write("campaign.muster", QByteArray(whole).replace(page, 4096, QByteArray(4096, '\x55')));
        expectRefused("damaged");
    }
}

TEST_F(Format1, AChangedByteIsRefusedOrChangesNoRecord) {
    const QByteArray whole = bytesOf(path);
    std::mt19937 random(7);
    int refused = 0;
    for (int trial = 0; trial < 400;) {
        QByteArray bytes = whole;
        char& byte = bytes[static_cast<qsizetype>(random() % bytes.size())];
        if (byte == 0) {
            continue; // most of a small file is unused
        }
        ++trial;
        byte = static_cast<char>(byte ^ (1 << (random() % 8)));
        const auto read = readCampaignFile(folder.write("campaign.muster", bytes));
        EXPECT_TRUE(!read || recordsOf(*read) == original) << trial;
        EXPECT_TRUE(bytesOf(path) == bytes) << trial;
        refused += read ? 0 : 1;
    }
    EXPECT_GT(refused, 100);
}

TEST_F(Format1, ALostOrAlteredRowIsDamage) {
    for (const QString statement :
         {"DELETE FROM score WHERE points = 125", "UPDATE score SET action = action || 'x'",
          "UPDATE node SET strength = 1", "DELETE FROM correction", "DELETE FROM seal", "DROP TABLE log"}) {
        runSql(copyOfFormat1(folder), {statement});
        expectRefused("damaged");
    }
}

TEST_F(Format1, NonsenseIsDamageEvenUnderAGoodDigest) {
    for (const QString statement :
         {"UPDATE node SET parent = id WHERE kind = 'formation'", "UPDATE node SET kind = 'fleet'",
          "UPDATE score SET time = 5000 WHERE time > 0", "UPDATE score SET date = date + 9000000",
          "UPDATE score SET repeat = repeat + (1 << 40)", "UPDATE ruleset SET toml = '['",
          "UPDATE log SET parts = '[]'", "DELETE FROM campaign"}) {
        copyOfFormat1(folder);
        forge({statement});
        expectRefused("damaged");
    }
}

TEST_F(Format1, ADamagedUndoStepIsNamedAndNotApplied) {
    runSql(path, {"UPDATE step SET change = substr(change, 1, length(change) - 3)"});
    const auto document = must(Document::open(path));
    EXPECT_THAT(messageOf(document->undo()), says("damaged"));
    EXPECT_THAT(messageOf(document->verify()), says("damaged"));
    EXPECT_TRUE(recordsOf(must(readCampaignFile(path))) == original);
}

TEST_F(Format1, OtherFilesAreNamedForWhatTheyAre) {
    runSql(path, {"PRAGMA user_version = 99"});
    expectRefused("format 99, from a newer Muster");
    runSql(path, {"PRAGMA application_id = 0", "PRAGMA journal_mode = WAL"});
    expectRefused("not a Muster campaign");
    folder.write("campaign.muster", QByteArray("side,unit\n").repeated(50));
    expectRefused("not a Muster campaign");
    EXPECT_THAT(messageOf(Document::open(folder.path())), says("a folder"));
    EXPECT_THAT(messageOf(Document::open(folder.path("absent.muster"))), says("no such file"));
    EXPECT_FALSE(QFile::exists(folder.path("absent.muster")));
}

/// No format is older than 1, so these make up a format 0, which kept scores in another table, in
/// thousandths.
class Migrating : public Format1 {
protected:
    void SetUp() override {
        forge({"CREATE TABLE mark AS SELECT node, date, time, action, battle, repeat, points * 10 AS mills "
               "FROM score",
               "DELETE FROM score", "PRAGMA user_version = 0"});
        older = bytesOf(path);
    }

    Outcome<Records> read(FileAccess access) const {
        Records records;
        const auto work = [&](Database& database) {
            return readCampaign(database).map(
                [&](const Campaign& campaign) { records = recordsOf(campaign); });
        };
        return withCampaignFile(path, access, work, {migration}).map([&] { return records; });
    }

    Migration migration{
        0,
        {"INSERT INTO score SELECT node, date, time, action, battle, repeat, mills / 10 FROM mark",
         "DROP TABLE mark"}};
    QByteArray older;
};

TEST_F(Migrating, ReadingAnOlderFileDoesNotChangeIt) {
    EXPECT_TRUE(must(read(FileAccess::Read)) == original);
    EXPECT_TRUE(bytesOf(path) == older);
    EXPECT_EQ(namesIn(folder.path()), QStringList{"campaign.muster"});
}

TEST_F(Migrating, WritingBacksItUpOnceAndBringsItUpToDate) {
    EXPECT_TRUE(must(read(FileAccess::Write)) == original);
    const auto document = must(Document::open(path));
    EXPECT_EQ(document->undoName(), "");
    must(document->apply([](Campaign& campaign) { return renameCampaign(campaign, "Migrated"); }));
    must(document->verify());

    const auto backups = backupsOf(path);
    ASSERT_EQ(backups.size(), 1);
    EXPECT_EQ(backups.front().day, january(16));
    path = backups.front().path;
    EXPECT_EQ(must(formatOf(*must(Database::open(path)))), 0);
    EXPECT_TRUE(must(read(FileAccess::Read)) == original);
}

TEST_F(Migrating, OneThatFailsOrLeavesNonsenseChangesNothing) {
    const QStringList sound = migration.statements;
    for (const QString bad :
         {"DROP TABLE absent", "DELETE FROM node WHERE kind = 'side'", "DELETE FROM ruleset"}) {
        migration.statements = sound + QStringList{bad};
        EXPECT_FALSE(read(FileAccess::Write));
        EXPECT_TRUE(bytesOf(path) == older);
    }
    EXPECT_THAT(messageOf(Document::open(path)), says("damaged"));
}

TEST_F(Migrating, DamageIsNotCarriedOverUnderANewDigest) {
    runSql(path, {"UPDATE mark SET mills = 0"});
    EXPECT_THAT(messageOf(read(FileAccess::Write)), says("campaign.muster: The file is damaged"));
}

} // namespace
} // namespace muster::test
