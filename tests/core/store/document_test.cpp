#include "core/campaign/campaign_edits.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/rules/refusal.h"
#include "core/store/undo_history.h"
#include "tests/core/store/files.h"
#include "tests/support/program.h"

#include <QProcess>

namespace muster::test {
namespace {

using Editing = CampaignFileTest;
using Sharing = CampaignFileTest;

TEST_F(Editing, AnEditIsInTheFileAtOnceAndTheFileStandsAlone) {
    must(scoreOn(*document, 15, "2.5"));
    EXPECT_EQ(standing(onDisk(), "Ashby").pending, points("2.5"));
    EXPECT_EQ(namesIn(folder.path()), QStringList{"campaign.muster"});
}

TEST_F(Editing, ARefusalOrAnEditThatChangesNothingWritesNothing) {
    must(scoreOn(*document, 15));
    const QByteArray before = bytesOf(path);
    EXPECT_EQ(causeOf(scoreOn(*document, 1)), Cause::BeforeCampaign);
    EXPECT_FALSE(must(scoreOn(*document, 15)).changed);
    EXPECT_EQ(bytesOf(path), before);
}

TEST_F(Editing, AnEditThatWouldKeepTheFileFromOpeningIsRefused) {
    const auto loop = document->apply("edit", [](Campaign& campaign) {
        Node unit = campaign.roster.at(idOf(campaign, "Ashby"));
        unit.parent = unit.id;
        campaign.roster.put(unit);
        return Status();
    });
    EXPECT_THAT(messageOf(loop), says("unusable"));
    const auto pastTheCalendar = document->apply("edit", [](Campaign& campaign) {
        campaign.records<Score>().put(
            {.node = idOf(campaign, "Ashby"), .date = Date::fromDayNumber(99'000'000)});
        return Status();
    });
    EXPECT_THAT(messageOf(pastTheCalendar), says("could not be read back"));
    EXPECT_EQ(onDisk(), withAshby());
}

TEST_F(Editing, NoTextCanMakeTheFileLookDamaged) {
    using namespace std::string_literals;
    for (const std::string& text : {"\uFEFF\uFEFF\uFEFFa"s, "\uFFFEa\uFFFF"s, "a\0b"s, "\xFF\xC3"s, "\uFEFF"s,
                                    "1,2'\"%1;"s, "\U0001F40E jägers"s}) {
        must(document->apply("edit", [&](Campaign& campaign) {
            Node unit = campaign.roster.at(idOf(campaign, "Ashby"));
            unit.notes = text;
            campaign.roster.put(unit);
            campaign.records<Score>().clear(unit.id);
            campaign.records<Score>().put({.node = unit.id, .date = january(15), .action = text});
            campaign.records<Score>().put({.node = unit.id, .date = january(16)});
            return Status();
        }));
        EXPECT_EQ(messageOf(Document::open(path)), "succeeded") << text;
    }
    EXPECT_EQ(onDisk(), document->campaign());
}

TEST_F(Editing, ScoresAtTheLimitsOfDateAndPointsComeBackAsTheyWere) {
    Campaign campaign = withAshby();
    for (const Date day :
         {*Date::from({-Date::maxYear, 1, 1}), Date(), Date() - 1, *Date::from({Date::maxYear, 12, 30})}) {
        for (const Points figure : {-maxPoints, points("-0.01"), Points(), maxPoints}) {
            campaign.records<Score>().add({.node = idOf(campaign, "Ashby"), .date = day, .points = figure});
        }
    }
    EXPECT_EQ(folder.create(campaign, "limits.muster")->campaign(), campaign);
}

TEST_F(Editing, AnyFileNameWillDo) {
    const auto odd = folder.create(withAshby(), "50% #1 é & ;mode=ro [a].muster");
    must(scoreOn(*odd, 15));
    EXPECT_EQ(must(Document::open(odd->path()))->campaign(), odd->campaign());
}

TEST_F(Editing, CreateNeverOverwritesAndLeavesNothingIfItFails) {
    const QByteArray before = bytesOf(path);
    EXPECT_THAT(messageOf(Document::create(path, emptyCampaign())), says("already exists"));
    EXPECT_THAT(messageOf(Document::create(folder.path("no/such.muster"), emptyCampaign())),
                says("cannot be made"));
    EXPECT_FALSE(Document::create(folder.path("blank.muster"), Campaign()));
    EXPECT_EQ(bytesOf(path), before);
    EXPECT_EQ(namesIn(folder.path()), QStringList{"campaign.muster"});
}

TEST_F(Editing, UndoAndRedoOutliveTheProgramAndANewEditEndsRedo) {
    must(scoreOn(*document, 15));
    must(must(Document::open(path))->undo());
    const auto reopened = must(Document::open(path));
    EXPECT_EQ(reopened->campaign(), withAshby());
    EXPECT_EQ(reopened->redoName(), "score for Ashby");
    must(scoreOn(*reopened, 16));
    EXPECT_THAT(messageOf(reopened->redo()), says("nothing to redo"));
}

TEST_F(Editing, OnlyTheLatestStepsAreKept) {
    const QTemporaryDir quick = folderInMemory();
    path = quick.filePath("campaign.muster");
    document = must(Document::create(path, withAshby()));
    for (int step = 1; step <= mostUndoSteps + 5; ++step) {
        must(scoreOn(*document, 15, toQt(step)));
    }
    while (document->undo()) {
    }
    EXPECT_EQ(standing(onDisk(), "Ashby").pending, points("5"));
}

TEST_F(Editing, StepsPastTheLimitInBytesAreForgotten) {
    must(scoreOn(*document, 15));
    runSql(path, {formatted("UPDATE step SET change = zeroblob(%1)", mostUndoBytes)});
    must(scoreOn(*document, 16));
    must(document->undo());
    EXPECT_THAT(messageOf(document->undo()), says("nothing to undo"));
}

TEST_F(Editing, AnEditCannotBeginInsideAnother) {
    must(document->apply("edit", [&](Campaign& campaign) {
        EXPECT_TRUE(document->refresh());
        EXPECT_THAT(messageOf(scoreOn(*document, 15)), says("still being stored"));
        return renameCampaign(campaign, "Outer");
    }));
    EXPECT_EQ(onDisk().settings.name, "Outer");
}

TEST_F(Sharing, TwoWindowsKeepEachOthersEditsAndViewsAreToldOfBoth) {
    Campaign followed = document->campaign();
    QObject::connect(document.get(), &Document::changed,
                     [&](const Change& change) { applyChange(followed, change); });
    const auto other = must(Document::open(path));
    must(scoreOn(*other, 15, "1"));
    must(scoreOn(*document, 16, "2"));
    must(scoreOn(*other, 17, "4"));
    must(document->refresh());
    EXPECT_EQ(standing(document->campaign(), "Ashby").pending, points("7"));
    EXPECT_EQ(followed, onDisk());
}

TEST_F(Sharing, AnEditIsJudgedAgainstWhatTheOtherHasStored) {
    const NodeId ashby = idOf(document->campaign(), "Ashby");
    must(must(Document::open(path))->apply("deletion of Ashby", [&](Campaign& campaign) {
        return deleteNodes(campaign, {ashby});
    }));
    const auto renamed = document->apply("edit", [&](Campaign& campaign) {
        return alterNode(campaign, ashby, [](Node& node) { node.name = "Late"; });
    });
    EXPECT_EQ(causeOf(renamed), Cause::UnknownNode);
    EXPECT_EQ(document->campaign().roster.find(ashby), nullptr);
    EXPECT_EQ(document->undoName(), "deletion of Ashby");
}

TEST_F(Sharing, AWindowAndCommandsThatRaceLoseNothing) {
    std::array<QProcess, 6> commands;
    for (std::size_t i = 0; i < commands.size(); ++i) {
        commands[i].start(cliPath(),
                          {"score", path, "Ashby", "1", "--date", "1862-01-15", "--action", toQt(i)});
    }
    for (int day = 16; day <= 31; ++day) {
        must(scoreOn(*document, day));
    }
    for (QProcess& command : commands) {
        command.waitForFinished(-1);
        EXPECT_EQ(command.exitCode(), 0) << command.readAllStandardError().toStdString();
    }
    must(document->verify());
    EXPECT_EQ(standing(document->campaign(), "Ashby").pending, points("22"));
}

TEST_F(Sharing, AFileSyncedOverThisOneIsTakenInThoughItHadAsManyEdits) {
    const auto laptop = must(Document::open(folder.write("laptop.muster", bytesOf(path))));
    must(scoreOn(*document, 15, "1"));
    must(scoreOn(*laptop, 16, "2"));
    folder.write("campaign.muster", bytesOf(laptop->path()));
    must(scoreOn(*document, 17, "4"));
    EXPECT_EQ(standing(onDisk(), "Ashby").pending, points("6"));

    QFile::remove(path);
    QFile::rename(laptop->path(), path);
    must(scoreOn(*document, 18, "8"));
    EXPECT_EQ(standing(onDisk(), "Ashby").pending, points("10"));
    must(document->verify());
}

} // namespace
} // namespace muster::test
