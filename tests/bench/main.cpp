#include "tests/bench/benchmarks.h"
#include "tests/bench/sizes.h"

#include <QApplication>
#include <QDir>
#include <QSettings>
#include <QTemporaryDir>

#include <iostream>

namespace muster::bench {
namespace {

constexpr auto writeInputsFlag = "--write-inputs";

void keepSettingsHere() {
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, QDir::currentPath());
}

/// `parts` may name "commands", "officers", "growth" or "window", to run that alone.
int measure(const QStringList& parts) {
    // Under the working folder, since the system's temporary one may be in memory, where a commit is free.
    const QTemporaryDir folder(QDir().absoluteFilePath("bench"));
    require(folder.isValid() && QDir::setCurrent(folder.path()), "cannot make a folder to work in");
    keepSettingsHere();
    // In a process of its own: a child's peak memory is reported as at least its parent's.
    runProcess({QCoreApplication::applicationFilePath(), writeInputsFlag}, "output.txt");
    Results results;
    if (parts.isEmpty() || parts.contains("commands")) {
        measureCommands(results);
        measureHistory(results);
    }
    if (parts.isEmpty() || parts.contains("officers")) {
        measureOfficers(results);
    }
    if (parts.isEmpty() || parts.contains("growth")) {
        measureGrowth(results);
    }
    if (parts.isEmpty() || parts.contains("window")) {
        measureWindow(results);
    }
    return results.missed() == 0 ? 0 : 1;
}

} // namespace
} // namespace muster::bench

int main(int argc, char** argv) {
    using namespace muster::bench;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    qputenv("LC_ALL", "C.UTF-8"); // so that Calc writes decimal points
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Muster");
    try {
        const QStringList arguments = QApplication::arguments().sliced(1);
        if (arguments.contains(writeInputsFlag)) {
            writeInputs();
            return 0;
        }
        if (arguments.value(0) == firstPaintFlag) {
            keepSettingsHere();
            paintFirstWindow(arguments.value(1));
        }
        return measure(arguments);
    } catch (const std::exception& error) {
        std::cerr << "muster-bench: " << error.what() << '\n';
        return 2;
    }
}
