#include "core/campaign/battles/battle_end.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/campaign_edits.h"
#include "core/campaign/checks.h"
#include "core/campaign/consistency.h"
#include "core/campaign/evening.h"
#include "core/campaign/journal/journal.h"
#include "core/campaign/officers/fates.h"
#include "core/campaign/officers/officer_edits.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/past.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/scores/results.h"
#include "core/campaign/scores/trends.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/rules/refusal.h"
#include "core/wording/chronicle.h"
#include "tests/support/campaigns.h"

namespace muster::test {
namespace {

class Journal : public testing::Test {
protected:
    Journal() {
        addFormation(campaign, "Blue", "Brigade");
        addUnit(campaign, "Brigade", "Foot");
        addUnit(campaign, "Brigade", "Guns", {.strength = 80});
        addUnit(campaign, "Blue", "Militia", {.strength = 200});
        addUnit(campaign, "Grey", "Rangers");
    }

    NodeId id(const QString& name) const { return idOf(campaign, name); }
    JournalId write(const std::string& text, Readers readers = Readers::gameMaster(), int day = 14) {
        return must(addJournalEntry(campaign, {.date = january(day), .readers = readers, .text = text}));
    }
    QString story(Audience audience) const {
        QStringList lines;
        for (const Happening& one : chronicleOf(View(campaign, audience))) {
            lines << formatted("%1 %2", one.date.calendar().day, one.text);
        }
        return lines.join('|');
    }

    /// A little of everything befalls Blue.
    void playAWeek() {
        const OfficerId colonel = must(addOfficer(campaign, {"Col. Foot", id("Foot")}));
        score(campaign, "Foot", january(14), "20");
        must(recordResults(campaign, {january(15), "Ford"}, {{id("Foot"), {.losses = {{"wounded", 100}}}}}));
        must(recordFall(campaign, {.officer = colonel, .date = january(15), .roll = 7}));
        must(recordReinforcement(campaign, {.node = id("Guns"), .date = january(16)}, 5));
        must(transferNodes(campaign, {id("Militia")}, id("Brigade"), january(16)));
        must(changeCommander(campaign, id("Brigade"), "Hill", january(17)));
        must(mergeUnit(campaign, id("Militia"), id("Foot"), january(18)));
        must(alterNode(campaign, addUnit(campaign, "Brigade", "Horse"),
                       [](Node& node) { node.joins = january(19); }));
        must(captureUnit(campaign, id("Guns"), id("Grey"), january(20)));
        must(runEvening(campaign, {january(20)}));
    }

