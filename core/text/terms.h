#pragma once

#include "core/campaign/roster/roster.h"
#include "core/rules/event.h"
#include "core/text/text.h"

// The game's terms, as people read them.
namespace muster {

/// "in square", "retreating"
QString stateName(UnitState state);
/// "Firefight", "Form square"
QString eventName(EventKind kind);
/// "unit", "formation"
QString kindName(NodeKind kind);
/// "infantry"
QString armName(Arm arm);
/// "1 man", "10,765 men"
QString countOfMen(Men men);

/// "Regular"

QString qualityName(const Ruleset& rules, Quality quality);
/// "Regular 3"
QString qualityWithNumber(const Ruleset& rules, Quality quality);
/// "Line infantry"
QString typeName(const std::string& type);
/// "a die of 6 faces", "a deck of 24 cards, 4 of each number from 1 to 6"
QString describeDice(Dice dice);
/// "Confederate > Valley District > Ashby's Cavalry"
QString pathText(const Roster& roster, NodeId id);
/// "C14 Ashby's Cavalry"
QString numberedName(const Roster& roster, NodeId id);

} // namespace muster
