#pragma once

#include "core/campaign/roster/roster.h"

#include <QElapsedTimer>
#include <QTreeWidget>

#include <functional>
#include <optional>
#include <set>

namespace muster {

/// The roster as a tree of tick boxes. Ticking a formation ticks its units; a detachment is ticked apart.
class RosterChecklist : public QTreeWidget {
    Q_OBJECT

public:
    explicit RosterChecklist(QWidget* parent = nullptr);

    /// Lists the troops that are `offered`, under their formations. Units begin as `ticked`.
    void setRoster(const Roster& roster, const std::function<bool(NodeId)>& offered, bool ticked);

    /// The ticked units and detachments, in roster order.
    std::vector<NodeId> ticked() const;
    /// The line that has the cursor, or else the units under it.
    std::vector<NodeId> troopsAtCursor() const;
    /// Fills a second column.
    void setRemarks(const std::function<QString(NodeId)>& remark);
    /// Ticks just these.
    void setTicked(const std::set<NodeId>& troops);

    /// Goes to the next line that has a word beginning so. Qt's own search would see only units' numbers.
    void keyboardSearch(const QString& letters) override;

signals:
    void ticksChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void spreadTick(QTreeWidgetItem* item);
    /// From the cursor on, and round again. Null if there is none.
    QTreeWidgetItem* nextNamed(const QString& words);
    bool isTypingOn() const;

    QString sought_;
    QElapsedTimer sinceLastKey_;
    /// The ticks before a space that followed a word, in case it turns out to be part of a name.
    std::optional<std::vector<NodeId>> beforeSpace_;
};

} // namespace muster
