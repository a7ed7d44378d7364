#pragma once

#include "core/campaign/battles/battle_end.h"
#include "core/campaign/journal/journal.h"
#include "core/campaign/officers/fates.h"
#include "core/campaign/officers/officer_edits.h"
#include "tests/ui/paper/printed.h"
#include "ui/paper/report_files.h"

namespace muster::test {

inline const reports::Period seventeenth{january(17), january(17)};

inline Audience sideOf(const Campaign& campaign, const QString& name) {
    return Audience::ofSide(idOf(campaign, name));
}

/// As plain text, with runs of spaces made one.
inline QString told(const Campaign& campaign, const reports::Subject& subject,
                    Audience audience = Audience::gameMaster()) {
    return paper::textOf(must(reports::reportOf(campaign, subject, audience)), paper::ReportFormat::PlainText)
        .replace(QRegularExpression(" +"), " ");
}

inline void writeInJournal(Campaign& campaign, Readers readers, const std::string& text) {
    must(addJournalEntry(campaign, {.date = campaign.today(), .readers = readers, .text = text}));
}

inline OfficerId appoint(Campaign& campaign, const std::string& name, const QString& post, int rating = 3) {
    return must(addOfficer(campaign, {name, idOf(campaign, post), {}, GivenRatings(5, rating), 0}));
}

/// Ashby's Cavalry loses a firefight with the 8th Ohio, and 29 men. The 3rd Maryland is never revealed.
inline BattleId fightAtBath(Campaign& campaign, const std::optional<Ending>& ending, Men ohioLoses = 40,
                            Men marylandLoses = 11) {
    const BattleId battle = must(startBattle(campaign, {.name = "Bath"}));
    must(roll(campaign, battle,
              {EventKind::Firefight,
               {{.unit = idOf(campaign, "Ashby's Cavalry"), .die = 1, .casualties = 29}},
               {{.unit = idOf(campaign, "8th Ohio"), .die = 6, .casualties = ohioLoses}}}));
    must(endMove(campaign, battle));
    must(recordCasualties(campaign, battle, idOf(campaign, "3rd Maryland"), marylandLoses, {{"killed", 4}}));
    if (ending) {
        must(endBattle(campaign, battle, proposeReturns(*campaign.battles.find(battle)), {}, *ending));
    }
    return battle;
}

/// By the results form: Chew's Battery loses half its 40 men, and the 8th Ohio some of its 600.
inline reports::ReportedAction fightAtRomney(Campaign& campaign, Men ohioWounded = 50) {
    const ActionName action{campaign.today(), "Romney"};
    must(recordResults(
        campaign, action,
        {{idOf(campaign, "Chew's Battery"), {points("6"), {{"killed", 12}, {"missing", 8}}}},
         {idOf(campaign, "8th Ohio"), {points("2"), {{"killed", 10}, {"wounded", ohioWounded}}}}}));
    return {action};
}

inline void expectAll(const QString& text, const QStringList& phrases) {
    for (const QString& phrase : phrases) {
        EXPECT_THAT(text, says(phrase));
    }
}

inline void expectNone(const QString& text, const QStringList& phrases) {
    for (const QString& phrase : phrases) {
        EXPECT_THAT(text, testing::Not(says(phrase)));
    }
}

} // namespace muster::test
