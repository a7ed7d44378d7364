#include "tests/core/store/random_edits.h"

#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/battles/battle_end.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/battles/lost_efficiency.h"
#include "core/campaign/campaign_edits.h"
#include "core/campaign/evening.h"
#include "core/campaign/journal/journal.h"
#include "core/campaign/officers/fates.h"
#include "core/campaign/officers/officer_edits.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/players/players.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/roster/transfers.h"
#include "core/campaign/scores/score_edits.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/unit_record.h"
#include "core/fields/column_edits.h"

#include <random>

namespace muster::test {
namespace {

class RandomEditor {
public:
    RandomEditor(Campaign& campaign, std::uint32_t seed) : campaign_(campaign), random_(seed) {}

    Status edit() {
        if (below(8) == 0) {
            return editOfficers();
        }
        const int kind = below(12);
        if (kind == 11 && campaign_.roster.troops().size() >= 4) {
            return reorganise();
        }
        if (kind < 2 || campaign_.roster.troops().size() < 4) {
            return editRoster();
        }
        if (kind == 10) {
            return below(3) == 0 ? editJournal() : below(6) == 0 ? editGameFiles() : editColumns();
        }
        return kind < 6 ? editScores() : kind < 9 ? editBattle() : editCampaign();
    }

private:
    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
    template <class Item>
    Item oneOf(const std::vector<Item>& items) {
        return items[below(items.size())];
    }
    NodeId troops() { return oneOf(campaign_.roster.troops()); }
    NodeId node() { return oneOf(campaign_.roster.subtree()); }
    Date day() { return campaign_.today() + below(6) - 3; }
    Points figure() { return Points::fromHundredths(below(1200) - 400); }
    std::string text() { return oneOf<std::string>({"", "Ford", "Mill, 2nd", "Küste"}); }

    Status add() {
        const Node parent = campaign_.roster.at(node());
        const NodeKind kind = parent.isTroops() ? NodeKind::Detachment
                              : below(4) == 0   ? NodeKind::Formation
                                                : NodeKind::Unit;
        Node added = blankNode(campaign_, kind, parent.id, "No. " + std::to_string(below(1000)));
        if (kind == NodeKind::Unit) {
            added.startingQuality = {below(5)};
            added.type = oneOf<std::string>({"infantry", "cavalry"});
        }
        if (added.isTroops() && below(5) != 0) {
            added.strength = kind == NodeKind::Unit ? 500 : 60;
        }
        return addNode(campaign_, added).map([](NodeId) {});
    }

    Status editRoster() {
        const NodeId id = node();
        const bool isSide = campaign_.roster.at(id).kind == NodeKind::Side;
        switch (isSide ? 0 : below(7)) {
        case 1:
            return alterNode(campaign_, id, [&](Node& altered) { altered.commander = text(); });
        case 2:
            return moveNodes(campaign_, {id}, node());
        case 3:
            return duplicateNode(campaign_, id, "Copy " + std::to_string(below(1000))).map([](NodeId) {});
        case 4:
        case 5:
            return deleteNodes(campaign_, {id});
        default:
            return add();
        }
    }

    Status editScores() {
        const NodeId id = troops();
        const Date date = day();
        switch (below(6)) {
        case 0:
            return setDayScore(campaign_, id, date, std::nullopt, IfItemised::Replace);
        case 1:
            return setDayScore(campaign_, id, date, figure(), IfItemised::AddDifference);
        case 2:
            return setDayLosses(campaign_, id, date, below(40), IfItemised::Replace);
        default: {
            const auto time = below(2) == 0 ? std::optional(TimeOfDay::at(17 + below(3), 0)) : std::nullopt;
            const Score like{.node = id, .date = date, .time = time, .action = text()};
            return replaceLikeScores(campaign_, {}, like, std::vector(1 + below(2), figure()));
        }
        }
    }

    Status reorganise() {
        const NodeId id = troops();
        const NodeId other = node();
        const Date date = day();
        switch (below(8)) {
        case 0:
            return mergeUnit(campaign_, id, other, date);
        case 1:
            return captureUnit(campaign_, id, other, date).map([](NodeId) {});
        case 2:
            return changeCommander(campaign_, other, text(), date);
        case 3:
            return recordLoss(campaign_, {.node = id, .date = date, .kind = "missing"}, below(40));
        case 4:
        case 5:
            return amend(other, date);
        default:
            return transferNodes(campaign_, {node()}, other, date);
        }
    }

    /// Removes a line of the node's record, or gives it another day.
    Status amend(NodeId id, Date date) {
        const std::vector<RecordLine> lines = recordOf(campaign_, id);
        if (lines.empty()) {
            return restoreEfficiency(campaign_, {id});
        }
        Amendment amendment{oneOf(lines)};
        if (below(2) == 0) {
            amendment.is = amendment.was;
            std::visit([&](auto& line) { line.date = date; }, *amendment.is);
        }
        return amendRecord(campaign_, id, {amendment});
    }

