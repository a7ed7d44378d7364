#pragma once

#include "core/campaign/players/player.h"
#include "core/campaign/record.h"
#include "core/rules/date.h"
#include "core/rules/types.h"

#include <optional>
#include <string>

namespace muster {

enum class JournalId : std::int32_t {};

/// Who may read a journal entry besides the GM: nobody, one side, everyone, or one player.
struct Readers {
    std::optional<NodeId> side;
    bool everyone = false;
    std::optional<PlayerId> player;
    bool operator==(const Readers&) const = default;

    static constexpr Readers gameMaster() { return {std::nullopt, false}; }
    static constexpr Readers ofSide(NodeId id) { return {id, false}; }
    static constexpr Readers ofPlayer(PlayerId id) { return {.player = id}; }
    static constexpr Readers all() { return {std::nullopt, true}; }
};

/// What the GM wrote of a day.
struct JournalEntry {
    JournalId id{}; ///< orders the entries of one day
    Date date;
    Readers readers;
    std::string text; ///< plain, in any number of lines
    bool operator==(const JournalEntry&) const = default;

    static constexpr RecordTable table{"journal"};
    void columns(auto& column) {
        column("id", id);
        column("date", date);
        column("side", readers.side);
        column("everyone", readers.everyone);
        column("player", readers.player);
        column("text", text);
    }
};

} // namespace muster
