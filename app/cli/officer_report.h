#pragma once

#include "app/cli/report.h"
#include "core/campaign/evening.h"
#include "core/campaign/officers/careers.h"
#include "core/views/view.h"

// What the commands say of officers.
namespace muster::cli {

QJsonArray figuresJson(const OfficerFigures& figures);

/// One officer at the end of the day, for the game master.
Report officerReport(const Campaign& campaign, OfficerId id, Date day);
Report officerReport(const Campaign& campaign, const PostedOfficer& posted, Date day);

/// Every officer that the view knows, as of its present day.
Report officersReport(const View& view);

/// Adds who rolled that evening, and unless `dryRun` their dice and gains.
void addOfficerEvenings(Report& report, const Evening& evening, const Campaign& campaign, bool dryRun);

} // namespace muster::cli
