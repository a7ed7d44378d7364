#pragma once

#include "ui/paper/layout/flow.h"
#include "ui/paper/layout/table.h"
#include "ui/paper/pages/contingent.h"

#include <functional>

namespace muster::paper {

/// A table of units by command. It puts in the heading of each formation as its first unit comes, and
/// repeats the column heads and the formation on each new page.
class CommandTable {
public:
    /// What to say of a formation at the right of its heading.
    using Aside = std::function<QString(const Node& formation)>;

    CommandTable(Flow& flow, const Roster& roster, const Columns& columns, Aside aside = {});

    void add(const Member& member, const Drawing& row);

private:
    void enter(const std::vector<NodeId>& command);

    Flow& flow_;
    const Roster& roster_;
    const Columns& columns_;
    Aside aside_;
    std::vector<NodeId> command_; ///< the formations above the last row
    Drawing continuation_;
};

/// A member's number and name, which begin its row in every such table.
Column numberColumn(const Contingent& side);
Cell numberCell(const Member& member);
Cell nameCell(const Member& member, const QString& note = {});

} // namespace muster::paper
