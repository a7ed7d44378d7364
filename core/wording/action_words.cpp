#include "core/wording/action_words.h"

#include "core/text/text.h"
#include "core/wording/log_lines.h"

namespace muster {

std::map<ActionName, LossesBySide> actionsKnownTo(const View& view, Date first, Date last) {
    std::map<ActionName, LossesBySide> actions = actionsFought(view.campaign(), first, last);
    for (const auto& [action, headline] : view.verdicts()) {
        if (first <= action.date && action.date <= last) {
            actions.try_emplace(action);
        }
    }
    return actions;
}

QString verdictOf(const View& view, const ActionName& action) {
    const auto found = view.verdicts().find(action);
    return found != view.verdicts().end()
               ? describeVerdict({.winner = found->second.winner, .draw = found->second.draw})
               : QString();
}

QString listOfHonours(const std::vector<Honour>& honours, qsizetype letters) {
    QStringList names;
    auto honour = honours.rbegin();
    for (; honour != honours.rend() && letters > 0; ++honour) {
        names.prepend(toQt(honour->action.name));
        letters -= names.first().size();
    }
    names.removeDuplicates();
    if (const auto earlier = honours.rend() - honour; earlier > 0) {
        names << formatted(Text::tr("%1 earlier"), earlier);
    }
    return listed(names);
}

QString describeHonours(const Campaign& campaign, NodeId troops) {
    const QString names =
        campaign.uses(Feature::Quality) ? listOfHonours(honoursOf(campaign, troops)) : QString();
    return names.isEmpty() ? names : formatted(Text::tr("Honours: %1."), names);
}

} // namespace muster
