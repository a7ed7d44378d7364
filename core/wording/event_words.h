#pragma once

#include "core/campaign/roster/service_events.h"

#include <QString>

namespace muster {

/// In their order within a day.
enum class HappeningKind {
    Entry,
    Arrival, ///< of a unit, or of reinforcements
    Battle,  ///< on the tabletop, or an action whose results were entered
    Officer, ///< his fall or his return
    Capture,
    Command,
    Transfer,
    Merger,
    Departure,
    March, ///< a share lost, columns that change, and refills
    Promotion,
};

struct EventWords {
    HappeningKind kind{};
    /// For two columns of a table: "Transferred", and "from 1st Brigade to 2nd Brigade".
    QString change;
    QString details;
    /// For the journal: "4th Virginia is transferred to 2nd Brigade". Empty if another event's says it all.
    QString sentence;

    /// For a line that has named the unit: "transferred (from 1st Brigade to 2nd Brigade)".
    QString inBrief() const;
};
EventWords describeEvent(const Campaign& campaign, const ServiceEvent& event);

} // namespace muster
