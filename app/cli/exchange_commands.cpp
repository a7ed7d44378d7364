#include "app/cli/commands.h"

namespace muster::cli {

void addExchangeCommands(const Command& /*program*/) {}

} // namespace muster::cli
