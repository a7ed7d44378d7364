#pragma once

#include "tests/support/campaigns.h"

#include <QDir>

namespace muster::test {

/// Every record, copied out one by one. Unlike two Campaigns, two of these share nothing.
Records recordsOf(const Campaign& campaign);

/// A copy, in the folder, of the file that was made when format 1 was the present one.
QString copyOfFormat1(const Folder& folder, const QString& name = "campaign.muster");

/// Alters a file behind Muster's back.
void runSql(const QString& path, const QStringList& statements);

/// For thousands of commits, which would otherwise each wait for the disk. It is on disk if it has to be.
QTemporaryDir folderInMemory();

QStringList namesIn(const QString& folder);

/// A campaign with one unit, Ashby, in a file of its own.
class CampaignFileTest : public testing::Test {
protected:
    static Campaign withAshby();
    static Outcome<Applied> scoreOn(Document& target, int day, const QString& figure = "1");
    Outcome<Applied> closeThrough(int day) const;
    Campaign onDisk() const { return must(Document::open(path))->campaign(); }

    Folder folder;
    std::unique_ptr<Document> document = folder.create(withAshby());
    QString path = document->path();
};

} // namespace muster::test
