#pragma once

#include "core/campaign/journal/journal_entry.h"
#include "core/campaign/record.h"
#include "core/rules/types.h"

#include <optional>

namespace muster {

/// Whom a page, an export or a screen is for.
class Audience {
public:
    static constexpr Audience gameMaster() { return {true, std::nullopt}; }
    static constexpr Audience ofSide(NodeId side) { return {false, side}; }
    /// P2: he knows what his side knows of his own commands.
    static Audience ofPlayer(const Player& player) {
        Audience audience = ofSide(player.side);
        audience.player_ = player.id;
        return audience;
    }
    /// Every player at once, who may learn nothing that any side keeps secret.
    static constexpr Audience table() { return {false, std::nullopt}; }

    constexpr bool isGameMaster() const { return gameMaster_; }
    constexpr std::optional<NodeId> side() const { return side_; }
    constexpr std::optional<PlayerId> player() const { return player_; }
    constexpr bool operator==(const Audience&) const = default;

    /// For a GM who does not tell players their own units' quality, points and UE.
    constexpr Audience withoutQuality() const {
        Audience audience = *this;
        audience.seesQuality_ = gameMaster_;
        return audience;
    }
    constexpr bool seesQuality() const { return seesQuality_; }

    /// Whether it may know this much of a side whose secrets it knows.
    constexpr bool mayKnow(Secrecy secrecy) const {
        return gameMaster_ || secrecy == Secrecy::OwnSide ||
               (secrecy == Secrecy::OwnSideWithQuality && seesQuality_);
    }

    constexpr bool isAmong(const Readers& readers) const {
        return gameMaster_ || readers.everyone || (side_ && readers.side == side_) ||
               (player_ && readers.player == player_);
    }

private:
    constexpr Audience(bool gameMaster, std::optional<NodeId> side) : gameMaster_(gameMaster), side_(side) {}

    bool gameMaster_;
    std::optional<NodeId> side_;
    std::optional<PlayerId> player_;
    bool seesQuality_ = true;
};

} // namespace muster
