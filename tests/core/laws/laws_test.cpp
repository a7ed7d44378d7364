#include "core/campaign/campaign_edits.h"
#include "core/campaign/change.h"
#include "core/campaign/columns/column_entries.h"
#include "core/campaign/columns/counters.h"
#include "core/campaign/consistency.h"
#include "core/campaign/evening.h"
#include "core/campaign/past.h"
#include "core/campaign/players/players.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/scores/history.h"
#include "core/campaign/scores/results.h"
#include "core/campaign/scores/standings.h"
#include "core/campaign/sequel.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/strength/reconciliation.h"
#include "core/campaign/strength/returns.h"
#include "core/campaign/strength/strength.h"
#include "core/exchange/exporting/export.h"
#include "core/exchange/importing/import.h"
#include "core/exchange/reading/source.h"
#include "core/reports/subject.h"
#include "core/reports/writers/writers.h"
#include "core/views/readers.h"
#include "core/wording/chronicle.h"
#include "core/wording/explanations.h"
#include "tests/core/laws/stories.h"
#include "tests/support/outcomes.h"

#include <gmock/gmock.h>

namespace muster::test {

// What holds of every campaign. That a corrected battle equals the one played rightly is in
// correction_test.cpp.
namespace {

/// MUSTER_STORIES asks for a longer search.
const auto seeds = static_cast<unsigned>(std::max(12, qEnvironmentVariableIntValue("MUSTER_STORIES")));

std::vector<Audience> everyReaderOf(const Campaign& campaign) {
    std::vector<Audience> readers = readersOf(campaign);
    readers.insert(readers.end(), {Audience::table(), Audience::gameMaster()});
    return readers;
}

QByteArray exported(const View& view, ExportKind kind) {
    return must(exportBytes(view, kind, ExportFormat::Csv));
}

/// The day's report, standings and journal.
std::string toldOf(const Campaign& campaign, Date day, Audience reader) {
    const View view(asItStood(campaign, day), reader);
    QStringList lines{
        reports::writePlainText(must(reports::reportOf(campaign, reports::Period{day, day}, reader))),
        exported(view, ExportKind::Standings)};
    std::ranges::transform(chronicleOf(view), std::back_inserter(lines), &Happening::text);
    return lines.join('\n').toStdString();
}

/// All that the reader can be given now.
std::string allToldTo(const Campaign& campaign, Audience reader) {
    const View view(campaign, reader);
    QStringList lines{toQt(toldOf(campaign, campaign.today(), reader))};
    for (const ExportKind kind :
         {ExportKind::Roster, ExportKind::Scores, ExportKind::Standings, ExportKind::Officers}) {
        lines << exportBytes(view, kind, ExportFormat::Csv).value_or(QByteArray());
    }
    std::ranges::transform(chronicleOf(view), std::back_inserter(lines), &Happening::text);
    for (const NodeId id : view.campaign().roster.troops()) {
        lines << describeService(view.campaign(), id);
        for (const ServiceDay& day : serviceRecordOf(view.campaign(), id)) {
            lines << describeServiceDay(view.campaign(), day, id);
        }
    }
    return lines.join('\n').toStdString();
}

/// T1 lets a report's corrections, and what a battle took, depend on the order of typing.
Campaign withoutWhatTypingDecides(Campaign campaign) {
    campaign.records<Correction>() = {};
    campaign.records<StrengthCorrection>() = {};
    const Campaign whole = campaign;
    for (const Battle* battle : whole.allBattles()) {
        campaign.battles.edit(battle->heading.id) = {.heading = battle->heading};
    }
    return campaign;
}

TEST(Laws, TheOrderOfTypingChangesNothing) {
    unsigned compared = 0;
    for (unsigned seed = 0; seed < seeds; ++seed) {
        const std::vector<Fact> story = storyOf(seed);
        const std::optional<Campaign> anyhow = typedAnyhow(story, seed);
        if (!anyhow) {
            continue;
        }
        ++compared;
        must(checkConsistency(*anyhow));
        const Campaign one = withoutWhatTypingDecides(typedInOrder(story, lastDayOfAStory()));
        const Campaign other = withoutWhatTypingDecides(*anyhow);
        for (Date day = one.settings.start; day <= one.today(); day = day + 1) {
            ASSERT_EQ(toldOf(one, day, Audience::gameMaster()), toldOf(other, day, Audience::gameMaster()))
                << "seed " << seed << '\n'
                << storyAsText(story);
        }
    }
    EXPECT_GE(compared, seeds / 2);
}

TEST(Laws, NothingDatedAfterADayChangesThatDay) {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        std::vector<Fact> story = storyOf(100 + seed);
        const Date day = january(14) + static_cast<int>(seed % (daysOfAStory - 1));
        const Campaign whole = typedInOrder(story, seed % 2 == 0 ? day : lastDayOfAStory());
        std::erase_if(story, [&](const Fact& fact) { return fact.day > day; });
        const Campaign then = typedInOrder(story, day);
        for (const Audience reader : everyReaderOf(whole)) {
            ASSERT_EQ(toldOf(whole, day, reader), toldOf(then, day, reader)) << "seed " << seed;
        }
    }
}

TEST(Laws, EachReportAddsUpFromTheOneThatWasSentBefore) {
    for (unsigned seed = 0; seed < 2 * seeds; ++seed) {
        std::map<NodeId, Men> sent;
        typedAnyhow(storyOf(200 + seed), seed, [&](const Campaign& campaign) {
            const Date day = campaign.today() - 1;
            for (const NodeId side : campaign.roster.sides()) {
                const View view(asItStood(campaign, day), Audience::ofSide(side));
                const Reconciliation men = reconcile(view.campaign(), side, day, day);
                EXPECT_EQ(men.before, sent.try_emplace(side, 4 * 600).first->second) << "seed " << seed;
                EXPECT_EQ(men.before + men.joined + men.cameBack - men.lost - men.left + men.corrections,
                          men.present);
                EXPECT_EQ(men.present, totalsOf(campaign, side, day).men) << "seed " << seed;
                sent[side] = men.present;
            }
        });
    }
}

TEST(Laws, SoDoesEachPlayersThoughUnitsAreTransferredLate) {
    int handedOverLate = 0;
    for (unsigned seed = 0; seed < 2 * seeds; ++seed) {
        std::map<PlayerId, Men> sent;
        typedAnyhow(storyOf(1200 + seed), seed, [&](const Campaign& campaign) {
            const Date day = campaign.today() - 1;
            for (const Player* player : playersOf(campaign)) {
                const View view(asItStood(campaign, day), Audience::ofPlayer(*player));
                const Reconciliation men = reconcile(view.campaign(), player->side, day, day);
                EXPECT_EQ(men.before, sent.try_emplace(player->id, men.before).first->second)
                    << "seed " << seed << ", " << player->name << ", " << isoDate(day).toStdString();
                sent[player->id] = men.present;
                handedOverLate += static_cast<int>(std::ranges::count(
                    campaign.records<StrengthCorrection>().all(), player->id, &StrengthCorrection::player));
            }
        });
    }
    EXPECT_GT(handedOverLate, 5);
}

/// All who have come by the evening of that day, less all who have gone, counted without mergers or captures.
Men menAccountedFor(const Campaign& campaign, Date day) {
    Men men = menIn(returnsBetween(campaign, campaign.settings.start, day));
    for (const StrengthChange& change : campaign.records<StrengthChange>().all()) {
        men += change.date <= day ? change.men : 0;
    }
    for (const NodeId id : campaign.roster.troops()) {
        const Node& unit = campaign.roster.at(id);
        if (unit.kind == NodeKind::Unit && campaign.firstDay(id) <= day) {
            const bool hasGone = unit.leaves && *unit.leaves <= day && !heirOf(campaign, id);
            men += unit.strength.value_or(0) - (hasGone ? *standingOf(campaign, id, day).strength : 0);
        }
    }
    return men;
}

TEST(Laws, MenAreConservedAndNobodyIsOnTwoSides) {
    for (unsigned seed = 0; seed < 2 * seeds; ++seed) {
        typedAnyhow(storyOf(300 + seed), seed, [&](const Campaign& campaign) {
            for (Date day = campaign.settings.start; day <= lastDayOfAStory(); day = day + 1) {
                EXPECT_EQ(totalsOf(campaign, rosterRoot, day).men, menAccountedFor(campaign, day))
                    << "seed " << seed;
                for (const Capture& capture : campaign.records<Capture>().all()) {
                    EXPECT_EQ(presenceOn(campaign, capture.node, day) == Presence::Gone,
                              presenceOn(campaign, *capture.prize, day) != Presence::Expected);
                }
            }
        });
    }
}

TEST(Laws, CampaignsThatDifferOnlyInSecretsTellAReaderTheSame) {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        const Date today = january(15) + static_cast<int>(seed % 4);
        std::vector<Fact> story = storyOf(400 + seed);
        std::erase_if(story, [&](const Fact& fact) { return fact.day > today; });
        const Campaign plain = typedInOrder(story, today - 1);
        const NodeId grey = idOf(plain, "Grey");
        Campaign withSecrets = plain;
        for (const Fact& fact : storyOf(500 + seed)) {
            Campaign draft = withSecrets;
            // A prize, or a published action, tells what a unit of the enemy has.
            const bool isSecret =
                fact.day > today || (fact.side == "Grey" && plain.records<Capture>().all().empty() &&
                                     std::ranges::none_of(actionEndings(plain), [](const auto& action) {
                                         return action.second.published;
                                     }));
            if (isSecret && type(draft, fact)) {
                withSecrets = draft;
            }
        }
        ASSERT_NE(allToldTo(plain, Audience::gameMaster()), allToldTo(withSecrets, Audience::gameMaster()));
        for (Audience reader : everyReaderOf(plain)) {
            reader = seed % 2 == 0 ? reader : reader.withoutQuality();
            if (reader.side() != grey && !reader.isGameMaster()) {
                ASSERT_EQ(allToldTo(plain, reader), allToldTo(withSecrets, reader)) << "seed " << seed;
            }
        }
    }
}

