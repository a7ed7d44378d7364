#include "core/rules/ruleset.h"

#include "core/rules/rule_settings.h"
#include "core/rules/same_name.h"

#include <algorithm>

namespace muster {
namespace {

using Fault = RulesetFault::Kind;

bool within(int value, int low, int high) {
    return value >= low && value <= high;
}

/// One line that is not blank, and short enough for a column or a menu.
bool isUsableName(const std::string& name) {
    constexpr std::size_t mostBytes = 250;
    return name.find_first_not_of(' ') != std::string::npos && name.size() <= mostBytes &&
           std::ranges::none_of(name, [](unsigned char c) { return c < 0x20 || c == 0x7F; });
}

class DistinctNames {
public:
    bool add(const std::string& name) {
        const bool isNew =
            std::ranges::none_of(seen_, [&](std::string_view seen) { return isSameName(seen, name); });
        seen_.emplace_back(name);
        return isNew && isUsableName(name);
    }

private:
    std::vector<std::string_view> seen_;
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
        if (!names.add(situation.name)) {
            return RulesetFault{Fault::SituationName, i};
        }
        if (!keys.add(situation.key)) {
            return RulesetFault{Fault::SituationKey, i};
        }
        if (!within(situation.modifier, -maxEfficiency.value, maxEfficiency.value)) {
            return RulesetFault{Fault::SituationModifier, i};
        }
    }
    return std::nullopt;
}

bool areSoundReturns(const std::vector<ReturningShare>& returns) {
    ReturningShare soFar{.days = -1};
    return std::ranges::all_of(returns, [&](const ReturningShare& share) {
        const bool sound = within(share.percent, 1, wholeInPercent - soFar.percent) &&
                           within(share.days, soFar.days + 1, maxDaysToReturn);
        soFar = {sound ? soFar.percent + share.percent : 0, share.days};
        return sound;
    });
}

std::optional<RulesetFault> checkLossKinds(const Ruleset& rules) {
    if (std::ssize(rules.lossKinds) > maxLossKinds) {
        return RulesetFault{Fault::LossKindCount};
    }
    DistinctNames names;
    int split = 0;
    for (std::size_t i = 0; i < rules.lossKinds.size(); ++i) {
        const LossKind& kind = rules.lossKinds[i];
        // A kind is typed beside figures, as in "10 killed, 30w".
        if (!names.add(kind.name) || isSameName(kind.name, otherLosses) ||
            kind.name.find_first_of("0123456789,;/+") != std::string::npos) {
            return RulesetFault{Fault::LossKindName, i};
        }
        if (!areSoundReturns(kind.returns)) {
            return RulesetFault{Fault::LossReturns, i};
        }
        if (!within(kind.split, 0, wholeInPercent - split)) {
            return RulesetFault{Fault::LossSplit, i};
        }
        split += kind.split;
    }
    if (split != 0 && split != wholeInPercent) {
        return RulesetFault{Fault::LossSplit, rules.lossKinds.size() - 1};
    }
    return std::nullopt;
}

std::optional<RulesetFault> checkNames(const std::vector<std::string>& list, int most, Fault ofCount,
                                       Fault ofName) {
    if (!within(static_cast<int>(list.size()), 1, most)) {
        return RulesetFault{ofCount};
    }
    DistinctNames names;
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (!names.add(list[i])) {
            return RulesetFault{ofName, i};
        }
    }
    return std::nullopt;
}

std::optional<RulesetFault> checkRatingRules(const Ruleset& rules) {
    const OfficerRules& officers = rules.officers;
    const auto fault = checkNames(officers.attributes, OfficerRules::maxAttributes, Fault::AttributeCount,
                                  Fault::AttributeName);
    return fault ? fault
                 : checkNames(officers.styles, OfficerRules::maxStyles, Fault::StyleCount, Fault::StyleName);
}

std::optional<RulesetFault> checkFates(const Ruleset& rules) {
    const OfficerRules& officers = rules.officers;
    DistinctNames names;
    for (std::size_t i = 0; i < officers.fates.size(); ++i) {
        const Fate& fate = officers.fates[i];
        if (!names.add(fate.name)) {
            return RulesetFault{Fault::FateName, i};
        }
        bool ownsFaces = (fate.from == 0 && fate.to == 0) ||
                         (within(fate.from, 1, fate.to) && fate.to <= officers.fateFaces);
        for (int face = std::max(fate.from, 1); ownsFaces && face <= fate.to; ++face) {
            ownsFaces = officers.fateRolled(face) == &fate;
        }
        if (!ownsFaces) {
            return RulesetFault{Fault::FateFaces, i};
        }
        if (!within(fate.wound, 0, Dice::maxFaces)) {
            return RulesetFault{Fault::FateWound, i};
        }
    }
    for (int face = 1; face <= officers.fateFaces; ++face) {
        if (officers.fateRolled(face) == nullptr) {
            return RulesetFault{Fault::FaceWithoutFate};
        }
    }
    return std::nullopt;
}

std::optional<RulesetFault> checkSettings(const Ruleset& rules) {
    const std::span<const RuleSetting> settings = ruleSettings();
    for (std::size_t i = 0; i < settings.size(); ++i) {
        if (!settings[i].allows(settings[i].member.get(rules))) {
            return RulesetFault{Fault::Setting, i};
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

const LossKind* Ruleset::findLossKind(std::string_view kindName) const {
    const auto found = std::ranges::find(lossKinds, kindName, &LossKind::name);
    return found == lossKinds.end() ? nullptr : &*found;
}

std::optional<RulesetFault> firstFaultOf(const Ruleset& rules) {
    for (const auto check : {checkSettings, checkLevels, checkTroopTypes, checkSituations, checkLossKinds,
                             checkRatingRules, checkFates}) {
        if (const auto fault = check(rules)) {
            return fault;
        }
    }
    return isUsableName(rules.name) ? std::nullopt : std::optional(RulesetFault{Fault::NoName});
}

} // namespace muster
