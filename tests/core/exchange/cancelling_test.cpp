#include "core/campaign/evening.h"
#include "core/exchange/exporting/export.h"
#include "core/exchange/importing/import.h"
#include "core/exchange/reading/source.h"
#include "core/game/game_file.h"
#include "core/samples/samples.h"
#include "core/store/backups.h"
#include "tests/support/campaigns.h"

namespace muster::test {
namespace {

/// Cancels the work at its first step, then at its second, and so on until it is let finish. After each
/// cancellation it calls `check`. Gives the number of cancellations.
int cancelAtEveryStep(const std::function<Outcome<>(Progress*)>& work, const std::function<void()>& check) {
    for (int allowed = 0;; ++allowed) {
        std::vector<int> percents;
        std::optional<Progress> progress;
        progress.emplace([&] {
            percents.push_back(progress->percent());
            if (std::ssize(percents) > allowed) {
                progress->cancel();
            }
        });
        const Outcome<> outcome = work(&*progress);
        if (std::ssize(percents) <= allowed) {
            EXPECT_TRUE(outcome);
            EXPECT_TRUE(std::ranges::is_sorted(percents));
            return allowed;
        }
        EXPECT_EQ(messageOf(outcome), "Cancelled. Nothing was changed.");
        check();
    }
}

class Cancelling : public testing::Test {
protected:
    Outcome<> importScores(Progress* progress) const {
        const Source source =
            must(readPastedSource("Unit\tJan 17\tJan 18\n8th Ohio\t2\t3\n7th Ohio\t4\t5\n"));
        const auto plan = [&](const Campaign& latest) {
            return planImport(latest, source, {.kind = TableKind::Scores});
        };
        return applyImport(*document, TableKind::Scores, plan, progress).map([](const Imported&) {});
    }

    /// A check that the campaign, its file and its backups are as they are now.
    std::function<void()> unchanged() const {
        return [this, campaign = document->campaign(), bytes = bytesOf(document->path()),
                backups = backupsOf(document->path()).size()] {
            EXPECT_EQ(document->campaign(), campaign);
            EXPECT_EQ(bytesOf(document->path()), bytes);
            EXPECT_EQ(backupsOf(document->path()).size(), backups);
        };
    }

    const Folder folder;
    const std::unique_ptr<Document> document =
        folder.create(must(sampleCampaign("valley-1862")), "valley.muster");
};

TEST_F(Cancelling, AnUpgradeLeavesTheDayOpenAndNoBackup) {
    const auto upgrade = [&](Progress* progress) {
        return document
            ->apply("edit", [](Campaign& draft) { return runEvening(draft); }, {.progress = progress})
            .map([](const Applied&) {});
    };
    const Date today = document->campaign().today();
    EXPECT_GE(cancelAtEveryStep(upgrade, unchanged()), 3);
    EXPECT_EQ(document->campaign().today(), today + 1);
}

TEST_F(Cancelling, AnImportLeavesTheFileAsItWasAndNoBackup) {
    EXPECT_GE(cancelAtEveryStep([&](Progress* progress) { return importScores(progress); }, unchanged()), 8);
    EXPECT_EQ(standing(document->campaign(), "7th Ohio").pending, points("9"));
}

TEST_F(Cancelling, AnUndoLeavesTheStepToBeUndoneLater) {
    must(importScores(nullptr));
    const auto undo = [&](Progress* progress) { return document->undo(progress).map([](const Applied&) {}); };
    EXPECT_GE(cancelAtEveryStep(undo, unchanged()), 8);
    EXPECT_EQ(standing(document->campaign(), "7th Ohio").pending, Points());
}

TEST_F(Cancelling, AnExportLeavesTheOldFile) {
    const View view(document->campaign(), Audience::gameMaster());
    for (const QString& ending : exportEndings()) {
        const QString path = folder.write("scores." + ending, "old");
        const auto write = [&](Progress* progress) {
            return exportToFile(view, ExportKind::Scores, path, {}, progress);
        };
        EXPECT_GT(cancelAtEveryStep(write, [&] { EXPECT_EQ(bytesOf(path), "old"); }), 33);
        EXPECT_NE(bytesOf(path), "old");
    }
}

TEST_F(Cancelling, AGameFileStopsAtAnyRow) {
    const View view(document->campaign(), Audience::gameMaster());
    const auto update = [&](Progress* progress) {
        return updateGameFile(view, "ID,Skill\na,1\nb,2\n", {"ID", {{"Skill", GameField::Quality}}}, progress)
            .map([](const GameFileUpdate&) {});
    };
    EXPECT_EQ(cancelAtEveryStep(update, [] {}), 2);
}

} // namespace
} // namespace muster::test
