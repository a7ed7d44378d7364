#include "tests/core/exchange/importing.h"

#include <random>

namespace muster::test {
namespace {

/// One line for each row.
QString accountOf(const ImportPlan& plan) {
    QStringList lines;
    for (const RowAccount& row : plan.account.rows) {
        lines << formatted("%1 %2", row.line, row.text(plan.after.roster));
    }
    return lines.join('\n');
}

TEST(Account, EveryRowAndColumnOfARosterSaysWhatItBecameOrWhyNot) {
    const ImportPlan plan = rosterPlan(
        "My army\nSide,Brigade,Unit,Company,Men,CO,Flag,Size,\n-----\nA,X,,,,Ney\nA,X,1st,,1200,,red,Bn\n"
        "A,X,1st,c,90\nSide,Brigade,Unit,Company,Men,CO\nA,X,2nd,,300\nTotal,,,,1500\n\nIn camp");
    EXPECT_EQ(accountOf(plan), "1 Passed over as a title above the table\n"
                               "2 The headings\n"
                               "3 Passed over as a ruled line\n"
                               "4 Formation X: added\n"
                               "5 Unit A1 1st: added\n"
                               "6 Detachment A2 c: added\n"
                               "7 Passed over as the headings again\n"
                               "8 Unit A3 2nd: added\n"
                               "9 Passed over as a total: its 1,500 men agree with the units\n"
                               "11 Passed over as a remark");
    EXPECT_EQ(
        plan.account.summary(),
        "9 rows: 2 units, 1 detachment, 1 formation, 1 total, 1 title, 1 remark, 1 repeat of the headings, "
        "1 ruled line; 1,500 men, as the total row says.");
    EXPECT_EQ(plan.account.columns.at(4).text, "Read as Strength");
    EXPECT_EQ(plan.account.columns.at(6).text, "Not read: its heading is not one that Muster knows");
    EXPECT_EQ(plan.account.columns.at(7).text, "Not read: its cells do not look like Strength");
    EXPECT_EQ(plan.account.columns.at(8).text, "Not read: it is empty");
}

TEST(Account, ATotalThatDiffersFromItsUnitsIsTold) {
    const auto plan = rosterPlan("Side,Unit,Men\nA,1st,100\nA,2nd,\nTotal,,250");
    EXPECT_EQ(plan.account.summary(),
              "3 rows: 2 units, 1 total; ≥ 100 men, but the total on line 4 says 250.");
    EXPECT_THAT(warningsOf(plan), says("on line 4 it says 250 men, but the units above it have 100"));
    EXPECT_THAT(rosterPlan("Side,Unit,Men\nA,1st,1\nA,Total,1\nB,2nd,2\nB,Total,2").account.summary(),
                says("3 men, and each total agrees with its units"));
}

TEST(Account, ATableThatIsRefusedClaimsNoSumOfMen) {
    const Source source = must(readSource("Side,Unit,Men\nA,1st,100\nA,2nd,many\nTotal,,250"));
    const Sheet& sheet = source.sheets.front();
    EXPECT_EQ(must(planImport(bareCampaign(), sheet, must(guessLayout(sheet, TableKind::Roster)), {}))
                  .account.summary(),
              "3 rows: 1 unit, 1 total, 1 refused.");
}

TEST(Account, EveryRowOfScoresSaysWhatItGaveToWhom) {
    Campaign campaign = valley();
    const ImportPlan list =
        must(importScoresInto(campaign, "Date,Unit,Score,Losses\n17 Jan,U1,1.5,40\n17 Jan,U2,,\n18 Jan,,,"));
    EXPECT_EQ(accountOf(list),
              "1 The headings\n2 For U1 8th Ohio, 17 January 1862: 1 score of 1.5; 40 men lost\n"
              "3 Passed over for having no score\n4 Passed over for having no score");
    const ImportPlan grid =
        must(importScoresInto(campaign, "Unit,Jan 19,Jan 20\nU1,2,3\nU2,0,", {.zeros = ZeroScore::Blank}));
    EXPECT_EQ(grid.account.summary(), "2 rows: 1 with figures, 1 with no score; 2 scores, 5 in all.");
    EXPECT_THAT(warningsOf(grid), says("no score: line 3"));
}

TEST(Account, ASideThatHasTwoRowsLosesNeitherInSilence) {
    EXPECT_EQ(nodeOf(campaignFrom("Side,Unit,CO\nA,,Ney\nA,1st,\nA,,"), "A").commander, "Ney");
    EXPECT_THAT(warningsOf(rosterPlan("Side,Unit,CO\nA,,Ney\nA,1st,\nA,,Soult")), says("same side: line 2"));
}

/// Tables of every shape, filled at random with cells that are mostly sound.
class RandomTables {
public:
    QByteArray next() {
        static const QList<QStringList> shapes{{"Side", "Brigade", "Unit", "Men", "CO", "Flag"},
                                               {"Side", "Unit", "Company", "Type", "Notes"},
                                               {"Side", "Brigade", "Regiment", "Battery", "Guns"},
                                               {"Name", "Men", "Flag"},
                                               {"Side", "Name", "CO"},
                                               {"Level 1", "Level 2", "Level 3", "Unit", "Men"},
                                               {"Date", "Regt", "Score", "Losses", "Flag"},
                                               {"Regt", "Jan 17", "Jan 18", "Flag"}};
        static const QMap<QString, QStringList> cells{
            {"Side", {"A", "A", "A", "B", ""}},
            {"Brigade", {"X", "X", "Y", "", "-", "\""}},
            {"Unit", {"1st", "2nd", "3rd", "", "Total", "Aggregate"}},
            {"Regiment", {"1st", "2nd", ""}},
            {"Battery", {"", "", "Hale's"}},
            {"Name", {"A", " X", " Y", "  1st", "  2nd", ""}},
            {"Company", {"", "", "c"}},
            {"Type", {"", "", "", "Inf"}},
            {"Men", {"", "10", "10", "20"}},
            {"Level 1", {"1", "1", "2", ""}},
            {"Level 2", {"0", "1", "2"}},
            {"Level 3", {"0", "1", "2"}},
            {"Date", {"17 Jan", "18 Jan"}},
            {"Regt", {"U1", "U2", "U3"}},
            {"Score", {"", "0", "2"}},
            {"Losses", {"", "", "0", "5"}},
            {"Jan 17", {"", "-", "1"}},
            {"Jan 18", {"", "0", "3"}}};
        const QStringList headings = pick(shapes);
        QStringList lines = pick(QList<QStringList>{{}, {}, {"A title"}}) << headings.join(',');
        for (auto count = 1 + random_() % 7; count > 0; --count) {
            QStringList row;
            for (const QString& heading : headings) {
                row << pick(cells.value(heading, {"", "", "x"}));
            }
            lines << (random_() % 8 > 0
                          ? row.join(',')
                          : pick(QStringList{"", "===", "# a comment", "a remark", headings.join(',')}));
        }
        return lines.join('\n').toUtf8();
    }

private:
    template <class Item>
    Item pick(const QList<Item>& items) {
        return items[static_cast<qsizetype>(random_() % items.size())];
    }

