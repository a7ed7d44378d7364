#include "app/cli/commands.h"

namespace muster::cli {

void addPrintCommands(const Command& /*program*/) {}

} // namespace muster::cli