/// Whether the unit, or one that has its men, is ever under the player's commands.
bool everConcerns(const Campaign& campaign, const Player& player, NodeId unit) {
    for (Date day = campaign.settings.start; day <= campaign.today(); day = day + 1) {
        if (isUnderCommandOf(campaign, player, unit, day)) {
            return true;
        }
    }
    const std::optional<NodeId> heir = heirOf(campaign, unit);
    return heir && everConcerns(campaign, player, *heir);
}

TEST(Laws, APlayerKnowsNothingOfHisComradesUnits) {
    int secrets = 0;
    for (unsigned seed = 0; seed < seeds; ++seed) {
        const Campaign plain = typedInOrder(storyOf(800 + seed), january(17));
        const Player& player = *playersOf(plain).at(seed % 4);
        Campaign withSecrets = plain;
        for (const NodeId id : plain.roster.troops(player.side)) {
            if (plain.roster.at(id).kind != NodeKind::Unit || everConcerns(plain, player, id)) {
                continue;
            }
            ++secrets;
            const Date day = plain.firstDay(id);
            score(withSecrets, toQt(plain.roster.numberOf(id)), day, "30", "Secret raid");
            must(recordReinforcement(withSecrets, {.node = id, .date = day, .note = "Secret draft"}, 77));
            must(alterNode(withSecrets, id, [](Node& unit) { unit.reference = "secret"; }));
        }
        ASSERT_EQ(allToldTo(plain, Audience::ofPlayer(player)),
                  allToldTo(withSecrets, Audience::ofPlayer(player)))
            << "seed " << seed;
    }
    EXPECT_GT(secrets, 5);
}

