#pragma once

#include "core/rules/dice.h"

#include <QRandomGenerator>

namespace muster {

/// For a new campaign. Every die that Muster rolls for it follows from this.
inline Seed freshSeed() {
    return Seed{QRandomGenerator::system()->generate64()};
}

} // namespace muster
