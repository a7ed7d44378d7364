#pragma once

#include "core/campaign/battles/battle.h"
#include "core/campaign/record.h"

#include <optional>
#include <string>

namespace muster {

/// A part of Muster that a game may do without. Screens and pages show nothing of one that is not in use.
enum class Feature {
    Calendar, ///< days and their evenings, dated losses, joining and leaving
    Quality,  ///< scores, points and promotions
    Tabletop, ///< UE, rolls and battles
};

struct Settings {
    std::string name;
    Date start;
    /// The last day whose upgrade has been run.
    std::optional<Date> closedThrough;
    /// A game with no campaign around it. Like the next two, it is read through uses().
    bool singleGame = false;
    bool qualityOff = false;
    bool tabletopOff = false;
    /// Gives each battle its dice, so that undoing a battle's first roll does not change the die.
    Seed seed{};
    NodeId lastNode{};
    BattleId lastBattle{};
    /// The men that a casualty circle stands for on a roster sheet. If empty, each sheet chooses.
    std::optional<Men> menPerCircle;
    OfficerId lastOfficer{};
    bool operator==(const Settings&) const = default;

    bool uses(Feature feature) const {
        switch (feature) {
        case Feature::Calendar:
            return !singleGame;
        case Feature::Quality:
            return !singleGame && !qualityOff;
        case Feature::Tabletop:
            break;
        }
        return !tabletopOff;
    }

    static constexpr RecordTable table{"campaign"};
    void columns(auto& column) {
        int onlyRow = 1;
        // As a NodeId, 0 would be stored as NULL.
        auto lastNodeNumber = static_cast<std::int32_t>(lastNode);
        column("id", onlyRow);
        column("name", name);
        column("start", start);
        column("closed_through", closedThrough);
        column("single_game", singleGame);
        column("quality_off", qualityOff);
        column("tabletop_off", tabletopOff);
        column("seed", seed);
        column("last_node", lastNodeNumber);
        column("last_battle", lastBattle);
        column("men_per_circle", menPerCircle);
        column("last_officer", lastOfficer);
        lastNode = NodeId{lastNodeNumber};
    }
};

} // namespace muster
