#pragma once

#include "tests/support/outcomes.h"

#include <QJsonArray>
#include <QJsonObject>

// Running real programs.
namespace muster::test {

struct Finished {
    int exitCode = 0;
    QString out;
    QString err;
};

/// A program that cannot start, or that crashes, ends the test.
Finished runProgram(const QString& program, const QStringList& arguments, const QString& folder = {});

QString cliPath();
Finished runCli(const QStringList& arguments);
/// Adds --json, and ends the test unless the command succeeds.
QJsonObject cliJson(const QStringList& arguments);

/// The object of that "name" in a JSON array. If there is none, it ends the test.
QJsonObject named(const QJsonValue& array, const QString& name);

} // namespace muster::test

inline void PrintTo(const QJsonValue& value, std::ostream* out) {
    *out << value.toVariant().toString().toStdString();
}
