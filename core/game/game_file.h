#pragma once

#include "core/exchange/game_scale.h"
#include "core/game/game_values.h"
#include "core/text/progress.h"
#include "core/views/view.h"

#include <set>

// Writing the campaign's figures into a computer game's unit file.
namespace muster {

struct GameFileMapping {
    /// The heading of the column that holds units' game references.
    QString key;
    /// Headings, each with what to write under it.
    std::vector<std::pair<QString, GameValue>> columns;
    /// The skills are on the scale of quality.
    GameScales scales;
    /// Empty unless the user names one.
    QString encoding;
};

struct GameFileUpdate {
    struct Cell {
        int line = 0;
        NodeId troops{};
        QString heading;
        QString was;
        QString now;
    };

    /// The file with only the cells below changed: its encoding, quotes and line ends are as they were.
    QByteArray bytes;
    std::vector<Cell> changed;
    int rowsMatched = 0;
    std::set<NodeId> found;
    /// Units, and detachments that have a reference, for which the file has no row.
    std::vector<NodeId> missing;
    /// Empty, unless the file seems to count quality on a scale that was not given.
    QString warning;

    /// "3 cells changed, in the 29 rows that matched a unit."
    QString summary() const;
};

/// The headings to choose from: the fullest row of words near the top.
Outcome<QStringList> gameFileHeadings(const QByteArray& bytes, const QString& encoding);

Outcome<GameFileUpdate> updateGameFile(const View& view, const QByteArray& bytes,
                                       const GameFileMapping& mapping, Progress* progress = nullptr);

} // namespace muster
