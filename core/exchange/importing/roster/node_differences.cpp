#include "core/exchange/importing/roster/node_differences.h"

#include "core/exchange/column_meanings.h"
#include "core/fields/roster_fields.h"

namespace muster {

QString describeDifferences(const Campaign& campaign, const Node& was, const Node& now) {
    QStringList parts;
    const auto note = [&](const QString& label, const auto& words) {
        const auto shown = [&](const Node& node) {
            const QString text = words(node);
            return text.isEmpty() ? Text::tr("none") : text.simplified().left(60);
        };
        parts << formatted("%1: %2 → %3", label, shown(was), shown(now));
    };
    if (was.name != now.name) {
        note(fieldLabel(fieldNaming(now.kind)), [](const Node& node) { return toQt(node.name); });
    }
    if (was.parent != now.parent) {
        note(fieldLabel(Field::Formation),
             [&](const Node& node) { return toQt(campaign.roster.at(node.parent).name); });
    }
    for (const RosterField& field : rosterFields(campaign)) {
        if (field.differs(was, now)) {
            note(field.label(), [&](const Node& node) { return field.text(node, campaign.rules); });
        }
    }
    return parts.join("; ");
}

} // namespace muster
