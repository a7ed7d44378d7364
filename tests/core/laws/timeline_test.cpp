#include "core/campaign/battles/battle_correction.h"
#include "core/campaign/battles/battle_spending.h"
#include "core/campaign/journal/journal.h"
#include "core/campaign/officers/careers.h"
#include "core/campaign/officers/fates.h"
#include "core/campaign/officers/officer_edits.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/past.h"
#include "core/campaign/players/players.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/roster/transfers.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/strength/reconciliation.h"
#include "core/campaign/unit_record.h"
#include "core/parsing/officer_text.h"
#include "core/reports/subject.h"
#include "core/reports/writers/writers.h"
#include "core/rules/refusal.h"
#include "core/wording/chronicle.h"
#include "core/wording/explanations.h"
#include "tests/core/campaign/campaign_fixture.h"
#include "tests/support/own_columns.h"

namespace muster::test {

namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

/// The examples of "Time" in the rules. Their 1st is the campaign's first day.
class Timeline : public CampaignFixture {
protected:
    static Date the(int day) { return january(13 + day); }
    void closeThe(int day) { close(13 + day); }

    NodeId regiment(const QString& formation, const QString& name) {
        return addUnit(campaign, formation, name, {.strength = 600});
    }
    void lose(NodeId id, Men men, int day, const std::string& kind = "killed", const std::string& note = {}) {
        const Campaign before = campaign;
        must(recordLoss(campaign, {.node = id, .date = the(day), .note = note, .kind = kind}, men));
        noteStrengthCorrections(before, campaign);
    }
    NodeId surprise(int day) {
        const NodeId ghost = regiment("Bravo", "Ghost");
        alter(ghost, [&](Node& node) {
            node.joins = the(day);
            node.surprise = true;
        });
        return ghost;
    }
    void fall(OfficerId id, const QString& fate, int day) {
        must(recordFall(campaign, {id, the(day), {}, must(parseFate(campaign.rules.officers, fate))}));
    }
    QStringList journal(Audience reader = Audience::gameMaster()) const {
        QStringList lines;
        for (const Happening& happening : chronicleOf(View(campaign, reader))) {
            lines << formatted("%1 %2", happening.date - the(0), happening.text);
        }
        return lines;
    }
    QString report(int day) const {
        return reports::writePlainText(
            must(reports::reportOf(campaign, reports::Period{the(day), the(day)}, Audience::ofSide(blue))));
    }

    template <class Line>
    Line lineOf(NodeId id) const {
        const std::vector<RecordLine> record = recordOf(campaign, id);
        return std::get<Line>(*std::ranges::find_if(
            record, [](const RecordLine& line) { return std::holds_alternative<Line>(line); }));
    }
    template <class Line>
    Status redate(NodeId id, int day) {
        Line moved = lineOf<Line>(id);
        moved.date = the(day);
        return amendRecord(campaign, id, {{lineOf<Line>(id), moved}});
    }

