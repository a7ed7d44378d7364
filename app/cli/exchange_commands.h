#pragma once

#include "app/cli/command.h"

// The parts of addExchangeCommands.
namespace muster::cli {

void addImportCommands(const Command& program);
void addExportCommands(const Command& program);

} // namespace muster::cli
