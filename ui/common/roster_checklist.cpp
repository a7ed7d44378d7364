#include "ui/common/roster_checklist.h"

#include "core/parsing/names.h"
#include "core/text/terms.h"
#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"
#include "ui/theme/side_colours.h"

#include <QKeyEvent>

#include <map>
#include <utility>

namespace muster {
namespace {

constexpr int checklistNodeRole = Qt::UserRole;
constexpr int checklistKindRole = Qt::UserRole + 1;

NodeKind kindOfItem(const QTreeWidgetItem* item) {
    return static_cast<NodeKind>(item->data(0, checklistKindRole).toInt());
}

void tickBelow(QTreeWidgetItem* item, Qt::CheckState state) {
    for (int i = 0; kindOfItem(item) < NodeKind::Unit && i < item->childCount(); ++i) {
        if (kindOfItem(item->child(i)) != NodeKind::Detachment) {
            item->child(i)->setCheckState(0, state);
            tickBelow(item->child(i), state);
        }
    }
}

Qt::CheckState stateOfChildren(const QTreeWidgetItem* item) {
    std::optional<Qt::CheckState> state;
    for (int i = 0; i < item->childCount(); ++i) {
        const Qt::CheckState child = item->child(i)->checkState(0);
        state = !state || state == child ? child : Qt::PartiallyChecked;
    }
    return state.value_or(Qt::Unchecked);
}

} // namespace

RosterChecklist::RosterChecklist(QWidget* parent) : QTreeWidget(parent) {
    setHeaderHidden(true);
    setUniformRowHeights(true);
    connect(this, &QTreeWidget::itemChanged, this, &RosterChecklist::spreadTick);
}

void RosterChecklist::setRoster(const Roster& roster, const std::function<bool(NodeId)>& offered,
                                bool ticked) {
    const QSignalBlocker quiet(this);
    clear();
    std::map<NodeId, QTreeWidgetItem*> items{{rosterRoot, invisibleRootItem()}};
    for (const NodeId troops : roster.troops()) {
        if (!offered(troops)) {
            continue;
        }
        QTreeWidgetItem* parent = invisibleRootItem();
        for (const NodeId id : roster.path(troops)) {
            const NodeKind kind = roster.at(id).kind;
            if (!items.contains(id) && (id == troops || kind != NodeKind::Unit)) {
                auto* item = items[id] = new QTreeWidgetItem(parent, {numberedName(roster, id)});
                item->setData(0, checklistNodeRole, static_cast<int>(id));
                item->setData(0, checklistKindRole, static_cast<int>(kind));
                item->setCheckState(0, ticked && kind != NodeKind::Detachment ? Qt::Checked : Qt::Unchecked);
                item->setExpanded(kind != NodeKind::Unit);
                if (kind == NodeKind::Side) {
                    item->setIcon(0, swatchOf(sideColour(roster, id)));
                }
                item->setFont(0, kind < NodeKind::Unit ? boldFont() : textFont());
            }
            parent = items.contains(id) ? items[id] : parent;
        }
    }
    setCurrentItem(topLevelItem(0));
}

void RosterChecklist::spreadTick(QTreeWidgetItem* item) {
    {
        const QSignalBlocker quiet(this);
        tickBelow(item, item->checkState(0));
        for (QTreeWidgetItem* above = item->parent(); above != nullptr; above = above->parent()) {
            if (kindOfItem(above) != NodeKind::Unit) {
                above->setCheckState(0, stateOfChildren(above));
            }
        }
    }
    emit ticksChanged();
}

QTreeWidgetItem* RosterChecklist::nextNamed(const QString& words) {
    const QString wanted = ' ' + searchable(words);
    for (QTreeWidgetItem* start : {currentItem(), topLevelItem(0)}) {
        if (start == nullptr) {
            continue;
        }
        // Those that are folded away too.
        for (QTreeWidgetItemIterator item(start); *item != nullptr; ++item) {
            if (QString(' ' + searchable((*item)->text(0))).contains(wanted)) {
                return *item;
            }
        }
    }
    return nullptr;
}

bool RosterChecklist::isTypingOn() const {
    constexpr int pause = 1000;
    return !sought_.isEmpty() && !sinceLastKey_.hasExpired(pause);
}

void RosterChecklist::keyboardSearch(const QString& letters) {
    const auto before = std::exchange(beforeSpace_, std::nullopt);
    if (letters.trimmed().isEmpty() || !letters.front().isPrint()) {
        sought_.clear();
        return;
    }
    if (isTypingOn() && before && nextNamed(sought_ + ' ' + letters) != nullptr) {
        setTicked({before->begin(), before->end()});
        sought_ += ' ' + letters;
    } else {
        sought_ = isTypingOn() && !before ? sought_ + letters : letters;
    }
    sinceLastKey_.start();
    if (QTreeWidgetItem* found = nextNamed(sought_)) {
        setCurrentItem(found);
    }
}

void RosterChecklist::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space) {
        if (event->text().isEmpty() && event->key() != Qt::Key_Shift) {
            sought_.clear();
        }
        QTreeWidget::keyPressEvent(event);
    } else if (!sought_.isEmpty() && nextNamed(sought_) == nullptr) {
        // It was meant for a line that was not found, and not for the one that has the cursor.
        sought_.clear();
    } else if (currentItem() != nullptr) {
        beforeSpace_ = ticked();
        currentItem()->setCheckState(0, currentItem()->checkState(0) == Qt::Checked ? Qt::Unchecked
                                                                                    : Qt::Checked);
    }
}

