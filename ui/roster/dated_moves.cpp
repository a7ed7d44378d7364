#include "ui/roster/dated_moves.h"

#include "core/campaign/columns/column_entries.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/roster/transfers.h"
#include "core/entry/officer_cells.h"
#include "core/text/date_formats.h"
#include "ui/common/still_there.h"

namespace muster {
namespace {

template <class Edit>
void offerAlwaysSo(Workspace& workspace, const std::vector<Node>& nodes, Edit edit) {
    emit workspace.offer(Text::tr("It was always so"), [&workspace, nodes, edit] {
        const auto correct = [&](Campaign& campaign) {
            return checkStillThere(campaign.roster, nodes).and_then([&] {
                return asOutcome(edit(campaign));
            });
        };
        if (workspace.edit(formatted(Text::tr("correction of %1"), nodes.front().name), correct)) {
            emit workspace.notice(Text::tr("Corrected: the earlier days show it so too."));
        }
    });
}

} // namespace

bool moveFromToday(Workspace& workspace, const std::vector<Node>& nodes, const RosterPlace& place) {
    std::vector<NodeId> ids;
    std::ranges::transform(nodes, std::back_inserter(ids), &Node::id);
    std::vector<NodeId> dated;
    const Date today = workspace.campaign().today();
    const bool moved = workspace.edit(
        formatted(Text::tr("move of %1"), nodes.front().name), [&](Campaign& campaign) -> Outcome<> {
            MUSTER_TRY(checkStillThere(campaign.roster, nodes));
            // What cannot be moved at all is refused in the words for a move.
            Campaign trial = campaign;
            MUSTER_TRY(moveNodes(trial, ids, place.parent, place.before));
            std::ranges::copy_if(topmost(campaign.roster, ids), std::back_inserter(dated), [&](NodeId id) {
                return campaign.roster.at(id).parent != place.parent && hasHistory(campaign, id);
            });
            MUSTER_TRY(transferNodes(campaign, dated, place.parent, today));
            return asOutcome(moveNodes(campaign, ids, place.parent, place.before));
        });
    if (dated.empty()) {
        return moved;
    }
    if (moved) {
        const Roster& roster = workspace.campaign().roster;
        const QString who = dated.size() == 1
                                ? toQt(roster.at(dated.front()).name)
                                : Text::tr("%n line|%n lines", nullptr, static_cast<int>(dated.size()));
        emit workspace.notice(formatted(Text::tr("Transferred %1 to %2, as of %3."), who,
                                        roster.at(place.parent).name, formatDate(today)));
    }
    offerAlwaysSo(workspace, nodes, [=](Campaign& campaign) {
        return moveInsteadOfTransfer(campaign, ids, place.parent, place.before);
    });
    return moved;
}

void announceNewCommander(Workspace& workspace, NodeId id) {
    const Campaign& now = workspace.campaign();
    const Date today = now.today();
    if (!daysOfChange(now, id).contains(today) ||
        commanderOn(now, id, today) == commanderOn(now, id, today - 1)) {
        return;
    }
    const Node node = now.roster.at(id);
    const QString done = formatted(node.commander.empty() ? Text::tr("%1%2 has no commander as of %3.")
                                                          : Text::tr("%1 commands %2 as of %3."),
                                   node.commander, node.name, formatDate(today));
    emit workspace.notice(QString(done + ' ' + cautionOnPartOfName(now, id, today)).trimmed());
    // One rated officer's name is no new spelling of another's, and nor is a blank.
    if (holderOn(now, id, today) == noOfficer &&
        (!node.commander.empty() || holderOn(now, id, today - 1) == noOfficer)) {
        offerAlwaysSo(workspace, {node},
                      [id](Campaign& campaign) { return correctInsteadOfChange(campaign, id); });
    }
}

void announceNewEntries(Workspace& workspace, const std::vector<RosterCell>& cells) {
    const Campaign& now = workspace.campaign();
    std::vector<Node> nodes;
    std::vector<OwnColumn> columns;
    for (const auto& [id, column] : cells) {
        if (column->own && std::ranges::count(datedEntriesOf(now, id, column->own->id), now.today(),
                                              &FieldChange::date) > 0) {
            nodes.push_back(now.roster.at(id));
            columns.push_back(*column->own);
        }
    }
    if (nodes.empty()) {
        return;
    }
    emit workspace.notice(
        formatted(Text::tr("“%1” is changed as of %2."), columns.front().name, formatDate(now.today())));
    offerAlwaysSo(workspace, nodes, [=](Campaign& campaign) -> Status {
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            MUSTER_TRY(correctInsteadOfEntry(campaign, nodes[i].id, columns[i]));
        }
        return {};
    });
}

} // namespace muster
