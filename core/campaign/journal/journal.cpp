#include "core/campaign/journal/journal.h"

#include "core/campaign/checks.h"
#include "core/rules/refusal.h"

#include <algorithm>
#include <limits>

namespace muster {
namespace {

constexpr const char* journalBlanks = " \t\r\n";

/// Every line ends in one way, and there is no blank at either end.
std::string tidiedEntry(std::string text) {
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at)) {
        text.replace(at, text.compare(at, 2, "\r\n") == 0 ? 2 : 1, 1, '\n');
    }
    text.erase(text.find_last_not_of(journalBlanks) + 1);
    text.erase(0, text.find_first_not_of(journalBlanks));
    return text;
}

Status putJournalEntry(Campaign& campaign, JournalEntry entry) {
    entry.text = tidiedEntry(std::move(entry.text));
    MUSTER_TRY(checkJournalEntry(campaign, entry));
    const JournalId id = entry.id;
    if (const JournalEntry* old = campaign.records<JournalEntry>().find(id);
        old == nullptr || old->date != entry.date) {
        MUSTER_TRY(checkCampaignDate(campaign, entry.date));
        MUSTER_TRY(entry.date == campaign.today() ? Status() : checkUses(campaign, Feature::Calendar));
    }
    campaign.records<JournalEntry>().edit(id) = std::move(entry);
    return {};
}

} // namespace

std::vector<const JournalEntry*> journalOf(const Campaign& campaign) {
    std::vector<const JournalEntry*> entries;
    campaign.records<JournalEntry>().forEach([&](const JournalEntry& entry) { entries.push_back(&entry); });
    std::ranges::stable_sort(entries, {}, &JournalEntry::date);
    return entries;
}

Result<JournalId> addJournalEntry(Campaign& campaign, JournalEntry entry) {
    std::int32_t last = 0;
    campaign.records<JournalEntry>().forEach(
        [&](const JournalEntry& held) { last = static_cast<std::int32_t>(held.id); });
    const JournalId id{last + 1};
    entry.id = id;
    MUSTER_TRY(putJournalEntry(campaign, std::move(entry)));
    return id;
}

Status updateJournalEntry(Campaign& campaign, JournalEntry entry) {
    if (campaign.records<JournalEntry>().find(entry.id) == nullptr) {
        return refuse(Cause::UnknownJournalEntry);
    }
    return putJournalEntry(campaign, std::move(entry));
}

Status removeJournalEntry(Campaign& campaign, JournalId id) {
    if (campaign.records<JournalEntry>().find(id) == nullptr) {
        return refuse(Cause::UnknownJournalEntry);
    }
    campaign.records<JournalEntry>().erase(id);
    return {};
}

Status checkJournalEntry(const Campaign& campaign, const JournalEntry& entry) {
    if (entry.id <= JournalId{} || entry.id == JournalId{std::numeric_limits<std::int32_t>::max()}) {
        return refuse(Cause::UnknownJournalEntry);
    }
    if (!entry.date.isValid()) {
        return refuse(Cause::DateOutOfRange);
    }
    if (entry.text.find_first_not_of(journalBlanks) == std::string::npos) {
        return refuse(Cause::EmptyJournalEntry);
    }
    if (const auto side = entry.readers.side) {
        const Node* node = campaign.roster.find(*side);
        if (node == nullptr || node->kind != NodeKind::Side || entry.readers.everyone) {
            return refuse(Cause::ReadersNotASide);
        }
    }
    if (const auto player = entry.readers.player;
        player && (campaign.records<Player>().find(*player) == nullptr ||
                   entry.readers != Readers::ofPlayer(*player))) {
        return refuse(Cause::UnknownPlayer);
    }
    return checkNotes(entry.text);
}

void fitJournalToRoster(Campaign& campaign) {
    const auto whole = campaign.records<JournalEntry>();
    whole.forEach([&](const JournalEntry& entry) {
        if ((entry.readers.side && campaign.roster.find(*entry.readers.side) == nullptr) ||
            (entry.readers.player && campaign.records<Player>().find(*entry.readers.player) == nullptr)) {
            campaign.records<JournalEntry>().edit(entry.id).readers = Readers::gameMaster();
        }
    });
}

} // namespace muster