    Campaign campaign = emptyCampaign();
};

TEST_F(Journal, EachAudienceReadsOnlyWhatWasWrittenForIt) {
    write("mine");
    write("blue", Readers::ofSide(id("Blue")));
    write("all", Readers::all());
    EXPECT_EQ(story(Audience::gameMaster()), "14 mine|14 blue|14 all");
    EXPECT_EQ(story(Audience::ofSide(id("Blue")).withoutQuality()), "14 blue|14 all");
    EXPECT_EQ(story(Audience::ofSide(id("Grey"))), "14 all");
    EXPECT_EQ(story(Audience::table()), "14 all");
}

TEST_F(Journal, ABadEntryIsRefusedAndChangesNothing) {
    const auto causeFor = [&](const JournalEntry& entry) {
        return causeOf(addJournalEntry(campaign, entry));
    };
    const Date day = january(14);
    EXPECT_EQ(causeFor({.date = day, .text = " \n"}), Cause::EmptyJournalEntry);
    EXPECT_EQ(causeFor({.date = day, .text = "a\x01"}), Cause::ControlCharacter);
    EXPECT_EQ(causeFor({.date = day, .text = std::string(maxNotesLength + 1, 'a')}), Cause::TextTooLong);
    EXPECT_EQ(causeFor({.date = january(1), .text = "a"}), Cause::BeforeCampaign);
    EXPECT_EQ(causeFor({.date = day, .readers = Readers::ofSide(id("Foot")), .text = "a"}),
              Cause::ReadersNotASide);
    EXPECT_EQ(causeOf(removeJournalEntry(campaign, JournalId{1})), Cause::UnknownJournalEntry);
    EXPECT_TRUE(journalOf(campaign).empty());
}

TEST_F(Journal, LinesEndInOneWayAndTheEndsAreTrimmed) {
    write("\n One\r\n\r\nTwo\rThree \r\n");
    EXPECT_EQ(journalOf(campaign).at(0)->text, "One\n\nTwo\nThree");
}

TEST_F(Journal, ADeletedSidesEntriesBecomeTheGameMastersAlone) {
    write("blue", Readers::ofSide(id("Blue")));
    must(deleteNodes(campaign, {id("Blue")}));
    EXPECT_EQ(journalOf(campaign).at(0)->readers, Readers::gameMaster());
    EXPECT_TRUE(isWellFormed(campaign));
}

TEST_F(Journal, AnEntryOutlastsALaterStartAndCanStillBeChanged) {
    const JournalId first = write("early");
    must(moveStart(campaign, january(20)));
    must(updateJournalEntry(campaign, {.id = first, .date = january(14), .text = "prologue"}));
    EXPECT_TRUE(isWellFormed(campaign));
    EXPECT_EQ(story(Audience::gameMaster()), "14 prologue");
}

TEST_F(Journal, AClosedDayAsItStoodHasNoLaterEntry) {
    write("then");
    write("later", Readers::all(), 15);
    must(runEvening(campaign));
    EXPECT_EQ(journalOf(asItStood(campaign, january(14))).size(), 1);
}

TEST_F(Journal, TheChronicleTellsEachKindOfEventOnItsDay) {
    playAWeek();
    EXPECT_EQ(story(Audience::gameMaster()),
              "14 Foot rises to Good|15 Ford: 100 men lost|15 Col. Foot is severely wounded|"
              "15 Foot is left without a commander|16 Guns is reinforced by 5 men|"
              "16 Militia is transferred to Brigade|17 Hill takes command of Brigade|"
              "18 Militia is merged into Foot with 200 men|19 Horse joins Brigade with 500 men|"
              "20 Guns is captured by Grey");
    EXPECT_EQ(chronicleOf(View(campaign, Audience::gameMaster()), january(17), january(18)).size(), 2);
}

TEST_F(Journal, AnotherSideLearnsOnlyOfItsPrizeAndThePublicOfNothing) {
    playAWeek();
    EXPECT_EQ(story(Audience::ofSide(id("Grey"))), "20 Guns joins Grey with 85 men");
    EXPECT_EQ(story(Audience::table()), "");
    EXPECT_FALSE(story(Audience::ofSide(id("Blue")).withoutQuality()).contains("rises"));
}

TEST_F(Journal, WhatIsOnlyPlannedHasNotHappened) {
    score(campaign, "Foot", january(14), "20");
    must(transferNodes(campaign, {id("Militia")}, id("Brigade"), january(16)));
    EXPECT_EQ(story(Audience::gameMaster()), "");
}

TEST_F(Journal, EveryoneLearnsABattlesNameAndVerdictOnceItHasEnded) {
    const BattleId battle = must(startBattle(campaign, {.name = "Mill"}));
    EXPECT_EQ(story(Audience::gameMaster()), "14 Mill: move 1, still open");
    EXPECT_EQ(story(Audience::table()), "");
    must(endBattle(campaign, battle, {}, {}, {.winner = id("Grey")}));
    EXPECT_EQ(story(Audience::table()), "14 Mill: Grey victory");
}

TEST_F(Journal, StrengthByDayAgreesWithEachEveningsTotals) {
    playAWeek();
    must(runEvening(campaign, {january(14) + 60}));
    for (const NodeId side : campaign.roster.sides()) {
        const std::vector<StrengthStep> steps = strengthByDay(campaign, side);
        for (Date day = january(14); day < campaign.today(); day = day + 1) {
            const auto step = std::prev(std::ranges::upper_bound(steps, day, {}, &StrengthStep::day));
            EXPECT_EQ(step->men, totalsOf(campaign, side, day).men) << day - january(14);
        }
    }
}

} // namespace
} // namespace muster::test
