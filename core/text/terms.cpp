#include "core/text/terms.h"

#include "core/text/number_formats.h"

#include <limits>

namespace muster {
namespace {

template <class Enum>
QString pick(Enum value, const QStringList& inOrder) {
    return inOrder.at(static_cast<qsizetype>(value));
}

} // namespace

QString stateName(UnitState state) {
    return pick(state, {Text::tr("steady"), Text::tr("in square"), Text::tr("retreating"),
                        Text::tr("crushed"), Text::tr("broken"), Text::tr("destroyed")});
}

QString eventName(EventKind kind) {
    return pick(kind, {Text::tr("Check"), Text::tr("Form square"), Text::tr("Rally"), Text::tr("Firefight"),
                       Text::tr("Melee"), Text::tr("Charge"), Text::tr("Casualties"), Text::tr("Ruling"),
                       Text::tr("Position"), Text::tr("Arrival"), Text::tr("End of move"),
                       Text::tr("Spending"), Text::tr("Shooting"), Text::tr("Fall")});
}

QString kindName(NodeKind kind) {
    return pick(kind, {Text::tr("side"), Text::tr("formation"), Text::tr("unit"), Text::tr("detachment")});
}

QString armName(Arm arm) {
    return pick(arm, {Text::tr("infantry"), Text::tr("cavalry"), Text::tr("artillery")});
}

QString countOfMen(Men men) {
    // An army may outgrow the int that chooses the form.
    const auto form = static_cast<int>(std::min<Men>(men, std::numeric_limits<int>::max()));
    return formatted(Text::tr("%1 man|%1 men", nullptr, form), formatCount(men));
}

QString qualityName(const Ruleset& rules, Quality quality) {
    return toQt(rules.level(quality).name);
}

QString qualityWithNumber(const Ruleset& rules, Quality quality) {
    return qualityName(rules, quality) + ' ' + toQt(quality.level);
}

QString typeName(const std::string& type) {
    return capitalised(toQt(type));
}

QString describeDice(Dice dice) {
    if (dice.isDeck()) {
        return formatted(Text::tr("a deck of %1 cards, %2 of each number from 1 to %3"),
                         dice.faces * dice.copies, dice.copies, dice.faces);
    }
    return formatted(Text::tr("a die of %1 faces"), dice.faces);
}

QString pathText(const Roster& roster, NodeId id) {
    QStringList names;
    for (const NodeId step : roster.path(id)) {
        names << toQt(roster.at(step).name);
    }
    return names.join(" > ");
}

QString numberedName(const Roster& roster, NodeId id) {
    const Node& node = roster.at(id);
    return node.isTroops() ? toQt(roster.numberOf(id) + ' ' + node.name) : toQt(node.name);
}

} // namespace muster
