#pragma once

#include "ui/common/table_painting.h"
#include "ui/roster/roster_model.h"

// The room that the roster's columns need, and how it is shared out.
namespace muster {

/// How far each level of the tree is set in.
inline constexpr int rosterIndent = 11;
inline constexpr int widestBar = 64;
inline constexpr int narrowestBar = 22;
inline constexpr int rosterPip = 7;
inline constexpr int woundMarkRoom = 12;

bool showsField(const RosterColumn& column, NodeField::Member member);
bool hasFallenCommander(const RosterLine& line);
const Face& faceOfName(const Node& node);
QRect insideOf(const QRect& cell);
int roomForFigure(const RosterColumn& column);

/// The part of a section where its heading stands, over the cells' text.
QRect headingRoom(const RosterColumn& column, const QRect& section);
/// Broken at the space that leaves it narrowest. One word stays one line.
QStringList inTwoLines(const QString& heading);

struct ColumnWidths {
    int bare = 0;   ///< its text and its heading are whole
    int marked = 0; ///< it also has its pips, or a short bar
    int liked = 0;
    /// Whether it takes a share of any room that is over.
    bool elastic = false;
    int least = 0; ///< of one that is elastic: its longest texts are cut short, rather than scroll
};

ColumnWidths widthsOf(const RosterModel& roster, const RosterColumn& column);

/// Bars and pips give way if that spares the roster from scrolling sideways. Text never does.
std::vector<int> shareOut(const std::vector<ColumnWidths>& columns, int room);

} // namespace muster
