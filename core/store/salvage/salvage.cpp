#include "core/store/salvage/salvage.h"

#include "core/store/backups.h"
#include "core/store/campaign_file.h"
#include "core/store/older/older_records.h"
#include "core/store/salvage/mend.h"
#include "core/store/salvage/record_names.h"

#include <QFileInfo>

namespace muster {
namespace {

/// What the file should hold, as far as its latest backup and its undo history tell. It need not be sound.
struct Remembered {
    Campaign campaign;
    Digest digest = 0;
};

Remembered latestBackupOf(const QString& path) {
    takeBackupsAlong(path);
    for (const Backup& backup : backupsLatestFirst(path)) {
        Remembered read;
        if (withCampaignFile(backup.path, FileAccess::Read, [&](Database& database, int format) -> Outcome<> {
                MUSTER_LET(campaign, readCampaignOfFormat(database, format));
                MUSTER_LET(digest, storedDigest(database));
                read = {campaign, digest};
                return {};
            })) {
            return read;
        }
    }
    return {};
}

/// Where a campaign has no settings, rules or heading of a battle, a blank stands in their place.
Change differenceInRows(const Campaign& before, const Campaign& after) {
    Change change = difference(before, after);
    for (Records* records : {&change.before, &change.after}) {
        std::erase(records->of<Settings>(), Settings());
        std::erase(records->of<Ruleset>(), Ruleset());
        std::erase(records->of<BattleHeading>(), BattleHeading());
    }
    return change;
}

Digest digestOfRecords(const Records& records) {
    Digest digest = 0;
    records.forEachKind([&]<class Record>(const std::vector<Record>& list) {
        const RowHash hash(Rows<Record>::shape().name);
        for (const Record& record : list) {
            digest += hash.of(Rows<Record>::write(record));
        }
    });
    return digest;
}

Remembered rememberedState(const QString& path, const Rescued& rescued) {
    Remembered backup = latestBackupOf(path);
    if (backup.digest == rescued.seal) {
        return backup;
    }
    Campaign campaign = backup.campaign;
    for (const Change& step : rescued.steps) {
        // The backup may have had the step already, and a line of a log must not come twice.
        Change clearing;
        clearing.before.of<LogEntry>() = step.after.of<LogEntry>();
        applyChange(campaign, clearing);
        applyChange(campaign, step);
    }
    const Change since = differenceInRows(backup.campaign, campaign);
    return {campaign, backup.digest - digestOfRecords(since.before) + digestOfRecords(since.after)};
}

template <class Record>
QString keyOfRecord(const Record& record) {
    return keyOfRow(Rows<Record>::shape(), Rows<Record>::write(record));
}

/// Adds to the rescued rows those that they lack, and gives those that they have otherwise. If the file's
/// seal is that of the remembered rows, any that differs is damaged, however sound it looks.
Spares takeFromRemembered(const Remembered& remembered, Rescued& rescued, SalvageNotes& notes) {
    const bool isProven = remembered.digest == rescued.seal;
    Campaign found;
    applyChange(found, {.after = rescued.records});
    const Change differing = differenceInRows(remembered.campaign, found);
    // What is remembered may be no more than the last few steps.
    Campaign named = remembered.campaign;
    found.roster.table().forEach([&](const Node& node) {
        if (named.roster.find(node.id) == nullptr) {
            named.roster.put(node);
        }
    });
    Spares spares;
    differing.before.forEachKind([&]<class Record>(const std::vector<Record>& recalled) {
        std::map<QString, const Record*> inFile;
        for (const Record& record : differing.after.of<Record>()) {
            inFile[keyOfRecord(record)] = &record;
        }
        for (const Record& record : recalled) {
            const QString key = keyOfRecord(record);
            const QString name = nameOfRecord(named, record);
            if (inFile.erase(key) > 0 && !isProven) {
                spares[key] = Rows<Record>::write(record);
                notes.unvouched << formatted(
                    Text::tr("%1: The file has this otherwise than the last backup or the undo history."),
                    capitalised(name));
                continue;
            }
            rescued.records.of<Record>().push_back(record);
            std::erase_if(rescued.garbled[Rows<Record>::shape().name],
                          [&](const Row& row) { return keyOfRow(Rows<Record>::shape(), row) == key; });
            notes.unvouched << noteOfRecall(name);
        }
        for (const auto& extra : isProven ? inFile : decltype(inFile)()) {
            notes.dropped << formatted(Text::tr("%1: Muster did not store this."),
                                       capitalised(nameOfRecord(found, *extra.second)));
        }
    });
    if (isProven) {
        rescued = {.records = difference({}, remembered.campaign).after, .isAsSealed = true};
    }
    return spares;
}

} // namespace

QStringList SalvageNotes::lines() const {
    QStringList all;
    const auto add = [&](const QString& heading, const QStringList& entries) {
        all << heading;
        for (const QString& entry : entries) {
            all << "  " + entry;
        }
    };
    add(dropped.isEmpty() ? Text::tr("Nothing that could be read had to be dropped.") : Text::tr("Dropped:"),
        dropped);
    if (!unvouched.isEmpty()) {
        add(Text::tr("Cannot vouch for:"), unvouched);
    }
    return all;
}

QString Salvaged::summary() const {
    int scores = 0;
    campaign.records<Score>().table().forEach(
        [&](const auto& list) { scores += static_cast<int>(list.size()); });
    return formatted(
        Text::tr("Kept %1. The undo history starts afresh."),
        listed({Text::tr("%n unit|%n units", nullptr, static_cast<int>(campaign.roster.troops().size())),
                Text::tr("%n score|%n scores", nullptr, scores),
                Text::tr("%n battle|%n battles", nullptr, static_cast<int>(campaign.allBattles().size()))}));
}

Outcome<Salvaged> salvage(const QString& path) {
    MUSTER_LET(rescued, rescueRecords(path));
    SalvageNotes notes;
    Spares spares;
    if (!rescued.isAsSealed) {
        spares = takeFromRemembered(rememberedState(path, rescued), rescued, notes);
    }
    // What was remembered may have made it whole again.
    if (!rescued.isAsSealed) {
        notes.dropped << rescued.unread;
        notes.unvouched.prepend(Text::tr("The file is not as Muster left it: something in it has been "
                                         "changed or lost, so check what matters most."));
    }
    // The conversion is left unfinished if the rows make no sense.
    const bool isUnfinished = rescued.isOfOlderFormat && !rescued.isAsSealed;
    const Campaign campaign =
        soundCampaignOf(std::move(rescued), spares, QFileInfo(path).completeBaseName(), notes);
    return Salvaged{isUnfinished ? completedFromOlder(campaign) : campaign, std::move(notes)};
}

} // namespace muster
