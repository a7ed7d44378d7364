#include "core/entry/field_entry.h"

#include "core/campaign/columns/column_entries.h"
#include "core/campaign/scores/standings.h"
#include "core/parsing/sums.h"
#include "core/text/terms.h"

namespace muster {
namespace {

QString textOfField(const RosterField& field, const Ruleset& rules, const Node& node) {
    if (!field.appliesTo(node.kind)) {
        return {};
    }
    if (field.holds<Quality>()) {
        return qualityWithNumber(rules, node.*std::get<Quality Node::*>(field.builtIn()->member));
    }
    return field.holds<bool>() ? capitalised(field.text(node, rules)) : field.text(node, rules);
}

/// What a unit has for choosing this type or quality.
QString noteOnChoice(const RosterField& field, const Campaign& campaign, std::size_t choice) {
    const Ruleset& rules = campaign.rules;
    if (!campaign.uses(Feature::Tabletop) || field.holds<bool>() || field.own() != nullptr) {
        return {};
    }
    if (field.holds<Quality>()) {
        const bool counts =
            std::ranges::any_of(rules.troopTypes, [](const TroopType& type) { return !type.efficiency; });
        return counts ? formatted(Text::tr("UE %1"), rules.levels[choice].efficiency.value) : QString();
    }
    const TroopType& type = rules.troopTypes[choice];
    if (!type.efficiency) {
        return campaign.uses(Feature::Quality)
                   ? Text::tr("UE by quality")
                   : formatted(Text::tr("UE %1"), rules.level(rules.defaultQuality).efficiency.value);
    }
    return type.eliteCompanyBonus == 0
               ? formatted(Text::tr("UE %1"), type.efficiency->value)
               : formatted(Text::tr("UE %1, or %2 with elite companies"), type.efficiency->value,
                           type.efficiency->adjusted(type.eliteCompanyBonus).value);
}

} // namespace

bool isOffered(const RosterField& field, const Campaign& campaign) {
    return (field.own() != nullptr || field.builtIn()->isUsedIn(campaign)) &&
           (!field.is(&Node::eliteCompanies) ||
            std::ranges::any_of(campaign.rules.troopTypes,
                                [](const TroopType& type) { return type.eliteCompanyBonus > 0; }));
}

QString promptOf(const RosterField& field, const Campaign& campaign, NodeKind kind) {
    if (const OwnColumn* own = field.own()) {
        const bool hasChanged = std::ranges::any_of(campaign.roster.subtree(), [&](NodeId id) {
            return valuesOverTime(campaign, id, *own).size() > 1;
        });
        return own->isCounter() ? formatted(Text::tr("%1 when full"), own->name)
               : hasChanged     ? formatted(Text::tr("%1 at first"), own->name)
                                : field.label();
    }
    if (field.is(&Node::strength) && !campaign.uses(Feature::Calendar)) {
        return Text::tr("Men");
    }
    if (kind == NodeKind::Detachment && field.builtIn()->promptForDetachment != nullptr) {
        return Text::tr(field.builtIn()->promptForDetachment);
    }
    return field.builtIn()->prompt != nullptr ? Text::tr(field.builtIn()->prompt) : field.label();
}

QString enteredText(const RosterField& field, const Campaign& campaign, const Node& node) {
    if (field.is(&Node::startingQuality) && field.appliesTo(node.kind)) {
        return qualityWithNumber(campaign.rules, startingExperienceOf(campaign, node.id).quality);
    }
    return textOfField(field, campaign.rules, node);
}

std::vector<FieldChoice> choicesOf(const RosterField& field, const Campaign& campaign) {
    std::vector<FieldChoice> choices;
    for (const QString& name : field.choices(campaign.rules)) {
        choices.push_back({readChoice(field, campaign, name).value_or(name),
                           noteOnChoice(field, campaign, choices.size())});
    }
    return choices;
}

Outcome<> enterField(const RosterField& field, const Campaign& campaign, Node& node, const QString& typed,
                     QStringList& notices) {
    const bool isFigure = (field.own() != nullptr && field.own()->isFigure()) ||
                          field.holds<std::optional<Men>>() || field.holds<std::optional<Points>>() ||
                          field.holds<std::optional<Efficiency>>();
    FieldContext context = FieldContext::of(campaign);
    MUSTER_LET(text, isFigure ? workedOut(typed) : typed);
    if (text != typed) {
        context.decimalMark = DecimalMark::Point;
    }
    MUSTER_TRY(field.parse(node, text, context, notices));
    if (field.is(&Node::startingQuality)) {
        node.pointsSoFar.reset();
        node.engagedSoFar = false;
    }
    return {};
}

Outcome<QString> readChoice(const RosterField& field, const Campaign& campaign, const QString& typed) {
    Node unit;
    QStringList notices;
    MUSTER_TRY(enterField(field, campaign, unit, typed, notices));
    return textOfField(field, campaign.rules, unit);
}

} // namespace muster
