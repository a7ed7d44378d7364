#pragma once

#include "app/cli/command.h"

// Each of these declares one file's commands.
namespace muster::cli {

void addFileCommands(const Command& program);
void addRulesCommands(const Command& program);
void addRosterCommands(const Command& program);
void addColumnCommands(const Command& program);
void addScoreCommands(const Command& program);
void addOfficerCommands(const Command& program);
void addLossCommands(const Command& program);
void addStandingsCommands(const Command& program);
void addPlayerCommands(const Command& program);
void addJournalCommands(const Command& program);
void addImportCommands(const Command& program);
void addExportCommands(const Command& program);
void addGameCommands(const Command& program);
/// To the group of exports.
void addGameFileExport(const Command& group);
void addBattleCommands(const Command& program);
void addPrintCommands(const Command& program);
void addReportCommands(const Command& program);
void addBackupCommands(const Command& program);

/// The help for an argument that names a ruleset.
QString rulesHelp();

} // namespace muster::cli
