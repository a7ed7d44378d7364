#include "core/campaign/officers/officer_edits.h"
#include "core/campaign/scores/score_edits.h"
#include "core/store/campaign_file.h"
#include "core/store/new_file.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/sizes.h"

#include <QDir>
#include <QFile>

namespace muster::bench {
namespace {

/// Each run closes the day in a fresh copy, which has no backups yet.
Trial eveningIn(const QString& file) {
    return [=] {
        const QString copy = "evening-" + file;
        QFile::remove(copy);
        QDir(copy + "-backups").removeRecursively();
        require(QFile::copy(file, copy), "cannot copy " + file);
        return runProcess({MUSTER_CLI, "upgrade", copy}, "output.txt").milliseconds;
    };
}

} // namespace

void measureOfficers(Results& results) {
    constexpr int rounds = 5;
    Campaign campaign = must(readCampaignFile(large.file()));
    for (const NodeId unit : campaign.roster.troops()) {
        must(recordScore(campaign, {.node = unit, .date = campaign.today(), .points = Points::whole(1)}));
    }
    std::vector<OfficerId> generals;
    campaign.records<Officer>().forEach([&](const Officer& general) { generals.push_back(general.id); });
    for (const OfficerId general : generals) {
        must(removeOfficer(campaign, general));
    }
    must(writeNewFile("unrated.muster", campaign));
    for (const NodeId unit : campaign.roster.troops()) {
        must(addOfficer(campaign, {"Colonel of " + campaign.roster.at(unit).name, unit}));
    }
    must(writeNewFile("colonels.muster", campaign));
    const auto [with, without] = mediansOf(rounds, eveningIn("colonels.muster"), eveningIn("unrated.muster"));

    int rolled = 0;
    must(readCampaignFile("evening-colonels.muster"))
        .records<OfficerRoll>()
        .table()
        .forEach([&](const auto& rolls) { rolled += static_cast<int>(rolls.size()); });
    require(rolled == large.units, "not every officer rolled");
    results.addRatio("`upgrade`, large: 2,000 engaged officers / none", with, without, Results::Bound::AtMost,
                     2);
}

} // namespace muster::bench
