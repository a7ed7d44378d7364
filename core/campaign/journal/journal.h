#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

namespace muster {

/// By date, and within a day as they were written.
std::vector<const JournalEntry*> journalOf(const Campaign& campaign);

/// Gives the entry its id. It may be dated ahead, and is then in no report until its day.
Result<JournalId> addJournalEntry(Campaign& campaign, JournalEntry entry);
Status updateJournalEntry(Campaign& campaign, JournalEntry entry);
Status removeJournalEntry(Campaign& campaign, JournalId id);

/// What holds for every stored entry. The campaign's start may since have moved past its date.
Status checkJournalEntry(const Campaign& campaign, const JournalEntry& entry);

/// What was written for a side or a player that has been deleted becomes the GM's alone.
void fitJournalToRoster(Campaign& campaign);

} // namespace muster
