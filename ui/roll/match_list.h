#pragma once

#include "ui/common/workspace.h"
#include "ui/roll/unit_search.h"

#include <QListWidget>

namespace muster {

/// The units that match what is being typed, the likeliest first. It never takes the keyboard.
class MatchList : public QListWidget {
    Q_OBJECT

public:
    explicit MatchList(Workspace& workspace, QWidget* parent = nullptr);

    /// What makes one match likelier than another.
    struct Purpose {
        EventKind kind = EventKind::Check;
        std::optional<NodeId> ally;     ///< a unit already named for the same party
        std::optional<NodeId> opponent; ///< likewise, for the other
    };

    /// Gives the likeliest match, and marks it. Blank text lists all, and gives none.
    std::optional<NodeId> search(const QString& typed, const Purpose& purpose);
    /// Marks the next or the previous match, and gives it.
    std::optional<NodeId> step(int by);

signals:
    void picked(muster::NodeId unit);

private:
    int unlikelihood(NodeId unit, const Purpose& purpose, const Condition* condition) const;

    Workspace& workspace_;
    std::optional<UnitSearch> index_;
    std::vector<NodeId> shown_;
};

} // namespace muster
