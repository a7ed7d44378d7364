#include "app/cli/commands.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    using namespace muster::cli;
    const QCoreApplication application(argc, argv);
    return runCommandLine(QCoreApplication::arguments().sliced(1), [](const Command& program) {
        addFileCommands(program);
        addScoreCommands(program);
        addStandingsCommands(program);
        addBattleCommands(program);
        addExchangeCommands(program);
        addPrintCommands(program);
        addBackupCommands(program);
    });
}