    NodeId blue = idOf(campaign, "Blue");
    NodeId alpha = addFormation(campaign, "Blue", "Alpha");
    NodeId bravo = addFormation(campaign, "Blue", "Bravo");
    NodeId ash = regiment("Alpha", "Ash");
    NodeId birch = regiment("Alpha", "Birch");
    NodeId oak = regiment("Bravo", "Oak");
    NodeId cod = regiment("Grey", "Cod");
};

TEST_F(Timeline, Example1APrizeHasTheMenThatItsUnitHadOnTheDay) {
    const NodeId prize = must(captureUnit(campaign, cod, blue, the(3)));
    closeThe(3);
    lose(cod, 200, 2);
    EXPECT_EQ(of(prize).strength, 400);
}

TEST_F(Timeline, Example2BothHalvesOfACaptureMoveTogether) {
    const NodeId prize = must(captureUnit(campaign, cod, blue, the(2)));
    alter(cod, [](Node& node) { node.leaves = the(4); });
    EXPECT_EQ(campaign.firstDay(prize), the(4));
    alter(cod, [](Node& node) { node.leaves.reset(); });
    EXPECT_EQ(campaign.roster.find(prize), nullptr);
}

TEST_F(Timeline, Example3ARenamedPrizeWasStillCaptured) {
    alter(must(captureUnit(campaign, cod, blue, the(2))), [](Node& node) { node.name = "Trophy"; });
    closeThe(2);
    EXPECT_THAT(journal(), ElementsAre("2 Cod is captured by Blue"));
}

TEST_F(Timeline, Example4ALossWaitsForItsDate) {
    lose(oak, 500, 5);
    start();
    EXPECT_EQ(of(oak).strength, 600);
    EXPECT_EQ(condition(oak).strength, 600);
}

TEST_F(Timeline, Example5ABattleBelongsToItsDate) {
    const ColumnId shot = must(addOwnColumn(campaign, ammunition()));
    closeThe(3);
    battleId = must(startBattle(campaign, {.name = "Ford", .date = the(2)}));
    fight(ash, 6, cod, 4);
    ASSERT_EQ(condition(cod).efficiency, Efficiency{2});
    must(spendInBattle(campaign, battleId, ash, shot, 2));
    end();
    EXPECT_EQ(of(cod).efficiency, Efficiency{3});
    EXPECT_EQ(lineOf<Spending>(ash).date, the(2));
}

TEST_F(Timeline, Example6ADeadMansVacancyUnseatsNobody) {
    fall(must(addOfficer(campaign, {"Able", ash})), "killed", 3);
    must(addOfficer(campaign, {"Baker", ash, the(2)}));
    closeThe(4);
    EXPECT_EQ(campaign.roster.at(ash).commander, "Baker");
}

TEST_F(Timeline, Example7TakingAPostAloneGivesUpWhateverHeThenHolds) {
    const OfficerId able = must(addOfficer(campaign, {"Able", ash}));
    must(appointAlone(campaign, able, oak, the(3)));
    must(appointAlone(campaign, able, birch, the(2)));
    EXPECT_THAT(postsOn(campaign, able, the(2)), ElementsAre(birch));
    EXPECT_THAT(postsOn(campaign, able, the(3)), ElementsAre(oak));
}

TEST_F(Timeline, Example8AChangeThatChangesNothingIsNoEvent) {
    must(transferNodes(campaign, {ash}, bravo, the(3)));
    must(transferNodes(campaign, {ash}, bravo, the(2)));
    closeThe(3);
    EXPECT_THAT(journal(), ElementsAre("2 Ash is transferred to Bravo"));
    EXPECT_THAT(report(3), Not(says("Transferred")));
}

TEST_F(Timeline, Example9ASurpriseHidesNoTransfer) {
    surprise(9);
    must(transferNodes(campaign, {oak}, alpha, the(2)));
    closeThe(3);
    EXPECT_THAT(journal(Audience::ofSide(blue)), ElementsAre("2 Oak is transferred to Alpha"));
}

TEST_F(Timeline, Example10ASideSeesNoSignOfAMergerToCome) {
    lose(oak, 100, 1, "wounded");
    const Men due = of(oak).dueBack;
    ASSERT_GT(due, 0);
    must(mergeUnit(campaign, oak, surprise(7), the(8)));
    const View view(campaign, Audience::ofSide(blue));
    EXPECT_EQ(standingOf(view.campaign(), oak).dueBack, due);
    EXPECT_EQ(describeService(view.campaign(), oak), "");
    EXPECT_THAT(describeService(campaign, oak), says("merged into Ghost"));
}

TEST_F(Timeline, Example11ACorrectionGivesADetachmentItsMenAgain) {
    const NodeId picket = addDetachment(campaign, "Ash", "Picket", 100);
    start("Ford", {ash, cod});
    must(recordCasualties(campaign, battleId, ash, 550));
    must(bringIn(campaign, battleId, {picket}));
    must(correctLine(campaign, battleId, 0, {EventKind::Casualties, {{.unit = ash, .casualties = 10}}}));
    EXPECT_EQ(condition(ash).strength, 490);
    EXPECT_EQ(condition(picket).strength, 100);
}

TEST_F(Timeline, Example12AUnitRolledForByMistakeWasNeverThere) {
    start("Ford", {ash, cod});
    check(cod, 1);
    must(battleFor(campaign, battleId, {oak}, {}));
    check(oak, 1);
    must(correctLine(campaign, battleId, battle().log.back().index,
                     {EventKind::Check, {{.unit = ash, .die = 1}}}));
    EXPECT_EQ(battle().lineUp.find(oak), nullptr);
}

TEST_F(Timeline, Example12HoldsThoughTheOtherUnitOfItsRollHasSinceBeenCalled) {
    const NodeId eel = regiment("Grey", "Eel");
    start("Ford", {ash, cod});
    check(cod, 1);
    must(battleFor(campaign, battleId, {oak, eel}, {}));
    fight(oak, 1, eel, 2);
    must(bringIn(campaign, battleId, {eel}));
    Campaign struck = campaign;
    must(strikeLine(struck, battleId, 3));
    must(correctLine(campaign, battleId, 3, {EventKind::Firefight, {{.unit = ash}}, {{.unit = eel}}}));
    for (const Campaign* mended : {&struck, &campaign}) {
        EXPECT_EQ(mended->battles.find(battleId)->lineUp.find(oak), nullptr);
        EXPECT_NE(mended->battles.find(battleId)->lineUp.find(eel), nullptr);
    }
}

TEST_F(Timeline, Example13ALossNotedAfterABattleIsNotTheBattles) {
    start("Mill");
    must(recordCasualties(campaign, battleId, ash, 50, {{"killed", 50}}));
    end();
    lose(ash, 3, 1, "killed", "Mill");
    EXPECT_EQ(of(ash).strength, 600 - 53);
}

TEST_F(Timeline, Example14ALateLossIsACorrectionInTheNextReport) {
    closeThe(1);
    lose(oak, 100, 1);
    closeThe(2);
    EXPECT_THAT(report(2), says("100 men fewer present"));
    EXPECT_EQ(reconcile(campaign, blue, the(2), the(2)),
              (Reconciliation{.before = 1800, .corrections = -100, .present = 1700}));
    EXPECT_EQ(reconcile(campaign, blue, the(1), the(1)),
              (Reconciliation{.before = 1800, .lost = 100, .present = 1700}));
}

TEST_F(Timeline, O5ACaptiveStaysACaptiveWhateverWoundIsRecordedLater) {
    const OfficerId able = must(addOfficer(campaign, {"Able", ash}));
    fall(able, "lightly wounded", 3);
    fall(able, "captured", 2);
    EXPECT_EQ(fateOn(campaign, able, the(4)).whereabouts(), Whereabouts::Captive);
}

TEST_F(Timeline, ThePastShowsItsOwnWounds) {
    const OfficerId able = must(addOfficer(campaign, {"Able", ash}));
    closeThe(2);
    fall(able, "lightly wounded", 3);
    const Campaign past = asItStood(campaign, the(1));
    EXPECT_EQ(fateOn(past, able, past.today()).fall, nullptr);
    EXPECT_EQ(describeShownDay(past), "after 14 January 1862");
    EXPECT_EQ(describeShownDay(campaign), "on 16 January 1862");
}

TEST_F(Timeline, R3APrizeHasTheQualityGivenAndWhatIsLeftOfACounterThatItKeeps) {
    const ColumnId shot =
        must(addOwnColumn(campaign, {.name = "Shot", .kind = ColumnKind::Counter, .full = 6}));
    const NodeId prize = must(captureUnit(campaign, cod, blue, the(2), {.quality = trained, .kept = {shot}}));
    must(spendOf(campaign, "G1", "Shot", 4));
    closeThe(2);
    const View view(campaign, Audience::ofSide(blue));
    EXPECT_EQ(counterOf(view.campaign(), prize, columnNamed(campaign, "Shot"))->left, 2);
    EXPECT_EQ(of(prize).experience.quality, trained);
}

TEST_F(Timeline, AMergerBeforeLaterEntriesIsRefusedForThoseEntries) {
    must(addOwnColumn(campaign, ammunition()));
    must(spendOf(campaign, "Ash", "Ammunition", 2, the(4)));
    expectRefusal(Cause::RecordOutsideService, [&] { return mergeUnit(campaign, ash, oak, the(2)); });
}

TEST_F(Timeline, ASpendingThatWasMadeGoodLaterCanBeLowered) {
    must(addOwnColumn(campaign, {.name = "Shot", .kind = ColumnKind::Counter, .full = 6}));
    must(spendOf(campaign, "Ash", "Shot", 4, the(1)));
    must(spendOf(campaign, "Ash", "Shot", -4, the(2)));
    auto lowered = lineOf<Spending>(ash);
    lowered.spent = 1;
    must(amendRecord(campaign, ash, {{lineOf<Spending>(ash), lowered}}));
    EXPECT_EQ(shownUnder(campaign, "Ash", "Shot", the(1)), "5 / 6");
    EXPECT_EQ(shownUnder(campaign, "Ash", "Shot", the(2)), "6 / 6");
}

TEST_F(Timeline, EachLineOfARecordCanBeGivenAnotherDayOrRemoved) {
    const Campaign bare = campaign;
    must(transferNodes(campaign, {ash}, bravo, the(2)));
    lose(ash, 40, 2);
    score(campaign, "Ash", the(2), "3");
    must(mergeUnit(campaign, ash, oak, the(3)));
    expectRefusal(Cause::AfterLeaving, [&] { return redate<FieldChange>(ash, 4); });
    must(redate<Departure>(oak, 5));
    must(redate<FieldChange>(ash, 4));
    must(redate<StrengthChange>(ash, 5));
    EXPECT_EQ(parentOn(campaign, ash, the(3)), alpha);
    EXPECT_EQ(parentOn(campaign, ash, the(4)), bravo);
    EXPECT_EQ(standingOf(campaign, oak, the(4)).strength, 600);
    EXPECT_EQ(standingOf(campaign, oak, the(5)).strength, 1160);

    std::vector<Amendment> removals;
    for (const RecordLine& line : recordOf(campaign, ash)) {
        removals.push_back({line});
    }
    must(amendRecord(campaign, ash, removals));
    EXPECT_TRUE(campaign == bare);
    expectRefusal(Cause::EntryChangedMeanwhile, [&] { return amendRecord(campaign, ash, removals); });
}

TEST_F(Timeline, P2BothPlayersAreToldOfATransferAndTheNewOneHasNoEarlierDay) {
    const auto playerOf = [&](const std::string& name, NodeId command) {
        return Audience::ofPlayer(
            *campaign.records<Player>().find(must(setPlayer(campaign, name, {command}))));
    };
    const Audience alice = playerOf("Alice", alpha);
    const Audience bob = playerOf("Bob", bravo);
    lose(ash, 40, 1, "killed", "Mill");
    score(campaign, "Ash", the(1), "4", "Mill");
    must(transferNodes(campaign, {ash}, bravo, the(3)));
    lose(ash, 7, 3);
    closeThe(3);
    EXPECT_THAT(journal(alice), ElementsAre("1 Mill: 40 men lost", "3 Ash leaves for another command"));
    EXPECT_THAT(journal(bob), ElementsAre("3 Ash joins Bravo with 560 men"));
    EXPECT_EQ(standingOf(View(campaign, bob).campaign(), ash).experience.points, points("19"));
    EXPECT_EQ(standingOf(View(campaign, alice).campaign(), ash).strength, 560);
    EXPECT_EQ(View(campaign, alice).campaign().roster.find(bravo), nullptr);
}

TEST_F(Timeline, T5AFormationThatIsTransferredLateTakesTheUnitsThatItHadThen) {
    const NodeId wing = addFormation(campaign, "Alpha", "Wing");
    const NodeId fir = regiment("Wing", "Fir");
    const Player bob = *campaign.records<Player>().find(must(setPlayer(campaign, "Bob", {bravo})));
    closeThe(1);
    must(transferNodes(campaign, {fir}, alpha, the(2)));
    const Campaign before = campaign;
    must(transferNodes(campaign, {wing}, bravo, the(1)));
    noteStrengthCorrections(before, campaign);
    closeThe(2);
    const View view(asItStood(campaign, the(2)), Audience::ofPlayer(bob));
    EXPECT_EQ(reconcile(view.campaign(), blue, the(2), the(2)).corrections, 600);
}

TEST_F(Timeline, ARefusalToMoveAMergerOrToFightNamesWhoHasLeft) {
    must(mergeUnit(campaign, oak, ash, the(1)));
    expectRefusal(Cause::LeavesThatDay,
                  [&] { return startBattle(campaign, {.name = "Ford", .units = {oak}}); });
    alter(ash, [](Node& node) { node.leaves = the(2); });
    expectRefusal(Cause::AfterLeaving,
                  [&] { return alterNode(campaign, oak, [](Node& node) { node.leaves = the(3); }); });
}

TEST_F(Timeline, P1APlayerHasOneSideAndGoesWithHisLastCommand) {
    expectRefusal(Cause::CommandsOfTwoSides, [&] { return setPlayer(campaign, "Alice", {alpha, cod}); });
    expectRefusal(Cause::PlayerNeedsCommand, [&] { return setPlayer(campaign, "Alice", {}); });
    const PlayerId alice = must(setPlayer(campaign, "Alice", {alpha}));
    EXPECT_EQ(must(setPlayer(campaign, "alice", {bravo})), alice);
    const JournalId letter = must(
        addJournalEntry(campaign, {.date = the(1), .readers = Readers::ofPlayer(alice), .text = "Hold"}));
    EXPECT_THAT(journal(Audience::ofSide(blue)), ElementsAre());
    must(deleteNodes(campaign, {bravo}));
    EXPECT_FALSE(hasPlayers(campaign));
    EXPECT_EQ(campaign.records<JournalEntry>().find(letter)->readers, Readers::gameMaster());
}

TEST_F(Timeline, APlayerWhoChangesSidesTakesNoLetterWithHim) {
    const PlayerId alice = must(setPlayer(campaign, "Alice", {alpha}));
    must(addJournalEntry(campaign, {.date = the(1), .readers = Readers::ofPlayer(alice), .text = "Attack"}));
    must(setPlayer(campaign, "Alice", {cod}));
    EXPECT_THAT(journal(Audience::ofPlayer(*playerNamed(campaign, "Alice"))), ElementsAre());
    EXPECT_THAT(journal(), ElementsAre("1 Attack"));
}

TEST_F(Timeline, ASidesReturnOfStrengthHasItsColumnsAndNoNoteOfTheGameMasters) {
    must(addOwnColumn(campaign, {.name = "Shot", .kind = ColumnKind::Counter, .full = 6}));
    must(addOwnColumn(campaign, {.name = "Mood", .gmOnly = true}));
    must(enter(campaign, "Ash", {"Mood=will desert", "notes=will run"}));
    must(spendOf(campaign, "Ash", "Shot", 6));
    EXPECT_THAT(report(1), testing::AllOf(says("0 / 6"), Not(says("will"))));
    EXPECT_EQ(View(campaign, Audience::ofSide(blue)).campaign().roster.at(ash).notes, "");
}

TEST_F(Timeline, ARatedCommandersNewSpellingCanBeMadeACorrection) {
    const OfficerId able = must(addOfficer(campaign, {"Abel", ash}));
    closeThe(1);
    must(changeCommander(campaign, ash, "Able", campaign.today()));
    must(correctInsteadOfChange(campaign, ash));
    EXPECT_EQ(holderOn(campaign, ash, campaign.today()), able);
    EXPECT_EQ(commanderOn(campaign, ash, the(1)), "Able");
    EXPECT_THAT(journal(), Not(Contains(says("command"))));
}

} // namespace

} // namespace muster::test
