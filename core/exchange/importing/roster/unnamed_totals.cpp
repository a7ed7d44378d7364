#include "core/exchange/importing/roster/unnamed_totals.h"

#include "core/exchange/importing/roster/tree_builder.h"
#include "core/exchange/importing/roster/tree_readers.h"

namespace muster {
namespace {

class TotalFinder {
public:
    TotalFinder(TableReader& table, const RosterTree& tree) : table_(table), entries_(tree.entries) {
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            parents_.insert(entries_[i].parent);
            for (const EntryIndex group : entries_[i].kind == NodeKind::Unit ? groupsOf(i) : Groups()) {
                groups_[group].members.push_back(i);
            }
        }
    }

    std::set<std::size_t> find() {
        std::set<std::size_t> totals;
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (entries_[i].kind != NodeKind::Unit) {
                continue;
            }
            const bool addsUp = isTotal(i, 2);
            if (addsUp && !beginsGroup(i)) {
                totals.insert(i);
                continue;
            }
            if (addsUp) {
                table_.warnOf(Text::tr("Read as a unit of its own formation, though its men are the sum of "
                                       "the units above: %1. If it is a total, delete its row."),
                              formatted("%1 (%2)", linePlace(entries_[i].ownLine()), entries_[i].name));
            }
            above_ = groupsOf(i);
            if (const auto men = menOf(i)) {
                for (const EntryIndex group : above_) {
                    groups_[group].men += *men;
                    ++groups_[group].counted;
                }
            }
        }
        return totals;
    }

private:
    /// The nearest first. The last is empty, and is the whole table.
    using Groups = std::vector<EntryIndex>;

    struct Group {
        std::vector<std::size_t> members;
        Men men = 0;     ///< so far
        int counted = 0; ///< the units that make those men
    };

    Groups groupsOf(std::size_t unit) const {
        Groups groups{entries_[unit].parent};
        while (groups.back()) {
            groups.push_back(entries_[*groups.back()].parent);
        }
        return groups;
    }

    std::optional<Men> menOf(std::size_t unit) const {
        return entries_[unit].row != nullptr ? table_.menStatedIn(*entries_[unit].row) : std::nullopt;
    }

    /// Whether it is the first in a side or formation that has a name of its own.
    bool beginsGroup(std::size_t unit) {
        const EntryIndex parent = entries_[unit].parent;
        return parent && groups_[parent].counted == 0 && entries_[*parent].name != entries_[unit].name;
    }

    /// Whether it is the sum of at least `fewest` units.
    bool isTotal(std::size_t unit, int fewest) {
        const TreeEntry& entry = entries_[unit];
        const auto men = menOf(unit);
        if (men.value_or(0) == 0 || parents_.contains(unit) || isGraded(table_, *entry.row) ||
            !table_.cell(*entry.row, fieldFor(&Node::commander)).isEmpty()) {
            return false;
        }
        // A total's row may leave the formation that it adds up unnamed.
        const bool follows = std::ranges::count(above_, entry.parent) > 0;
        return std::ranges::any_of(follows ? above_ : groupsOf(unit), [&](EntryIndex index) {
            const Group& group = groups_[index];
            const auto next = std::ranges::upper_bound(group.members, unit);
            return group.men == men && group.counted >= fewest &&
                   (next == group.members.end() || isTotal(*next, group.counted + 1));
        });
    }

    TableReader& table_;
    const std::vector<TreeEntry>& entries_;
    std::set<EntryIndex> parents_;
    std::map<EntryIndex, Group> groups_;
    Groups above_; ///< those of the last true unit
};

} // namespace

void dropRowsThatAreNoUnits(TableReader& table, RosterTree& tree) {
    const std::set<std::size_t> totals = TotalFinder(table, tree).find();
    for (const std::size_t total : totals) {
        table.passOver(*tree.entries[total].row, RowFate::Total,
                       Text::tr("Passed over as a total, being the sum of the units above: %1. If it is a "
                                "unit, give it a type, a quality or a commander."));
    }
    std::vector<TreeEntry> all = std::exchange(tree.entries, {});
    // A side or a formation that only such a row names goes with it.
    std::vector<bool> stays(all.size());
    for (std::size_t i = all.size(); i-- > 0;) {
        const bool isSkipped = table.isSkipped(all[i].ownLine());
        all[i].row = isSkipped ? nullptr : all[i].row;
        stays[i] =
            stays[i] ||
            (!totals.contains(i) && !isSkipped &&
             (all[i].row != nullptr || table.plan().account.ofLine(all[i].line).fate != RowFate::Total));
        if (stays[i] && all[i].parent) {
            stays[*all[i].parent] = true;
        }
    }
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < all.size(); ++i) {
        places.push_back(tree.entries.size());
        if (stays[i]) {
            all[i].parent = all[i].parent ? EntryIndex(places[*all[i].parent]) : std::nullopt;
            tree.entries.push_back(std::move(all[i]));
        }
    }
}

} // namespace muster
