#include "ui/common/node_tree_model.h"

#include "core/campaign/roster/roster.h"

#include <algorithm>

namespace muster {

QModelIndex NodeTreeModel::indexAt(NodeId id, int column) const {
    const auto place = places_.find(id);
    return place == places_.end() || column < 0
               ? QModelIndex()
               : createIndex(place->second.row, column, static_cast<quintptr>(id));
}

QModelIndex NodeTreeModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, static_cast<quintptr>(children_.at(nodeAt(parent))[row]))
               : QModelIndex();
}

QModelIndex NodeTreeModel::parent(const QModelIndex& child) const {
    const auto place = places_.find(nodeAt(child));
    return place != places_.end() ? indexAt(place->second.parent) : QModelIndex();
}

int NodeTreeModel::rowCount(const QModelIndex& parent) const {
    const auto found = children_.find(nodeAt(parent));
    return parent.column() > 0 || found == children_.end() ? 0 : static_cast<int>(found->second.size());
}

void NodeTreeModel::renumber(NodeId parent, int from) {
    const std::vector<NodeId>& siblings = children_[parent];
    for (int row = from; row < std::ssize(siblings); ++row) {
        places_[siblings[row]] = {parent, row};
    }
}

void NodeTreeModel::forget(NodeId top) {
    if (const auto below = children_.extract(top)) {
        std::ranges::for_each(below.mapped(), [this](NodeId id) { forget(id); });
    }
    places_.erase(top);
}

bool NodeTreeModel::holdsAny(NodeId top, const Parents& wanted) const {
    const auto below = children_.find(top);
    return wanted.contains(top) ||
           (below != children_.end() &&
            std::ranges::any_of(below->second, [&](NodeId id) { return holdsAny(id, wanted); }));
}

void NodeTreeModel::removeUnwanted(NodeId parent, const Parents& wanted) {
    if (!children_.contains(parent)) {
        return;
    }
    std::vector<NodeId>& siblings = children_[parent];
    for (int end = static_cast<int>(siblings.size()); end > 0;) {
        int first = end;
        while (first > 0 && !holdsAny(siblings[first - 1], wanted)) {
            --first;
        }
        if (first == end) {
            removeUnwanted(siblings[--end], wanted);
            continue;
        }
        beginRemoveRows(indexAt(parent), first, end - 1);
        std::for_each(siblings.begin() + first, siblings.begin() + end, [this](NodeId id) { forget(id); });
        siblings.erase(siblings.begin() + first, siblings.begin() + end);
        renumber(parent, first);
        endRemoveRows();
        end = first;
    }
}

void NodeTreeModel::moveNode(NodeId id, NodeId parent, int row) {
    const Place from = places_.at(id);
    beginMoveRows(indexAt(from.parent), from.row, from.row, indexAt(parent), row);
    children_[from.parent].erase(children_[from.parent].begin() + from.row);
    const int to = from.parent == parent && from.row < row ? row - 1 : row;
    children_[parent].insert(children_[parent].begin() + to, id);
    renumber(from.parent, from.row);
    renumber(parent, to);
    endMoveRows();
}

bool NodeTreeModel::isAllNew(NodeId top, const Shape& wanted) const {
    const auto below = wanted.find(top);
    return !shows(top) && (below == wanted.end() || std::ranges::all_of(below->second, [&](NodeId id) {
                               return isAllNew(id, wanted);
                           }));
}

void NodeTreeModel::adopt(NodeId top, const Shape& wanted) {
    if (const auto below = wanted.find(top); below != wanted.end()) {
        children_[top] = below->second;
        renumber(top, 0);
        std::ranges::for_each(below->second, [&](NodeId id) { adopt(id, wanted); });
    }
}

// From the top down, so that a node is never moved into what is still under it. Whatever is passed over here
// is moved when its own turn comes, or removed at the end.
void NodeTreeModel::placeChildren(NodeId parent, const Shape& wanted, const Parents& parents) {
    const auto found = wanted.find(parent);
    if (found == wanted.end()) {
        return;
    }
    const std::vector<NodeId>& order = found->second;
    std::vector<NodeId>& siblings = children_[parent];
    const auto belongs = [&](NodeId id) { return parents.contains(id) && parents.at(id) == parent; };
    int row = 0;
    for (auto next = order.begin(); next != order.end();) {
        if (!shows(*next)) {
            const auto end = std::find_if(next, order.end(), [this](NodeId id) { return shows(id); });
            beginInsertRows(indexAt(parent), row, row + static_cast<int>(end - next) - 1);
            siblings.insert(siblings.begin() + row, next, end);
            std::for_each(next, end, [&](NodeId id) {
                if (isAllNew(id, wanted)) {
                    adopt(id, wanted);
                }
            });
            renumber(parent, row);
            endInsertRows();
            next = end;
        } else {
            // Passing over one sibling lets a line that went down be one move, not one for each line that it
            // passed.
            const Place place = places_.at(*next);
            if (place.parent != parent || place.row < row ||
                std::count_if(siblings.begin() + row, siblings.begin() + place.row, belongs) > 1) {
                moveNode(*next, parent, row);
            }
            ++next;
        }
        row = places_.at(*std::prev(next)).row + 1;
    }
    std::ranges::for_each(order, [&](NodeId id) { placeChildren(id, wanted, parents); });
}

void NodeTreeModel::reshape(const Shape& wanted) {
    Parents parents;
    for (const auto& [parent, children] : wanted) {
        for (const NodeId id : children) {
            parents[id] = parent;
        }
    }
    emit aboutToReshape([&](NodeId id) { return parents.contains(id); });
    removeUnwanted(rosterRoot, parents);
    placeChildren(rosterRoot, wanted, parents);
    // Those that were kept for what was under them.
    removeUnwanted(rosterRoot, parents);
    emit reshaped();
}

void NodeTreeModel::reorder(const std::function<void(std::vector<NodeId>&)>& sortSiblings) {
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    for (auto& [parent, siblings] : children_) {
        sortSiblings(siblings);
        renumber(parent, 0);
    }
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& index : before) {
        after << indexAt(nodeAt(index), index.column());
    }
    changePersistentIndexList(before, after);
    emit layoutChanged({}, VerticalSortHint);
}

void NodeTreeModel::announce(NodeId id) {
    if (shows(id)) {
        emit dataChanged(indexAt(id), indexAt(id, columnCount() - 1));
    }
}

void NodeTreeModel::announceAll() {
    for (const auto& [parent, siblings] : children_) {
        if (!siblings.empty()) {
            emit dataChanged(indexAt(siblings.front()), indexAt(siblings.back(), columnCount() - 1));
        }
    }
}

} // namespace muster
