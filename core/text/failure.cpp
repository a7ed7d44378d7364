#include "core/text/failure.h"

#include "core/rules/refusal.h"
#include "core/text/date_formats.h"
#include "core/text/number_formats.h"
#include "core/text/terms.h"

#include <array>

namespace muster {
namespace {

struct Wording {
    Cause cause;
    const char* pattern;
};

// clang-format off
constexpr auto wordings = std::to_array<Wording>({
    {Cause::ImpossibleDie, QT_TRANSLATE_NOOP("muster::Text", "A roll of %1 is impossible: the dice show 1 to %2.")},
    {Cause::UnknownSituation, QT_TRANSLATE_NOOP("muster::Text", "There is no situation “%1”. This battle's rules have: %2.")},
    {Cause::OutOfBattle, QT_TRANSLATE_NOOP("muster::Text", "%1 is %2, and out of the battle.")},
    {Cause::NoMen, QT_TRANSLATE_NOOP("muster::Text", "%1 has no men to field.")},
    {Cause::OnlyInfantryFormsSquare, QT_TRANSLATE_NOOP("muster::Text", "%1 cannot form square: only infantry can.")},
    {Cause::TypeFormsNoSquare, QT_TRANSLATE_NOOP("muster::Text", "%1 is of a troop type that cannot form square.")},
    {Cause::AlreadyInSquare, QT_TRANSLATE_NOOP("muster::Text", "%1 is already in square.")},
    {Cause::RetreatingCannotSquare, QT_TRANSLATE_NOOP("muster::Text", "%1 is retreating, and cannot form square.")},
    {Cause::RetreatingCannotFight, QT_TRANSLATE_NOOP("muster::Text", "%1 is retreating, and cannot fight. It can rally, or be charged.")},
    {Cause::NotRetreating, QT_TRANSLATE_NOOP("muster::Text", "%1 is not retreating, so it has no need to rally.")},
    {Cause::RallyAlreadyTried, QT_TRANSLATE_NOOP("muster::Text", "%1 has already tried to rally in this move: one try a move.")},
    {Cause::TieNeedsNewDice, QT_TRANSLATE_NOOP("muster::Text", "A tie at %1. These rules roll a tie again: give new dice.")},
    {Cause::NoOpponent, QT_TRANSLATE_NOOP("muster::Text", "A check needs one unit, and a fight needs a unit on each side.")},
    {Cause::NamedTwice, QT_TRANSLATE_NOOP("muster::Text", "%1 is named twice: a unit rolls once, and cannot fight itself.")},
    {Cause::FightsOwnSide, QT_TRANSLATE_NOOP("muster::Text", "%1 and %2 are on the same side, and cannot fight each other.")},
    {Cause::FirerMakesNoRoll, QT_TRANSLATE_NOOP("muster::Text", "%1 is shooting, and makes no roll. Situations, dice and casualties belong to its target.")},
    {Cause::ShootingHasOneTarget, QT_TRANSLATE_NOOP("muster::Text", "Shooting has one target. Shoot at each in turn.")},
    {Cause::CasualtiesAboveStrength, QT_TRANSLATE_NOOP("muster::Text", "%1 cannot take %2 casualties: its strength is %3.")},
    {Cause::CasualtiesOutOfRange, QT_TRANSLATE_NOOP("muster::Text", "%1 is not a possible number of casualties.")},
    {Cause::NoEliteCompanies, QT_TRANSLATE_NOOP("muster::Text", "%1 is of a troop type that has no elite companies.")},
    {Cause::EfficiencyOutOfRange, QT_TRANSLATE_NOOP("muster::Text", "A UE of %1 is impossible: it runs from 0 to %2.")},
    {Cause::ModifierOutOfRange, QT_TRANSLATE_NOOP("muster::Text", "A free modifier of %1 is out of range: the limit is %2 either way.")},
    {Cause::ReserveWasSeen, QT_TRANSLATE_NOOP("muster::Text", "%1 has been seen on the table, so it cannot be in reserve.")},
    {Cause::ReserveForPastMove, QT_TRANSLATE_NOOP("muster::Text", "A reserve cannot wait for move %1: the battle is in move %2. Give a later one.")},

    {Cause::EmptyName, QT_TRANSLATE_NOOP("muster::Text", "The name cannot be empty.")},
    {Cause::TextTooLong, QT_TRANSLATE_NOOP("muster::Text", "The text is too long: the limit is %1 characters.")},
    {Cause::ControlCharacter, QT_TRANSLATE_NOOP("muster::Text", "The text holds a line break, a tab or another control character.")},
    {Cause::TreeTooDeep, QT_TRANSLATE_NOOP("muster::Text", "The roster would be too deep: the limit is %1 levels.")},
    {Cause::UnknownNode, QT_TRANSLATE_NOOP("muster::Text", "That unit or formation is no longer in the roster.")},
    {Cause::SideNeedsNoParent, QT_TRANSLATE_NOOP("muster::Text", "%1 is a side, and cannot go under anything.")},
    {Cause::NeedsFormationOrSide, QT_TRANSLATE_NOOP("muster::Text", "%1 must stand under a side or a formation.")},
    {Cause::DetachmentNeedsUnit, QT_TRANSLATE_NOOP("muster::Text", "%1 cannot stand there: a detachment is made from a whole unit.")},
    {Cause::DetachmentStays, QT_TRANSLATE_NOOP("muster::Text", "%1 is a detachment, and cannot leave its unit.")},
    {Cause::MoveIntoItself, QT_TRANSLATE_NOOP("muster::Text", "%1 cannot be moved into itself.")},
    {Cause::SideExists, QT_TRANSLATE_NOOP("muster::Text", "There is already a side named %1.")},
    {Cause::BadPrefix, QT_TRANSLATE_NOOP("muster::Text", "“%1” cannot begin a side's unit numbers: use one to three letters.")},
    {Cause::PrefixTaken, QT_TRANSLATE_NOOP("muster::Text", "Unit numbers that begin with %1 already belong to %2.")},
    {Cause::QualityAboveCap, QT_TRANSLATE_NOOP("muster::Text", "%1 cannot start as %2: the starting cap is %3. Give it its points so far instead.")},
    {Cause::UnknownQuality, QT_TRANSLATE_NOOP("muster::Text", "There is no quality %1: they run from 0 to %2.")},
    {Cause::UnknownTroopType, QT_TRANSLATE_NOOP("muster::Text", "The ruleset has no troop type “%1”.")},
    {Cause::StrengthOutOfRange, QT_TRANSLATE_NOOP("muster::Text", "%1 is not a possible number of men: it cannot be negative, or above %2.")},
    {Cause::StandOutOfRange, QT_TRANSLATE_NOOP("muster::Text", "A stand cannot hold %1 men: it holds from 1 to %2.")},
    {Cause::NegativeStartingPoints, QT_TRANSLATE_NOOP("muster::Text", "A unit's points so far cannot be negative.")},
    {Cause::DetachmentsExceedUnit, QT_TRANSLATE_NOOP("muster::Text", "The detachments of %1 would have %2 men, but the whole unit has %3.")},
    {Cause::LossesExceedStrength, QT_TRANSLATE_NOOP("muster::Text", "On %2, %1 would lose %3 men, but it has only %4.")},
    {Cause::ShareOfUnknownStrength, QT_TRANSLATE_NOOP("muster::Text", "The strength of %1 is unknown, so no loss follows from a percentage.")},
    {Cause::TooManyMen, QT_TRANSLATE_NOOP("muster::Text", "%1 would have %3 men on %2, and a unit can have at most %4.")},
    {Cause::LeavesBeforeJoining, QT_TRANSLATE_NOOP("muster::Text", "%1 would leave on %2, before it joins on %3.")},
    {Cause::RecordOutsideService, QT_TRANSLATE_NOOP("muster::Text", "%1 has a score, a loss or another entry on %2, when it would not be in the campaign. Change that in its record first.")},
    {Cause::ChangeAfterLeaving, QT_TRANSLATE_NOOP("muster::Text", "%1 has a transfer, a new commander or an entry in a column on %2, after it would have left. Change that in its record first.")},

    {Cause::UnknownColumn, QT_TRANSLATE_NOOP("muster::Text", "That column is no longer in the roster.")},
    {Cause::CounterHasRecord, QT_TRANSLATE_NOOP("muster::Text", "“%1” must stay a counter, or all that was spent of it would be lost, such as by %2 on %3. Add another column, or remove this one.")},
    {Cause::TooManyColumns, QT_TRANSLATE_NOOP("muster::Text", "A campaign can have at most %1 columns of your own.")},
    {Cause::ChoicesMisplaced, QT_TRANSLATE_NOOP("muster::Text", "“%1” must have choices if it is a choice, and cannot have them otherwise.")},
    {Cause::UnsuitableValue, QT_TRANSLATE_NOOP("muster::Text", "What %1 has under “%2” does not suit that column.")},
    {Cause::OwnNumberOutOfRange, QT_TRANSLATE_NOOP("muster::Text", "The figure for %1 under “%2” is out of range: the limit is %3 either way.")},
    {Cause::NotACounter, QT_TRANSLATE_NOOP("muster::Text", "“%1” is not a counter, so it has no full figure, and is neither spent nor refilled.")},
    {Cause::NoUnitPresent, QT_TRANSLATE_NOOP("muster::Text", "%1 has no unit present on %2.")},
    {Cause::NotANumberColumn, QT_TRANSLATE_NOOP("muster::Text", "“%1” is not a column of numbers.")},
    {Cause::FullOutOfRange, QT_TRANSLATE_NOOP("muster::Text", "“%1” cannot be full at %2: a counter runs from 0 to at most %3.")},
    {Cause::NoCounter, QT_TRANSLATE_NOOP("muster::Text", "%1 has no “%2” to spend: it has no full figure.")},
    {Cause::CounterOverspent, QT_TRANSLATE_NOOP("muster::Text", "On %3, %1 would spend %4 more of “%2” than it has.")},
    {Cause::CounterOverfull, QT_TRANSLATE_NOOP("muster::Text", "On %3, %1 would have more of “%2” than its full %4.")},

    {Cause::PointsOutOfRange, QT_TRANSLATE_NOOP("muster::Text", "%1 points is out of range: the limit is %2 either way.")},
    {Cause::DateOutOfRange, QT_TRANSLATE_NOOP("muster::Text", "That date or time is out of range.")},
    {Cause::BeforeCampaign, QT_TRANSLATE_NOOP("muster::Text", "%1 is before the campaign, which starts on %2.")},
    {Cause::BeforeJoining, QT_TRANSLATE_NOOP("muster::Text", "%2 is before %1 joins, on %3.")},
    {Cause::AfterLeaving, QT_TRANSLATE_NOOP("muster::Text", "%2 is after %1 has left or rejoined its unit, on %3.")},
    {Cause::NotAUnit, QT_TRANSLATE_NOOP("muster::Text", "%1 is a formation or a side, not a unit.")},
    {Cause::NoSuchScore, QT_TRANSLATE_NOOP("muster::Text", "%1 has no score on %2 with that time and action.")},
    {Cause::ItemisedScores, QT_TRANSLATE_NOOP("muster::Text", "On %2, %1 already has itemised scores, which come to %3.")},
    {Cause::ItemisedLosses, QT_TRANSLATE_NOOP("muster::Text", "On %2, %1 already has itemised losses, which come to %3.")},
    {Cause::DayNotClosed, QT_TRANSLATE_NOOP("muster::Text", "%1 is still open: its upgrade has not been run.")},
    {Cause::SingleGame, QT_TRANSLATE_NOOP("muster::Text", "This is a single game, which has no dates, scores or upgrades.")},
    {Cause::QualityOff, QT_TRANSLATE_NOOP("muster::Text", "The quality system is turned off in this campaign, so it takes no scores.")},
    {Cause::TabletopOff, QT_TRANSLATE_NOOP("muster::Text", "The tabletop rules are turned off in this campaign, so it has no battles.")},
    {Cause::BattleStillOpen, QT_TRANSLATE_NOOP("muster::Text", "%1 is still open. End or discard it first.")},
    {Cause::NoResults, QT_TRANSLATE_NOOP("muster::Text", "%1 has no results on %2, so it can have no verdict.")},
    {Cause::SequelTooEarly, QT_TRANSLATE_NOOP("muster::Text", "A sequel cannot start on %1: this campaign ran through %2.")},
    {Cause::NoClosedDay, QT_TRANSLATE_NOOP("muster::Text", "No day has been closed, so there is nothing to go on from.")},
    {Cause::LastDayOfCalendar, QT_TRANSLATE_NOOP("muster::Text", "31 December 9999 is the last day of the calendar, and has no next day to open or to take a late score.")},
    {Cause::BadColour, QT_TRANSLATE_NOOP("muster::Text", "“%1” is not a colour. Write one as #a33b32.")},

    {Cause::UnknownLossKind, QT_TRANSLATE_NOOP("muster::Text", "There is no kind of loss “%1”. The rules have: %2.")},
    {Cause::LossKindInUse, QT_TRANSLATE_NOOP("muster::Text", "The new rules have no kind of loss “%1”, which %2 has. Keep that kind, or change those losses first.")},
    {Cause::TransferAcrossSides, QT_TRANSLATE_NOOP("muster::Text", "%1 cannot be transferred to %2, which is of another side. A unit that changes sides is captured.")},
    {Cause::TransferIntoItself, QT_TRANSLATE_NOOP("muster::Text", "On %2, %1 would stand under itself.")},
    {Cause::NotAWholeUnit, QT_TRANSLATE_NOOP("muster::Text", "%1 is not a whole unit. Only units are merged or captured.")},
    {Cause::MergeIntoItself, QT_TRANSLATE_NOOP("muster::Text", "%1 cannot be merged into itself.")},
    {Cause::MergeAcrossSides, QT_TRANSLATE_NOOP("muster::Text", "%1 cannot be merged into %2, which is of another side.")},
    {Cause::CaptureByOwnSide, QT_TRANSLATE_NOOP("muster::Text", "%1 cannot be captured by %2, which is of its own side.")},
    {Cause::AlreadyLeft, QT_TRANSLATE_NOOP("muster::Text", "%1 has already left, on %2.")},
    {Cause::LeavesAlready, QT_TRANSLATE_NOOP("muster::Text", "%1 leaves on %2 already. Change or remove that line of its record first.")},
    {Cause::PrizeHasRecord, QT_TRANSLATE_NOOP("muster::Text", "The capture cannot be taken back, since %1 has a record as %2. Remove those entries first, or delete %2.")},
    {Cause::EntryChangedMeanwhile, QT_TRANSLATE_NOOP("muster::Text", "The entry of %1 has been changed in the meantime. Cancel, and look again.")},
    {Cause::SpentInOpenBattle, QT_TRANSLATE_NOOP("muster::Text", "That was spent in %1, which is still open. Correct its line in the battle's log.")},
    {Cause::BrokenReorganisation, QT_TRANSLATE_NOOP("muster::Text", "The transfer, merger or capture of %1 on %2 does not fit the roster.")},

    {Cause::UnknownPlayer, QT_TRANSLATE_NOOP("muster::Text", "That player is no longer in the campaign.")},
    {Cause::PlayerNeedsCommand, QT_TRANSLATE_NOOP("muster::Text", "%1 needs a command: a formation, a unit or a side.")},
    {Cause::DetachmentIsNoCommand, QT_TRANSLATE_NOOP("muster::Text", "%1 is a detachment, and goes with its unit. Give the player that unit.")},
    {Cause::CommandsOfTwoSides, QT_TRANSLATE_NOOP("muster::Text", "%1 cannot command both %2 and %3, which are on different sides.")},

    {Cause::InAnotherBattle, QT_TRANSLATE_NOOP("muster::Text", "%1 is in %2, which is still open: a unit is in one open battle at most.")},
    {Cause::FoughtInOpenBattle, QT_TRANSLATE_NOOP("muster::Text", "%1 is in the log of %2. End or discard that battle first.")},
    {Cause::NotPresent, QT_TRANSLATE_NOOP("muster::Text", "%1 is not present on %2: it has not yet joined, or has left.")},
    {Cause::LeavesThatDay, QT_TRANSLATE_NOOP("muster::Text", "%1 is not present for a battle on %2, since it leaves that day. If it fought first, enter its leaving after the battle.")},
    {Cause::NotInBattle, QT_TRANSLATE_NOOP("muster::Text", "%1 is not in the line-up of %2.")},
    {Cause::EmptyLineUp, QT_TRANSLATE_NOOP("muster::Text", "The battle would have no units: none is present and free to fight.")},
    {Cause::BattleNameTaken, QT_TRANSLATE_NOOP("muster::Text", "A battle named %1 is already open.")},
    {Cause::NoOpenBattle, QT_TRANSLATE_NOOP("muster::Text", "No battle is open.")},
    {Cause::SeveralOpenBattles, QT_TRANSLATE_NOOP("muster::Text", "Several battles are open. Choose one of: %1.")},
    {Cause::BattleEnded, QT_TRANSLATE_NOOP("muster::Text", "%1 has ended.")},
    {Cause::BattleHasBegun, QT_TRANSLATE_NOOP("muster::Text", "%1 has begun, so its line-up can only be added to.")},
    {Cause::UnknownBattle, QT_TRANSLATE_NOOP("muster::Text", "That battle no longer exists.")},
    {Cause::NoSuchLine, QT_TRANSLATE_NOOP("muster::Text", "The battle's log has no line %1: it has %2 in all.")},
    {Cause::LineIsStruck, QT_TRANSLATE_NOOP("muster::Text", "Line %1 has been struck, and no longer counts.")},
    {Cause::LineHasNoRoll, QT_TRANSLATE_NOOP("muster::Text", "Line %1 is not a roll, so it has no dice or situations to correct.")},
    {Cause::LineIsARoll, QT_TRANSLATE_NOOP("muster::Text", "Line %1 is corrected by its dice, or as a whole roll.")},
    {Cause::LineEndsAMove, QT_TRANSLATE_NOOP("muster::Text", "Line %1 ends a move, and has nothing to correct. It can be struck.")},
    {Cause::LineIsAFall, QT_TRANSLATE_NOOP("muster::Text", "Line %1 is an officer's fall, and has nothing to correct. It can be struck.")},
    {Cause::LaterFallStands, QT_TRANSLATE_NOOP("muster::Text", "%1 fell again later in this battle. Strike that line first.")},
    {Cause::WinnerDidNotFight, QT_TRANSLATE_NOOP("muster::Text", "%1 has no unit in %2, and cannot be its winner.")},

    {Cause::UnknownOfficer, QT_TRANSLATE_NOOP("muster::Text", "That officer is no longer in the campaign.")},
    {Cause::WrongNumberOfRatings, QT_TRANSLATE_NOOP("muster::Text", "The number of ratings is %1, but an officer needs %2, one for each attribute: %3.")},
    {Cause::WrongNumberOfDice, QT_TRANSLATE_NOOP("muster::Text", "The number of dice is %1, but an officer rolls %2, one for each attribute: %3.")},
    {Cause::RatingOutsideDie, QT_TRANSLATE_NOOP("muster::Text", "A rating of %1 for %2 is outside the die: ratings run from 0 to %3.")},
    {Cause::RatingOutOfReach, QT_TRANSLATE_NOOP("muster::Text", "With the dice and wounds on record for %1, his %2 can only be from %3 to %4.")},
    {Cause::ImpossibleOfficerDie, QT_TRANSLATE_NOOP("muster::Text", "A roll of %1 is impossible: the die shows 1 to %2.")},
    {Cause::UnknownStyle, QT_TRANSLATE_NOOP("muster::Text", "There is no style %1: they run from 0 to %2.")},
    {Cause::PostOnAnotherSide, QT_TRANSLATE_NOOP("muster::Text", "%1 is on the side %2, and cannot command %3, which is on another side, %4.")},
    {Cause::OfficerDead, QT_TRANSLATE_NOOP("muster::Text", "%1 is dead: he was killed on %2.")},
    {Cause::OfficerAbsent, QT_TRANSLATE_NOOP("muster::Text", "%1 was %2 on %3, and has not returned. Record his return first.")},
    {Cause::OfficerOutOfTheGame, QT_TRANSLATE_NOOP("muster::Text", "%1 is %2, and out of the game.")},
    {Cause::RecordAfterDeath, QT_TRANSLATE_NOOP("muster::Text", "%1 cannot be killed on %2: he has an appointment, a fall or a return on %3.")},
    {Cause::AppointedWhileAbsent, QT_TRANSLATE_NOOP("muster::Text", "%1 takes command of %2 on %3, when he would still be %4. Remove that line of its record first.")},
    {Cause::BeforeRated, QT_TRANSLATE_NOOP("muster::Text", "%2 is before %1 was rated, on %3.")},
    {Cause::HasNotFallen, QT_TRANSLATE_NOOP("muster::Text", "On %2, %1 is neither wounded nor a captive, so he has nothing to return from.")},
    {Cause::NoSuchFall, QT_TRANSLATE_NOOP("muster::Text", "%1 has no fall or return on %2.")},
    {Cause::NoCommander, QT_TRANSLATE_NOOP("muster::Text", "%1 has no commander.")},
    {Cause::OfficerOutsideDie, QT_TRANSLATE_NOOP("muster::Text", "%1 has a rating or a die of %2, which the new officers' die of %3 faces cannot show.")},
    {Cause::StyleInUse, QT_TRANSLATE_NOOP("muster::Text", "The new rules have no style “%1”, which %2 has. Give him another style first.")},
    {Cause::RenamedAndMoved, QT_TRANSLATE_NOOP("muster::Text", "Some of the officers' attributes or styles are renamed and others are moved, so Muster cannot tell which figures belong to which. Apply the new names first, and then the new order.")},

    {Cause::UnknownJournalEntry, QT_TRANSLATE_NOOP("muster::Text", "That entry is no longer in the journal.")},
    {Cause::EmptyJournalEntry, QT_TRANSLATE_NOOP("muster::Text", "A journal entry cannot be empty.")},
    {Cause::ReadersNotASide, QT_TRANSLATE_NOOP("muster::Text", "A journal entry is for the GM, for everyone, or for one of the sides in the roster.")},

    {Cause::InvalidRuleset, QT_TRANSLATE_NOOP("muster::Text", "The ruleset is not usable.")},
    {Cause::TypeInUse, QT_TRANSLATE_NOOP("muster::Text", "The new rules have no troop type “%1”, which %2 has. Name a replacement for it.")},
});
// clang-format on

constexpr bool wordsEveryCauseInOrder() {
    for (std::size_t i = 0; i < wordings.size(); ++i) {
        if (wordings[i].cause != static_cast<Cause>(i)) {
            return false;
        }
    }
    return wordings.back().cause == Cause::TypeInUse;
}
static_assert(wordsEveryCauseInOrder());

struct DetailInWords {
    QString operator()(const std::string& text) const { return toQt(text); }
    QString operator()(std::int64_t number) const { return formatCount(number); }
    QString operator()(Points points) const { return formatPoints(points); }
    QString operator()(Date date) const { return formatDate(date); }
    QString operator()(UnitState state) const { return stateName(state); }
};

QString inWords(const Refusal& refusal) {
    QStringList details;
    for (const Refusal::Detail& detail : refusal.details) {
        details << std::visit(DetailInWords(), detail);
    }
    QString pattern = Text::tr(wordings.at(static_cast<std::size_t>(refusal.cause)).pattern);
    switch (details.size()) {
    case 0:
        return pattern;
    case 1:
        return formatted(pattern, details[0]);
    case 2:
        return formatted(pattern, details[0], details[1]);
    case 3:
        return formatted(pattern, details[0], details[1], details[2]);
    default:
        return formatted(pattern, details[0], details[1], details[2], details[3]);
    }
}

} // namespace

Failure::Failure(const Refusal& refusal) : message(inWords(refusal)), cause(refusal.cause) {}

Failure Failure::at(const QString& place) const {
    Failure placed = *this;
    placed.message = formatted(Text::tr("%1: %2"), place, message);
    return placed;
}

} // namespace muster