    Status editBattle() {
        const NodeId first = troops();
        const NodeId second = troops();
        MUSTER_LET(battle,
                   battleFor(campaign_, {}, {first, second}, "Battle " + std::to_string(below(1000))));
        switch (below(12)) {
        case 0:
            return endBattle(campaign_, battle, proposeReturns(*campaign_.battles.find(battle)));
        case 1:
            return discardBattle(campaign_, battle);
        case 2:
            return endMove(campaign_, battle);
        case 3:
            return recordCasualties(campaign_, battle, first, below(30));
        case 4:
            return overrule(campaign_, battle, first, {.efficiency = Efficiency{below(6)}}, text());
        case 5:
            return rollOwedRallies(campaign_, battle);
        default:
            return roll(campaign_, battle,
                        {oneOf<EventKind>({EventKind::Firefight, EventKind::Charge}),
                         {{first}},
                         {{second, {"wall"}}}})
                .map([](const auto&) {});
        }
    }

    Status editColumns() {
        const auto columns = ownColumnsOf(campaign_);
        if (columns.size() < 3) {
            const OwnColumn counter{
                .name = "Shot", .kind = ColumnKind::Counter, .full = 6, .refills = {Arm::Infantry}};
            const OwnColumn choice{.name = "Post", .kind = ColumnKind::Choice, .choices = {"Ford", "Küste"}};
            std::ignore = addOwnColumn(
                campaign_, oneOf<OwnColumn>({counter, choice, {.name = "Guns", .kind = ColumnKind::Number}}));
            return {};
        }
        const OwnColumn column = *oneOf(columns);
        if (below(12) == 0) {
            return removeOwnColumn(campaign_, column.id);
        }
        if (column.isCounter()) {
            return spend(campaign_, {.node = troops(),
                                     .date = day(),
                                     .column = column.id,
                                     .spent = below(5) - 1,
                                     .action = text()});
        }
        const OwnValue value = column.addsUp() ? OwnValue(OwnNumber{below(1'000'000)}) : OwnValue(text());
        return alterNode(campaign_, node(), [&](Node& altered) { altered.own[column.id] = value; });
    }

    Status editOfficers() {
        const auto officers = officersOn(campaign_, campaign_.today());
        const NodeId post = node();
        const Date date = day();
        if (officers.empty() || below(4) == 0) {
            return addOfficer(campaign_, {"Col. " + std::to_string(below(1000)), post, date})
                .map([](OfficerId) {});
        }
        const OfficerId id = oneOf(officers).id;
        switch (below(11)) {
        case 0:
            return recordFall(campaign_, {id, date}).map([](const FallOutcome&) {});
        case 1:
            return recordReturn(campaign_, id, date);
        case 2:
            return strikeFateEntry(campaign_, id, date);
        case 3:
            return strikeRoll(campaign_, id, date);
        case 4:
            return addRoll(campaign_, id, date);
        case 5:
            return removeOfficer(campaign_, id);
        case 6:
            return relieve(campaign_, id, date);
        case 7:
            return appointAlone(campaign_, id, post, date);
        default:
            return appoint(campaign_, id, post, date);
        }
    }

    Status editGameFiles() {
        const GameFile file{.source = text(),
                            .target = text(),
                            .headings = {text(), text()},
                            .values = {text(), "strength"},
                            .side = text()};
        remember(campaign_.records<GameFile>(), file,
                 [&](const GameFile& known) { return known.target == file.target; });
        remember(campaign_.records<AfterBattleFile>(), {.headings = {text()}, .meanings = {text(), ""}},
                 [&](const AfterBattleFile&) { return below(2) == 0; });
        return {};
    }

    Status editJournal() {
        if (below(4) == 0) {
            return setPlayer(campaign_, "Player " + std::to_string(below(3)), {node()}).map([](PlayerId) {});
        }
        const auto entries = journalOf(campaign_);
        const Readers side = Readers::ofSide(campaign_.roster.sideOf(node()).id);
        JournalEntry entry{.date = day(),
                           .readers = oneOf<Readers>({Readers::gameMaster(), Readers::all(), side}),
                           .text = text() + "\n" + text()};
        if (entries.empty() || below(2) == 0) {
            return addJournalEntry(campaign_, entry).map([](JournalId) {});
        }
        entry.id = oneOf(entries)->id;
        return below(2) == 0 ? updateJournalEntry(campaign_, entry) : removeJournalEntry(campaign_, entry.id);
    }

    Status editCampaign() {
        if (below(3) != 0) {
            return runEvening(campaign_, {day()}).map([](const Evening&) {});
        }
        Ruleset rules = campaign_.rules;
        rules.flooring = oneOf<Flooring>({Flooring::Day, Flooring::Action});
        rules.upgradeTime = TimeOfDay::at(17 + below(3), 0);
        return changeRuleset(campaign_, rules);
    }

    Campaign& campaign_;
    std::mt19937 random_;
};

} // namespace

Status randomEdit(Campaign& campaign, std::uint32_t seed) {
    return RandomEditor(campaign, seed).edit();
}

} // namespace muster::test
