#pragma once

#include "core/campaign/record.h"
#include "core/rules/types.h"

#include <set>
#include <string>

namespace muster {

enum class PlayerId : std::int32_t {};

inline constexpr PlayerId noPlayer{0};

/// P1: one who commands some of a side. His commands are not dated.
struct Player {
    PlayerId id{};
    std::string name;
    NodeId side{};
    std::set<NodeId> commands; ///< formations, units, or the side
    bool operator==(const Player&) const = default;

    static constexpr RecordTable table{"player"};
    void columns(auto& column) {
        column("id", id);
        column("name", name);
        column("side", side);
        column("commands", commands);
    }
};

} // namespace muster
