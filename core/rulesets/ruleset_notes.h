#pragma once

#include "core/campaign/ruleset_change.h"
#include "core/rules/rule_settings.h"
#include "core/text/text.h"

// What each setting of a ruleset does, for the editor and for the comments of a TOML file alike.
namespace muster {

/// The lists of a ruleset, their columns, and the choices among their rows: all that is no RuleSetting.
namespace notes {
using enum RuleStanding;
inline constexpr RuleNote levels{
    Author, "Q7",
    Label::tr("The total that reaches each level. A second level at 0 is reached by being engaged.")};
inline constexpr RuleNote levelEfficiency{
    House, "B1", Label::tr("The UE of a unit at this level, if its troop type has no figure.")};
inline constexpr RuleNote startingCap{Author, "Q2", Label::tr("No unit starts above this quality.")};
inline constexpr RuleNote defaultQuality{House, "Q2", Label::tr("The quality of a unit that is given none.")};
inline constexpr RuleNote attributes{
    Author, "O1",
    Label::tr("What an officer is rated in. Each evening that he is engaged, he rolls for each.")};
inline constexpr RuleNote styles{
    Author, "O1", Label::tr("An officer's manner of command, numbered from 0. No roll changes it.")};
inline constexpr RuleNote fateFaces{
    Author, "O5", Label::tr("The rolls that give the fate. With none, only the game master names it.")};
inline constexpr RuleNote fateWound{Author, "O5", Label::tr("Taken from each attribute until he returns.")};
inline constexpr RuleNote fateLeaves{
    Ruling, "O5",
    Label::tr("He loses his posts unless he stays on duty. A dead or captured officer gains no ratings.")};
inline constexpr RuleNote typeEfficiency{
    Author, "B1", Label::tr("The UE that units of the type start a battle with. A type need not have one.")};
inline constexpr RuleNote typeArm{
    Author, "U2", Label::tr("Infantry can form square, and tries to when cavalry charges it.")};
inline constexpr RuleNote eliteCompanies{
    Author, "U8", Label::tr("Added to the type's UE while a unit has these companies with it.")};
inline constexpr RuleNote formsSquare{
    House, "U2", Label::tr("Infantry that cannot form square fights the melee when cavalry charges it.")};
inline constexpr RuleNote defaultType{House, "B1", Label::tr("The troop type of a unit that is given none.")};
inline constexpr RuleNote modifier{Author, "U7",
                                   Label::tr("Added to a unit's UE for a roll that names the situation.")};
inline constexpr RuleNote situationKey{House, "U7",
                                       Label::tr("The word for the situation on the command line.")};
inline constexpr RuleNote lasting{
    Ruling, "U7", Label::tr("Changes current UE for the rest of the battle, at most once a move.")};
inline constexpr RuleNote held{
    House, "U7", Label::tr("A position: it stays ticked until it is cleared or the unit retreats.")};
inline constexpr RuleNote inSquare{Ruling, "U2",
                                   Label::tr("Applies by itself when a unit fights in square.")};
inline constexpr RuleNote against{Author, "U2",
                                  Label::tr("In a fight, counts only if every opponent is of this arm.")};
inline constexpr RuleNote dieOrCards{Author, "U11",
                                     Label::tr("Any die will serve, or a deck of numbered cards.")};
inline constexpr RuleNote lossKinds{
    House, "L1", Label::tr("The kinds that a loss may have. A loss with no kind never comes back.")};
inline constexpr RuleNote lossReturns{
    House, "L2", Label::tr("Each share, in percent, that comes back so many days after the loss.")};
inline constexpr RuleNote lossEngages{House, "L5",
                                      Label::tr("Whether such a loss suggests that the unit has fought.")};
inline constexpr RuleNote lossWithNoFight{
    House, "L5", Label::tr("Such a loss, like sickness, does not suggest that the unit has fought.")};
inline constexpr RuleNote lossSplit{
    House, "L4", Label::tr("The kind's percentage of a loss that is entered with no kind. All 0 is off.")};
} // namespace notes

/// For words that were marked by Label::tr.
inline QString translated(const char* words) {
    return QCoreApplication::translate("muster::Label", words);
}

/// What it does, for a form.
inline QString describeNote(const RuleNote& note) {
    return translated(note.line);
}

/// The same for a TOML file, with its standing and its rule: "No unit starts above this quality. (Author's
/// rule, Q2)"
QString describeSetting(const RuleNote& note);

/// What the printed reference says of the group's settings.
QString describeRules(const Ruleset& rules, RuleGroup group);

/// What the standings in those lines mean.
QString describeStandings();

/// "Regular → Good", or empty if the quality stays.
QString describeQualityEffect(const Ruleset& before, const Ruleset& after, const RulesEffect& effect);
/// "3 → 4", or empty if the UE stays.
QString describeEfficiencyEffect(const RulesEffect& effect);

/// B2: that the open battles keep their own rules. Empty if there is none.
QString describeBattlesKeepingRules(const Campaign& campaign);

} // namespace muster
