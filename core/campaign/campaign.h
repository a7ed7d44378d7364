#pragma once

#include "core/campaign/left_out.h"
#include "core/campaign/record_kinds.h"

namespace muster {

/// Everything that the GM has entered, and nothing that can be worked out from it. Copies are cheap.
///
/// An edit is a function that takes a Campaign& and either changes it or refuses and leaves it as it was.
struct Campaign {
    Settings settings;
    Ruleset rules;
    Roster roster;
    Table<BattleId, Battle> battles;
    RecordKinds::Each<HolderOf> holders;
    /// Set only in what asItStood gives, which is for reading. It is not stored.
    std::optional<Date> shownDay;
    /// Likewise only in a view.
    LeftOut leftOut;

    /// The scores, the changes of strength, or any other kind that has no member above.
    template <class Record>
    HolderOf<Record>& records() {
        return holders.of<Record>();
    }
    template <class Record>
    const HolderOf<Record>& records() const {
        return holders.of<Record>();
    }

    bool uses(Feature feature) const { return settings.uses(feature); }

    /// The first day whose upgrade has not been run.
    Date today() const { return settings.closedThrough ? *settings.closedThrough + 1 : settings.start; }
    bool isClosed(Date day) const { return day < today(); }
    /// The day that "now" means for who is present, and with how many men.
    Date presentDay() const { return shownDay.value_or(today()); }

    /// Oldest first.
    std::vector<const Battle*> allBattles() const;
    std::vector<const Battle*> openBattles() const;
    /// The open battle whose line-up holds the node, or null.
    const Battle* openBattleOf(NodeId node) const;

    /// The day on which a unit joins, or a detachment is detached.
    Date firstDay(NodeId troops) const;
    /// The day on which it leaves or rejoins, or its unit leaves.
    std::optional<Date> lastDay(NodeId troops) const;
};

} // namespace muster