void RosterChecklist::setTicked(const std::set<NodeId>& troops) {
    const std::function<void(QTreeWidgetItem*)> tick = [&](QTreeWidgetItem* item) {
        for (int i = 0; i < item->childCount(); ++i) {
            tick(item->child(i));
        }
        const bool isTicked = troops.contains(NodeId{item->data(0, checklistNodeRole).toInt()});
        item->setCheckState(0, kindOfItem(item) < NodeKind::Unit ? stateOfChildren(item)
                               : isTicked                        ? Qt::Checked
                                                                 : Qt::Unchecked);
    };
    {
        const QSignalBlocker quiet(this);
        for (int i = 0; i < topLevelItemCount(); ++i) {
            tick(topLevelItem(i));
        }
    }
    emit ticksChanged();
}

std::vector<NodeId> RosterChecklist::troopsAtCursor() const {
    std::vector<NodeId> ids;
    const std::function<void(const QTreeWidgetItem*)> collect = [&](const QTreeWidgetItem* item) {
        if (kindOfItem(item) >= NodeKind::Unit) {
            ids.push_back(NodeId{item->data(0, checklistNodeRole).toInt()});
        }
        for (int i = 0; i < item->childCount(); ++i) {
            collect(item->child(i));
        }
    };
    if (currentItem() != nullptr) {
        collect(currentItem());
    }
    return ids;
}

void RosterChecklist::setRemarks(const std::function<QString(NodeId)>& remark) {
    const QSignalBlocker quiet(this);
    for (QTreeWidgetItemIterator item(this); *item != nullptr; ++item) {
        (*item)->setText(1, remark(NodeId{(*item)->data(0, checklistNodeRole).toInt()}));
    }
}

std::vector<NodeId> RosterChecklist::ticked() const {
    std::vector<NodeId> ids;
    const std::function<void(const QTreeWidgetItem*)> collect = [&](const QTreeWidgetItem* item) {
        if (kindOfItem(item) >= NodeKind::Unit && item->checkState(0) == Qt::Checked) {
            ids.push_back(NodeId{item->data(0, checklistNodeRole).toInt()});
        }
        for (int i = 0; i < item->childCount(); ++i) {
            collect(item->child(i));
        }
    };
    collect(invisibleRootItem());
    return ids;
}

} // namespace muster
