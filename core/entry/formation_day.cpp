#include "core/entry/formation_day.h"

#include "core/campaign/checks.h"
#include "core/campaign/columns/column_entries.h"
#include "core/campaign/roster/formation_edits.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/roster/timeline.h"
#include "core/fields/assignments.h"
#include "core/fields/roster_fields.h"
#include "core/parsing/loss_text.h"
#include "core/parsing/numbers.h"
#include "core/rules/refusal.h"
#include "core/text/number_formats.h"

namespace muster {
namespace {

/// The chosen formations and those under them, as far as they have any of the units.
std::set<NodeId> formationsOver(const Campaign& campaign, const std::vector<NodeId>& units,
                                const FormationDay& typed) {
    std::set<NodeId> formations;
    for (const NodeId unit : units) {
        std::vector<NodeId> above;
        for (NodeId id = parentOn(campaign, unit, typed.day); id != rosterRoot;
             id = parentOn(campaign, id, typed.day)) {
            above.push_back(id);
            if (std::ranges::count(typed.chosen, id) > 0) {
                formations.insert(above.begin(), above.end());
            }
        }
    }
    return formations;
}

Outcome<> enterForEach(Campaign& campaign, const std::vector<NodeId>& nodes, Date day,
                       const OwnColumn& column, const QString& text, QStringList& notices) {
    const bool clears = meansNothing(text);
    const bool adds = column.isFigure() && !clears && QString("+-−").contains(text.front());
    for (const NodeId id : nodes) {
        const Node& node = campaign.roster.at(id);
        MUSTER_LET(entry, at(formatted("%1, %2", node.name, column.name),
                             parseColumnEntry(campaign, node, column, {{}, clears ? QString() : text, adds},
                                              notices)));
        MUSTER_TRY(enterFrom(campaign, id, day, entry));
    }
    return {};
}

Outcome<> loseShareOfEach(Campaign& campaign, const std::vector<NodeId>& units, const FormationDay& typed,
                          QStringList& notices) {
    MUSTER_LET(share,
               at(toQt(campaign.roster.at(typed.chosen.front()).name), parseLossShare(typed.shareLost)));
    MUSTER_LET(losses,
               recordShareLost(campaign, units,
                               {.date = typed.day, .note = typed.note, .kind = typed.lossKind}, share));
    Men replaced = 0;
    int unknown = 0;
    for (const SharedLoss& loss : losses) {
        replaced += loss.replaced;
        unknown += loss.men ? 0 : 1;
    }
    if (replaced > 0) {
        notices << formatted(
            Text::tr("That replaces an earlier loss of %1. To keep both, give another cause."),
            formatCount(replaced));
    }
    if (unknown > 0) {
        notices << Text::tr("%n unit of unknown strength loses none.|%n units of unknown strength lose none.",
                            nullptr, unknown);
    }
    return {};
}

} // namespace

Result<std::vector<NodeId>> unitsOf(const Campaign& campaign, const FormationDay& typed) {
    std::vector<NodeId> units;
    for (const NodeId top : topmost(campaign.roster, typed.chosen)) {
        MUSTER_LET(under, unitsUnderOn(campaign, top, typed.day));
        for (const NodeId id : under) {
            if (std::ranges::count(units, id) == 0) {
                units.push_back(id);
            }
        }
    }
    return units;
}

Outcome<> enterFormationDay(Campaign& campaign, const FormationDay& typed, QStringList& notices) {
    MUSTER_LET(units, unitsOf(campaign, typed));
    std::vector<NodeId> withFormations = units;
    std::ranges::copy(formationsOver(campaign, units, typed), std::back_inserter(withFormations));
    return atomically(campaign, [&](Campaign& draft) -> Outcome<> {
        MUSTER_TRY(typed.shareLost.trimmed().isEmpty() ? Outcome<>()
                                                       : loseShareOfEach(draft, units, typed, notices));
        for (const OwnColumn* column : ownColumnsOf(campaign)) {
            if (const auto text = typed.entries.find(column->id);
                text != typed.entries.end() && !text->second.trimmed().isEmpty()) {
                MUSTER_TRY(enterForEach(draft, column->isFigure() ? units : withFormations, typed.day,
                                        *column, text->second.trimmed(), notices));
            }
            if (typed.refills.contains(column->id)) {
                MUSTER_TRY(refillCounters(draft, units, *column, typed.day));
            }
        }
        notices.removeDuplicates();
        return {};
    });
}

} // namespace muster
