#pragma once

#include "core/text/failure.h"
#include "ui/paper/layout/flow.h"
#include "ui/paper/pages/contingent.h"

// The kinds of page. Each starts on a new one.
namespace muster::paper {

void addRoster(Flow& flow, const View& view, const Contingent& side);
void addLabels(Flow& flow, const Contingent& side, const Plan& plan, bool blankBacks);
void addRecords(Flow& flow, const View& view, const Contingent& side);
Outcome<> addScores(Flow& flow, const View& view, const Contingent& side, const Plan& plan);
/// Each side that the view has an officer of.
Outcome<> addOfficers(Flow& flow, const View& view, const Plan& plan);

/// The campaign's rules and odds. It is worked out once, since a pack holds it for every side.
class ReferencePage {
public:
    /// For a battle, the rules are its own copy (B2).
    ReferencePage(const View& view, const Flow& flow, std::optional<BattleId> battle);

    void addTo(Flow& flow) const;

private:
    std::vector<Drawing> blocks_;
};

} // namespace muster::paper
