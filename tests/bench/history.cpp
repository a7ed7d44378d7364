#include "core/store/campaign_file.h"
#include "core/text/date_formats.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/sizes.h"

namespace muster::bench {

void measureHistory(Results& results) {
    constexpr int rounds = 5;
    const QString start = isoDate(must(readCampaignFile(large.file())).settings.start);
    const auto reportWith = [](const QStringList& options) -> Trial {
        return [=] {
            return runProcess(QStringList{MUSTER_CLI, "report", large.file(), "-o", "history.html"} + options,
                              "output.txt")
                .milliseconds;
        };
    };
    const auto [history, morning] =
        mediansOf(rounds, reportWith({"--history"}), reportWith({"--from", start}));
    results.addRatio("`report --history`, large / the morning report of all its days", history, morning,
                     Results::Bound::AtMost, 3);
}

} // namespace muster::bench
