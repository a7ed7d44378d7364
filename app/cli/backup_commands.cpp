#include "app/cli/commands.h"

namespace muster::cli {

void addBackupCommands(const Command& /*program*/) {}

} // namespace muster::cli
