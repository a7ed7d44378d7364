#pragma once

#include "core/parsing/roll_request.h"
#include "core/text/failure.h"
#include "ui/roll/roll_picture.h"

// What a typed line would do, before its dice fall.
namespace muster {

/// Where a typed line will be rolled.
struct RollScene {
    Campaign campaign;
    BattleId battle = noBattle;
    /// Unless it is fixed, the battle is only the one on show: a unit fights in whichever it is in (B2).
    bool battleFixed = false;
    /// Whose eyes the cards are for.
    Audience audience = Audience::gameMaster();

    /// The battle in which the units will act, with all of them brought into it.
    Result<BattleId> enlist(Campaign& draft, const std::vector<NodeId>& units) const;
};

struct RollPreview {
    RollLine line;
    /// Its fault is whatever stands in the way: the line's, or the rules'.
    LineRequest made;
    RollPicture picture;
    std::vector<Node> nodes;
    /// The names of those that it would bring onto the table, which the GM is asked about first.
    QStringList unexpected;
};

RollPreview previewRoll(const RollScene& scene, const RollLine& line);

} // namespace muster
