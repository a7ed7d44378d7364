#include "core/store/campaign_file.h"

#include "core/store/file_checks.h"
#include "core/store/formats.h"
#include "core/store/tables.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace muster {

Outcome<> withCampaignFile(const QString& path, FileAccess access,
                           const std::function<Outcome<>(Database&, int format)>& work) {
    if (access == FileAccess::Write && isReadOnlyFile(path)) {
        return readOnlyFile(path);
    }
    MUSTER_LET(opened, Database::open(path));
    Database& database = *opened;
    return database.transaction(access, [&] {
        return formatOf(database).and_then([&](int format) { return work(database, format); });
    });
}

Outcome<Campaign> readCampaignOfFormat(Database& database, int format) {
    if (format == fileFormat) {
        return readCampaign(database);
    }
    MUSTER_TRY(checkOtherPages(database));
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return database.failure(
            Text::tr("There is no room for the temporary copy that this older file needs."));
    }
    const QString path = folder.filePath("converted");
    MUSTER_TRY(database.copyInto(path));
    MUSTER_LET(copy, Database::open(path, database.shownAs()));
    // It is never committed, which would only wait for the disk.
    MUSTER_TRY(copy->run("BEGIN"));
    MUSTER_TRY(convertTables(*copy, format));
    return readCampaign(*copy);
}

Outcome<Campaign> readCampaignFile(const QString& path) {
    MUSTER_TRY(checkHeader(path));
    Campaign campaign;
    MUSTER_TRY(withCampaignFile(path, FileAccess::Read, [&](Database& database, int format) {
        return readCampaignOfFormat(database, format).map([&](Campaign read) { campaign = std::move(read); });
    }));
    return campaign;
}

bool isReadOnlyFile(const QString& path) {
    const QFileInfo file(path);
    return file.exists() && !(file.isWritable() && QFileInfo(file.canonicalPath()).isWritable());
}

} // namespace muster
