#pragma once

#include "core/campaign/battles/battle.h"
#include "core/campaign/battles/efficiency_change.h"
#include "core/campaign/columns/spending.h"
#include "core/campaign/game_files.h"
#include "core/campaign/journal/journal_entry.h"
#include "core/campaign/ledger.h"
#include "core/campaign/officers/officer.h"
#include "core/campaign/players/player.h"
#include "core/campaign/roster/dated_facts.h"
#include "core/campaign/roster/roster.h"
#include "core/campaign/scores/action_ending.h"
#include "core/campaign/scores/score.h"
#include "core/campaign/settings.h"
#include "core/campaign/strength/strength_change.h"

#include <type_traits>

namespace muster {

template <class Value>
struct Slot {
    Value value;
    bool operator==(const Slot&) const = default;
};

template <class... Kinds>
struct KindList {
    /// One Holder of each kind. A tuple of so many would add seconds to the compiling of every source.
    template <template <class> class Holder>
    struct Each : Slot<Holder<Kinds>>... {
        template <class Record>
        Holder<Record>& of() {
            return Slot<Holder<Record>>::value;
        }
        template <class Record>
        const Holder<Record>& of() const {
            return Slot<Holder<Record>>::value;
        }
        bool operator==(const Each&) const = default;
    };

    /// Calls visit<Record>() for each kind, in order.
    template <class Visit>
    static void forEach(Visit visit) {
        (visit.template operator()<Kinds>(), ...);
    }
};

/// Every kind of record that a campaign is made of. A kind comes after those that it belongs to.
///
/// The campaign, its differences, the file's rows and digest, undo, salvage and views all follow this list.
using RecordKinds = KindList<Settings, Ruleset, OwnColumn, Node, Officer, OfficerRoll, FateEntry, Relief,
                             BattleHeading, Entrant, LogEntry, Score, StrengthChange, Spending, Correction,
                             StrengthCorrection, FieldChange, Merger, Capture, EfficiencyChange, ActionEnding,
                             Player, JournalEntry, GameFile, AfterBattleFile>;

template <class Record, class... Kinds>
inline constexpr bool isOneOf = (std::is_same_v<Record, Kinds> || ...);

/// Whether Campaign keeps the kind in a member with a structure of its own, rather than in records().
template <class Record>
inline constexpr bool isStructural =
    isOneOf<Record, Settings, Ruleset, Node, BattleHeading, Entrant, LogEntry>;

/// A kind with a key() is a dated entry, of a node or of an officer. Any other has an `id`.
template <class Record>
inline constexpr bool isDatedEntry = requires(const Record& record) { record.key(); };

/// A node's dated entry.
template <class Record>
inline constexpr bool isLedgerEntry = isDatedEntry<Record> && requires(const Record& record) { record.node; };

/// Whether a side or a formation may have such entries too.
template <class Entry>
inline constexpr bool isOnAnyNode = requires { Entry::onAnyNode; };

template <class Record>
auto blankHolder() {
    if constexpr (isStructural<Record>) {
        return std::type_identity<Record>();
    } else if constexpr (isDatedEntry<Record>) {
        return Ledger<Record>();
    } else {
        return Table<decltype(Record::id), Record>();
    }
}

template <class Record>
using HolderOf = decltype(blankHolder<Record>());

/// Calls visit<Entry>() for each kind of a node's dated entries.
template <class Visit>
void forEachLedgerKind(Visit visit) {
    RecordKinds::forEach([&]<class Record>() {
        if constexpr (isLedgerEntry<Record>) {
            visit.template operator()<Record>();
        }
    });
}

} // namespace muster
