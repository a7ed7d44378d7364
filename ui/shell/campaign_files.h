#pragma once

#include <QStringList>

// Where the user's campaigns are, remembered from one run to the next.
namespace muster {

/// Where new campaigns go: the folder last chosen for one, or else Muster in the user's documents.
QString campaignFolder();
void setCampaignFolder(const QString& folder);

/// In that folder, with whatever a file name cannot hold on any system taken out of the name.
QString pathForCampaign(const QString& name);
/// The same, numbered if a file is already there.
QString freePathForCampaign(const QString& name);

QString campaignFileFilter();

/// Those that still exist, the latest first.
QStringList recentFiles();
void noteRecentFile(const QString& path);

} // namespace muster
