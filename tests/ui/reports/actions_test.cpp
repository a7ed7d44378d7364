#include "core/campaign/scores/score_edits.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/wording/chronicle.h"
#include "tests/ui/reports/reported.h"

namespace muster::test {
namespace {

QStringList fightingInJournal(const Campaign& campaign) {
    QStringList lines;
    for (const Happening& happening : chronicleOf(View(campaign, Audience::gameMaster()))) {
        if (happening.kind == HappeningKind::Battle && happening.date == campaign.today()) {
            lines << happening.text;
        }
    }
    return lines;
}

void fallSick(Campaign& campaign, const QString& unit) {
    must(
        recordLoss(campaign, {.node = idOf(campaign, unit), .date = campaign.today(), .note = "measles"}, 3));
}

TEST(ActionsFought, ALossWithAMereNoteIsNoFightWhetherEnteredBeforeAnActionOrAfter) {
    Campaign campaign = skirmish();
    const QStringList earlier = fightingInJournal(campaign);
    fallSick(campaign, "Chew's Battery");
    EXPECT_EQ(fightingInJournal(campaign), earlier);
    fightAtRomney(campaign);
    fallSick(campaign, "8th Ohio");
    EXPECT_THAT(fightingInJournal(campaign), testing::Contains("Romney: 80 men lost"));
    EXPECT_EQ(fightingInJournal(campaign).size(), earlier.size() + 1);
    const QString report = told(campaign, seventeenth, sideOf(campaign, "Blue"));
    expectAll(report, {"Romney\n Blue lost 60 men.", "Romney; measles"});
    expectNone(report, {"Blue lost 3 men."});
}

TEST(ActionsFought, AnActionWhoseScoreHasATimeIsInTheJournalAsInTheReport) {
    Campaign campaign = skirmish();
    Score timed{.node = idOf(campaign, "8th Ohio"),
                .date = campaign.today(),
                .points = points("1"),
                .action = "Hancock"};
    timed.time.emplace();
    must(recordScore(campaign, timed));
    EXPECT_THAT(fightingInJournal(campaign), testing::Contains("Hancock: an action"));
    expectAll(told(campaign, seventeenth), {"Hancock"});
}

} // namespace
} // namespace muster::test
