#include "core/campaign/officers/posts.h"

#include "core/campaign/checks.h"
#include "core/campaign/officers/officer_checks.h"
#include "core/campaign/officers/officer_edits.h"
#include "core/campaign/roster/transfers.h"
#include "core/rules/refusal.h"
#include "core/rules/same_name.h"

#include <algorithm>

namespace muster {

namespace {

std::vector<FieldChange> commandsOn(const Campaign& campaign, NodeId post, Date date) {
    std::vector<FieldChange> changes;
    std::ranges::copy_if(
        campaign.records<FieldChange>().between(post, date, date), std::back_inserter(changes),
        [](const FieldChange& change) { return change.as<Commander>() != nullptr && change.turn != 0; });
    return changes;
}

int lastTurnAmong(const auto& entries) {
    return entries.empty() ? 0 : entries.back().turn;
}

/// The turn after his falls, returns and reliefs of the day.
int turnAfterCareer(const Campaign& campaign, OfficerId id, Date date) {
    return 1 + std::max(lastTurnAmong(campaign.records<FateEntry>().between(id, date, date)),
                        lastTurnAmong(campaign.records<Relief>().between(id, date, date)));
}

/// Gives the change its turn, which is `earliest` or later. A mere name that held the post only on that day
/// gives way, but a rated officer keeps the day in his career.
Result<int> handOverPost(Campaign& campaign, NodeId post, const Commander& commander, Date date,
                         int earliest = 1) {
    MUSTER_TRY(checkCampaignDate(campaign, date));
    MUSTER_TRY(checkLine(commander.name));
    if (date != campaign.today()) {
        MUSTER_TRY(checkUses(campaign, Feature::Calendar));
    }
    std::vector<FieldChange> ofDay = commandsOn(campaign, post, date);
    for (; !ofDay.empty() && ofDay.back().officer() == noOfficer; ofDay.pop_back()) {
        campaign.records<FieldChange>().erase(ofDay.back());
    }
    if (!ofDay.empty() && ofDay.back().officer() == commander.officer && ofDay.back().turn >= earliest - 1 &&
        holderOn(campaign, post, date) == commander.officer) {
        bringToDay(campaign, post, campaign.today());
        return ofDay.back().turn;
    }
    const int turn = std::max(earliest, lastTurnAmong(ofDay) + 1);
    putChange(campaign, {post, date, commander, turn});
    return turn;
}

Status checkCanAppoint(const Campaign& campaign, OfficerId id, NodeId post, Date date) {
    MUSTER_TRY(checkOfficerExists(campaign, id));
    MUSTER_TRY(checkPostOfSide(campaign, officerOf(campaign, id), post));
    MUSTER_TRY(checkNotAsFarAs(campaign, id, date, Whereabouts::Away));
    if (!isPostOn(campaign, post, date)) {
        return refuse(Cause::AfterLeaving, campaign.roster.at(post).name, date, *campaign.lastDay(post));
    }
    return {};
}

/// In one turn, he gives up the post `from`, or with none all his posts, and takes this one.
Status exchangePost(Campaign& campaign, OfficerId id, std::optional<NodeId> from, NodeId post, Date date) {
    MUSTER_TRY(checkCanAppoint(campaign, id, post, date));
    return atomically(campaign, [&](Campaign& draft) -> Status {
        const int earliest =
            std::max(nextTurnOf(draft, id, date), lastTurnAmong(commandsOn(draft, post, date)) + 1);
        // Past the turn of an appointment that he has there already, which would be taken for this one.
        MUSTER_LET(turn, handOverPost(draft, post, {.officer = id}, date, earliest + 1));
        draft.records<Relief>().put({id, date, turn, from});
        bringAllToDay(draft, draft.today());
        return {};
    });
}

const Relief* reliefFor(const Campaign& campaign, const FieldChange& change) {
    return campaign.records<Relief>().find({change.officer(), change.date, change.turn});
}

/// noOfficer unless exactly one officer of the post's side has the name.
OfficerId officerNamed(const Campaign& campaign, NodeId post, const std::string& name) {
    const NodeId side = campaign.roster.sideOf(post).id;
    std::vector<OfficerId> found;
    campaign.records<Officer>().forEach([&](const Officer& officer) {
        if (officer.side == side && isSameName(officer.name, name)) {
            found.push_back(officer.id);
        }
    });
    return found.size() == 1 ? found.front() : noOfficer;
}

} // namespace

int nextTurnOf(const Campaign& campaign, OfficerId id, Date date) {
    int turn = turnAfterCareer(campaign, id, date);
    for (const FieldChange& appointment : appointmentsOf(campaign, id)) {
        turn = appointment.date == date ? std::max(turn, appointment.turn + 1) : turn;
    }
    return turn;
}

Status appoint(Campaign& campaign, OfficerId id, NodeId post, Date date) {
    MUSTER_TRY(checkCanAppoint(campaign, id, post, date));
    MUSTER_TRY(handOverPost(campaign, post, {.officer = id}, date, turnAfterCareer(campaign, id, date)));
    return {};
}

Status appointAlone(Campaign& campaign, OfficerId id, NodeId post, Date date) {
    return exchangePost(campaign, id, std::nullopt, post, date);
}

Status relieve(Campaign& campaign, OfficerId id, Date date) {
    MUSTER_TRY(checkOfficerExists(campaign, id));
    MUSTER_TRY(checkCanChangeOn(campaign, officerOf(campaign, id).side, date));
    campaign.records<Relief>().put({id, date, nextTurnOf(campaign, id, date)});
    bringAllToDay(campaign, campaign.today());
    return {};
}

Status changeCommander(Campaign& campaign, NodeId post, const std::string& name, Date date) {
    MUSTER_TRY(checkCanChangeOn(campaign, post, date));
    const OfficerId holder = holderOn(campaign, post, date);
    const bool staysOn = holder != noOfficer && officerOf(campaign, holder).name == name;
    if (const OfficerId named = staysOn ? holder : officerNamed(campaign, post, name); named != noOfficer) {
        return appoint(campaign, named, post, date);
    }
    MUSTER_TRY(handOverPost(campaign, post, {name}, date));
    return {};
}

Status correctCommander(Campaign& campaign, NodeId post, const std::string& name) {
    MUSTER_TRY(checkLine(name));
    const Date today = campaign.today();
    const OfficerId holder = holderOn(campaign, post, today);
    if (const OfficerId named = officerNamed(campaign, post, name); named != noOfficer && named != holder) {
        return appoint(campaign, named, post, today);
    }
    if (holder != noOfficer) {
        return name.empty() ? handOverPost(campaign, post, {}, today).map([](int) {})
                            : renameOfficer(campaign, holder, name);
    }
    Node node = campaign.roster.at(post);
    std::vector<FieldChange> succession = successionOf(campaign, post);
    std::erase_if(succession, [&](const FieldChange& change) { return change.date > today; });
    for (; !succession.empty() && *succession.back().as<Commander>() == Commander{node.commander};
         succession.pop_back()) {
        succession.back().value = Commander{name};
        campaign.records<FieldChange>().put(succession.back());
    }
    node.commander = name;
    campaign.roster.put(std::move(node));
    return {};
}

Status correctInsteadOfChange(Campaign& campaign, NodeId post) {
    const std::string name = campaign.roster.at(post).commander;
    return atomically(campaign, [&](Campaign& draft) {
        if (const auto ofToday = commandsOn(draft, post, draft.today()); !ofToday.empty()) {
            withdrawCommand(draft, ofToday.back());
        }
        return correctCommander(draft, post, name);
    });
}

void withdrawCommand(Campaign& campaign, const FieldChange& change) {
    campaign.records<Relief>().erase({change.officer(), change.date, change.turn});
    eraseChange(campaign, change);
    bringAllToDay(campaign, campaign.today());
}

Status amendCommand(Campaign& campaign, const FieldChange& change, const std::string& name, Date date) {
    const OfficerId id = change.officer();
    return atomically(campaign, [&](Campaign& draft) {
        withdrawCommand(draft, change);
        if (id == noOfficer || officerOf(campaign, id).name != name) {
            return changeCommander(draft, change.node, name, date);
        }
        const Relief* relief = reliefFor(campaign, change);
        return relief != nullptr ? exchangePost(draft, id, relief->post, change.node, date)
                                 : appoint(draft, id, change.node, date);
    });
}

std::vector<NodeId> subordinatePosts(const Campaign& campaign, NodeId post, Date day) {
    std::vector<NodeId> posts = campaign.roster.subtree(post);
    std::erase_if(posts, [&](NodeId other) {
        return other == post || !isPostOn(campaign, other, day) || campaign.firstDay(other) > day ||
               commanderOn(campaign, other, day).empty();
    });
    std::ranges::stable_sort(posts, {}, [&](NodeId other) { return campaign.roster.path(other).size(); });
    return posts;
}

Result<OfficerId> promote(Campaign& campaign, NodeId from, NodeId to, Date date) {
    if (campaign.roster.find(from) == nullptr || campaign.roster.find(to) == nullptr) {
        return refuse(Cause::UnknownNode);
    }
    const std::string name = commanderOn(campaign, from, date);
    if (name.empty()) {
        return refuse(Cause::NoCommander, campaign.roster.at(from).name);
    }
    return atomically(campaign, [&](Campaign& draft) -> Result<OfficerId> {
        OfficerId id = holderOn(draft, from, date);
        if (id == noOfficer) {
            MUSTER_LET(rated,
                       addOfficer(draft, {.name = name, .post = from, .date = date, .takesPost = false}));
            MUSTER_TRY(handOverPost(draft, from, {}, date));
            id = rated;
        }
        MUSTER_TRY(exchangePost(draft, id, from, to, date));
        return id;
    });
}

void forgetAppointments(Campaign& campaign, OfficerId id, NodeId post) {
    const std::string name = officerOf(campaign, id).name;
    bool wasHis = false;
    for (FieldChange change : successionOf(campaign, post)) {
        // The change after his may be a vacancy that only followed from his record.
        const bool follows = std::exchange(wasHis, change.officer() == id);
        if (wasHis) {
            change.value = Commander{name};
        }
        if (wasHis || follows) {
            campaign.records<FieldChange>().put(std::move(change));
        }
    }
}

} // namespace muster
