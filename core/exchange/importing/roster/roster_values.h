#pragma once

#include "core/exchange/importing/roster/roster_tree.h"

namespace muster {

/// What a row says of its node. Whatever is empty was left blank.
struct RosterValues {
    QString commander;
    QString reference;
    QString notes;
    QString leavingReason;
    std::optional<std::string> type;
    std::optional<Quality> quality;
    std::optional<Men> strength;
    std::optional<Efficiency> efficiency;
    std::optional<bool> eliteCompanies;
    std::optional<Points> points;
    std::optional<bool> engaged;
    std::optional<Date> joins;
    std::optional<Date> leaves;
};

/// One for each entry of the tree. A default is among them only if `isNew` says so of the entry, or the
/// field has no column.
std::vector<RosterValues> readRosterValues(TableReader& table, const RosterTree& tree,
                                           const std::function<bool(std::size_t)>& isNew);

} // namespace muster
