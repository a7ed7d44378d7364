#pragma once

#include "core/campaign/standings.h"
#include "core/text/failure.h"

#include <QStringList>

#include <span>

namespace muster {

/// One line of the roster, with the figures worked out for it.
struct RosterLine {
    const Campaign& campaign;
    const Node& node;
    const Standing& standing; ///< of a unit or detachment
    const Totals& totals;     ///< of a side or formation

    bool isUnit() const { return node.kind == NodeKind::Unit; }
};

enum class RosterColumn { Number, Name, Type, Commander, Strength, Level, Flm, Total, Pending, ToNext, Ue };

/// All that the roster knows of a column.
struct ColumnSpec {
    QString heading;
    QString explanation;
    /// The column starts wide enough for this.
    QString sample;
    bool isFigure = false;
    bool inSingleGame = true;
    QString (*text)(const RosterLine&) = nullptr;
    /// What it sorts by, if not its text.
    double (*rank)(const RosterLine&) = nullptr;
    /// What its editor starts with. Null, or empty, if the cell cannot be edited.
    std::optional<QString> (*editText)(const RosterLine&) = nullptr;
    /// Stores what was typed, and may add to what the GM is then told.
    Outcome<> (*store)(Campaign&, NodeId, const QString& typed, QStringList& notices) = nullptr;
    QStringList (*choices)(const Ruleset&) = nullptr;
};

/// In the order of RosterColumn.
std::span<const ColumnSpec> rosterColumns();

QStringList troopTypeNames(const Ruleset& rules);
QStringList qualityNames(const Ruleset& rules);

/// Choosing a starting quality sets aside any points so far, which would override it.
void startAs(Node& unit, Quality quality);

} // namespace muster
