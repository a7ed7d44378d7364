#include "core/rules/rule_settings.h"

namespace muster {
namespace {

using Figure = RuleSetting::Figure;

/// The member that a path such as `&Ruleset::dice, &Dice::faces` leads to.
template <auto... path>
RuleSetting::Member memberAt() {
    using Kind = RuleSetting::Kind;
    using Value = std::remove_cvref_t<decltype((std::declval<Ruleset&>().*....*path))>;
    if constexpr (std::is_same_v<Value, Points>) {
        return {Kind::Score, [](const Ruleset& rules) { return (rules.*....*path).hundredths(); },
                [](Ruleset& rules, Figure figure) { (rules.*....*path) = Points::fromHundredths(figure); }};
    } else if constexpr (std::is_same_v<Value, TimeOfDay>) {
        return {Kind::Time, [](const Ruleset& rules) { return Figure{(rules.*....*path).minutes}; },
                [](Ruleset& rules, Figure figure) { (rules.*....*path) = {static_cast<int>(figure)}; }};
    } else {
        return {std::is_enum_v<Value> ? Kind::Choice : Kind::Number,
                [](const Ruleset& rules) { return static_cast<Figure>((rules.*....*path)); },
                [](Ruleset& rules, Figure figure) { (rules.*....*path) = static_cast<Value>(figure); }};
    }
}

std::vector<RuleSetting> settingsOfQuality() {
    return {
        {.key = "upgrade_time",
         .member = memberAt<&Ruleset::upgradeTime>(),
         .byDefault = TimeOfDay::at(18, 0).minutes,
         .group = RuleGroup::Quality,
         .label = Label::tr("Upgrade t&ime"),
         .note = {RuleStanding::Author, "Q5",
                  Label::tr("Quality changes at this time. A later score counts for the next day.")},
         .printed =
             [](const Ruleset&) {
                 return Label::tr(
                     "Each day's score joins a unit's points at {upgrade_time}, and only then can its "
                     "quality rise; a later score belongs to the next day.");
             }},
        {.key = "floor_scores",
         .member = memberAt<&Ruleset::flooring>(),
         .options = {{"day", Label::tr("By the day"), Label::tr("A negative day counts as nothing.")},
                     {"action", Label::tr("By the action"),
                      Label::tr("A negative action counts as nothing.")}},
         .group = RuleGroup::Quality,
         .label = Label::tr("Negati&ve scores"),
         .note = {RuleStanding::Ruling, "Q4",
                  Label::tr("Which negative figure counts as zero: a day's sum, or each action's.")}},
    };
}

std::vector<RuleSetting> settingsOfCombat() {
    return {
        {.key = "dice.faces",
         .member = memberAt<&Ruleset::dice, &Dice::faces>(),
         .byDefault = 6,
         .limits = {Dice::minFaces, Dice::maxFaces, Label::tr("The number of faces of a die")},
         .group = RuleGroup::Dice,
         .label = Label::tr("&Highest number"),
         .note = {RuleStanding::Author, "U11",
                  Label::tr("The highest face or card. A UE this high passes a check with no roll.")},
         .printed =
             [](const Ruleset& rules) {
                 if (rules.dice.isDeck()) {
                     return Label::tr("Draw a card: the unit passes on its UE or less. At UE {dice.faces} or "
                                      "more it passes with no card, and at 0 it fails. Shuffle only when the "
                                      "deck is empty.");
                 }
                 return Label::tr("Roll one die: the unit passes on its UE or less. At UE {dice.faces} or "
                                  "more it passes with no roll, and at 0 it fails.");
             }},
        {.key = "dice.copies",
         .member = memberAt<&Ruleset::dice, &Dice::copies>(),
         .limits = {0, Dice::maxCopies, Label::tr("The number of copies of each card")},
         .group = RuleGroup::Dice,
         .label = Label::tr("&Cards of each number"),
         .note = {RuleStanding::Ruling, "U11",
                  Label::tr(
                      "The cards of each number in a deck, which is shuffled when empty. A die has none.")}},
        {.key = "winner_gains",
         .member = memberAt<&Ruleset::winnerGains>(),
         .limits = {0, maxEfficiency.value, Label::tr("The UE that a winner gains")},
         .group = RuleGroup::Fights,
         .label = Label::tr("&Winner gains"),
         .note = {RuleStanding::Ruling, "U3", Label::tr("The UE that the winner of a fight gains.")},
         .printed =
             [](const Ruleset& rules) {
                 return rules.winnerGains > 0
                            ? Label::tr("The higher total stands and gains {winner_gains} UE.")
                            : Label::tr("The higher total stands.");
             }},
        {.key = "loser_loses",
         .member = memberAt<&Ruleset::loserLoses>(),
         .byDefault = 1,
         .limits = {0, maxEfficiency.value, Label::tr("The UE that a loser loses")},
         .group = RuleGroup::Fights,
         .label = Label::tr("Los&er loses"),
         .note = {RuleStanding::Author, "U3",
                  Label::tr("The UE that the loser of a fight loses as it retreats.")},
         .printed =
             [](const Ruleset& rules) {
                 return rules.loserLoses > 0 ? Label::tr("The lower retreats and loses {loser_loses} UE.")
                                             : Label::tr("The lower retreats.");
             }},
        {.key = "tie",
         .member = memberAt<&Ruleset::tie>(),
         .options = {{"both_stand", Label::tr("Both stand"), Label::tr("On a tie, both stand.")},
                     {"reroll", Label::tr("Roll again"), Label::tr("On a tie, both try again.")},
                     {"both_retreat", Label::tr("Both retreat"), Label::tr("On a tie, both are beaten.")}},
         .group = RuleGroup::Fights,
         .label = Label::tr("After a t&ie"),
         .note = {RuleStanding::Ruling, "U3", Label::tr("What follows equal totals in a fight.")}},
        {.key = "break_point",
         .member = memberAt<&Ruleset::breakPoint>(),
         .byDefault = 50,
         .limits = {0, wholeInPercent, Label::tr("The break point")},
         .group = RuleGroup::Fights,
         .label = Label::tr("Ar&my's break point, %"),
         .note =
             {RuleStanding::House, "U20",
              Label::tr(
                  "Muster tells you when a side's UE falls to this share of what it began with. 0 is off.")}},
        {.key = "rally_moves",
         .member = memberAt<&Ruleset::rallyMoves>(),
         .byDefault = 2,
         .limits = {1, 100, Label::tr("The number of moves to rally in")},
         .group = RuleGroup::Rally,
         .label = Label::tr("Mo&ves to rally in"),
         .note = {RuleStanding::Author, "U5",
                  Label::tr("A unit not rallied in so many moves loses more UE.")}},
        {.key = "rally_loss",
         .member = memberAt<&Ruleset::rallyLoss>(),
         .byDefault = 1,
         .limits = {0, maxEfficiency.value, Label::tr("The UE lost for not rallying")},
         .group = RuleGroup::Rally,
         .label = Label::tr("Loss if &unrallied"),
         .note = {RuleStanding::Author, "U5",
                  Label::tr("The UE that a unit loses each time it has not rallied in time.")},
         .printed =
             [](const Ruleset& rules) {
                 if (rules.rallyLoss == 0) {
                     return "";
                 }
                 return rules.rallyMoves == 1
                            ? Label::tr(
                                  "It loses {rally_loss} UE for every move that it ends still retreating.")
                            : Label::tr(
                                  "It loses {rally_loss} UE for every {rally_moves} moves that it ends still "
                                  "retreating.");
             }},
    };
}

std::vector<RuleSetting> settingsAfterBattle() {
    return {
        {.key = "battle_scores.fight_won",
         .member = memberAt<&Ruleset::battleScores, &BattleScores::fightWon>(),
         .byDefault = 200,
         .group = RuleGroup::AfterBattle,
         .label = Label::tr("Fight &won"),
         .note = {RuleStanding::House, "B3", Label::tr("The score proposed for each fight won.")},
         .needsQuality = true,
         .printed =
             [](const Ruleset&) {
                 return Label::tr(
                     "A unit scores {battle_scores.fight_won} for a fight won, {battle_scores.fight_lost} "
                     "for one lost, {battle_scores.square_formed} for a square formed and "
                     "{battle_scores.rally} for a rally, unless the game master rules otherwise.");
             }},
        {.key = "battle_scores.fight_lost",
         .member = memberAt<&Ruleset::battleScores, &BattleScores::fightLost>(),
         .byDefault = -100,
         .group = RuleGroup::AfterBattle,
         .label = Label::tr("F&ight lost"),
         .note = {RuleStanding::House, "B3", Label::tr("The score proposed for each fight lost.")},
         .needsQuality = true},
        {.key = "battle_scores.square_formed",
         .member = memberAt<&Ruleset::battleScores, &BattleScores::squareFormed>(),
         .byDefault = 100,
         .group = RuleGroup::AfterBattle,
         .label = Label::tr("Sq&uare formed"),
         .note = {RuleStanding::House, "B3", Label::tr("The score proposed for each square formed.")},
         .needsQuality = true},
        {.key = "battle_scores.rally",
         .member = memberAt<&Ruleset::battleScores, &BattleScores::rally>(),
         .byDefault = 50,
         .group = RuleGroup::AfterBattle,
         .label = Label::tr("&Rally"),
         .note = {RuleStanding::House, "B3", Label::tr("The score proposed for each rally.")},
         .needsQuality = true},
        {.key = "ue_recovers",
         .member = memberAt<&Ruleset::recovery>(),
         .options = {{"day", Label::tr("At the next upgrade"),
                      Label::tr("Lost UE comes back at the next {upgrade_time} upgrade."),
                      Label::tr("When the day is closed")},
                     {"battle", Label::tr("When the battle ends"),
                      Label::tr("Lost UE comes back when the battle ends.")},
                     {"manual", Label::tr("When it is restored"),
                      Label::tr("Lost UE comes back when the game master says so.")}},
         .group = RuleGroup::AfterBattle,
         .label = Label::tr("Lost UE &comes back"),
         .note = {RuleStanding::House, "B3", Label::tr("When UE that was lost in a battle comes back.")}},
        {.key = "promotions_per_ue",
         .member = memberAt<&Ruleset::promotionsPerEfficiency>(),
         .limits = {0, maxQualityLevels, Label::tr("The number of promotions for a point of UE")},
         .group = RuleGroup::AfterBattle,
         .label = Label::tr("Le&vels for a point of UE"),
         .note = {RuleStanding::House, "B1",
                  Label::tr("A type's UE rises by 1 for each so many levels gained. 0 is off.")},
         .needsQuality = true},
    };
}

std::vector<RuleSetting> settingsOfOfficers() {
    return {
        {.key = "officer_die",
         .member = memberAt<&Ruleset::officers, &OfficerRules::faces>(),
         .byDefault = 6,
         .limits = {Dice::minFaces, Dice::maxFaces, Label::tr("The number of faces of the officers' die")},
         .group = RuleGroup::Officers,
         .label = Label::tr("Ratin&g die"),
         .note = {RuleStanding::Author, "O1",
                  Label::tr("The faces of the die that sets a rating, and that must beat it to raise it.")}},
        {.key = "fate_die",
         .member = memberAt<&Ruleset::officers, &OfficerRules::fateFaces>(),
         .byDefault = 12,
         .limits = {Dice::minFaces, Dice::maxFaces, Label::tr("The number of faces of the fate die")},
         .group = RuleGroup::Officers,
         .label = Label::tr("Fate die"),
         .note = {RuleStanding::Author, "O5",
                  Label::tr("The faces of the die that an officer rolls when he falls.")}},
        {.key = "officers_known",
         .member = memberAt<&Ruleset::officers, &OfficerRules::known>(),
         .options = {{"gm", Label::tr("The game master")}, {"side", Label::tr("Their side too")}},
         .group = RuleGroup::Officers,
         .label = Label::tr("Ratings known to"),
         .note = {RuleStanding::Ruling, "O6",
                  Label::tr("Whether a side is told its own officers' ratings.")}},
    };
}

} // namespace

bool RuleSetting::allows(Figure figure) const {
    switch (member.kind) {
    case Kind::Number:
        return figure >= limits.least && figure <= limits.most;
    case Kind::Score:
        return isInRange(Points::fromHundredths(figure));
    case Kind::Time:
        return TimeOfDay{static_cast<int>(figure)}.isValid();
    case Kind::Choice:
        break;
    }
    return figure >= 0 && figure < std::ssize(options);
}

std::span<const RuleSetting> ruleSettings() {
    static const std::vector<RuleSetting> table = [] {
        std::vector<RuleSetting> all;
        for (const auto& some :
             {settingsOfQuality(), settingsOfCombat(), settingsAfterBattle(), settingsOfOfficers()}) {
            all.insert(all.end(), some.begin(), some.end());
        }
        return all;
    }();
    return table;
}

Ruleset rulesetOfDefaults() {
    Ruleset rules;
    for (const RuleSetting& setting : ruleSettings()) {
        setting.member.set(rules, setting.byDefault);
    }
    return rules;
}

} // namespace muster
