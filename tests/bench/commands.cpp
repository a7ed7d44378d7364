#include "tests/bench/benchmarks.h"
#include "tests/bench/sizes.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

namespace muster::bench {
namespace {

using Bound = Results::Bound;

constexpr int processRounds = 5;

constexpr auto totalsWithDailyFlooring =
    "SELECT node, sum(max(day, 0)) FROM (SELECT node, sum(points) AS day FROM score GROUP BY node, date) "
    "GROUP BY node";

constexpr auto alwaysRecalculate = R"(<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load">
<prop oor:name="OOXMLRecalcMode" oor:op="fuse"><value>0</value></prop>
</item>
</oor:items>)";

Trial process(const QStringList& command, const QString& output = "output.txt") {
    return [=] { return runProcess(command, output).milliseconds; };
}

Trial standings(const Size& size) {
    return process({MUSTER_CLI, "standings", size.file()});
}

Trial standingsAsJson(const Size& size) {
    return process({MUSTER_CLI, "standings", size.file(), "--json"}, size.file(".json"));
}

void makeCalcProfile() {
    QDir().mkpath("calc/user");
    QFile settings("calc/user/registrymodifications.xcu");
    require(settings.open(QIODevice::WriteOnly) && settings.write(alwaysRecalculate) > 0,
            "cannot set Calc up");
}

Trial calc(const QString& workbook, const QString& format) {
    return process(
        {"soffice",
         "-env:UserInstallation=" + QUrl::fromLocalFile(QDir().absoluteFilePath("calc")).toString(),
         "--headless", "--convert-to", format, workbook});
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    require(file.open(QIODevice::ReadOnly), "cannot read " + path);
    return file.readAll().trimmed();
}

/// Calc and Muster, and the shell if it was run, must have come to the same figures.
void requireAgreement(const Size& size, const QString& shellOutput = {}) {
    const QJsonArray units = QJsonDocument::fromJson(contentsOf(size.file(".json")))["units"].toArray();
    const QByteArrayList rows = contentsOf(size.file(".csv")).split('\n');
    // The shell's rows are in the order of the regiments' numbers, whatever transfers there have been.
    const QByteArrayList totals =
        shellOutput.isEmpty() ? QByteArrayList() : contentsOf(shellOutput).split('\n');
    require(units.size() == size.units && rows.size() == size.units, "units are missing");
    for (qsizetype i = 0; i < units.size(); ++i) {
        const QByteArrayList cells = rows[i].split(',');
        const qint64 hundredths = qRound64(units[i]["points"].toDouble() * 100);
        require(qRound64(cells.value(1).toDouble() * 100) == hundredths &&
                    cells.value(2).toInt() == units[i]["quality"].toInt(),
                "Calc disagrees: " + rows[i]);
        const QByteArray total = totals.value(cells.value(0).split(' ').last().toInt() - 1);
        require(shellOutput.isEmpty() ||
                    total.split('|').last().toLongLong() + cells.value(3).toLongLong() * 100 == hundredths,
                "sqlite3 disagrees: " + total);
    }
}

void measureStandings(Results& results) {
    const auto [calcUsual, calcLarge, shell, onUsual, onLarge, onHuge, asJson, window] =
        mediansOf(processRounds, calc(usual.file(".xlsx"), "csv"), calc(large.file(".xlsx"), "csv"),
                  process({"sqlite3", large.file(), totalsWithDailyFlooring}, "totals.txt"), standings(usual),
                  standings(large), standings(huge), standingsAsJson(large),
                  process({QCoreApplication::applicationFilePath(), firstPaintFlag, large.file()}));
    standingsAsJson(usual)();
    requireAgreement(usual);
    requireAgreement(large, "totals.txt");
    results.addRatio("Calc / `standings`, usual", calcUsual, onUsual, Bound::AtLeast, 40);
    results.addRatio("Calc / `standings`, large", calcLarge, onLarge, Bound::AtLeast, 9);
    results.addRatio("`standings` / `sqlite3`, large", onLarge, shell, Bound::AtMost, 2);
    results.addRatio("`standings`, huge / large", onHuge, onLarge, Bound::AtMost, 15);
    results.addRatio("`standings --json` / `standings`, large", asJson, onLarge, Bound::AtMost, 1.5);
    results.addRatio("Calc / launch to first painted window, large", calcLarge, window, Bound::AtLeast, 7);
    const double peak = runProcess({MUSTER_CLI, "standings", huge.file(), "--json"}, "output.txt").peakBytes;
    results.add("`standings --json`, huge: peak bytes a score", formatted("%1 MB", qRound(peak / 1e6)),
                peak / huge.scores(), Bound::AtMost, 100);
}

void measureFullerCampaigns(Results& results) {
    const auto [plain, itemised, rated] =
        mediansOf(processRounds, standings(large), standings(largeItemised), standings(largeRated));
    results.addRatio("`standings`, large: every score itemised / none", itemised, plain, Bound::AtMost, 2);
    results.addRatio("`standings`, large: generals rated all year / for 30 days", rated, plain, Bound::AtMost,
                     2);
}

void measurePrinting(Results& results) {
    const auto [byCalc, byMuster] =
        mediansOf(processRounds, calc(large.file("-standings.xlsx"), "pdf"),
                  process({MUSTER_CLI, "print", large.file(), "-o", "roster.pdf"}));
    for (const QString& pdf : {large.file("-standings.pdf"), QString("roster.pdf")}) {
        require(contentsOf(pdf).startsWith("%PDF"), pdf + " is no PDF");
    }
    results.addRatio("Calc's PDF / roster PDF, large", byCalc, byMuster, Bound::AtLeast, 2);
}

} // namespace

void measureCommands(Results& results) {
    makeCalcProfile();
    measureStandings(results);
    measureFullerCampaigns(results);
    measurePrinting(results);
}

} // namespace muster::bench
