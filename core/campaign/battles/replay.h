#pragma once

#include "core/campaign/battles/battle_correction.h"

#include <map>

namespace muster {

/// Plays a battle again from one line of its log, which is corrected or struck (U15).
///
/// Earlier lines are not resolved again. Each later one is made afresh from what was asked, with its own
/// dice, by the edit that first made it, and is struck if that edit refuses. Each unit enters with what the
/// battle first took of it. One that the GM called enters where he called it, and any other at the first line
/// that names it, or never (T2).
///
/// Call cutLog, then one of correct, restate and strikeOut, and then playTheRest.
class Replay {
public:
    /// `old` is the battle as it was, and must outlast the replay.
    Replay(Campaign& draft, const Battle& old, int index);

    Status cutLog();
    Status correct(const RollRequest& request);
    Status restate(const Statement& statement);
    void strikeOut();
    Mending playTheRest();

private:
    using Lines = std::span<const LogEntry>;

    Battle& battle() { return draft_.battles.edit(old_.heading.id); }
    /// Those that stood between the cut and the mended lines.
    Lines arrivalsCut() const { return Lines(old_.log).subspan(cut_, mendedLines_.front().index - cut_); }
    bool wasDrawnIn(const LogEntry& line) const;
    Status enterWaiting(NodeId unit);
    Status admit(std::vector<NodeId> units);
    Status state(const LogEntry& line, const Statement& statement);
    Status askAgain(const LogEntry& line);
    void replay(Lines lines);
    void compareWith(Lines old, std::size_t firstNew);
    void strike(Lines lines);
    void noteChanged(const LogEntry* was);

    Campaign& draft_;
    const Battle& old_;
    int mended_;
    /// The mended line, with a charge's tries for square.
    Lines mendedLines_;
    /// Where the log is cut: at those lines, or at the arrivals that they drew in.
    int cut_;
    DiceStream dice_;
    /// Those of the old line-up that have not entered again yet.
    std::map<NodeId, Entrant> waiting_;
    Mending mending_;
};

} // namespace muster
