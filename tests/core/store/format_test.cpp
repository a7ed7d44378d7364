#include "core/campaign/battles/battle_correction.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/battles/lost_efficiency.h"
#include "core/campaign/campaign_edits.h"
#include "core/campaign/officers/fates.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/strength/strength.h"
#include "core/store/backups.h"
#include "core/store/campaign_file.h"
#include "core/store/file_checks.h"
#include "core/store/rows.h"
#include "tests/core/store/files.h"
#include "tests/support/program.h"

#include <QScopeGuard>

namespace muster::test {
namespace {

int formatOfFile(const QString& path) {
    return must(formatOf(*must(Database::open(path))));
}

QString tablesOf(const QString& path) {
    return must(must(Database::open(path))->value("SELECT group_concat(sql, ';') FROM sqlite_schema"))
        .toString()
        .simplified();
}

class Format1 : public testing::Test {
protected:
    static Outcome<Applied> rename(Document& document, const std::string& name) {
        return document.apply("edit", [&](Campaign& campaign) { return renameCampaign(campaign, name); });
    }

    Folder folder;
    QString path = copyOfFormat(1, folder);
    QByteArray older = bytesOf(path);
    Records original = recordsOf(must(readCampaignFile(path)));
};

TEST_F(Format1, TheKeptFileHoldsEveryKindOfEventAndIsWhole) {
    std::set<EventKind> kinds;
    for (const LogEntry& entry : original.of<LogEntry>()) {
        kinds.insert(entry.event.kind);
    }
    EXPECT_EQ(kinds.size(), 11);
    EXPECT_FALSE(original.of<Correction>().empty());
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
    EXPECT_EQ(efficiencyLost(campaign, line.id, january(16), january(15)), 1);
    EXPECT_EQ(efficiencyLost(campaign, line.id, january(16), january(16)), 0);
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

TEST_F(Format1, OnlyAnEditThatChangesSomethingRewritesIt) {
    const auto document = must(Document::open(path));
    must(document->verify());
    EXPECT_FALSE(rename(*document, ""));
    EXPECT_FALSE(must(rename(*document, "Format 1")).changed);
    EXPECT_EQ(document->undoName(), "");
    EXPECT_THAT(messageOf(document->undo()), says("older Muster"));
    EXPECT_TRUE(bytesOf(path) == older);
    EXPECT_EQ(namesIn(folder.path()), QStringList{"campaign.muster"});
}

TEST_F(Format1, ItIsConvertedOnceAndNotAtEachLook) {
    const auto document = must(Document::open(path));
    // With nowhere to put a temporary copy, a second conversion would fail.
    const std::array<const char*, 3> variables{"TMPDIR", "TMP", "TEMP"};
    const QByteArray temporary = QFile::encodeName(QDir::toNativeSeparators(QDir::tempPath()));
    const auto pointAt = [&](const QByteArray& place) {
        for (const char* variable : variables) {
            qputenv(variable, place);
        }
    };
    const auto putBack = qScopeGuard([&] { pointAt(temporary); });
    pointAt(QFile::encodeName(path));
    ASSERT_THAT(messageOf(Document::open(path)), says("temporary copy"));
    EXPECT_EQ(messageOf(document->refresh()), "succeeded");
}

TEST_F(Format1, TheFirstEditBacksItUpOnceWithItsHistoryAndBringsItUpToDate) {
    const auto document = must(Document::open(path));
    document->backUpAtNextEdit();
    must(rename(*document, "Migrated"));
    EXPECT_EQ(formatOfFile(path), fileFormat);
    must(document->verify());
    must(document->undo());
    EXPECT_THAT(messageOf(document->undo()), says("nothing to undo"));
    EXPECT_TRUE(recordsOf(must(readCampaignFile(path))) == original);

    const auto backups = backupsOf(path);
    ASSERT_EQ(backups.size(), 1);
    EXPECT_EQ(backups.front().day, january(16));
    EXPECT_EQ(formatOfFile(backups.front().path), 1);
    EXPECT_TRUE(recordsOf(must(readCampaignFile(backups.front().path))) == original);
    const auto steps = [](const QString& file) {
        return must(must(Database::open(file))->value("SELECT count(*) FROM step")).toInt();
    };
    EXPECT_EQ(steps(backups.front().path), steps(folder.write("older.muster", older)));
}

TEST_F(Format1, AnImportAsItsFirstEditStillTakesOneBackup) {
    cliJson(
        {"import", "scores", path, folder.write("scores.csv", "date,unit,score\n1862-01-17,5e Ligne,2\n")});
    EXPECT_EQ(backupsOf(path).size(), 1);
}

TEST_F(Format1, AFirstEditThatFailsLeavesItInItsOwnFormat) {
    const auto document = must(Document::open(path));
    Progress cancelled;
    cancelled.cancel();
    EXPECT_FALSE(document->apply("edit", [](Campaign& campaign) { return renameCampaign(campaign, "Never"); },
                                 {.progress = &cancelled}));
    EXPECT_TRUE(bytesOf(path) == older);
    EXPECT_TRUE(backupsOf(path).empty());
}

TEST_F(Format1, AnotherProgramMayConvertItWhileItIsOpen) {
    const auto document = must(Document::open(path));
    bool replaced = false;
    QObject::connect(document.get(), &Document::replaced, [&] { replaced = true; });
    must(rename(*must(Document::open(path)), "Elsewhere"));
    must(document->undo());
    EXPECT_TRUE(recordsOf(document->campaign()) == original);
    EXPECT_FALSE(replaced);
}

TEST_F(Format1, ItsStepStillMakesItsTablesAndConvertingGivesThoseOfANewFile) {
    const QString first = folder.write("first.muster", {});
    must(createTables(*must(Database::open(first)), 1));
    EXPECT_EQ(tablesOf(first), tablesOf(path));
    must(rename(*must(Document::open(path)), "Migrated"));
    EXPECT_EQ(tablesOf(folder.create(emptyCampaign(), "new.muster")->path()), tablesOf(path));
}

TEST(Format2, TheKeptFileIsWholeAndStillMeansWhatItDid) {
    const Folder folder;
    const auto document = must(Document::open(copyOfFormat(2, folder)));
    must(document->verify());
    const Campaign& campaign = document->campaign();
    EXPECT_EQ(campaign.today(), january(17));
    EXPECT_EQ(campaign.roster.at(idOf(campaign, "Fusiliers")).commander, "Hiller");
    EXPECT_EQ(campaign.roster.at(idOf(campaign, "Fusiliers")).parent, idOf(campaign, "I Corps"));
    EXPECT_TRUE(campaign.allBattles().back()->heading.ending.published);
    const Records records = recordsOf(campaign);
    EXPECT_EQ(records.of<OwnColumn>().size(), 2);
    EXPECT_EQ(records.of<Spending>().size(), 1);
    EXPECT_EQ(records.of<Merger>().size(), 1);
    EXPECT_EQ(records.of<Officer>().at(0).name, "Bülow");
    EXPECT_EQ(records.of<OfficerRoll>().size(), 1);
    EXPECT_EQ(records.of<FateEntry>().size(), 1);
    EXPECT_EQ(records.of<JournalEntry>(),
              (std::vector<JournalEntry>{
                  {JournalId{1}, january(17), Readers::gameMaster(), "Two\nlines"},
                  {JournalId{2}, january(15), Readers::ofSide(idOf(campaign, "Grey")), "Bülow is near."},
                  {JournalId{3}, january(17), Readers::all(), "Rain."}}));
}

TEST(Format3, TheKeptFileIsWholeAndStillMeansWhatItDid) {
    const Folder folder;
    const auto document = must(Document::open(copyOfFormat(3, folder)));
    must(document->verify());
    const Campaign& campaign = document->campaign();
    EXPECT_EQ(parentOn(campaign, idOf(campaign, "Elm"), january(14)), idOf(campaign, "Alpha"));
    EXPECT_EQ(standing(campaign, "Birch").strength, 500 - 10 - 49);
    EXPECT_EQ(campaign.roster.at(idOf(campaign, "Ash")).menPerStand, 100);
    const Battle& battle = *campaign.allBattles().back();
    EXPECT_TRUE(battle.conditionOf(idOf(campaign, "Yew")).reserve);
    EXPECT_EQ(battle.log.back().event.kind, EventKind::Shooting);
    const Records records = recordsOf(campaign);
    EXPECT_EQ(records.of<Capture>().size(), 1);
    EXPECT_EQ(std::ranges::count(records.of<Spending>(), true, &Spending::refills), 1);
    EXPECT_TRUE(records.of<ActionEnding>().at(0).ending.published);
    EXPECT_EQ(records.of<JournalEntry>().at(0).readers.player, records.of<Player>().at(0).id);
}

class ReorganisedInFormat2 : public testing::Test {
protected:
    NodeId id(const QString& name) const { return idOf(campaign, name); }

    Folder folder;
    std::unique_ptr<Document> document =
        must(Document::open(folder.write("old.muster", bytesOf(FIXTURES "/format-2-reorganised.muster"))));
    Campaign campaign = document->campaign();
};

TEST_F(ReorganisedInFormat2, ItsTransfersAndCommandersHoldOnTheSameDays) {
    must(document->verify());
    for (const auto& [day, formation, commander] :
         {std::tuple(14, "Alpha", "Old"), {15, "Bravo", "New"}, {19, "Bravo", "New"}, {20, "Alpha", "New"}}) {
        EXPECT_EQ(parentOn(campaign, id("Birch"), january(day)), id(formation)) << day;
        EXPECT_EQ(commanderOn(campaign, id("Oak"), january(day)), commander) << day;
    }
}

TEST_F(ReorganisedInFormat2, AVacancyFollowsFromTheFallAgain) {
    EXPECT_EQ(campaign.roster.at(id("Ash")).commander, "");
    must(strikeFateEntry(campaign, holderOn(campaign, id("Ash"), january(15)), january(16)));
    EXPECT_EQ(campaign.roster.at(id("Ash")).commander, "Able");
}

TEST_F(ReorganisedInFormat2, ACaptureIsARecordAndNoProseStandsForAFact) {
    EXPECT_EQ(campaign.records<Capture>().all(), (std::vector<Capture>{{id("G1"), january(16), id("B6")}}));
    EXPECT_EQ(campaign.roster.at(id("G1")).leavingReason + campaign.roster.at(id("Elm")).leavingReason, "");
}

TEST_F(ReorganisedInFormat2, ALossThatOnlyTheMergerMadePossibleIsShared) {
    EXPECT_EQ(standing(campaign, "Oak").strength, 100 + 600 - 300);
    EXPECT_EQ(lossesOn(campaign, id("Elm"), january(16)), 200);
}

TEST_F(ReorganisedInFormat2, ItsOpenBattleIsCorrectedFromWhatWasAsked) {
    const BattleId battle = must(soleOpenBattle(campaign));
    must(correctLine(campaign, battle, 0, {EventKind::Casualties, {{.unit = id("Ash"), .casualties = 10}}}));
    EXPECT_EQ(campaign.battles.find(battle)->conditionOf(id("Ash")).strength, 490);
    EXPECT_EQ(campaign.battles.find(battle)->conditionOf(id("Picket")).strength, 100);
}

TEST(PresentFormat, EachKindOfRecordHasTheColumnsOfItsTableAndNoTableLacksAKind) {
    const Folder folder;
    std::map<QString, QStringList> inFile;
    for (const TableShape& shape :
         must(shapesInFile(*must(Database::open(folder.create(emptyCampaign())->path())), fileFormat))) {
        inFile[shape.name] = shape.columns;
    }
    std::map<QString, QStringList> inRecords;
    RecordKinds::forEach(
        [&]<class Record>() { inRecords[Rows<Record>::shape().name] = Rows<Record>::shape().columns; });
    EXPECT_EQ(inRecords, inFile);
}

TEST(PresentFormat, SwitchesAndColoursAreStored) {
    Campaign campaign = emptyCampaign();
    campaign.settings.qualityOff = true;
    campaign.settings.tabletopOff = true;
    Node side = campaign.roster.at(idOf(campaign, "Blue"));
    side.colour = "#123456";
    campaign.roster.put(side);
    EXPECT_EQ(Folder().create(campaign)->campaign(), campaign);
}

} // namespace
} // namespace muster::test