TEST(Laws, APlayerHasHisSidesFiguresOfHisOwnUnitsAndHisReportsAddUp) {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        const Campaign campaign = typedInOrder(storyOf(900 + seed), lastDayOfAStory());
        for (const Player* player : playersOf(campaign)) {
            std::optional<Men> sent;
            for (Date day = campaign.settings.start; day <= lastDayOfAStory(); day = day + 1) {
                SCOPED_TRACE(formatted("seed %1, %2, %3", seed, player->name, isoDate(day)).toStdString());
                const Campaign past = asItStood(campaign, day);
                const View view(past, Audience::ofPlayer(*player));
                const Campaign& known = view.campaign();
                Men present = 0;
                for (const NodeId id : past.roster.troops(player->side)) {
                    const Standing whole = standingOf(past, id);
                    if (whole.presence == Presence::Present && isUnderCommandOf(past, *player, id, day)) {
                        const Standing his = standingOf(known, id);
                        EXPECT_EQ(std::tie(his.strength, his.dueBack, his.experience.points,
                                           his.experience.quality, his.efficiency),
                                  std::tie(whole.strength, whole.dueBack, whole.experience.points,
                                           whole.experience.quality, whole.efficiency));
                        EXPECT_EQ(lossesSoFar(known, id), lossesSoFar(past, id));
                        EXPECT_EQ(counterOf(known, id, *countersOf(known).front()),
                                  counterOf(past, id, *countersOf(past).front()));
                        EXPECT_EQ(commanderOn(known, id, day), commanderOn(past, id, day));
                        EXPECT_EQ(entriesOn(known, id, day), entriesOn(past, id, day));
                        present += past.roster.at(id).kind == NodeKind::Unit ? *whole.strength : 0;
                    }
                }
                const Reconciliation men = reconcile(known, player->side, day, day);
                EXPECT_EQ(men.present, present);
                EXPECT_EQ(men.before, sent.value_or(men.before));
                sent = men.present;
            }
        }
    }
}

