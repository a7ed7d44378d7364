#include "app/cli/commands.h"

#include <QGuiApplication>

#include <cstdio>
#include <span>
#include <string_view>

namespace {

bool asksToPrint(std::span<char*> arguments) {
    const auto command = std::ranges::find_if(arguments, [](const char* word) { return word[0] != '-'; });
    return command != arguments.end() &&
           (std::string_view(*command) == "print" || std::string_view(*command) == "report");
}

/// Only printing needs fonts, which are slow to start. It needs no display, whatever the desktop has set.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    if (argc < 2 || !asksToPrint(std::span(argv, argc).subspan(1))) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
#ifdef Q_OS_WIN
    // There, the offscreen platform has no system fonts for the letters that Lato lacks.
    qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
#else
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Standard error is for Muster's own warnings, not for Qt's remarks on a missing desktop.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg) {
            std::fprintf(stderr, "muster-cli: %s\n", qUtf8Printable(message));
        }
    });
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv) try {
    using namespace muster::cli;
    const auto application = makeApplication(argc, argv);
    return runCommandLine(QCoreApplication::arguments().sliced(1), [](const Command& program) {
        addFileCommands(program);
        addRulesCommands(program);
        addRosterCommands(program);
        addColumnCommands(program);
        addScoreCommands(program);
        addLossCommands(program);
        addStandingsCommands(program);
        addOfficerCommands(program);
        addBattleCommands(program);
        addPlayerCommands(program);
        addJournalCommands(program);
        addImportCommands(program);
        addExportCommands(program);
        addGameCommands(program);
        addPrintCommands(program);
        addReportCommands(program);
        addBackupCommands(program);
    });
} catch (const std::exception& error) {
    std::fprintf(stderr, "muster-cli: %s\n", error.what());
    return 1;
}
