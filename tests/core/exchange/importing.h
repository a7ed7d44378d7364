#pragma once

#include "core/campaign/campaign_edits.h"
#include "core/exchange/importing/import.h"
#include "core/exchange/importing/sheet_choice.h"
#include "core/exchange/reading/source.h"
#include "core/rulesets/rulesets.h"
#include "core/text/terms.h"
#include "tests/support/campaigns.h"

namespace muster::test {

inline QByteArray fixture(const QString& name) {
    return bytesOf(FIXTURES "/" + name);
}

inline Campaign bareCampaign() {
    return must(newCampaign({"Test", january(14), defaultRuleset()}));
}

/// Changes the campaign only if the table is accepted.
inline Outcome<ImportPlan> importInto(Campaign& campaign, const QByteArray& bytes,
                                      const ImportRequest& request = {}) {
    auto plan = readSource(bytes).and_then(
        [&](const Source& source) { return planImport(campaign, source, request); });
    campaign = plan ? plan->after : campaign;
    return plan;
}

inline Outcome<ImportPlan> importScoresInto(Campaign& campaign, const QByteArray& bytes,
                                            const ImportOptions& options = {}) {
    return importInto(campaign, bytes, {.kind = TableKind::Scores, .options = options});
}

inline Campaign campaignFrom(const QByteArray& roster, const ImportRequest& request = {}) {
    Campaign campaign = bareCampaign();
    must(importInto(campaign, roster, request));
    return campaign;
}

inline Campaign valley() {
    static const Campaign campaign = campaignFrom(fixture("roster.csv"));
    return campaign;
}

inline QString warningsOf(const Outcome<ImportPlan>& plan) {
    QStringList warnings;
    const ImportPlan accepted = must(plan);
    for (const ImportWarning& warning : accepted.warnings) {
        warnings << warning.withOption();
    }
    return warnings.join('\n');
}

/// What a table does to a campaign that has nothing in it.
inline ImportPlan rosterPlan(const QByteArray& bytes, const ImportRequest& request = {}) {
    Campaign campaign = bareCampaign();
    return must(importInto(campaign, bytes, request));
}

inline QString rosterRefusal(const QByteArray& bytes, const ImportRequest& request = {}) {
    Campaign campaign = bareCampaign();
    return messageOf(importInto(campaign, bytes, request));
}

inline const Node& nodeOf(const Campaign& campaign, const QString& name) {
    return campaign.roster.at(idOf(campaign, name));
}

/// The path of each unit and detachment, one a line.
inline QString pathsOf(const Campaign& campaign) {
    QStringList paths;
    for (const NodeId id : campaign.roster.troops()) {
        paths << pathText(campaign.roster, id);
    }
    return paths.join('\n');
}

inline std::vector<Standing> standingsOf(const Campaign& campaign) {
    std::vector<Standing> standings;
    for (const NodeId id : campaign.roster.troops()) {
        standings.push_back(standingOf(campaign, id));
    }
    return standings;
}

} // namespace muster::test
