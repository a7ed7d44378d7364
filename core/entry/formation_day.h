#pragma once

#include "core/campaign/campaign.h"
#include "core/text/failure.h"

#include <QStringList>

namespace muster {

/// What happened to some formations or units on one day, as it was typed. A blank changes nothing.
struct FormationDay {
    std::vector<NodeId> chosen;
    Date day;
    QString shareLost;
    std::string lossKind;
    std::string note;
    /// A number with a sign is added, and a dash alone clears the entry.
    std::map<ColumnId, QString> entries;
    std::set<ColumnId> refills;
};

/// Those that the entry is for, in roster order.
Result<std::vector<NodeId>> unitsOf(const Campaign& campaign, const FormationDay& typed);

/// L5, K1: enters all of it for each unit, or nothing. Words go to the formations' own rows too.
Outcome<> enterFormationDay(Campaign& campaign, const FormationDay& typed, QStringList& notices);

} // namespace muster
