#pragma once

#include "core/campaign/battles/battle.h"
#include "core/campaign/record.h"

namespace muster {

/// An action that was fought elsewhere is known by its day and its name.
struct ActionName {
    Date date;
    std::string name;

    auto operator<=>(const ActionName&) const = default;
};

enum class ActionEndingId : std::int32_t {};

/// U16: an action's verdict, and whether it is published. One with neither has no record.
struct ActionEnding {
    ActionEndingId id{};
    ActionName action;
    Ending ending;

    bool operator==(const ActionEnding&) const = default;

    static constexpr RecordTable table{"action_ending"};
    void columns(auto& column) {
        column("id", id);
        column("date", action.date);
        column("name", action.name);
        column("winner", ending.winner);
        column("draw", ending.draw);
        column("published", ending.published);
    }
};

} // namespace muster
