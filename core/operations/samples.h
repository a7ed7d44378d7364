#pragma once

#include "core/campaign/campaign.h"
#include "core/text/failure.h"

#include <QStringList>

// The campaigns that come with Muster.
namespace muster {

QStringList sampleNames();

/// With dice of its own each time.
Outcome<Campaign> sampleCampaign(const QString& name);

} // namespace muster
