#include "core/exchange/importing/roster/roster_match.h"

#include "core/campaign/scores/standings.h"
#include "core/exchange/importing/roster/namesakes.h"
#include "core/parsing/names.h"
#include "core/text/terms.h"

namespace muster {
namespace {

class RosterMatcher {
public:
    RosterMatcher(TableReader& table, const RosterTree& tree, const std::vector<RosterValues>& values)
        : table_(table), tree_(tree), values_(values), campaign_(table.plan().after),
          roster_(campaign_.roster), matches_(tree.entries.size()) {
        for (std::size_t i = 0; i < tree.entries.size(); ++i) {
            members_[tree.entries[i].parent].push_back(i);
        }
        for (const NodeId id : roster_.subtree()) {
            const Node& node = roster_.at(id);
            const NodeId within =
                tree.flat && node.kind == NodeKind::Unit ? roster_.sideOf(id).id : node.parent;
            byName_[{node.kind, within, folded(toQt(node.name))}].push_back(id);
            if (node.kind == NodeKind::Unit) {
                byNumber_[folded(toQt(roster_.numberOf(id)))] = &node;
            }
            if (!node.reference.empty()) {
                byReference_[{node.kind, folded(toQt(node.reference))}].push_back(id);
            }
        }
    }

    std::vector<std::optional<NodeId>> match() {
        matchReferences();
        // A group that the file only numbers is wherever its members already are.
        for (std::size_t i = matches_.size(); i-- > 0;) {
            const auto parent = tree_.entries[i].parent;
            if (matches_[i] && parent && tree_.entries[*parent].nameless && !matches_[*parent] &&
                roster_.at(roster_.at(*matches_[i]).parent).kind == tree_.entries[*parent].kind) {
                claim(*parent, roster_.at(*matches_[i]).parent);
            }
        }
        matchByName();
        // What is left may stand where it did before a transfer, or will after one.
        for (const FieldChange& change : campaign_.records<FieldChange>().all()) {
            if (const auto* place = change.as<Placement>()) {
                const Node& node = roster_.at(change.node);
                std::vector<NodeId>& nodes = byName_[{node.kind, place->parent, folded(toQt(node.name))}];
                if (std::ranges::count(nodes, node.id) == 0) {
                    nodes.push_back(node.id);
                }
            }
        }
        matchByName();
        matchNumbersWithNames();
        matchByName();
        return matches_;
    }

private:
    /// A parent is an earlier entry than its members.
    void matchByName() {
        for (const auto& [parent, members] : members_) {
            if (const std::optional<NodeId> within = parent ? matches_[*parent] : rosterRoot) {
                matchMembers(*within, members);
            }
        }
    }

    /// Troops with their own number and name are the same under any formation, and a formation that has just
    /// the members of another is that one, renamed.
    void matchNumbersWithNames() {
        std::set<std::size_t> toldByNumber;
        for (std::size_t i = matches_.size(); i-- > 0;) {
            const TreeEntry& entry = tree_.entries[i];
            if (matches_[i] || inDoubt_.contains(i)) {
                continue;
            }
            if (const Node* unit = unitNumberedIn(entry);
                unit != nullptr && roster_.sideOf(unit->id).id == matches_[sideEntryOf(i)]) {
                claim(i, unit->id);
            } else if (entry.kind == NodeKind::Formation && toldByNumber.contains(i)) {
                claimFormationOfMembers(i);
            }
            if (matches_[i] && entry.parent) {
                toldByNumber.insert(*entry.parent);
            }
        }
    }

    void claimFormationOfMembers(std::size_t index) {
        std::set<NodeId> members;
        for (const std::size_t member : members_.at(index)) {
            if (matches_[member]) {
                members.insert(*matches_[member]);
            }
        }
        const Node& formation = roster_.at(roster_.at(*members.begin()).parent);
        if (formation.kind == NodeKind::Formation &&
            std::ranges::all_of(roster_.children(formation.id),
                                [&](NodeId id) { return members.contains(id); })) {
            claim(index, formation.id);
        }
    }

