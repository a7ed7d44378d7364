#pragma once

#include "core/campaign/campaign.h"
#include "core/text/failure.h"

#include <QStringList>

// The campaigns that come with Muster. Each is a history in resources/samples, which is played day by day.
namespace muster {

/// The best to begin with come first.
QStringList sampleNames();

/// With dice of its own each time, unless its history gives a seed.
Outcome<Campaign> sampleCampaign(const QString& name);

} // namespace muster
