#include "core/parsing/roll_request.h"
#include "tests/core/campaign/campaign_fixture.h"

namespace muster::test {
namespace {

class RollLines : public CampaignFixture {
protected:
    RollLines() {
        campaign = emptyCampaign("napoleonic");
        for (const char* name : {"5e Ligne", "5e Léger", "Sweden", "Sweden 8", "Wallace's Zouaves",
                                 "Lost Battalion", "Melville's Foot"}) {
            addUnit(campaign, "Blue", name);
        }
        addUnit(campaign, "Grey", "Ashby's Cavalry", {.type = "light cavalry"});
        addUnit(campaign, "Grey", "1st Silesian Landwehr", {.strength = 2000});
        addUnit(campaign, "Grey", "2nd Silesian Landwehr");
        addUnit(campaign, "Grey", "Hesse-Kassel Ligne");
        addDetachment(campaign, "Ashby's Cavalry", "Company B", 40);
        start();
    }

    LineRequest ask(const QString& text, HeldPositions positions = HeldPositions::Count) {
        const RollLine line = RollLineReader(campaign).read(text);
        if (line.fault) {
            return {.fault = line.fault};
        }
        must(bringIn(campaign, battleId, line.units()));
        return requestOf(line, campaign, battleId, positions);
    }

    /// The line written out in full, or else the marked part in brackets and the fault.
    QString meaning(const QString& text, HeldPositions positions = HeldPositions::Count) {
        const LineRequest made = ask(text, positions);
        if (const auto& fault = made.fault) {
            return formatted("[%1] %2", text.mid(fault->place.start, fault->place.end - fault->place.start),
                             fault->message);
        }
        return writeRollLine(campaign.roster, lineOf(made.request, made.tryForSquare));
    }

