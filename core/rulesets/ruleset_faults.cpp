#include "core/campaign/checks.h"
#include "core/rulesets/ruleset_notes.h"
#include "core/rulesets/ruleset_toml.h"
#include "core/text/number_formats.h"

namespace muster {
namespace {

QString rangeFault(const QString& what, std::int64_t low, std::int64_t high) {
    return formatted(Text::tr("%1 must be from %2 to %3."), what, low, high);
}

QString nameFault(const QString& what, const std::string& name) {
    return toQt(name).trimmed().isEmpty()
               ? formatted(Text::tr("%1 is empty."), what)
               : formatted(Text::tr("%1, “%2”, must be one short line, and unlike the others."), what,
                           toQt(name).simplified().left(60));
}

QString settingFault(const RuleSetting& setting) {
    if (setting.member.kind == RuleSetting::Kind::Number) {
        return rangeFault(translated(setting.limits.subject), setting.limits.least, setting.limits.most);
    }
    // Whatever reads a score, a time or a choice refuses a bad one in its own words, before it comes here.
    return formatted(Text::tr("“%1” is out of range."), translated(setting.label).remove('&'));
}

int firstFaceWithoutFate(const OfficerRules& rules) {
    int face = 1;
    while (rules.fateRolled(face) != nullptr) {
        ++face;
    }
    return face;
}

} // namespace

QString describeFault(const Ruleset& rules, const RulesetFault& fault) {
    using Kind = RulesetFault::Kind;
    const int most = maxEfficiency.value;
    const std::size_t i = fault.index;
    switch (fault.kind) {
    case Kind::NoName:
        return Text::tr("The ruleset needs a name, of one short line.");
    case Kind::Setting:
        return settingFault(ruleSettings()[i]);
    case Kind::LevelCount:
        return rangeFault(Text::tr("The number of quality levels"), 1, maxQualityLevels);
    case Kind::LevelName:
        return nameFault(formatted(Text::tr("The name of quality %1"), i), rules.levels[i].name);
    case Kind::FirstThreshold:
        return formatted(Text::tr("The lowest quality, %1, must be at 0 points."), rules.levels[i].name);
    case Kind::ThresholdOrder:
        if (const Status inRange = checkPoints(rules.levels[i].threshold); !inRange) {
            return Failure(inRange.error()).message;
        }
        return formatted(Text::tr("The thresholds are out of order: %1 (%2 points) must be above %3 (%4)."),
                         rules.levels[i].name, formatPoints(rules.levels[i].threshold),
                         rules.levels[i - 1].name, formatPoints(rules.levels[i - 1].threshold));
    case Kind::LevelEfficiency:
        return rangeFault(formatted(Text::tr("The UE of %1"), rules.levels[i].name), 1, most);
    case Kind::StartingCap:
        return rangeFault(Text::tr("The quality of the starting cap"), 0, rules.topQuality().level);
    case Kind::DefaultQuality:
        return formatted(Text::tr("The default quality must be a level no higher than the starting cap, %1."),
                         rules.level(rules.maxStartingQuality).name);
    case Kind::AttributeCount:
        return rangeFault(Text::tr("The number of attributes"), 1, OfficerRules::maxAttributes);
    case Kind::AttributeName:
        return nameFault(formatted(Text::tr("The name of attribute %1"), i + 1),
                         rules.officers.attributes[i]);
    case Kind::StyleCount:
        return rangeFault(Text::tr("The number of styles"), 1, OfficerRules::maxStyles);
    case Kind::StyleName:
        return nameFault(formatted(Text::tr("The name of style %1"), i), rules.officers.styles[i]);
    case Kind::FateName:
        return nameFault(formatted(Text::tr("The name of fate %1"), i + 1), rules.officers.fates[i].name);
    case Kind::FateFaces:
        return formatted(
            Text::tr("The rolls of “%1” must run upwards, from 1 to %2 at most, and be no other fate's."),
            rules.officers.fates[i].name, rules.officers.fateFaces);
    case Kind::FateWound:
        return rangeFault(formatted(Text::tr("The wound of “%1”"), rules.officers.fates[i].name), 0,
                          Dice::maxFaces);
    case Kind::FaceWithoutFate:
        return formatted(Text::tr("Each roll of the fate die needs a fate, and %1 has none."),
                         firstFaceWithoutFate(rules.officers));
    case Kind::TypeName:
        return nameFault(formatted(Text::tr("The name of troop type %1"), i + 1), rules.troopTypes[i].name);
    case Kind::TypeEfficiency:
        return rangeFault(formatted(Text::tr("The UE of %1"), rules.troopTypes[i].name), 1, most);
    case Kind::EliteCompanyBonus:
        return formatted(
            Text::tr("The elite companies of %1 can add from 0 to %2, and only if the type has a UE."),
            rules.troopTypes[i].name, most);
    case Kind::DefaultType:
        return rules.troopTypes.empty()
                   ? Text::tr("The ruleset needs at least one troop type.")
                   : formatted(Text::tr("The default type, “%1”, is not one of the troop types."),
                               rules.defaultType);
    case Kind::SituationKey:
        return nameFault(formatted(Text::tr("The key of situation %1"), i + 1), rules.situations[i].key);
    case Kind::SituationName:
        return nameFault(formatted(Text::tr("The name of situation %1"), i + 1), rules.situations[i].name);
    case Kind::SituationModifier:
        return rangeFault(formatted(Text::tr("The modifier of %1"), rules.situations[i].name), -most, most);
    case Kind::LossKindCount:
        return rangeFault(Text::tr("The number of kinds of loss"), 0, maxLossKinds);
    case Kind::LossKindName:
        return formatted(
            Text::tr("The name of kind of loss %1, “%2”, must be a word or two with no figures or "
                     "commas, unlike the others, and not “other”."),
            i + 1, toQt(rules.lossKinds[i].name).simplified().left(60));
    case Kind::LossReturns:
        return formatted(
            Text::tr("The shares of the %1 that come back must each be at least 1% and together at "
                     "most 100%, after a rising number of days from 0 to %2."),
            rules.lossKinds[i].name, maxDaysToReturn);
    case Kind::LossSplit:
        break;
    }
    return Text::tr("The split of a loss must come to 100% over all the kinds, or be 0 for each.");
}

} // namespace muster
