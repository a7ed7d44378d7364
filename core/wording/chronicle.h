#pragma once

#include "core/campaign/scores/history.h"
#include "core/text/text.h"
#include "core/views/view.h"
#include "core/wording/event_words.h"

// The campaign's story: what the GM wrote, among the events that follow from the record.
namespace muster {

struct Happening {
    HappeningKind kind = HappeningKind::Entry;
    Date date;
    /// An entry's own text. Otherwise one line with no full stop: "4th Virginia rises to Veteran".
    QString text;
    /// Whose it is, or for whom it was written. Empty for a battle, and for the GM's and the public entries.
    std::optional<NodeId> side;

    // What it is about, where it has such a thing.
    std::optional<NodeId> node;
    OfficerId officer = noOfficer;
    BattleId battle = noBattle;
    std::optional<JournalId> entry;
    Readers readers; ///< of an entry
    bool operator==(const Happening&) const = default;

    /// Whether its text has each of the words, in any order, whatever their case and accents.
    bool mentions(const QString& words) const;
};

/// From one day to another, both included, the earliest first. What is only planned has not happened, but an
/// entry may be dated ahead.
std::vector<Happening> chronicleOf(const View& view, Date first, Date last);

/// The same for all time.
std::vector<Happening> chronicleOf(const View& view);

/// The last `count` up to today, the latest first. `promotions` are the view's, from ascentOf.
std::vector<Happening> latestNews(const View& view, const std::vector<Upgrade>& promotions,
                                  std::size_t count);

/// "GM only", "Everyone", or the name of the side or the player.
QString describeReaders(const Campaign& campaign, const Readers& readers);

} // namespace muster