    void play(const QString& text) { must(muster::play(campaign, battleId, ask(text).request)); }
};

TEST_F(RollLines, EachFormOfLineMeansWhatTheManualSays) {
    for (const auto& [typed, meant] : std::vector<std::pair<QString, QString>>{
             {"b1", "check b1"},
             {"ashby", "check g1"},
             {" B1  4 ", "check b1 4"},
             {"b1 g2", "b1 g2"},
             {"b1 g2 5 2", "b1 g2 5 2"},
             {"b1 5 g2 2", "b1 g2 5 2"},
             {"b1 g2 5,2", "b1 g2 5 2"},
             {"b1 g2 ? 2", "b1 g2 ? 2"},
             {"b1 flank g2 wall", "b1 flank g2 wall"},
             {"b1 g2 stone wall", "b1 g2 wall"},
             {"b1 +1 g2 −2", "b1 +1 g2 -2"},
             {"b1+1 g2-2 3 4", "b1 +1 g2 -2 3 4"},
             {"b1+b2 g2", "b1+b2 g2"},
             {"b1 wall + b2 g2+g3 1 2 3 4", "b1 wall + b2 g2+g3 1 2 3 4"},
             {"g1+1st silesian landwehr b1", "g1+g2 b1"},
             {"m b1 g2", "melee b1 g2"},
             {"cha g1 b1", "charge g1 b1"},
             {"sq b1 square", "square b1 square"},
             {"r b1", "rally b1"},
             {"b1 lost 40", "b1 lost 40"},
             {"g2 lost 1,005", "g2 lost 1005"},
             {"b1 and b2 g2", "b1+b2 g2"},
             {"g1 charges b1", "charge g1 b1"},
             {"b1 g2 stone", "b1 g2 wall"},
             {"shoot b1 g2 wall 5 lost 2", "shoot b1 g2 wall lost 2 5"},
             {"s b1", "square b1"},
             {"fire b1 g2", "b1 g2"},
             {"b1 lost 40 g2 lost 3 5 2", "b1 lost 40 g2 lost 3 5 2"}}) {
        EXPECT_EQ(meaning(typed), meant) << typed.toStdString();
        EXPECT_EQ(meaning(meant), meant);
    }
    EXPECT_EQ(ask("b1 lost 40 + g2 lost 3").request.kind, EventKind::Casualties);
}

TEST_F(RollLines, TheLongestWholeNameWinsAndAnyWordsMayBeCutShort) {
    for (const auto& [typed, meant] :
         std::vector<std::pair<QString, QString>>{{"sweden 8", "check b4"},
                                                  {"sweden 3", "check b3 3"},
                                                  {"sweden 8 3", "check b4 3"},
                                                  {"5e leger 2nd sil", "b2 g3"},
                                                  {"B1 5e Ligne", "check b1"},
                                                  {"lost battalion lost 5", "b6 lost 5"},
                                                  {"g1 wall", "check g1 wall"},
                                                  {"g1 wallace", "g1 b5"},
                                                  {"ashby > company b", "check g5"},
                                                  {"kassel", "check g4"},
                                                  {"b1 ligne", "b1 g4"},
                                                  {"mel", "check b7"},
                                                  {"mel b1 g1", "melee b1 g1"}}) {
        EXPECT_EQ(meaning(typed), meant) << typed.toStdString();
    }
}

TEST_F(RollLines, WhatIsNotUnderstoodOrCouldMeanTwoThingsIsMarked) {
    for (const auto& [typed, fault] : std::vector<std::pair<QString, QString>>{
             {"b1 g2 7 2", "[7] A roll of 7 is impossible"},
             {"b1 g2 2 0", "[0] A roll of 0 is impossible"},
             {"b1 g2 1 2 3", "[3] There are more dice"},
             {"b1 99999999999999999999", "[99999999999999999999]"},
             {"b1 g2 5", "[] Type the die of 1st Silesian Landwehr too"},
             {"b1 silesian", "[silesian] “silesian” could be G2 1st Silesian Landwehr, G3 2nd"},
             {"b1 hussars 4", "[hussars] “hussars” names no unit"},
             {"b1 g99", "[g99]"},
             {"ch g1 b1", "[ch] “ch” could be check, charge."},
             {"b1 g1 g2", "[g2] A fight has two parties."},
             {"check b1 g1", "[g1] This kind of roll is for one unit."},
             {"b1 b1", "[b1] 5e Ligne is named twice"},
             {"2", "[2]"},
             {"+1 b1", "[+]"},
             {"b1 -flank", "[-flank]"},
             {"b1 lost many", "[many]"},
             {"b1+b2", "[] Type the opponent."},
             {"melee b1", "[] Type the opponent."},
             {"", "[] Type a unit"}}) {
        EXPECT_TRUE(meaning(typed).startsWith(fault)) << meaning(typed).toStdString();
    }
}

TEST_F(RollLines, AUnitNamedLikeADieIsNeverTakenForOne) {
    addUnit(campaign, "Grey", "5");
    EXPECT_THAT(meaning("b1 5"), says("[5] “5” is also the name of a unit"));
    EXPECT_EQ(meaning("5 b1 5 5"), "g6 b1 5 5");
}

TEST_F(RollLines, ALoneRetreatingUnitRallies) {
    play("b1 g2 1 6");
    EXPECT_EQ(meaning("b1 2"), "rally b1 2");
    EXPECT_EQ(meaning("check b1 2"), "check b1 2");
}

TEST_F(RollLines, AFigureThatCouldGoToTheWrongUnitIsMarked) {
    EXPECT_THAT(meaning("charge g1 5 b1 3 2"), says("[5] The first die of a charge is for square"));
    EXPECT_EQ(meaning("charge g1 5 b1 3"), meaning("charge g1 b1 5 3"));
    EXPECT_THAT(meaning("b1 2 silesian 5"), says("[2 silesian] “2 silesian” could be a unit, or a die"));
    EXPECT_EQ(meaning("b1 2 ashby 5"), "b1 g1 2 5");
}

TEST_F(RollLines, AChargeWithATypedSquareDieWaitsForTheMeleesDiceUnlessTheSquareFails) {
    EXPECT_THAT(meaning("charge g1 b1 3"), says("[] A melee follows"));
    EXPECT_EQ(meaning("charge g1 b1 4"), "charge g1 b1 4 ? ?");
    const RollRequest request = ask("charge g1 b1 3 5 2").request;
    EXPECT_EQ(request.second[0].squareDie, 3);
    EXPECT_EQ(request.first[0].die, 5);
    EXPECT_EQ(request.second[0].die, 2);
}

TEST_F(RollLines, AHeldWallCountsOnlyWhereItIsSeenAndUntilItIsGivenUp) {
    play("b1 wall 1");
    EXPECT_EQ(meaning("b1 g2"), "b1 wall g2");
    EXPECT_EQ(meaning("b1 g2", HeldPositions::MustBeTyped), "b1 g2");
    EXPECT_EQ(meaning("b1 nowall g2"), "b1 g2");
    play("b1 nowall");
    EXPECT_EQ(battle().log.back().event.kind, EventKind::Position);
    EXPECT_EQ(meaning("b1 g2"), "b1 g2");
}

TEST_F(RollLines, ALoggedRollIsWrittenAsItWasTyped) {
    play("b1 wall 1");
    play("charge g1 -1 b1 nowall lost 5 1 2 3");
    EXPECT_EQ(writeLoggedRoll(campaign, battle(), 1, DrawnDice::LeftOut),
              "charge g1 -1 b1 nowall lost 5 1 2 3");
    play("b2");
    EXPECT_EQ(writeLoggedRoll(campaign, battle(), 3, DrawnDice::LeftOut), "check b2");
    EXPECT_EQ(writeLoggedRoll(campaign, battle(), 3, DrawnDice::Written),
              formatted("check b2 %1", *battle().log[3].event.parts[0].roll->die()));
}

TEST_F(RollLines, AWordBegunOffersItsCompletions) {
    QStringList offered;
    for (const RollLine::Completion& completion : RollLineReader(campaign).read("g1 w").completions) {
        offered << completion.text;
    }
    EXPECT_EQ(offered, QStringList({"wall", "Wallace's Zouaves"}));
}

} // namespace
} // namespace muster::test
