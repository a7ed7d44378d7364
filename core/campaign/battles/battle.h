#pragma once

#include "core/campaign/record.h"
#include "core/campaign/table.h"
#include "core/rules/event.h"

#include <string>
#include <unordered_map>
#include <vector>

namespace muster {

enum class BattleId : std::int32_t {};

/// Marks a score or a loss that no battle posted.
inline constexpr BattleId noBattle{0};

/// U16. With neither a winner nor a draw, there is no verdict.
struct Ending {
    std::optional<NodeId> winner; ///< a side
    bool draw = false;
    bool published = false;
    bool operator==(const Ending&) const = default;
};

struct BattleHeading {
    BattleId id{};
    std::string name;
    Date date;
    Seed seed{};
    bool open = true;
    Ruleset rules; ///< its own copy (B2)
    /// Whether the GM said who would fight, rather than begin by rolling.
    bool lineUpChosen = false;
    Ending ending;
    bool operator==(const BattleHeading&) const = default;

    static constexpr RecordTable table{"battle"};
    void columns(auto& column) {
        column("id", id);
        column("name", name);
        column("date", date);
        column("seed", seed);
        column("open", open);
        column("rules", rules);
        column("line_up_chosen", lineUpChosen);
        column("winner", ending.winner);
        column("draw", ending.draw);
        column("published", ending.published);
    }
};

/// A unit or detachment as it stood when it entered a battle (B2). It outlives the roster's node.
struct Entrant {
    BattleId battle{};
    NodeId unit{};
    int position = 0; ///< in the line-up
    NodeId side{};
    std::string sideName;
    std::string number;
    std::string name;
    std::string formation;
    std::string type;
    Arm arm = Arm::Infantry;
    Quality quality;
    Efficiency rested;                    ///< its starting UE, but for losses in an earlier battle
    std::optional<int> eliteCompanyBonus; ///< empty if its type has no such companies
    /// Its men on the battle's day, with any that its detachments field. Empty if unknown.
    std::optional<Men> men;
    /// Whether the GM put it in the battle. If not, it is there only because a line of the log names it (T2).
    bool called = true;
    Condition start;

    bool operator==(const Entrant&) const = default;

    static constexpr RecordTable table{"entrant", 2};
    void columns(auto& column) {
        column("battle", battle);
        column("node", unit);
        column("position", position);
        column("side", side);
        column("side_name", sideName);
        column("number", number);
        column("name", name);
        column("formation", formation);
        column("type", type);
        column("arm", arm);
        column("quality", quality);
        column("rested_ue", rested);
        column("elite_company_bonus", eliteCompanyBonus);
        column("men", men);
        column("called", called);
        column("start", start);
    }
};

struct LogEntry {
    BattleId battle{};
    int index = 0; ///< in the log, from 0
    int move = 1;
    std::int64_t drawn = 0; ///< the position of the dice stream afterwards
    Event event;
    std::string reason;
    bool struck = false; ///< it stays for the GM to read, and counts for nothing (U15)
    bool operator==(const LogEntry&) const = default;

    static constexpr RecordTable table{"log", 2};
    void columns(auto& column) {
        column("battle", battle);
        column("position", index);
        column("move", move);
        column("drawn", drawn);
        column("kind", event.kind);
        column("parts", event.parts);
        column("reason", reason);
        column("struck", struck);
    }
};

/// A line-up and a log. The state of the battle is what the log's outcomes make of the line-up.
struct Battle {
    BattleHeading heading;
    Table<NodeId, Entrant> lineUp;
    std::vector<LogEntry> log;

    /// The move being played, from 1.
    int move() const;
    DiceStream dice() const;
    /// Whether the log has a line that is not struck.
    bool hasBegun() const;
    /// In line-up order.
    std::vector<const Entrant*> entrants() const;
    /// Of the last of them, or 0.
    int lastPosition() const;
    /// The unit must be in the line-up.
    const Condition& conditionOf(NodeId unit) const;
    /// Every entrant's, in one pass.
    std::unordered_map<NodeId, const Condition*> conditions() const;
    /// Only of those that the log names. The rest are as they started.
    std::unordered_map<NodeId, const Condition*> outcomes() const;
    /// U4: who has not yet tried to rally in this move, in line-up order.
    std::vector<NodeId> owingRally() const;

    /// Appends to the log, in the present move.
    void record(Event event, std::int64_t drawn, std::string reason = {});
};

} // namespace muster
