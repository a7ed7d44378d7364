#include "core/store/campaign_file.h"
#include "core/text/date_formats.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/sizes.h"

#include <QDir>
#include <QProcess>

namespace muster::bench {
namespace {

/// They run in this order on one copy of the campaign. FIRST and LAST stand for its closed days.
constexpr auto everyCommand = R"(standings FILE
history FILE U1
verify FILE
copy FILE copy.muster
salvage FILE -o salvaged.muster
report FILE -o day.html
report FILE -o whole.html --from FIRST --to LAST
print FILE -o roster.pdf
export roster FILE -o roster.csv
export scores FILE -o scores.csv
export standings FILE -o standings.xlsx
import roster FILE roster.csv
import scores FILE scores.csv
add FILE Militia --under "Brigade 1" strength=300
set FILE U1 strength=900
score FILE U1 2 --date LAST
loss FILE U1 20
reinforce FILE U1 20
spend FILE U1 Ammunition 1
transfer FILE U2 "Brigade 3"
merge FILE U3 U4
capture FILE U5 Confederate
column add FILE Morale --kind number
column change FILE Morale --kind text
column remove FILE Ammunition
undo FILE
redo FILE
officer rate FILE
officers FILE
export officers FILE -o officers.csv
import officers FILE officers.csv
officer roll FILE U1
officer fall FILE U6 --roll 7
officer appoint FILE U1 "Brigade 2"
journal add FILE Rain
journal list FILE
battle start FILE Kernstown
battle firefight FILE U1 C1
battle show FILE
battle end FILE
report FILE -o battle.html --battle Kernstown
upgrade FILE
rules set FILE civil-war
backups FILE
restore FILE 1)";

/// The median milliseconds of each command.
std::vector<double> timesOn(const Size& size, const QStringList& commands) {
    constexpr int rounds = 3;
    const Campaign campaign = must(readCampaignFile(size.file()));
    std::vector<std::vector<double>> samples(commands.size());
    for (int round = 0; round < rounds; ++round) {
        QDir("growth").removeRecursively();
        require(QDir().mkdir("growth") && QFile::copy(size.file(), "growth/" + size.file()) &&
                    QDir::setCurrent("growth"),
                "cannot copy " + size.file());
        auto times = samples.begin();
        for (QString command : commands) {
            command.replace("FILE", size.file())
                .replace("FIRST", isoDate(campaign.settings.start))
                .replace("LAST", isoDate(campaign.today() - 1));
            (times++)->push_back(
                runProcess(QStringList{MUSTER_CLI} + QProcess::splitCommand(command), "output.txt")
                    .milliseconds);
        }
        QDir::setCurrent("..");
    }
    std::vector<double> medians;
    std::ranges::transform(samples, std::back_inserter(medians), medianOf);
    return medians;
}

} // namespace

void measureGrowth(Results& results) {
    const QStringList commands = QString(everyCommand).split('\n');
    const std::vector<double> onUsual = timesOn(usual, commands);
    const std::vector<double> onWide = timesOn(tenTimesTheUnits, commands);
    const std::vector<double> onLong = timesOn(tenTimesTheDays, commands);
    for (int i = 0; i < commands.size(); ++i) {
        const QString name = QString(commands[i]).remove(" FILE");
        results.addRatio(formatted("`%1`: ten times the %2 / usual", name,
                                   QString(onWide[i] > onLong[i] ? "units" : "days")),
                         std::max(onWide[i], onLong[i]), onUsual[i], Results::Bound::AtMost, 10);
    }
}

} // namespace muster::bench
