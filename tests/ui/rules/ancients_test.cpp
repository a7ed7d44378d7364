#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/battles/battle_end.h"
#include "core/campaign/battles/line_up.h"
#include "tests/support/program.h"
#include "tests/ui/rules/rules_editor.h"

namespace muster::test {
namespace {

/// A period that Muster does not come with, from the editor to the table, to paper and to another campaign.
class Ancients : public RulesEditor {
protected:
    void typeTheRules() {
        typeInField("Alt+N", "ancients");
        typeInField("Alt+P", "Rome and Carthage");
        clickCell(6, 0);
        click(dialog, "Remove");
        click(dialog, "Remove");
        clickCell(0, 0);
        type("Levy\t0\t3\tBlooded\t0\t4\tSeasoned\t4\t5\tHardened\t12.5\t7\tPraetorian\t30\t8\n");

        press("Alt+T");
        clickCell(2, 0);
        type("elephants\tc\t6\n");
        click(dialog, "Add below");
        type("triarii\t\t8\n");

        press("Alt+S");
        clickCell(0, 0);
        type("Uphill\t2\n");
        typeInCell(0, 6, "hill");

        press("Alt+F");
        typeInField("Alt+H", "10");
    }

    /// The triarii beat the elephants with a die that only these rules have.
    static Status fight(Campaign& campaign) {
        const NodeId triarii = addUnit(campaign, "Rome", "Third Line", {.quality = 0, .type = "triarii"});
        const NodeId elephants = addUnit(campaign, "Carthage", "Herd", {.quality = 2, .type = "elephants"});
        const BattleId id = must(startBattle(campaign, {.name = "Cannae"}));
        const auto log =
            must(roll(campaign, id, {EventKind::Charge, {{elephants, {}, 10}}, {{triarii, {"hill"}, 9}}}));
        EXPECT_EQ(bestTotal(log.back().event, Party::First), 6 * 10);
        EXPECT_EQ(bestTotal(log.back().event, Party::Second), (8 + 2 + 2) * 9);
        return endBattle(campaign, id, proposeReturns(*campaign.battles.find(id)));
    }

    QString printed(const QString& what) const {
        cliJson({"print", document->path(), "-o", folder.path(what + ".pdf"), "--what", what});
        return runProgram("pdftotext", {"-raw", "-enc", "UTF-8", folder.path(what + ".pdf"), "-"})
            .out.simplified();
    }
};

TEST_F(Ancients, AreMadeInTheEditorPlayedPrintedSavedAndLoadedIntoAnotherCampaign) {
    edit(must(newCampaign({"Italy", date("2 August 216 BC"), emptyCampaign().rules, {"Rome", "Carthage"}})));
    typeTheRules();
    click(dialog, "Save to file…");
    chooseFile("ancients");
    EXPECT_THAT(message(), says("ancients.toml"));
    click(dialog, "Apply");
    ASSERT_FALSE(dialog) << message().toStdString();
    const Ruleset ancients = rules();
    EXPECT_EQ(ancients.levels.size(), 5U);

    must(document->apply("edit", fight));
    cliJson({"upgrade", document->path()});
    must(document->refresh());
    EXPECT_EQ(qualityOf("Third Line"), "Blooded");

    const QString reference = printed("reference");
    for (const char* line :
         {"The ancients rules, played with a die of 10 faces", "At UE 10 or more", "Levy – 0 3",
          "Blooded being engaged 1 4", "Seasoned 4 points 2 5", "Hardened 12.5 points 3 7",
          "Praetorian 30 points 4 8", "Elephants 6", "Triarii 8", "Uphill +2", " 7 70% "}) {
        EXPECT_THAT(reference, says(line));
    }
    EXPECT_FALSE(reference.contains("Veteran"));
    EXPECT_THAT(printed("roster"), says("on 3 August 216 BC"));

    edit(emptyCampaign(), "another.muster");
    load("From a file…");
    chooseFile("ancients.toml");
    click(dialog, "Apply");
    EXPECT_EQ(rules(), ancients);
}

} // namespace
} // namespace muster::test
