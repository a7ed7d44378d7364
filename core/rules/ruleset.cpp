#include "core/rules/ruleset.h"

#include <algorithm>
#include <cctype>
#include <set>

namespace muster {
namespace {

using Fault = RulesetFault::Kind;

bool within(int value, int low, int high) {
    return value >= low && value <= high;
}

/// Names are typed without regard to case, so two may not differ by case alone.
class DistinctNames {
public:
    bool add(std::string name) {
        std::ranges::transform(name, name.begin(), [](unsigned char c) {
            return static_cast<char>(c < 0x80 ? std::tolower(c) : c);
        });
        return name.find_first_not_of(' ') != std::string::npos && seen_.insert(std::move(name)).second;
    }

private:
    std::set<std::string> seen_;
};

std::optional<RulesetFault> checkLevels(const Ruleset& rules) {
    if (!within(static_cast<int>(rules.levels.size()), 1, maxQualityLevels)) {
        return RulesetFault{Fault::LevelCount};
    }
    DistinctNames names;
    for (std::size_t i = 0; i < rules.levels.size(); ++i) {
        const QualityLevel& level = rules.levels[i];
        if (!names.add(level.name)) {
            return RulesetFault{Fault::LevelName, i};
        }
        if (i == 0 && level.threshold != Points()) {
            return RulesetFault{Fault::FirstThreshold, i};
        }
        const bool byEngagement = i == 1 && level.threshold == Points();
        if (i > 0 && !byEngagement &&
            (level.threshold <= rules.levels[i - 1].threshold || !isInRange(level.threshold))) {
            return RulesetFault{Fault::ThresholdOrder, i};
        }
        if (!within(level.efficiency.value, 1, maxEfficiency.value)) {
            return RulesetFault{Fault::LevelEfficiency, i};
        }
    }
    if (!within(rules.maxStartingQuality.level, 0, rules.topQuality().level)) {
        return RulesetFault{Fault::StartingCap};
    }
    if (!within(rules.defaultQuality.level, 0, rules.maxStartingQuality.level)) {
        return RulesetFault{Fault::DefaultQuality};
    }
    return std::nullopt;
}

std::optional<RulesetFault> checkTroopTypes(const Ruleset& rules) {
    DistinctNames names;
    for (std::size_t i = 0; i < rules.troopTypes.size(); ++i) {
        const TroopType& type = rules.troopTypes[i];
        if (!names.add(type.name)) {
            return RulesetFault{Fault::TypeName, i};
        }
        if (type.efficiency && !within(type.efficiency->value, 1, maxEfficiency.value)) {
            return RulesetFault{Fault::TypeEfficiency, i};
        }
        if (!within(type.eliteCompanyBonus, 0, type.efficiency ? maxEfficiency.value : 0)) {
            return RulesetFault{Fault::EliteCompanyBonus, i};
        }
    }
    if (rules.findType(rules.defaultType) == nullptr) {
        return RulesetFault{Fault::DefaultType};
    }
    return std::nullopt;
}

std::optional<RulesetFault> checkSituations(const Ruleset& rules) {
    DistinctNames keys;
    DistinctNames names;
    for (std::size_t i = 0; i < rules.situations.size(); ++i) {
        const Situation& situation = rules.situations[i];
        if (!keys.add(situation.key)) {
            return RulesetFault{Fault::SituationKey, i};
        }
        if (!names.add(situation.name)) {
            return RulesetFault{Fault::SituationName, i};
        }
        if (!within(situation.modifier, -maxEfficiency.value, maxEfficiency.value)) {
            return RulesetFault{Fault::SituationModifier, i};
        }
    }
    return std::nullopt;
}

std::optional<RulesetFault> checkFigures(const Ruleset& rules) {
    const BattleScores& scores = rules.battleScores;
    const std::initializer_list<std::pair<Fault, bool>> sound = {
        {Fault::NoName, !rules.name.empty()},
        {Fault::UpgradeTime, rules.upgradeTime.isValid()},
        {Fault::DieFaces, within(rules.dice.faces, Dice::minFaces, Dice::maxFaces)},
        {Fault::CardCopies, within(rules.dice.copies, 0, Dice::maxCopies)},
        {Fault::LoserLoses, within(rules.loserLoses, 0, maxEfficiency.value)},
        {Fault::WinnerGains, within(rules.winnerGains, 0, maxEfficiency.value)},
        {Fault::RallyMoves, within(rules.rallyMoves, 1, maxRallyMoves)},
        {Fault::RallyLoss, within(rules.rallyLoss, 0, maxEfficiency.value)},
        {Fault::PromotionsPerEfficiency, within(rules.promotionsPerEfficiency, 0, maxQualityLevels)},
        {Fault::BattleScore, isInRange(scores.fightWon) && isInRange(scores.fightLost) &&
                                 isInRange(scores.squareFormed) && isInRange(scores.rally)},
    };
    for (const auto& [fault, isSound] : sound) {
        if (!isSound) {
            return RulesetFault{fault};
        }
    }
    return std::nullopt;
}

} // namespace

const TroopType* Ruleset::findType(std::string_view typeName) const {
    const auto found = std::ranges::find(troopTypes, typeName, &TroopType::name);
    return found == troopTypes.end() ? nullptr : &*found;
}

const Situation* Ruleset::findSituation(std::string_view key) const {
    const auto found = std::ranges::find(situations, key, &Situation::key);
    return found == situations.end() ? nullptr : &*found;
}

std::optional<RulesetFault> checkRuleset(const Ruleset& rules) {
    for (const auto check : {checkLevels, checkTroopTypes, checkSituations, checkFigures}) {
        if (const auto fault = check(rules)) {
            return fault;
        }
    }
    return std::nullopt;
}

} // namespace muster
