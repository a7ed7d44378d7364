#include "app/cli/commands.h"

namespace muster::cli {

void addBattleCommands(const Command& /*program*/) {}

} // namespace muster::cli
