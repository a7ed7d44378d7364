#pragma once

#include "core/campaign/campaign.h"

#include <QString>

namespace muster::bench {

struct Size {
    const char* name = "";
    int units = 0;
    int days = 0;
    /// Whether each score has a time and an action, which one typed into the grid has not.
    bool itemised = false;
    /// On so many of the last days every formation has had a rated commander.
    int ratedDays = 30;

    int scores() const { return units * days / 2; }
    /// In the working folder.
    QString file(const QString& ending = ".muster") const { return name + ending; }
};

inline constexpr Size usual{"usual", 200, 90};
inline constexpr Size tenTimesTheUnits{"wide", 10 * usual.units, usual.days};
inline constexpr Size tenTimesTheDays{"long", usual.units, 10 * usual.days, false, 10 * usual.ratedDays};
inline constexpr Size large{"large", 2000, 365};
inline constexpr Size largeItemised{"itemised", large.units, large.days, true};
inline constexpr Size largeRated{"rated", large.units, large.days, false, large.days};
inline constexpr Size huge{"huge", 5000, 1460};

/// Writes each size's campaign file, and the workbooks that Calc is given.
void writeInputs();

} // namespace muster::bench