    void claim(std::size_t index, NodeId id) {
        if (claimed_.insert(id).second) {
            matches_[index] = id;
        }
    }

    std::size_t sideEntryOf(std::size_t index) const {
        while (tree_.entries[index].parent) {
            index = *tree_.entries[index].parent;
        }
        return index;
    }

    QString sideNameOf(std::size_t index) const { return folded(tree_.entries[sideEntryOf(index)].name); }

    /// The unit that has the row's number and its name. Null if there is none.
    const Node* unitNumberedIn(const TreeEntry& entry) const {
        const auto found = entry.kind == NodeKind::Unit && entry.row != nullptr
                               ? byNumber_.find(folded(table_.cell(*entry.row, Field::Number)))
                               : byNumber_.end();
        return found != byNumber_.end() && folded(toQt(found->second->name)) == folded(entry.name)
                   ? found->second
                   : nullptr;
    }

    void matchReferences() {
        std::map<std::tuple<NodeKind, QString, QString>, std::vector<std::size_t>> bearers;
        for (std::size_t i = 0; i < matches_.size(); ++i) {
            const TreeEntry& entry = tree_.entries[i];
            if (entry.row != nullptr && !table_.cell(*entry.row, fieldFor(&Node::reference)).isEmpty()) {
                bearers[{entry.kind, folded(table_.cell(*entry.row, fieldFor(&Node::reference))),
                         sideNameOf(i)}]
                    .push_back(i);
            }
        }
        // Each side's file may count its references from 1, so across sides the name has to agree too.
        for (const bool sameSide : {true, false}) {
            for (const auto& [key, indexes] : bearers) {
                const auto& [kind, reference, side] = key;
                const TreeEntry& entry = tree_.entries[indexes.back()];
                if (indexes.size() > 1 && sameSide) {
                    table_.warnOf(
                        Text::tr("Several rows have one reference, and so are matched by name: %1."),
                        table_.cell(*entry.row, fieldFor(&Node::reference)));
                }
                for (const NodeId id : byReference_[{kind, reference}]) {
                    if (indexes.size() == 1 && !matches_[indexes.back()] &&
                        (sameSide ? folded(toQt(roster_.sideOf(id).name)) == side
                                  : folded(toQt(roster_.at(id).name)) == folded(entry.name))) {
                        claim(indexes.back(), id);
                    }
                }
            }
        }
    }

    void matchMembers(NodeId parent, const std::vector<std::size_t>& members) {
        std::map<std::pair<NodeKind, QString>, std::vector<std::size_t>> alike;
        for (const std::size_t i : members) {
            alike[{tree_.entries[i].kind, folded(tree_.entries[i].name)}].push_back(i);
        }
        for (auto& [key, entries] : alike) {
            std::vector<NodeId>& nodes = byName_[{key.first, parent, key.second}];
            dropMatched(entries, nodes);
            if (entries.size() == 1 && nodes.size() == 1) {
                claim(entries.front(), nodes.front());
            } else if (!entries.empty() && !nodes.empty()) {
                matchNamesakes(entries, nodes);
            }
        }
    }

    void dropMatched(std::vector<std::size_t>& entries, std::vector<NodeId>& nodes) const {
        std::erase_if(entries, [&](std::size_t i) { return matches_[i] || inDoubt_.contains(i); });
        std::erase_if(nodes, [&](NodeId id) { return claimed_.contains(id); });
    }