    std::mt19937 random_{1862};
};

void expectWholeAccount(const Campaign& before, const QByteArray& table, const ImportPlan& plan) {
    std::vector<int> linesWithContent;
    const QList<QByteArray> lines = table.split('\n');
    for (int line = 1; line <= lines.size(); ++line) {
        if (!QByteArray(lines[line - 1]).replace(',', "").trimmed().isEmpty()) {
            linesWithContent.push_back(line);
        }
    }
    std::vector<int> linesAccounted;
    std::set<NodeId> nodes;
    Men men = 0;
    int scores = 0;
    for (const RowAccount& row : plan.account.rows) {
        linesAccounted.push_back(row.line);
        EXPECT_NE(row.fate, RowFate::Unread);
        if (row.fate == RowFate::Unit || row.fate == RowFate::Detachment) {
            EXPECT_TRUE(nodes.insert(*row.node).second);
            EXPECT_EQ(fateOf(plan.after.roster.at(*row.node).kind), row.fate);
        } else if (row.isPassedOver() && row.fate != RowFate::Decoration &&
                   row.fate != RowFate::RepeatedHeadings) {
            EXPECT_THAT(warningsOf(plan), says(linePlace(row.line)));
        }
        men += row.fate == RowFate::Unit ? row.men.value_or(0) : -row.losses;
        scores += row.scores;
    }
    EXPECT_EQ(linesAccounted, linesWithContent);
    EXPECT_EQ(plan.account.columns.size(), static_cast<std::size_t>(plan.layout.headings.size()));
    EXPECT_EQ(totalsOf(plan.after, rosterRoot, lastRecordedDay(plan.after)).men -
                  totalsOf(before, rosterRoot).men,
              men);
    const auto scored = [&](NodeId id) { return !plan.after.records<Score>().of(id).empty(); };
    EXPECT_EQ(scores > 0, std::ranges::any_of(plan.after.roster.troops(), scored));
}

TEST(Account, NoRowWithContentIsEverMissingFromItAndItsMenAreTheMenThatArrive) {
    RandomTables tables;
    int accepted = 0;
    for (int round = 0; round < 1500 && !HasFailure(); ++round) {
        const QByteArray table = tables.next();
        SCOPED_TRACE(table.toStdString());
        const Source source = must(readSource(table));
        const Sheet& sheet = source.sheets.front();
        const TableKind kind = table.contains("Regt") ? TableKind::Scores : TableKind::Roster;
        const Campaign before = kind == TableKind::Scores ? valley() : bareCampaign();
        const ImportPlan plan =
            must(planImport(before, sheet, must(guessLayout(sheet, kind)),
                            {.zeros = round % 2 == 0 ? ZeroScore::Blank : ZeroScore::Engaged}));
        // The last resort, which no reader should ever need.
        EXPECT_THAT(plan.check() ? QString() : messageOf(plan.check()),
                    testing::Not(says("cannot tell what this row is")));
        if (plan.check()) {
            expectWholeAccount(before, table, plan);
            ++accepted;
        }
    }
    EXPECT_GT(accepted, 500);
}

} // namespace
} // namespace muster::test
