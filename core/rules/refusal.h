#pragma once

#include "core/rules/result.h"

namespace muster {

/// Why an edit was refused. The comments list each cause's details; core/text puts them into words.
enum class Cause {
    // Dice and combat
    ImpossibleDie,           ///< die, faces
    UnknownSituation,        ///< key, the known keys
    OutOfBattle,             ///< unit, state
    NoMen,                   ///< unit
    OnlyInfantryFormsSquare, ///< unit
    TypeFormsNoSquare,       ///< unit
    AlreadyInSquare,         ///< unit
    RetreatingCannotSquare,  ///< unit
    RetreatingCannotFight,   ///< unit
    NotRetreating,           ///< unit
    RallyAlreadyTried,       ///< unit
    TieNeedsNewDice,         ///< total
    NoOpponent,
    NamedTwice,       ///< unit
    FightsOwnSide,    ///< unit, unit
    FirerMakesNoRoll, ///< unit
    ShootingHasOneTarget,
    CasualtiesAboveStrength, ///< unit, casualties, strength
    CasualtiesOutOfRange,    ///< casualties
    NoEliteCompanies,        ///< unit
    EfficiencyOutOfRange,    ///< UE, most
    ModifierOutOfRange,      ///< modifier, most
    ReserveWasSeen,          ///< unit
    ReserveForPastMove,      ///< move, the present move

    // The roster
    EmptyName,
    TextTooLong, ///< most characters
    ControlCharacter,
    TreeTooDeep, ///< most levels
    UnknownNode,
    SideNeedsNoParent,    ///< side
    NeedsFormationOrSide, ///< node
    DetachmentNeedsUnit,  ///< detachment
    DetachmentStays,      ///< detachment
    MoveIntoItself,       ///< node
    SideExists,           ///< name
    BadPrefix,            ///< prefix
    PrefixTaken,          ///< prefix, side
    QualityAboveCap,      ///< unit, quality, cap
    UnknownQuality,       ///< level, top level
    UnknownTroopType,     ///< type
    StrengthOutOfRange,   ///< men, most
    StandOutOfRange,      ///< men, most
    NegativeStartingPoints,
    DetachmentsExceedUnit,  ///< unit, detached men, men
    LossesExceedStrength,   ///< unit, date, losses, men
    ShareOfUnknownStrength, ///< node
    TooManyMen,             ///< unit, date, men, the most
    LeavesBeforeJoining,    ///< unit, leaves, joins
    RecordOutsideService,   ///< unit, date
    ChangeAfterLeaving,     ///< unit, date

    // The GM's own columns
    UnknownColumn,
    CounterHasRecord,    ///< column, unit, date
    TooManyColumns,      ///< the most
    ChoicesMisplaced,    ///< column
    UnsuitableValue,     ///< node, column
    OwnNumberOutOfRange, ///< node, column, most
    NotACounter,         ///< column
    NoUnitPresent,       ///< node, date
    NotANumberColumn,    ///< column
    FullOutOfRange,      ///< column, figure, most
    NoCounter,           ///< unit, column
    CounterOverspent,    ///< unit, column, date, shortfall
    CounterOverfull,     ///< unit, column, date, full

    // Scores and days
    PointsOutOfRange, ///< points, most
    DateOutOfRange,
    BeforeCampaign, ///< date, start
    BeforeJoining,  ///< unit, date, joins
    AfterLeaving,   ///< unit, date, leaves
    NotAUnit,       ///< node
    NoSuchScore,    ///< unit, date
    ItemisedScores, ///< unit, date, total
    ItemisedLosses, ///< unit, date, total
    DayNotClosed,   ///< date
    SingleGame,
    QualityOff,
    TabletopOff,
    BattleStillOpen, ///< battle
    NoResults,       ///< action, date
    SequelTooEarly,  ///< start, the last closed day
    NoClosedDay,
    LastDayOfCalendar,
    BadColour, ///< colour

    // Losses and reorganising
    UnknownLossKind,       ///< kind, the known kinds
    LossKindInUse,         ///< kind, a unit with such a loss
    TransferAcrossSides,   ///< node, formation
    TransferIntoItself,    ///< formation, date
    NotAWholeUnit,         ///< node
    MergeIntoItself,       ///< unit
    MergeAcrossSides,      ///< unit, unit
    CaptureByOwnSide,      ///< unit, formation
    AlreadyLeft,           ///< unit, date
    LeavesAlready,         ///< unit, date
    PrizeHasRecord,        ///< prize, its number
    EntryChangedMeanwhile, ///< date
    SpentInOpenBattle,     ///< battle
    BrokenReorganisation,  ///< node, date

    // Players
    UnknownPlayer,
    PlayerNeedsCommand,    ///< player
    DetachmentIsNoCommand, ///< detachment
    CommandsOfTwoSides,    ///< player, a command, another

    // Battles
    InAnotherBattle,    ///< unit, battle
    FoughtInOpenBattle, ///< unit, battle
    NotPresent,         ///< unit, date
    LeavesThatDay,      ///< unit, date
    NotInBattle,        ///< unit, battle
    EmptyLineUp,
    BattleNameTaken, ///< name
    NoOpenBattle,
    SeveralOpenBattles, ///< their names
    BattleEnded,        ///< battle
    BattleHasBegun,     ///< battle
    UnknownBattle,
    NoSuchLine,        ///< line, lines
    LineIsStruck,      ///< line
    LineHasNoRoll,     ///< line
    LineIsARoll,       ///< line
    LineEndsAMove,     ///< line
    LineIsAFall,       ///< line
    LaterFallStands,   ///< officer
    WinnerDidNotFight, ///< side, battle

    // Officers
    UnknownOfficer,
    WrongNumberOfRatings, ///< ratings, attributes, their names
    WrongNumberOfDice,    ///< dice, attributes, their names
    RatingOutsideDie,     ///< rating, attribute, faces
    RatingOutOfReach,     ///< officer, attribute, least, most
    ImpossibleOfficerDie, ///< die, faces
    UnknownStyle,         ///< style, top style
    PostOnAnotherSide,    ///< officer, his side, post, its side
    OfficerDead,          ///< officer, date
    OfficerAbsent,        ///< officer, fate, date
    OfficerOutOfTheGame,  ///< officer, fate
    RecordAfterDeath,     ///< officer, date of death, date
    AppointedWhileAbsent, ///< officer, post, date, fate
    BeforeRated,          ///< officer, date, rated
    HasNotFallen,         ///< officer, date
    NoSuchFall,           ///< officer, date
    NoCommander,          ///< node
    OfficerOutsideDie,    ///< officer, figure, faces
    StyleInUse,           ///< style, officer
    RenamedAndMoved,

    // The journal
    UnknownJournalEntry,
    EmptyJournalEntry,
    ReadersNotASide,

    // Rulesets
    InvalidRuleset,
    TypeInUse, ///< type, a unit of it
};

template <class... Details>
tl::unexpected<Refusal> refuse(Cause cause, const Details&... details) {
    return tl::unexpected(Refusal{cause, {Refusal::Detail(details)...}});
}

} // namespace muster