TEST(Laws, TheHistoryIsTheSameInAnyOrderOfTypingAndHasNoPrivateWords) {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        const std::vector<Fact> story = storyOf(1000 + seed);
        const auto historyOf = [](const Campaign& campaign) {
            return reports::writePlainText(must(reports::reportOf(
                withoutWhatTypingDecides(campaign), reports::History(), Audience::gameMaster())));
        };
        const QString history = historyOf(typedInOrder(story, lastDayOfAStory()));
        EXPECT_THAT(history, testing::Not(testing::AnyOf(says("Ambush"), says("Camp "))));
        if (const std::optional<Campaign> anyhow = typedAnyhow(story, seed)) {
            ASSERT_EQ(history.toStdString(), historyOf(*anyhow).toStdString()) << "seed " << seed;
        }
    }
}

TEST(Laws, ASequelBeginsAsItsCampaignEnded) {
    for (unsigned seed = 0; seed < 2 * seeds; ++seed) {
        const Date last = january(15) + static_cast<int>(seed % 6);
        const Campaign campaign = typedInOrder(storyOf(1100 + seed), last);
        const Campaign sequel = must(sequelOf(campaign, {"Sequel", last + 30}));
        ASSERT_TRUE(isWellFormed(sequel)) << "seed " << seed;
        const Totals ended = totalsOf(campaign, rosterRoot, last);
        EXPECT_EQ(totalsOf(sequel, rosterRoot), (Totals{ended.units, ended.men + ended.dueBack}))
            << "seed " << seed;
        for (const NodeId id : sequel.roster.troops()) {
            const Standing was = standingOf(campaign, id, last);
            EXPECT_EQ(standingOf(sequel, id).experience, was.experience) << "seed " << seed;
            EXPECT_EQ(standingOf(sequel, id).efficiency, was.restedEfficiency) << "seed " << seed;
            EXPECT_EQ(sequel.roster.at(id).commander, commanderOn(campaign, id, last)) << "seed " << seed;
            EXPECT_EQ(sequel.roster.at(id).own, entriesOn(campaign, id, last)) << "seed " << seed;
        }
    }
}

