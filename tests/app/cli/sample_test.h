#pragma once

#include "tests/support/campaigns.h"
#include "tests/support/program.h"

#include <QProcess>

namespace muster::test {

/// Runs the real program on a sample. A command is one line, in which FILE stands for the campaign.
class SampleTest : public testing::Test {
protected:
    void makeSample(const QString& name) const { cliJson({"sample", name, file()}); }

    QString file() const { return folder_.path("Feldzug für Zwei.muster"); }
    const Folder& folder() const { return folder_; }

    Finished run(const QString& line) const { return runCli(argumentsOf(line)); }
    QJsonObject json(const QString& line) const { return cliJson(argumentsOf(line)); }

    void expectRefused(const QString& line, const QString& cause) const {
        const QByteArray before = bytesOf(file());
        const Finished finished = run(line);
        EXPECT_EQ(finished.exitCode, 1) << line.toStdString();
        EXPECT_THAT(finished.err, says(cause));
        EXPECT_TRUE(bytesOf(file()) == before) << line.toStdString();
    }

private:
    QStringList argumentsOf(const QString& line) const {
        return QProcess::splitCommand(line).replaceInStrings("FILE", file());
    }

    Folder folder_;
};

} // namespace muster::test
