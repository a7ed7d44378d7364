#include "tests/bench/sizes.h"

#include "core/campaign/campaign_edits.h"
#include "core/campaign/evening.h"
#include "core/campaign/officers/officer_edits.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/scores/score_edits.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/fields/column_edits.h"
#include "core/rulesets/rulesets.h"
#include "core/store/new_file.h"
#include "tests/bench/measure.h"
#include "tests/bench/workbooks.h"

#include <random>

namespace muster::bench {
namespace {

constexpr int unitsInBrigade = 5;
constexpr int unitsInDivision = 20;

constexpr int scoresToALoss = 25;
constexpr int unitsToATransfer = 10;

/// Two sides of divisions and brigades, with three columns of the GM's own.
Campaign rosterOf(const Size& size) {
    const Date start = *Date::from({1861, 7, 1});
    Campaign campaign = must(newCampaign({size.name, start, defaultRuleset(), {"Union", "Confederate"}}));
    const ColumnId weapon = must(addOwnColumn(
        campaign, {.name = "Weapon", .kind = ColumnKind::Choice, .choices = {"musket", "rifle"}}));
    const ColumnId stands = must(addOwnColumn(campaign, {.name = "Stands", .kind = ColumnKind::Number}));
    must(addOwnColumn(
        campaign,
        {.name = "Ammunition", .kind = ColumnKind::Counter, .full = 6, .refills = {Arm::Infantry}}));
    const auto add = [&](NodeKind kind, NodeId parent, const std::string& name, int number) {
        Node node = blankNode(campaign, kind, parent, name + ' ' + std::to_string(number + 1));
        node.commander = "Commander of " + node.name;
        if (kind == NodeKind::Unit) {
            node.startingQuality = {number % 5};
            node.strength = 600 + number % 400;
            node.own = {{weapon, number % 3 == 0 ? "rifle" : "musket"}, {stands, OwnNumber::whole(4)}};
        }
        return must(addNode(campaign, node));
    };
    NodeId division{};
    NodeId brigade{};
    for (int i = 0; i < size.units; ++i) {
        if (i % unitsInDivision == 0) {
            division = add(NodeKind::Formation, campaign.roster.sides()[2 * i / size.units], "Division",
                           i / unitsInDivision);
        }
        if (i % unitsInBrigade == 0) {
            brigade = add(NodeKind::Formation, division, "Brigade", i / unitsInBrigade);
        }
        add(NodeKind::Unit, brigade, "Regiment", i);
    }
    return campaign;
}

/// Scores from -1 to 1.5, on a random half of the days. `odd` rounds that half up.
std::vector<Score> scoresOf(const Size& size, NodeId unit, Date start, int odd, std::mt19937& random) {
    std::vector<Score> scores;
    const std::size_t wanted = (size.days + odd) / 2;
    for (int day = 0; day < size.days; ++day) {
        if (random() % (size.days - day) < wanted - scores.size()) {
            const auto figure = Points::fromHundredths(static_cast<int>(random() % 251) - 100);
            scores.push_back({.node = unit, .date = start + day, .points = figure});
            if (size.itemised) {
                scores.back().time = TimeOfDay::at(14, 30);
                scores.back().action = "Taylor's Ford Road";
            }
        }
    }
    return scores;
}

/// The whole campaign, with all its days closed.
Campaign campaignOf(const Size& size) {
    Campaign campaign = rosterOf(size);
    const Date start = campaign.settings.start;
    const ColumnId ammunition = countersOf(campaign).front()->id;
    const std::vector<NodeId> units = campaign.roster.troops();
    std::mt19937 random(1861);
    for (int i = 0; i < size.units; ++i) {
        const NodeId unit = units[i];
        std::vector<Score> scores = scoresOf(size, unit, start, i % 2, random);
        for (std::size_t fight = i % scoresToALoss; fight < scores.size(); fight += scoresToALoss) {
            const Date day = scores[fight].date;
            must(setDayLosses(campaign, unit, day, {{"killed", 2}, {"wounded", 9}}));
            must(spend(campaign, {.node = unit, .date = day, .column = ammunition, .spent = 2}));
        }
        campaign.records<Score>().assign(unit, std::move(scores));
        if (i % unitsToATransfer == 0) {
            const NodeId nextBrigade = campaign.roster.at(units[i + unitsInBrigade]).parent;
            must(transferNodes(campaign, {unit}, nextBrigade, start + (1 + i % (size.days - 1))));
        }
    }
    std::vector<NewOfficer> generals;
    campaign.roster.table().forEach([&](const Node& node) {
        if (node.kind == NodeKind::Formation) {
            generals.push_back({node.commander, node.id, start + (size.days - size.ratedDays)});
        }
    });
    for (const NewOfficer& general : generals) {
        must(addOfficer(campaign, general));
    }
    must(runEvening(campaign, {start + (size.days - 1)}));
    return campaign;
}

} // namespace

void writeInputs() {
    for (const Size& size : {tenTimesTheUnits, tenTimesTheDays, largeItemised, largeRated, huge}) {
        must(writeNewFile(size.file(), campaignOf(size)));
    }
    for (const Size& size : {usual, large}) {
        const Campaign campaign = campaignOf(size);
        must(writeNewFile(size.file(), campaign));
        writeFormulaWorkbook(campaign, size.file(".xlsx"));
        writeStandingsWorkbook(campaign, size.file("-standings.xlsx"));
    }
}

} // namespace muster::bench
