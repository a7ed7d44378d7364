#include "ui/paper/pages/reference_text.h"

#include "core/parsing/numbers.h"
#include "core/rules/odds.h"
#include "core/rules/quality.h"
#include "core/rulesets/ruleset_notes.h"
#include "core/text/terms.h"

namespace muster::paper {
namespace {

Topic fightsTopic(const Ruleset& rules) {
    const QString total = rules.dice.isDeck() ? Text::tr("Each unit multiplies its UE by one card.")
                                              : Text::tr("Each unit multiplies its UE by one die.");
    return {Text::tr("Firefights and melees"),
            {total + ' ' + describeRules(rules, RuleGroup::Fights),
             Text::tr("Where several units fight on one side, its best total counts, and all of them share a "
                      "defeat.")}};
}

Topic rallyTopic(const Ruleset& rules) {
    const QString rally = Text::tr("A retreating unit rallies by passing a check. It has one try a move, the "
                                   "first in the move of its defeat.");
    return {Text::tr("Retreat and rally"),
            {QString(rally + ' ' + describeRules(rules, RuleGroup::Rally)).trimmed(),
             Text::tr("At UE 0 a unit is broken, and with no men it is destroyed. Casualties alone never "
                      "lower its UE.")}};
}

Topic situationsTopic(const Ruleset& rules) {
    Topic topic{Text::tr("Situations"),
                {Text::tr("They add up, and count only for the check or fight in hand.")},
                {{Text::tr("Situation")}, {Text::tr("UE"), 30, Align::Right}}};
    for (const Situation& situation : rules.situations) {
        QStringList terms{toQt(situation.name)};
        if (situation.against) {
            terms << formatted(Text::tr("against %1 only"), armName(*situation.against));
        }
        if (situation.lasting) {
            terms << Text::tr("but this one lasts, and counts at most once a move");
        }
        topic.rows.push_back({{terms.join(", ")}, {formatModifier(situation.modifier), strongStyle}});
    }
    return topic;
}

/// Types that start alike share a row.
Topic typesTopic(const View& view, const Ruleset& rules) {
    std::map<std::pair<Efficiency, int>, QStringList> alike;
    for (const TroopType& type : rules.troopTypes) {
        if (type.efficiency) {
            alike[{*type.efficiency, type.eliteCompanyBonus}] << toQt(type.name);
        }
    }
    Topic topic{Text::tr("Starting UE"), {}, {{Text::tr("Troop type")}, {Text::tr("UE"), 30, Align::Right}}};
    for (const auto& [start, names] : alike) {
        const auto [efficiency, bonus] = start;
        const QString types = capitalised(names.join(", "));
        topic.rows.push_back({{bonus > 0 ? formatted(Text::tr("%1 (%2 with elite companies)"), types,
                                                     efficiency.adjusted(bonus).value)
                                         : types},
                              {toQt(efficiency.value), strongStyle}});
    }
    if (rules.promotionsPerEfficiency > 0 && view.showsQuality()) {
        topic.paragraphs << formatted(Text::tr("A type's UE rises by 1 for every %n promotion, up to %1.|A "
                                               "type's UE rises by 1 for every %n promotions, up to %1.",
                                               nullptr, rules.promotionsPerEfficiency),
                                      rules.dice.faces);
    }
    return topic;
}

Topic qualityTopic(const Ruleset& rules, bool withEfficiency) {
    const bool typesHaveFigures = std::ranges::any_of(
        rules.troopTypes, [](const TroopType& type) { return type.efficiency.has_value(); });
    Topic topic{Text::tr("Quality"),
                {describeRules(rules, RuleGroup::Quality) + ' ' +
                 Text::tr("A detachment scores for its whole unit.")},
                {{Text::tr("Quality")},
                 {Text::tr("Reached by"), 76, Align::Right},
                 {Text::tr("Skills"), 36, Align::Right},
                 {typesHaveFigures ? Text::tr("UE, other types") : Text::tr("UE"),
                  typesHaveFigures ? 64.0 : 30.0, Align::Right}}};
    for (Quality quality; quality <= rules.topQuality(); ++quality.level) {
        const QualityLevel& level = rules.level(quality);
        QString reached = "–";
        if (quality.level > 0) {
            reached = risesByEngagement(rules, {quality.level - 1})
                          ? Text::tr("being engaged")
                          : formatted(level.threshold == Points::whole(1) ? Text::tr("%1 point")
                                                                          : Text::tr("%1 points"),
                                      formatPoints(level.threshold));
        }
        topic.rows.push_back({{toQt(level.name)},
                              {reached},
                              {toQt(skillsOf(quality).melee)},
                              {toQt(level.efficiency.value), strongStyle}});
    }
    if (!withEfficiency) {
        topic.columns.pop_back();
        for (std::vector<Cell>& row : topic.rows) {
            row.pop_back();
        }
    }
    return topic;
}

/// From 1 to the most that the rules can give a unit, in round steps if there would be too many.
std::vector<Efficiency> efficienciesToTabulate(const Ruleset& rules) {
    constexpr int mostColumns = 10;
    int top = 1;
    for (const QualityLevel& level : rules.levels) {
        top = std::max(top, level.efficiency.value);
    }
    for (const TroopType& type : rules.troopTypes) {
        top = std::max(top, type.efficiency.value_or(Efficiency()).value + type.eliteCompanyBonus);
    }
    int bonus = 0;
    for (const Situation& situation : rules.situations) {
        bonus = std::max(bonus, situation.modifier);
    }
    // Situations and a larger die widen the table, but never at the price of its steps.
    int step = 1;
    for (const int round : {2, 5, 10, 20}) {
        step = top > step * mostColumns ? round : step;
    }
    top = std::min(std::max(top + bonus, rules.dice.faces), step * mostColumns);
    std::vector<Efficiency> values;
    for (int value = step; value < top + step; value += step) {
        values.push_back({value});
    }
    return values;
}

} // namespace

std::vector<Topic> ruleTopics(const View& view, const Ruleset& rules) {
    if (!view.campaign().uses(Feature::Tabletop)) {
        return {qualityTopic(rules, false)};
    }
    std::vector<Topic> topics{
        {Text::tr("Checks"), {describeRules(rules, RuleGroup::Dice)}},
        fightsTopic(rules),
        {Text::tr("Charges and squares"),
         {Text::tr("Infantry charged by cavalry makes a check to form square, and is crushed if it fails. A "
                   "retreating unit that is charged is crushed at once. Otherwise a melee follows.")}},
        {Text::tr("Shooting"),
         {Text::tr("A unit under fire that it cannot answer makes a check. If it fails, it is beaten as in a "
                   "fight.")}},
        rallyTopic(rules),
        {Text::tr("Secrecy"),
         {Text::tr(
             "A unit's UE is secret until it fights, or tries to form square. Its strength and casualties "
             "are not shown unless the battle is published.")}}};
    for (const Topic& table :
         {situationsTopic(rules), view.showsEfficiency() ? typesTopic(view, rules) : Topic()}) {
        if (!table.rows.empty()) {
            topics.push_back(table);
        }
    }
    if (view.showsQuality()) {
        topics.push_back(qualityTopic(rules, true));
        topics.push_back({Text::tr("After a battle"), {describeRules(rules, RuleGroup::AfterBattle)}});
    }
    return topics;
}

Topic oddsTopic(const Ruleset& rules) {
    const std::vector<Efficiency> values = efficienciesToTabulate(rules);
    Topic topic{
        Text::tr("Odds"),
        {Text::tr("Find the unit's UE on the left, with its situations added. Under the enemy's UE is its "
                  "chance in 100 to win a fight, and to tie.") +
         (rules.dice.isDeck() ? ' ' + Text::tr("The odds are for a full deck.") : QString())},
        {{Text::tr("UE"), 24, Align::Right}, {Text::tr("Passes"), 40, Align::Right, Text::tr("a check")}}};
    for (const Efficiency own : values) {
        topic.columns.insert(topic.columns.end(),
                             {{formatted(Text::tr("v. %1"), own.value), 0, Align::Right, Text::tr("win")},
                              {{}, 16, Align::Right, Text::tr("tie")}});
        topic.rows.push_back(
            {{toQt(own.value), strongStyle}, {formatPercent(checkOdds(rules.dice, own)), strongStyle}});
        topic.rows.back().resize(2 + 2 * values.size());
    }
    const auto enter = [&](std::size_t own, std::size_t enemy, Fraction win, Fraction tie) {
        topic.rows[own][2 + 2 * enemy] = {formatPercent(win).remove('%')};
        topic.rows[own][3 + 2 * enemy] = {.note = tie.numerator == 0 ? QString("–")
                                                                     : formatPercent(tie).remove('%')};
    };
    for (std::size_t own = 0; own < values.size(); ++own) {
        for (std::size_t enemy = own; enemy < values.size(); ++enemy) {
            const FightOdds odds = fightOdds(rules.dice, values[own], values[enemy]);
            enter(own, enemy, odds.win, odds.tie);
            enter(enemy, own, odds.lose, odds.tie);
        }
    }
    return topic;
}

} // namespace muster::paper
