#pragma once

#include "app/cli/command.h"

// Each of these declares one file's commands.
namespace muster::cli {

void addFileCommands(const Command& program);
void addScoreCommands(const Command& program);
void addStandingsCommands(const Command& program);
void addExchangeCommands(const Command& program);
void addBattleCommands(const Command& program);
void addPrintCommands(const Command& program);
void addBackupCommands(const Command& program);

} // namespace muster::cli
