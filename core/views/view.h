#pragma once

#include "core/campaign/change.h"
#include "core/views/battle_view.h"
#include "core/views/known_officers.h"

#include <map>

namespace muster {

/// What anybody may know of a battle: that it was fought, and who won it.
struct BattleHeadline {
    BattleId id{};
    std::string name;
    std::optional<Date> date; ///< empty in a single game
    bool open = false;
    std::optional<std::string> winner; ///< a side's name
    bool draw = false;
    bool operator==(const BattleHeadline&) const = default;
};

/// A campaign built up from what its audience may know, and from nothing else. Whatever a player may come to
/// see (a page, an export) is made from one of these, so it cannot show a secret by mistake.
class View {
public:
    View(const Campaign& campaign, Audience audience);

    /// E1: what everyone may know once the war is over. It has every side's units, scores and losses, and
    /// every battle that has ended as if it were published. It has no notes, columns, ratings or reasons, and
    /// only the public journal.
    static View ofTheWholeWar(const Campaign& campaign);

    /// The audience's own sides, with their scores and losses, and the journal entries that it may read. It
    /// holds no battles: see battles().
    /// Without quality, it holds no scores either, and every unit is of the lowest quality.
    const Campaign& campaign() const { return campaign_; }
    Audience audience() const { return audience_; }
    /// Whether quality and points are to be shown: not in a game without them, nor to an audience without
    /// them.
    bool showsQuality() const { return audience_.seesQuality() && campaign_.uses(Feature::Quality); }
    bool showsEfficiency() const { return audience_.seesQuality() && campaign_.uses(Feature::Tabletop); }

    /// Without them, every officer is rated 0 and has the first style.
    bool showsRatings() const { return mayKnowRatings(campaign_.rules, audience_); }

    /// The battles in which the audience has a unit or sees one. Oldest first.
    const std::map<BattleId, BattleView>& battles() const { return battles_; }
    /// Those battles, and every other that has ended. Oldest first.
    const std::vector<BattleHeadline>& headlines() const { return headlines_; }

    /// The actions that have a verdict or are published, of which everyone knows.
    const std::map<ActionName, BattleHeadline>& verdicts() const { return verdicts_; }

    /// Whether a change of the whole campaign is only of scores, men and counters that it shows.
    bool holdsAllOf(const Change& change) const;

private:
    void addBattles(const Campaign& campaign);
    Audience audience_;
    Campaign campaign_;
    std::map<BattleId, BattleView> battles_;
    std::vector<BattleHeadline> headlines_;
    std::map<ActionName, BattleHeadline> verdicts_;
};

} // namespace muster