TEST(Laws, UndoRestoresExactlyAndSoDoesTheFile) {
    for (unsigned seed = 0; seed < 3; ++seed) {
        const Folder folder;
        const auto document = folder.create(stage());
        std::vector<Fact> story = storyOf(600 + seed);
        std::ranges::shuffle(story, std::mt19937(seed));
        must(document->apply("evenings",
                             [](Campaign& campaign) { return runEvening(campaign, {january(17)}); }));
        std::vector<Campaign> earlier;
        for (const Fact& fact : story) {
            if (const auto applied = document->apply(fact.name, fact.enter); applied && applied->changed) {
                earlier.push_back(applied->before);
            }
        }
        must(document->verify());
        ASSERT_TRUE(must(Document::open(document->path()))->campaign() == document->campaign());
        for (; !earlier.empty(); earlier.pop_back()) {
            must(document->undo());
            ASSERT_TRUE(document->campaign() == earlier.back()) << document->redoName().toStdString();
        }
    }
}

TEST(Laws, AnExportAndImportGivesTheSameStandings) {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        const Date lastClosed = january(15) + static_cast<int>(seed % 6);
        Campaign original = typedInOrder(storyOf(700 + seed), lastClosed);
        // No table holds what a battle cost in UE.
        original.records<EfficiencyChange>() = {};
        const View view(original, Audience::gameMaster());
        Campaign copy = must(newCampaign({original.settings.name, original.settings.start, original.rules}));
        for (const auto& [kind, table] :
             {std::pair{ExportKind::Roster, TableKind::Roster}, {ExportKind::Scores, TableKind::Scores}}) {
            copy = must(planImport(copy, must(readSource(exported(view, kind))), {.kind = table})).after;
        }
        must(runEvening(copy, {lastClosed}));
        for (Date day = original.settings.start; day <= lastDayOfAStory(); day = day + 1) {
            const auto standingsOf = [&](const Campaign& campaign) {
                return exported(View(asItStood(campaign, day), Audience::gameMaster()), ExportKind::Standings)
                    .toStdString();
            };
            ASSERT_EQ(standingsOf(original), standingsOf(copy)) << "seed " << seed;
        }
    }
}

TEST(Laws, NoReadersExportChangesTheCampaignThatItCameFrom) {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        const Campaign original =
            typedInOrder(storyOf(1500 + seed), january(15) + static_cast<int>(seed % 6));
        for (const Audience reader : everyReaderOf(original)) {
            const View view(original, reader);
            for (const auto& [kind, table] : {std::pair{ExportKind::Roster, TableKind::Roster},
                                              {ExportKind::Standings, TableKind::Roster},
                                              {ExportKind::Scores, TableKind::Scores},
                                              {ExportKind::Officers, TableKind::Officers}}) {
                const QByteArray bytes = exportBytes(view, kind, ExportFormat::Csv).value_or(QByteArray());
                if (bytes.count('\n') > 1) {
                    const auto plan = planImport(original, must(readSource(bytes)), {.kind = table});
                    ASSERT_TRUE(plan && plan->after == original)
                        << "seed " << seed << ": "
                        << (plan ? plan->changes.empty() ? QString() : plan->changes.front().detail
                                 : plan.error().message)
                               .toStdString()
                        << '\n'
                        << bytes.toStdString();
                }
            }
        }
    }
}

} // namespace

} // namespace muster::test
