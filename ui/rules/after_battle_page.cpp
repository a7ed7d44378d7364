#include "ui/rules/after_battle_page.h"

namespace muster {

AfterBattlePage::AfterBattlePage() {
    const auto score = [this](const QString& label, RuleSetting setting, Points BattleScores::*field) {
        addPoints(label, setting, [field](Ruleset& rules) -> Points& { return rules.battleScores.*field; });
    };
    score(tr("Fight &won"), RuleSetting::FightWon, &BattleScores::fightWon);
    score(tr("F&ight lost"), RuleSetting::FightLost, &BattleScores::fightLost);
    score(tr("Sq&uare formed"), RuleSetting::SquareFormed, &BattleScores::squareFormed);
    score(tr("&Rally"), RuleSetting::Rally, &BattleScores::rally);
    addChoice(tr("Lost UE &comes back"), RuleSetting::Recovery, &Ruleset::recovery,
              {tr("At the next upgrade"), tr("When the battle ends"), tr("When it is restored")});
    addNumber(tr("Le&vels for a point of UE"), RuleSetting::Promotions, Fault::PromotionsPerEfficiency,
              &Ruleset::promotionsPerEfficiency);
}

} // namespace muster
