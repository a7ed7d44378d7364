#include "core/campaign/roster/roster_edits.h"
#include "tests/core/store/random_edits.h"
#include "tests/support/campaigns.h"
#include "tests/support/widgets.h"
#include "ui/roster/roster_view.h"
#include "ui/scores/score_grid.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include <random>

namespace muster::test {
namespace {

/// Each line's id and cells, with those under it in brackets.
QString dumpOf(const QAbstractItemModel& model, int columns, const QModelIndex& parent = {}) {
    QString text;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        text += toQt(model.index(row, 0, parent).internalId());
        for (int column = 0; column < std::min(columns, model.columnCount()); ++column) {
            text += '|' + model.index(row, column, parent).data().toString();
        }
        text += '[' + dumpOf(model, columns, model.index(row, 0, parent)) + "]\n";
    }
    return text;
}

/// One thing that a GM or another program might do. Several edits in one step are what a restore or an import
/// is.
void doSomething(Workspace& workspace, std::mt19937& random) {
    const auto below = [&](std::size_t limit) { return random() % limit; };
    const auto anyOf = [&](const auto& ids) { return ids[below(ids.size())]; };
    Document& document = *workspace.gameMastersDocument();
    const std::size_t choice = below(10);
    if (choice < 2) {
        std::ignore = below(3) == 0 ? document.redo() : document.undo();
    } else if (choice < 4) {

        workspace.setFilter({anyOf(QStringList{"", "", "", "1", "no. 2", "copy", "nothing"})});
    } else {
        must(document.apply("edit", [&](Campaign& campaign) {
            for (std::size_t edits = choice < 7 ? 1 : 8; edits > 0; --edits) {
                const std::vector<NodeId> nodes = campaign.roster.subtree();
                std::ignore = below(3) == 0 ? moveNodes(campaign, {anyOf(nodes)},
                                                        campaign.roster.at(anyOf(nodes)).parent, anyOf(nodes))
                                            : randomEdit(campaign, static_cast<std::uint32_t>(random()));
            }
            return Status();
        }));
    }
}

TEST(SheetModels, TheyAnnounceEachChangeAndEndAsAFreshModelWould) {
    for (const std::uint32_t seed : {1U, 2U, 3U}) {
        std::mt19937 random(seed);
        const Folder folder;
        const auto document = folder.create(emptyCampaign());
        Workspace workspace(*document);
        RosterView roster(workspace);
        ScoreGrid grid(workspace);
        const QAbstractItemModelTester rosterTester(&roster.roster(),
                                                    QAbstractItemModelTester::FailureReportingMode::Fatal);
        const QAbstractItemModelTester gridTester(&grid.scores(),
                                                  QAbstractItemModelTester::FailureReportingMode::Fatal);
        const QSignalSpy rosterResets(&roster.roster(), &QAbstractItemModel::modelReset);
        const QSignalSpy gridResets(&grid.scores(), &QAbstractItemModel::modelReset);
        for (int step = 0; step < 60; ++step) {
            SCOPED_TRACE(formatted("seed %1, step %2", seed, step).toStdString());
            if (const auto lines = roster.linesFrom(roster.roster().index(0, 0)); !lines.empty()) {
                roster.goTo(lines[random() % lines.size()]);
            }
            const std::optional<NodeId> cursor = roster.currentNode();
            doSomething(workspace, random);
            // A line whose words no longer match a search stays on show until the search changes.
            if (const RosterFilter filter = workspace.filter(); !filter.text.isEmpty()) {
                workspace.setFilter({filter.text.endsWith(' ') ? filter.text.trimmed() : filter.text + ' '});
            }
            ASSERT_EQ(dumpOf(roster.roster(), 12), dumpOf(RosterModel(workspace), 12));
            ASSERT_EQ(dumpOf(grid.scores(), 8), dumpOf(ScoreModel(workspace), 8));
            if (cursor && roster.roster().shows(*cursor) && workspace.filter().text.isEmpty()) {
                ASSERT_EQ(roster.currentNode(), cursor);
            }
            if (roster.roster().rowCount() > 0) {
                ASSERT_EQ(roster.selectedNodes(), std::vector{roster.currentNode().value_or(rosterRoot)});
            }
            ASSERT_EQ(grid.selectedCells().size(), grid.scores().rowCount() > 0 ? 1 : 0);
        }
        EXPECT_EQ(rosterResets.count() + gridResets.count(), 0);
    }
}

TEST(SheetModels, OneUnitThatComesMovesOrGoesIsOneAnnouncement) {
    Campaign army = emptyCampaign();
    std::vector<NodeId> units;
    for (const char* name : {"A", "B", "C", "D"}) {
        units.push_back(addUnit(army, "Blue", name));
    }
    const Folder folder;
    const auto document = folder.create(army);
    Workspace workspace(*document);
    const RosterModel model(workspace);
    const QSignalSpy inserts(&model, &QAbstractItemModel::rowsInserted);
    const QSignalSpy moves(&model, &QAbstractItemModel::rowsMoved);
    const QSignalSpy removals(&model, &QAbstractItemModel::rowsRemoved);
    for (const char* side : {"Blue", "Grey"}) {
        must(document->apply(
            "edit", [&](Campaign& edited) { return moveNodes(edited, {units[0]}, idOf(edited, side)); }));
        must(document->undo());
    }
    must(document->apply("edit", [&](Campaign& edited) { return deleteNodes(edited, {units[1]}); }));
    must(document->undo());
    EXPECT_EQ(moves.count(), 4);
    EXPECT_EQ(removals.count(), 1);
    EXPECT_EQ(inserts.count(), 1);
}

} // namespace
} // namespace muster::test
