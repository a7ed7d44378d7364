#pragma once

#include "app/cli/command.h"
#include "core/parsing/roll_request.h"
#include "core/views/battle_view.h"

// What the battle commands share.
namespace muster::cli {

void addRollCommands(const Command& battle);
void addCorrectionCommands(const Command& battle);
void addBattleReadingCommands(const Command& battle);
void addOddsCommands(const Command& program);

Argument unitArgument(const Command& command, const QString& name = "UNIT");

/// The --battle option.
class BattleOption {
public:
    explicit BattleOption(const Command& command);

    /// The one named, or else the only one open.
    Outcome<BattleId> open(const Campaign& campaign) const;
    /// The same, but the latest if none is open.
    Outcome<BattleId> any(const Campaign& campaign) const;
    /// The battle for these troops to act in, with them brought into it (B2).
    Outcome<BattleId> forTroops(Campaign& campaign, const std::vector<NodeId>& troops) const;

private:
    Outcome<std::optional<BattleId>> named(const Campaign& campaign) const;

    Argument name_;
};

/// The options that make a ruling (U14).
class RulingOptions {
public:
    explicit RulingOptions(const Command& command);

    /// `ruling`, with whatever was given in place of its own.
    Outcome<Ruling> over(Ruling ruling) const;

    Argument state;
    Argument efficiency;
    Argument elite;
    Argument casualties;
    Argument revealed;
    Argument reason;
};

/// The options that give a verdict (U16).
class EndingOptions {
public:
    explicit EndingOptions(const Command& command);

    /// `ending`, with whatever was given in place of its own.
    Outcome<Ending> over(Ending ending, const Roster& roster) const;

    Argument winner;
    Argument draw;
    Argument publish;
};

QJsonObject unitJson(const UnitView& unit);
QJsonObject lineJson(const LineView& line);
/// With its number in front, if the reader may know it.
QString numberedLine(const LineView& line);

/// One die a unit, in the order named. A charge may put the die for square in front, or give that alone.
Outcome<> giveDice(RollRequest& request, const QString& typed);
/// Fails if the line has a fault.
Outcome<RollRequest> soundRequest(const LineRequest& made);

/// Adds `winner`, `draw` and `published`, and the verdict in words.
void addEnding(Report& report, const BattleView& battle);

/// The lines that an edit added to a battle's log, and the units in them as they now stand.
Report logReport(const Campaign& before, const Campaign& after, BattleId battle);

} // namespace muster::cli
