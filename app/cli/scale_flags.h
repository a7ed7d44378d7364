#pragma once

#include "app/cli/command.h"
#include "core/exchange/game_scale.h"

namespace muster::cli {

/// The options that say how a computer game counts.
struct ScaleFlags {
    Argument quality;
    Argument ratings;
    Argument styles;

    explicit ScaleFlags(const Command& command);
    Outcome<GameScales> read() const;
};

} // namespace muster::cli