    void matchNamesakes(std::vector<std::size_t>& entries, std::vector<NodeId>& nodes) {
        matchNumbers(entries, nodes);
        dropMatched(entries, nodes);
        std::vector<Traits> ofEntries;
        std::vector<Traits> ofNodes;
        std::ranges::transform(entries, std::back_inserter(ofEntries),
                               [&](std::size_t i) { return traitsOfEntry(i); });
        std::ranges::transform(nodes, std::back_inserter(ofNodes),
                               [&](NodeId id) { return traitsOfNode(id); });
        for (const auto& [entry, node] : pairNamesakes(ofEntries, ofNodes)) {
            claim(entries[entry], nodes[node]);
            if (!std::ranges::includes(ofNodes[node], ofEntries[entry])) {
                table_.warnOf(
                    Text::tr("Told from their namesakes by what else the rows say, so check them: %1."),
                    formatted(Text::tr("%1 as %2"), linePlace(tree_.entries[entries[entry]].ownLine()),
                              numberedName(roster_, nodes[node])));
            }
        }
        dropMatched(entries, nodes);
        QStringList names;
        for (const NodeId id : std::span(nodes).first(std::min<std::size_t>(nodes.size(), 5))) {
            names << numberedName(roster_, id);
        }
        for (const std::size_t i : nodes.empty() ? std::vector<std::size_t>() : entries) {
            const TreeEntry& entry = tree_.entries[i];
            inDoubt_.insert(i);
            table_.complain(
                {entry.ownLine(), table_.columnOf(fieldNaming(entry.kind)),
                 formatted(Text::tr("%1 has namesakes, and nothing in the row tells which is meant. The "
                                    "roster has %2. Give "
                                    "each its number, reference or commander, or a name of its own."),
                           entry.name, listed(names))});
        }
    }

    void matchNumbers(const std::vector<std::size_t>& entries, const std::vector<NodeId>& nodes) {
        std::map<QString, std::vector<std::size_t>> bearers;
        for (const std::size_t i : entries) {
            if (const SheetRow* row = tree_.entries[i].row) {
                bearers[folded(table_.cell(*row, Field::Number))].push_back(i);
            }
        }
        for (const NodeId id : nodes) {
            if (const auto& found = bearers[folded(toQt(roster_.numberOf(id)))];
                found.size() == 1 && roster_.at(id).isTroops()) {
                claim(found.front(), id);
            }
        }
    }

    QString trait(const NodeField& field, const Node& node) const {
        return QString(field.keyword) + '=' + folded(field.text(node, campaign_.rules));
    }

    /// A formation is known by its members too, and a unit by its detachments.
    static void addMember(Traits& traits, const QString& name, const Traits& ofMember) {
        const QString member = '>' + folded(name);
        traits.insert(member);
        for (const QString& each : ofMember) {
            traits.insert(member + '>' + each);
        }
    }

    Traits traitsOfEntry(std::size_t index) const {
        Node node = values_[index].node;
        if (table_.options().capQuality && !node.pointsSoFar) {
            node.startingQuality = std::min(node.startingQuality, campaign_.rules.maxStartingQuality);
        }
        Traits traits;
        for (const NodeField* field : values_[index].given) {
            traits.insert(trait(*field, node));
        }
        if (const auto members = members_.find(index); members != members_.end()) {
            for (const std::size_t member : members->second) {
                addMember(traits, tree_.entries[member].name, traitsOfEntry(member));
            }
        }
        return traits;
    }

    Traits traitsOfNode(NodeId id) const {
        Node node = roster_.at(id);
        node.startingQuality =
            node.pointsSoFar ? startingExperienceOf(campaign_, id).quality : node.startingQuality;
        Traits traits;
        for (const NodeField& field : nodeFields()) {
            traits.insert(trait(field, node));
        }
        for (const NodeId member : roster_.children(id)) {
            addMember(traits, toQt(roster_.at(member).name), traitsOfNode(member));
        }
        return traits;
    }

    TableReader& table_;
    const RosterTree& tree_;
    const std::vector<RosterValues>& values_;
    const Campaign& campaign_;
    const Roster& roster_;
    std::vector<std::optional<NodeId>> matches_;
    std::map<std::optional<std::size_t>, std::vector<std::size_t>> members_;
    std::map<QString, const Node*> byNumber_;
    std::set<NodeId> claimed_;
    std::set<std::size_t> inDoubt_;
    std::map<std::tuple<NodeKind, NodeId, QString>, std::vector<NodeId>> byName_;
    std::map<std::pair<NodeKind, QString>, std::vector<NodeId>> byReference_;
};

} // namespace

std::vector<std::optional<NodeId>> matchRoster(TableReader& table, const RosterTree& tree,
                                               const std::vector<RosterValues>& values) {
    return RosterMatcher(table, tree, values).match();
}

} // namespace muster
