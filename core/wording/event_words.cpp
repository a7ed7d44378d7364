#include "core/wording/event_words.h"

#include "core/fields/roster_fields.h"
#include "core/text/terms.h"
#include "core/text/text.h"

namespace muster {

namespace {

QString menIfKnown(std::optional<Men> men) {
    return men ? countOfMen(*men) : QString();
}

QString withMen(const QString& sentence, std::optional<Men> men) {
    return men ? formatted(Text::tr("%1 with %2"), sentence, countOfMen(*men)) : sentence;
}

struct EventTeller {
    const Campaign& campaign;
    const Node& node;

    QString nameOf(NodeId id) const { return toQt(campaign.roster.at(id).name); }

    EventWords operator()(const ServiceEvent::Joined& event) const {
        if (node.kind == NodeKind::Detachment) {
            return {HappeningKind::Arrival, Text::tr("Detached"), nameOf(event.under)};
        }
        const QString joins = formatted(Text::tr("%1 joins %2"), node.name, nameOf(event.under));
        const bool isNews = !event.asPrize && node.joins > campaign.settings.start;
        return {HappeningKind::Arrival, Text::tr("Joined"), nameOf(event.under),
                isNews ? withMen(joins, event.men) : QString()};
    }

    EventWords operator()(const ServiceEvent::Reinforced& event) const {
        return {HappeningKind::Arrival, Text::tr("Reinforced"),
                joined({countOfMen(event.men), toQt(event.note)}, ", "),
                formatted(Text::tr("%1 is reinforced by %2"), node.name, countOfMen(event.men))};
    }

    EventWords operator()(const ServiceEvent::Transferred& event) const {
        return {HappeningKind::Transfer, Text::tr("Transferred"),
                formatted(Text::tr("from %1 to %2"), nameOf(event.from), nameOf(event.to)),
                formatted(Text::tr("%1 is transferred to %2"), node.name, nameOf(event.to))};
    }

    EventWords operator()(const ServiceEvent::NewCommander& event) const {
        const QString after = event.was.empty() ? QString() : formatted(Text::tr("after %1"), event.was);
        if (event.is.empty()) {
            return {HappeningKind::Command, Text::tr("No commander"), after,
                    formatted(Text::tr("%1 is left without a commander"), node.name)};
        }
        return {HappeningKind::Command, Text::tr("New commander"), joined({toQt(event.is), after}, ", "),
                formatted(Text::tr("%1 takes command of %2"), event.is, node.name)};
    }

    EventWords operator()(const ServiceEvent::Entered& event) const {
        const auto shown = [](const std::optional<OwnValue>& value) {
            return value ? formatReading(asReading(value)) : Text::tr("blank");
        };
        return {HappeningKind::March, toQt(campaign.records<OwnColumn>().find(event.column)->name),
                event.was ? formatted("%1 → %2", shown(event.was), shown(event.is)) : shown(event.is)};
    }

    EventWords operator()(const ServiceEvent::TookIn& event) const {
        return {HappeningKind::Merger, Text::tr("Took in"),
                joined({nameOf(event.absorbed), menIfKnown(event.men)}, ", "),
                withMen(formatted(Text::tr("%1 is merged into %2"), nameOf(event.absorbed), node.name),
                        event.men)};
    }

    EventWords operator()(const ServiceEvent::MergedInto& event) const {
        return {HappeningKind::Merger, Text::tr("Left"),
                formatted(Text::tr("merged into %1"), nameOf(event.unit))};
    }

    EventWords operator()(const ServiceEvent::Captured& event) const {
        const QString captured = event.captor ? formatted(Text::tr("captured by %1"), nameOf(*event.captor))
                                              : Text::tr("captured");
        return {HappeningKind::Capture, Text::tr("Left"), captured,
                formatted(Text::tr("%1 is %2"), node.name, captured)};
    }

    EventWords operator()(const ServiceEvent::HandedOver& /*event*/) const {
        return {HappeningKind::Departure, Text::tr("Left"), Text::tr("for another command"),
                formatted(Text::tr("%1 leaves for another command"), node.name)};
    }

    EventWords operator()(const ServiceEvent::Left& event) const {
        if (node.kind == NodeKind::Detachment) {
            return {HappeningKind::Departure, Text::tr("Rejoined"), toQt(event.reason)};
        }
        return {HappeningKind::Departure, Text::tr("Left"), toQt(event.reason),
                joined({formatted(Text::tr("%1 leaves the campaign"), node.name), toQt(event.reason)}, ": ")};
    }
};

} // namespace

QString EventWords::inBrief() const {
    if (kind == HappeningKind::March) {
        return formatted("%1: %2", change, details);
    }
    return details.isEmpty() ? change.toLower() : formatted("%1 (%2)", change.toLower(), details);
}

EventWords describeEvent(const Campaign& campaign, const ServiceEvent& event) {
    return std::visit(EventTeller{campaign, campaign.roster.at(event.node)}, event.what);
}

} // namespace muster
