#include "core/campaign/scores/results.h"

#include "core/campaign/change.h"
#include "core/campaign/checks.h"
#include "core/campaign/columns/counters.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/strength/strength.h"
#include "core/rules/refusal.h"
#include "core/rules/same_name.h"

#include <algorithm>
#include <set>

namespace muster {
namespace {

bool isResult(const Score& score) {
    return score.battle == noBattle && !score.time;
}

bool isResult(const StrengthChange& change) {
    return change.battle == noBattle && change.men < 0;
}

bool isResult(const Spending& spending) {
    return spending.battle == noBattle && !spending.refills &&
           (spending.action != refillAction || spending.spent > 0);
}

const std::string& actionOf(const StrengthChange& change) {
    return change.note;
}

const std::string& actionOf(const auto& entry) {
    return entry.action;
}

template <class Entry>
std::vector<Entry> entriesIn(const Campaign& campaign, NodeId id, const ActionName& action) {
    std::vector<Entry> found;
    std::ranges::copy_if(
        campaign.records<Entry>().between(id, action.date, action.date), std::back_inserter(found),
        [&](const Entry& entry) { return isResult(entry) && actionOf(entry) == action.name; });
    return found;
}

template <class Entry>
void addActionNames(const Campaign& campaign, std::set<ActionName>& names) {
    campaign.records<Entry>().table().forEach([&](const std::vector<Entry>& entries) {
        for (const Entry& entry : entries) {
            if (isResult(entry) && !actionOf(entry).empty()) {
                names.insert({entry.date, actionOf(entry)});
            }
        }
    });
}

/// The action keeps its place in its day, or else comes last.
int turnOf(const Campaign& campaign, const ActionName& action) {
    int own = 0;
    int last = 0;
    campaign.records<StrengthChange>().table().forEach([&](const std::vector<StrengthChange>& changes) {
        for (const StrengthChange& change :
             std::ranges::equal_range(changes, action.date, {}, &StrengthChange::date)) {
            last = std::max(last, change.turn);
            own = isResult(change) && change.note == action.name ? std::max(own, change.turn) : own;
        }
    });
    return own != 0 ? own : last + 1;
}

UnitResult resultOf(const Campaign& campaign, NodeId id, const ActionName& action) {
    UnitResult result{.losses = byKind(entriesIn<StrengthChange>(campaign, id, action))};
    for (const Score& score : entriesIn<Score>(campaign, id, action)) {
        result.score = result.score.value_or(Points()) + score.points;
    }
    for (const Spending& spending : entriesIn<Spending>(campaign, id, action)) {
        result.spent[spending.column] += spending.spent;
    }
    return result;
}

bool hasResults(const Campaign& campaign, const std::vector<NodeId>& troops, const ActionName& action) {
    return std::ranges::any_of(troops,
                               [&](NodeId id) { return resultOf(campaign, id, action) != UnitResult(); });
}

} // namespace

std::vector<ActionName> namedActions(const Campaign& campaign) {
    std::set<ActionName> names;
    addActionNames<Score>(campaign, names);
    addActionNames<StrengthChange>(campaign, names);
    addActionNames<Spending>(campaign, names);
    return {names.rbegin(), names.rend()};
}

ActionName actionMeant(const std::vector<ActionName>& known, const ActionName& typed) {
    const auto alike = std::ranges::find_if(known, [&](const ActionName& action) {
        return action.date == typed.date && isSameName(action.name, typed.name);
    });
    return alike != known.end() && std::ranges::count(known, typed) == 0 ? *alike : typed;
}

UnitResults resultsOf(const Campaign& campaign, const ActionName& action) {
    UnitResults results;
    if (action.name.empty()) {
        return results;
    }
    for (const NodeId id : campaign.roster.troops()) {
        if (UnitResult result = resultOf(campaign, id, action); result != UnitResult()) {
            results.emplace(id, std::move(result));
        }
    }
    return results;
}

std::optional<Men> menBefore(const Campaign& campaign, NodeId troops, const ActionName& action) {
    Campaign earlier = campaign;
    const int turn = turnOf(campaign, action);
    for (const StrengthChange& change :
         strengthChangesOn(campaign, campaign.roster.unitOf(troops).id, action.date)) {
        if (change.turn >= turn || (isResult(change) && !action.name.empty() && change.note == action.name)) {
            earlier.records<StrengthChange>().erase(change);
        }
    }
    return strengthInBattle(earlier, troops, action.date);
}

Status recordResults(Campaign& campaign, const ActionName& action, const UnitResults& results) {
    MUSTER_TRY(checkUses(campaign, Feature::Calendar));
    MUSTER_TRY(checkName(action.name));
    MUSTER_TRY(checkCampaignDate(campaign, action.date));
    UnitResults wanted = results;
    for (const auto& [id, result] : resultsOf(campaign, action)) {
        wanted.try_emplace(id);
    }
    const int turn = turnOf(campaign, action);
    return atomically(campaign, [&](Campaign& draft) -> Status {
        std::vector<StrengthChange> gone;
        std::vector<StrengthChange> added;
        std::vector<Spending> spendings;
        for (const auto& [id, result] : wanted) {
            MUSTER_TRY(checkTroops(campaign, id));
            // Scores that were entered before the quality system was turned off are kept.
            if (result.score != resultOf(campaign, id, action).score &&
                (result.score || campaign.uses(Feature::Quality))) {
                const Score score{.node = id,
                                  .date = action.date,
                                  .points = result.score.value_or(Points()),
                                  .action = action.name};
                MUSTER_TRY(replaceScores(draft, entriesIn<Score>(campaign, id, action),
                                         std::vector(result.score ? 1 : 0, score)));
            }
            if (const auto stored = entriesIn<StrengthChange>(campaign, id, action);
                !saysTheSame(campaign.rules, stored, result.losses) ||
                (result.losses.contains(unsortedLosses) &&
                 std::ranges::any_of(stored, [](const StrengthChange& loss) {
                     return !loss.kind.empty() && !loss.divided;
                 }))) {
                gone.insert(gone.end(), stored.begin(), stored.end());
                const StrengthChange like{
                    .node = id, .date = action.date, .note = action.name, .turn = turn, .ofAction = true};
                std::ranges::move(lossEntries(campaign.rules, like, result.losses),
                                  std::back_inserter(added));
            }
            for (const auto& [column, spent] : result.spent) {
                spendings.push_back({.node = id,
                                     .date = action.date,
                                     .column = column,
                                     .spent = spent,
                                     .action = action.name});
            }
        }
        MUSTER_TRY(replaceStrengthChanges(draft, gone, added));
        MUSTER_TRY(results.empty() ? setEnding(draft, action, {}) : Status());
        return replaceSpendings(draft, spendingsIn(campaign, action.date, action.name), spendings);
    });
}

std::map<ActionName, Ending> actionEndings(const Campaign& campaign) {
    std::map<ActionName, Ending> endings;
    const std::vector<NodeId> troops =
        campaign.records<ActionEnding>().isEmpty() ? std::vector<NodeId>() : campaign.roster.troops();
    campaign.records<ActionEnding>().forEach([&](const ActionEnding& record) {
        if (hasResults(campaign, troops, record.action)) {
            endings.emplace(record.action, endingOf(campaign, record.action));
        }
    });
    return endings;
}

void forgetEmptiedActions(const Campaign& before, Campaign& after) {
    if (after.records<ActionEnding>().isEmpty()) {
        return;
    }
    const Records gone = difference(before, after).before;
    std::set<Date> days;
    KindList<Score, StrengthChange, Spending>::forEach([&]<class Entry>() {
        std::ranges::transform(gone.of<Entry>(), std::inserter(days, days.end()), &Entry::date);
    });
    before.records<ActionEnding>().forEach([&](const ActionEnding& record) {
        const ActionEnding* kept = after.records<ActionEnding>().find(record.id);
        if (kept != nullptr && days.contains(kept->action.date) &&
            !hasResults(after, after.roster.troops(), kept->action)) {
            after.records<ActionEnding>().erase(record.id);
        }
    });
}

Ending endingOf(const Campaign& campaign, const ActionName& action) {
    Ending ending;
    campaign.records<ActionEnding>().forEach(
        [&](const ActionEnding& record) { ending = record.action == action ? record.ending : ending; });
    if (ending.winner && campaign.roster.find(*ending.winner) == nullptr) {
        ending.winner.reset();
    }
    return ending;
}

Status setEnding(Campaign& campaign, const ActionName& action, const Ending& ending) {
    if (ending.winner && std::ranges::count(campaign.roster.sides(), *ending.winner) == 0) {
        return refuse(Cause::UnknownNode);
    }
    if (ending != Ending() && !hasResults(campaign, campaign.roster.troops(), action)) {
        return refuse(Cause::NoResults, action.name, action.date);
    }
    std::optional<ActionEndingId> own;
    std::int32_t last = 0;
    campaign.records<ActionEnding>().forEach([&](const ActionEnding& record) {
        own = record.action == action ? record.id : own;
        last = static_cast<std::int32_t>(record.id);
    });
    const ActionEndingId id = own.value_or(ActionEndingId{last + 1});
    if (ending == Ending()) {
        campaign.records<ActionEnding>().erase(id);
    } else {
        campaign.records<ActionEnding>().edit(id) = {id, action, ending};
    }
    return {};
}

} // namespace muster
