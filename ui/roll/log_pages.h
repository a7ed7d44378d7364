#pragma once

#include "ui/roll/roll_picture.h"

#include <QStringList>

namespace muster {

/// A battle's log, as an audience leafs through it a roll at a time. A roll is known by the index of its last
/// line. Lines that are struck, that tell only of an arrival, or that may not be seen are passed over.
struct LogPages {
    const Campaign& campaign;
    const Battle& battle;
    Audience audience;

    std::optional<int> latest() const;
    std::optional<int> before(int index) const;
    std::optional<int> after(int index) const;
};

} // namespace muster
