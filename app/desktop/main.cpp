#include "core/samples/samples.h"
#include "ui/shell/appearance.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>
#include <QIcon>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTranslator>

#include <iostream>

namespace muster {
namespace {

/// macOS hands over a file that was double-clicked as an event, not as an argument.
class FileOpener : public QObject {
public:
    explicit FileOpener(MainWindow& window) : window_(window) { qApp->installEventFilter(this); }

    bool eventFilter(QObject* /*object*/, QEvent* event) override {
        return event->type() == QEvent::FileOpen &&
               window_.openFile(static_cast<QFileOpenEvent*>(event)->file());
    }

private:
    MainWindow& window_;
};

void installTranslation(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(qApp);
    if (translator->load(QLocale(), name, "_", folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

void declareOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        Text::tr("A wargame game master's roster, scores and dice.\n\n"
                 "Examples:\n"
                 "  muster                           the campaign last open, or the first screen\n"
                 "  muster valley.muster             that campaign\n"
                 "  muster --sample kernstown-1862   your own copy of a sample\n\n"
                 "For scripts, see muster-cli --help."));
    parser.addOption({{"h", "help"}, Text::tr("Print this help.")});
    parser.addVersionOption();
    parser.addOption({"sample", formatted(Text::tr("Open a sample: %1."), sampleNames().join(", ")), "NAME"});
    parser.addPositionalArgument("FILE", Text::tr("The campaign to open."), "[FILE]");
}

int run(int argc, char** argv) {
    QCoreApplication::setOrganizationName("Muster");
    QCoreApplication::setApplicationName("muster");
    QCoreApplication::setApplicationVersion(MUSTER_VERSION);
    // These are answered before a QApplication is made, so that they need no display.
    const QStringList asked(argv + 1, argv + argc);
    if (asked.contains("--help") || asked.contains("-h") || asked.contains("--version") ||
        asked.contains("-v")) {
        QCoreApplication plain(argc, argv);
        QCommandLineParser parser;
        declareOptions(parser);
        parser.process(plain);
        parser.showHelp();
    }

#ifdef Q_OS_WIN
    // With Windows' own font engine, Qt puts some of the built-in fonts into a PDF as shapes, not as text.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
    }
#endif
    QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Muster");
    QApplication::setDesktopFileName("org.muster.Muster");
    QApplication::setWindowIcon(QIcon(":/icons/muster.png"));
    installTranslation("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installTranslation("muster",
                       QStandardPaths::locate(QStandardPaths::GenericDataLocation, "muster/translations",
                                              QStandardPaths::LocateDirectory));
    QCommandLineParser parser;
    declareOptions(parser);
    if (!parser.parse(QApplication::arguments()) || parser.positionalArguments().size() > 1) {
        std::cerr << (parser.errorText() + '\n' + parser.helpText()).trimmed().toStdString() << '\n';
        return 2;
    }

    restoreAppearance();
    MainWindow window;
    FileOpener opener(window);
    window.show();
    if (parser.isSet("sample")) {
        window.openSample(parser.value("sample"));
    } else if (!parser.positionalArguments().isEmpty()) {
        window.openFile(parser.positionalArguments().front());
    } else {
        window.reopenLast();
    }
    return QApplication::exec();
}

} // namespace
} // namespace muster

int main(int argc, char** argv) {
    return muster::run(argc, argv);
}
