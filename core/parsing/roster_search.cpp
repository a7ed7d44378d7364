#include "core/parsing/roster_search.h"

#include "core/campaign/columns/column_entries.h"
#include "core/parsing/names.h"
#include "core/text/number_formats.h"

#include <unordered_set>

namespace muster {
namespace {

enum class Closeness { Number, Name, StartOfName, StartOfWord, InName, Elsewhere };

std::string ownWordsOf(const Campaign& campaign, const Node& node) {
    std::string words;
    for (const auto& [column, value] : entriesOn(campaign, node.id, campaign.presentDay())) {
        const auto* number = std::get_if<OwnNumber>(&value);
        words += ' ' + (number != nullptr ? formatOwnNumber(*number).remove(',').toStdString()
                                          : std::get<std::string>(value));
    }
    return words;
}

bool mentions(const Campaign& campaign, const Node& node, const QString& wanted) {
    return searchable(toQt(campaign.roster.numberOf(node.id) + ' ' + node.name + ' ' + node.commander + ' ' +
                           node.type + ' ' + node.reference + ' ' + node.notes + ownWordsOf(campaign, node)))
        .contains(wanted);
}

Closeness closenessOf(const Roster& roster, const Node& node, const QString& wanted) {
    const QString name = searchable(toQt(node.name));
    return searchable(toQt(roster.numberOf(node.id))) == wanted ? Closeness::Number
           : name == wanted                                     ? Closeness::Name
           : name.startsWith(wanted)                            ? Closeness::StartOfName
           : name.contains(' ' + wanted)                        ? Closeness::StartOfWord
           : name.contains(wanted)                              ? Closeness::InName
                                                                : Closeness::Elsewhere;
}

} // namespace

std::vector<NodeId> searchRoster(const Campaign& campaign, NodeId top, const QString& text) {
    const Roster& roster = campaign.roster;
    std::vector<NodeId> nodes = roster.subtree(top);
    const QString wanted = searchable(text);
    if (wanted.isEmpty()) {
        return nodes;
    }
    std::unordered_set<NodeId> found;
    std::unordered_set<NodeId> shown;
    for (const NodeId id : nodes) {
        const Node& node = roster.at(id);
        if (found.contains(node.parent) || mentions(campaign, node, wanted)) {
            found.insert(id);
            const std::vector<NodeId> path = roster.path(id);
            shown.insert(path.begin(), path.end());
        }
    }
    std::erase_if(nodes, [&](NodeId id) { return !shown.contains(id); });
    return nodes;
}

std::optional<NodeId> bestMatch(const Campaign& campaign, NodeId top, const QString& text) {
    const Roster& roster = campaign.roster;
    const QString wanted = searchable(text);
    std::optional<NodeId> best;
    std::pair<Closeness, bool> bestRank;
    for (const NodeId id : wanted.isEmpty() ? std::vector<NodeId>() : roster.subtree(top)) {
        if (const Node& node = roster.at(id); mentions(campaign, node, wanted)) {
            const std::pair rank(closenessOf(roster, node, wanted), !node.isTroops());
            if (!best || rank < bestRank) {
                best = id;
                bestRank = rank;
            }
        }
    }
    return best;
}

} // namespace muster
