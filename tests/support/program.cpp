#include "tests/support/program.h"

#include <QJsonDocument>
#include <QProcess>

namespace muster::test {

Finished runProgram(const QString& program, const QStringList& arguments, const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit) {
        throw std::runtime_error(
            (program + ": " + process.errorString() + '\n' + process.readAllStandardError()).toStdString());
    }
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString cliPath() {
    return MUSTER_CLI;
}

Finished runCli(const QStringList& arguments) {
    return runProgram(cliPath(), arguments);
}

QJsonObject cliJson(const QStringList& arguments) {
    const Finished finished = runCli(arguments + QStringList{"--json"});
    const QJsonDocument json = QJsonDocument::fromJson(finished.out.toUtf8());
    if (finished.exitCode != 0 || !json.isObject()) {
        throw std::runtime_error((arguments.join(' ') + ": " + finished.err + finished.out).toStdString());
    }
    return json.object();
}

QJsonObject named(const QJsonValue& array, const QString& name) {
    for (const QJsonValue item : array.toArray()) {
        if (item["name"] == name) {
            return item.toObject();
        }
    }
    throw std::runtime_error("nothing is named " + name.toStdString());
}

} // namespace muster::test
