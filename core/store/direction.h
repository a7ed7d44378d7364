#pragma once

namespace muster {

enum class Direction { Undo, Redo };

} // namespace muster
