#include "tests/core/store/files.h"

#include "core/campaign/evening.h"
#include "core/campaign/scores/score_edits.h"
#include "core/store/campaign_file.h"
#include "core/store/database.h"
#include "core/store/new_file.h"
#include "core/wording/explanations.h"

namespace muster::test {

Records recordsOf(const Campaign& campaign) {
    Records records;
    const auto add = [&]<class Record>(const Record& record) { records.of<Record>().push_back(record); };
    const auto addAll = [&](const auto& list) { std::ranges::for_each(list, add); };
    add(campaign.settings);
    add(campaign.rules);
    campaign.roster.table().forEach(add);
    RecordKinds::forEach([&]<class Record>() {
        if constexpr (isDatedEntry<Record>) {
            campaign.records<Record>().table().forEach(addAll);
        } else if constexpr (!isStructural<Record>) {
            campaign.records<Record>().forEach(add);
        }
    });
    campaign.battles.forEach([&](const Battle& battle) {
        add(battle.heading);
        battle.lineUp.forEach(add);
        addAll(battle.log);
    });
    return records;
}

QString copyOfFormat(int format, const Folder& folder) {
    return folder.write("campaign.muster", bytesOf(formatted(FIXTURES "/format-%1.muster", format)));
}

void runSql(const QString& path, const QStringList& statements) {
    const auto database = must(Database::open(path));
    for (const QString& statement : statements) {
        must(database->run(statement));
    }
}

QTemporaryDir folderInMemory() {
    return QFileInfo("/dev/shm").isWritable() ? QTemporaryDir("/dev/shm/muster") : QTemporaryDir();
}

QStringList namesIn(const QString& folder) {
    return QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name);
}

KeptFileTest::KeptFileTest() {
    const Campaign campaign = must(readCampaignFile(path));
    original = recordsOf(campaign);
    if (GetParam() > 1) {
        QFile::remove(path);
        must(writeNewFile(path, campaign));
    }
    sound = bytesOf(path);
}

Campaign CampaignFileTest::withAshby() {
    Campaign campaign = emptyCampaign();
    addUnit(campaign, "Grey", "Ashby");
    return campaign;
}

Outcome<Applied> CampaignFileTest::scoreOn(Document& target, int day, const QString& figure) {
    return target.apply("score for Ashby", [&](Campaign& campaign) {
        return setDayScore(campaign, idOf(campaign, "Ashby"), january(day), points(figure));
    });
}

Outcome<Applied> CampaignFileTest::closeThrough(int day) const {
    return document->apply(
        nameOfEvening(document->campaign(), january(14) + (day - 14)),
        [&](Campaign& campaign) { return runEvening(campaign, {january(14) + (day - 14)}); });
}

} // namespace muster::test
