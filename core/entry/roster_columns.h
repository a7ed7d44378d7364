#pragma once

#include "core/campaign/scores/standings.h"
#include "core/entry/field_entry.h"

#include <functional>

namespace muster {

/// What is worked out for a line of the roster.
struct LineFigures {
    // Of a unit or detachment.
    Standing standing;
    std::optional<Men> mostMen;
    bool risesToday = false;
    /// Of a side or formation.
    Totals totals;
    /// Of any line, in the GM's own columns.
    std::map<ColumnId, OwnReading> own;
};

LineFigures figuresOf(const Campaign& campaign, NodeId id);

struct RosterLine {
    const Campaign& campaign;
    const Node& node;
    const LineFigures& figures;

    bool isUnit() const { return node.kind == NodeKind::Unit; }
    const Standing& standing() const { return figures.standing; }
};

/// All that the roster knows of a column.
struct RosterColumn {
    using Wording = std::function<QString(const RosterLine&)>;

    /// What it is known by, wherever it stands: a field's keyword, or one of those below.
    QString key;
    QString heading;
    /// Null unless it shows a field of nodeFields().
    const NodeField* field = nullptr;
    /// Empty unless it is one of the GM's own.
    std::optional<OwnColumn> own;
    std::optional<Feature> feature;
    bool isFigure = false;
    bool shownAtFirst = true;
    /// The column is no narrower than this.
    QString sample;
    std::function<QString(const Campaign&)> explanation;

    Wording text;
    /// Its text without marks or grouping, for the clipboard.
    Wording plainText;
    /// What its editor starts with.
    Wording editText;
    /// What it sorts by, if not its text.
    std::function<double(const RosterLine&)> rank;
    /// Why this line's cell cannot be typed in, though others of its kind can. Empty if it can.
    Wording lock;
    /// Stores what was typed, and may add to what the GM is then told. Null if the column is worked out.
    std::function<Outcome<>(Campaign&, NodeId, const QString& typed, QStringList& notices)> store;

    bool isUsedIn(const Campaign& campaign) const;
    bool takesEntryFor(NodeKind kind) const;
    /// The field or the own column that it shows, if any.
    std::optional<RosterField> entered() const;
    /// A sentence for the GM. Empty if the cell can be typed in.
    QString whyFixed(const RosterLine& line) const;
};

inline const QString numberColumnKey = QStringLiteral("number");
inline const QString nameColumnKey = QStringLiteral("name");
inline const QString playerColumnKey = QStringLiteral("player");
inline const QString skillsColumnKey = QStringLiteral("skills");
inline const QString pendingColumnKey = QStringLiteral("pending");
inline const QString toNextColumnKey = QStringLiteral("to_next");

/// The number, the name, each of nodeFields(), and the figures that are worked out, in the order in which a
/// new roster shows them.
std::vector<RosterColumn> rosterColumns();

} // namespace muster
