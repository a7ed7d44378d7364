#pragma once

#include "core/campaign/scores/standings.h"
#include "core/fields/roster_fields.h"

// What can be written into a computer game's unit file.
namespace muster {

/// The figures that games have a place for.
enum class GameField { Quality, Formation, Loading, Melee, Strength };

/// One of those, or the keyword of any other column of the roster.
using GameValue = std::variant<GameField, QString>;

/// In the order of GameField.
QStringList gameFieldKeywords();

/// The keywords of the other columns that this campaign has, its own first.
QStringList otherGameKeywords(const Campaign& campaign);

Outcome<GameValue> parseGameValue(const Campaign& campaign, const QString& keyword);

/// Whether it is a rated commander's style or attribute: "officer_style", "officer_initiative".
bool isOfficerValue(const Campaign& campaign, const GameValue& value);
struct OfficerFigure {
    int level = 0;
    int top = 0;
    bool isStyle = false;
};

/// That figure, with his wound applied. Empty if the post has no rated commander.
std::optional<OfficerFigure> commandersFigure(const Campaign& campaign, NodeId post, const QString& keyword);

/// What the roster now shows in such a column, on one line. Empty if it shows nothing.
Outcome<QString> gameText(const Campaign& campaign, const Node& troops, const Standing& standing,
                          const QString& keyword);

} // namespace muster
