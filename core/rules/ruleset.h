#pragma once

#include "core/rules/dice.h"
#include "core/rules/losses.h"
#include "core/rules/officer_rules.h"
#include "core/rules/points.h"
#include "core/rules/types.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace muster {

struct QualityLevel {
    std::string name;
    /// The first level's is 0. If the second's is 0 too, being engaged reaches it (Q7).
    Points threshold;
    /// For units whose troop type has no figure (B1).
    Efficiency efficiency;
    bool operator==(const QualityLevel&) const = default;
};

struct TroopType {
    std::string name;
    Arm arm = Arm::Infantry;
    std::optional<Efficiency> efficiency;
    /// Added to the type's figure while the unit has its elite companies; 0 if the type has none (U8).
    int eliteCompanyBonus = 0;
    bool formsSquare = true; ///< if it is infantry (U2)
    bool operator==(const TroopType&) const = default;
};

struct Situation {
    std::string key; ///< what is typed on the command line
    std::string name;
    int modifier = 0;
    /// Changes current UE, at most once a move, instead of one roll's (U7).
    bool lasting = false;
    /// A position: offered again for the unit's next roll, until it is cleared or the unit retreats.
    bool held = false;
    /// Applies by itself to a unit in square (U2).
    bool inSquare = false;
    /// In a fight, counts only if every opponent is of this arm.
    std::optional<Arm> against;
    bool operator==(const Situation&) const = default;
};

enum class Flooring { Day, Action };
enum class TieRule { BothStand, Reroll, BothRetreat };
enum class Recovery { Day, Battle, Manual };

/// What Muster proposes for each deed when a battle ends (B3).
struct BattleScores {
    Points fightWon;
    Points fightLost;
    Points squareFormed;
    Points rally;
    bool operator==(const BattleScores&) const = default;
};

/// Every figure of the game. Each single setting has its entry in ruleSettings(), and firstFaultOf says what
/// makes the whole usable.
struct Ruleset {
    std::string name;
    std::string description;

    std::vector<QualityLevel> levels;
    Quality maxStartingQuality;
    Quality defaultQuality;
    TimeOfDay upgradeTime;
    Flooring flooring = Flooring::Day;

    std::vector<TroopType> troopTypes;
    std::string defaultType;
    std::vector<Situation> situations;
    Dice dice;
    TieRule tie = TieRule::BothStand;
    int loserLoses = 0;
    int winnerGains = 0;
    int rallyMoves = 0; ///< a unit still retreating loses rallyLoss at the end of every so many moves
    int rallyLoss = 0;
    int breakPoint = 0; ///< in percent of a side's starting UE; 0 is off (U20)

    int promotionsPerEfficiency = 0; ///< 0 is off
    Recovery recovery = Recovery::Day;
    BattleScores battleScores;

    std::vector<LossKind> lossKinds = defaultLossKinds();
    OfficerRules officers;

    bool operator==(const Ruleset&) const = default;

    Quality topQuality() const { return {static_cast<int>(levels.size()) - 1}; }
    const QualityLevel& level(Quality quality) const { return levels.at(quality.level); }
    const TroopType* findType(std::string_view typeName) const;
    const Situation* findSituation(std::string_view key) const;
    const LossKind* findLossKind(std::string_view kindName) const;
};

inline constexpr int maxQualityLevels = 100;

/// The first thing wrong with a ruleset.
struct RulesetFault {
    enum class Kind {
        NoName,
        Setting,
        LevelCount,
        LevelName,
        FirstThreshold,
        ThresholdOrder,
        LevelEfficiency,
        StartingCap,
        DefaultQuality,
        AttributeCount,
        AttributeName,
        StyleCount,
        StyleName,
        FateName,
        FateFaces,
        FateWound,
        FaceWithoutFate,
        TypeName,
        TypeEfficiency,
        EliteCompanyBonus,
        DefaultType,
        SituationKey,
        SituationName,
        SituationModifier,
        LossKindCount,
        LossKindName,
        LossReturns,
        LossSplit,
    };
    Kind kind{};
    /// Which of ruleSettings(), or which level, troop type or the like, for the kinds that concern one.
    std::size_t index = 0;
    bool operator==(const RulesetFault&) const = default;
};

std::optional<RulesetFault> firstFaultOf(const Ruleset& rules);

} // namespace muster
