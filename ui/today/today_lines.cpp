#include "ui/today/today_lines.h"

#include "core/campaign/columns/counters.h"
#include "core/campaign/officers/officer_rolls.h"
#include "core/campaign/roster/service_events.h"
#include "core/text/date_formats.h"
#include "core/text/number_formats.h"
#include "core/text/terms.h"
#include "ui/common/actions.h"
#include "ui/journal/happenings.h"

#include <QAction>

namespace muster {

std::function<void()> TodayLines::leadTo(const Place& place) const {
    return [goTo = ways_.goTo, place] { goTo(place); };
}

std::function<void()> TodayLines::leadToEvening() const {
    return [action = view_.showsQuality() ? ways_.upgrade : ways_.closeDay] { action->trigger(); };
}

TodayLine TodayLines::lineOf(NodeId id, Tab tab, const QString& tail, TodayLine::Tone tone) const {
    const Node& node = campaign_.roster.at(id);
    const TroopType* type =
        node.isTroops() ? campaign_.rules.findType(campaign_.roster.unitOf(id).type) : nullptr;
    return {.text = toQt(node.name),
            .tail = tail,
            .tone = tone,
            .follow = leadTo({tab, id}),
            .colour = colourOfSide(workspace_, campaign_.roster.sideOf(id).id),
            .arm = type != nullptr ? std::optional(type->arm) : std::nullopt};
}

QString TodayLines::summary() const {
    QStringList parts;
    if (view_.showsQuality()) {
        parts << (survey_.scoredToday == 0
                      ? Text::tr("no unit has scored today")
                      : Text::tr("%n unit scored today|%n units scored today", nullptr, survey_.scoredToday));
    }
    if (const auto open = static_cast<int>(openBattles().size()); open > 0) {
        parts << Text::tr("%n battle is open|%n battles are open", nullptr, open);
    }
    return parts.isEmpty()
               ? formatted(Text::tr("Closing the day opens %1."), formatDate(campaign_.today() + 1))
               : capitalised(parts.join(Text::tr(", and "))) + '.';
}

TodayLines::Lines TodayLines::tonight() const {
    Lines lines;
    const auto addGroup = [&](const QString& heading, Lines group, const std::function<void()>& rest = {},
                              int most = 6) {
        if (group.empty()) {
            return;
        }
        if (rest && std::ssize(group) > most) {
            const QString more =
                formatted(Text::tr("and %1 more"), formatCount(std::ssize(group) - most + 1));
            group.resize(most - 1);
            group.push_back({more, Text::tr("see all"), TodayLine::Tone::Link, rest});
        }
        lines.push_back({heading});
        std::ranges::move(group, std::back_inserter(lines));
    };
    // What is still to be entered comes first.
    addGroup(Text::tr("Still being fought"), openBattles());
    addGroup(Text::tr("Engaged, with no score yet"), unscored());
    addGroup(Text::tr("Without a commander"), vacancies(), leadTo({Tab::Officers}));
    addGroup(Text::tr("Will rise"), rising(), leadToEvening());
    addGroup(Text::tr("Coming back"), comingBack(), leadToEvening(), 4);
    addGroup(Text::tr("Also tonight"), routine());
    addGroup(Text::tr("Tomorrow"), tomorrow(), leadTo({Tab::Roster}));
    addGroup(Text::tr("The day's work"), chores());
    return lines;
}

TodayLines::Lines TodayLines::openBattles() const {
    Lines lines;
    for (const auto& [id, battle] : view_.battles()) {
        if (battle.open) {
            lines.push_back({toQt(battle.name), formatted(Text::tr("go to move %1"), battle.move),
                             TodayLine::Tone::Link, leadTo({.tab = Tab::Battle, .battle = id})});
        }
    }
    return lines;
}

TodayLines::Lines TodayLines::unscored() const {
    Lines lines;
    for (const NodeId unit : survey_.unscored) {
        lines.push_back(lineOf(unit, Tab::Scores, Text::tr("enter it"), TodayLine::Tone::Link));
    }
    return lines;
}

TodayLines::Lines TodayLines::vacancies() const {
    Lines lines;
    for (const NodeId id : survey_.vacant) {
        lines.push_back(lineOf(id, Tab::Officers, Text::tr("appoint one"), TodayLine::Tone::Link));
    }
    return lines;
}

TodayLines::Lines TodayLines::rising() const {
    Lines lines;
    for (const Upgrade& upgrade : survey_.rising) {
        lines.push_back(lineOf(upgrade.unit, Tab::Scores,
                               formatted("%1 → %2", qualityName(campaign_.rules, upgrade.before.quality),
                                         qualityName(campaign_.rules, upgrade.after.quality)),
                               TodayLine::Tone::Good));
    }
    return lines;
}

TodayLines::Lines TodayLines::comingBack() const {
    const std::vector<Return> returns = returnsBetween(campaign_, campaign_.today(), campaign_.today());
    Lines lines;
    for (auto next = returns.begin(); next != returns.end();) {
        const NodeId unit = next->unit;
        std::map<std::string, Men> kinds;
        for (; next != returns.end() && next->unit == unit; ++next) {
            kinds[next->kind] += next->men;
        }
        QStringList parts;
        for (const auto& [kind, men] : kinds) {
            parts << formatted("%1 %2", formatCount(men), kind);
        }
        lines.push_back(lineOf(unit, Tab::Roster, parts.join(", ")));
    }
    return lines;
}

TodayLines::Lines TodayLines::routine() const {
    const Date today = campaign_.today();
    Lines lines;
    if (const auto rolling = static_cast<int>(officerEvenings(campaign_, today, today).size()); rolling > 0) {
        lines.push_back(
            {.text = Text::tr("%n officer was engaged, and will roll|%n officers were engaged, and will roll",
                              nullptr, rolling),
             .follow = leadToEvening()});
    }
    std::map<ColumnId, int> refilling;
    for (const Refill& refill : refillsBetween(campaign_, today, today)) {
        ++refilling[refill.column];
    }
    for (const auto& [column, units] : refilling) {
        lines.push_back({.text = formatted(Text::tr("%1 is refilled for %2"),
                                           campaign_.records<OwnColumn>().find(column)->name,
                                           Text::tr("%n unit|%n units", nullptr, units)),
                         .follow = leadToEvening()});
    }
    return lines;
}

TodayLines::Lines TodayLines::tomorrow() const {
    const Date day = campaign_.today() + 1;
    Lines lines;
    for (const ServiceEvent& event : eventsBetween(campaign_, day, day)) {
        if (const auto* transfer = std::get_if<ServiceEvent::Transferred>(&event.what)) {
            lines.push_back(lineOf(event.node, Tab::Roster,
                                   formatted(Text::tr("to %1"), campaign_.roster.at(transfer->to).name)));
        } else if (campaign_.roster.at(event.node).kind == NodeKind::Unit &&
                   !event.is<ServiceEvent::NewCommander, ServiceEvent::Reinforced, ServiceEvent::TookIn>()) {
            lines.push_back(
                lineOf(event.node, Tab::Roster,
                       event.is<ServiceEvent::Joined>() ? Text::tr("joins") : Text::tr("leaves")));
        }
    }
    return lines;
}

TodayLines::Lines TodayLines::chores() const {
    Lines lines;
    if (!campaign_.roster.hasTroops()) {
        lines.push_back({Text::tr("Add units to the roster"), nativeKeys("Ctrl+1"), TodayLine::Tone::Link,
                         leadTo({Tab::Roster})});
    } else if (view_.showsQuality()) {
        lines.push_back({Text::tr("Enter today's scores"), nativeKeys("Ctrl+2"), TodayLine::Tone::Link,
                         leadTo({Tab::Scores})});
    }
    for (QAction* action : ways_.chores) {
        if (action != nullptr && action->isVisible() && action->isEnabled()) {
            lines.push_back({action->text().remove('&'),
                             action->shortcut().toString(QKeySequence::NativeText), TodayLine::Tone::Link,
                             [action] { action->trigger(); }});
        }
    }
    return lines;
}

TodayLines::Lines TodayLines::leaders() const {
    Lines lines;
    for (const RankedUnit& leader : survey_.leaders) {
        TodayLine line =
            lineOf(leader.unit, Tab::Roster,
                   view_.showsQuality() ? formatPointsAligned(Points::fromHundredths(leader.figure))
                                        : formatCount(leader.figure));
        line.bar = static_cast<double>(leader.figure) / static_cast<double>(survey_.leaders.front().figure);
        lines.push_back(std::move(line));
    }
    return lines;
}

TodayLines::Lines TodayLines::news(std::size_t count) const {
    Lines lines;
    for (const Happening& happening : latestNews(view_, survey_.promotions, count)) {
        constexpr int longest = 300;
        const bool isPrivate =
            view_.audience().isGameMaster() && happening.entry && !happening.readers.everyone;
        lines.push_back({.text = happening.text.simplified().left(longest),
                         .tail = isPrivate ? describeReaders(campaign_, happening.readers) : QString(),
                         .follow = leadTo(placeOf(happening)),
                         .day = formatDayAndMonth(happening.date)});
    }
    return lines;
}

} // namespace muster
