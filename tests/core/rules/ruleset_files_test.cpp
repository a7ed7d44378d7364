#include "core/rulesets/ruleset_toml.h"
#include "core/rulesets/rulesets.h"
#include "tests/support/campaigns.h"
#include "tests/support/rule_notes.h"

#include <QRegularExpression>

namespace muster::test {
namespace {

Ruleset reivers() {
    return {.name = "Border \"reivers\"",
            .description = "Every setting differs from the default's.",
            .levels = {{"Raw", points("0"), {4}},
                       {"Blooded", points("16.3"), {6}},
                       {"Hardened", points("40"), {9}}},
            .maxStartingQuality = {1},
            .defaultQuality = {0},
            .upgradeTime = TimeOfDay::at(21, 30),
            .flooring = Flooring::Action,
            .troopTypes = {{"prickers", Arm::Cavalry}, {"bills", Arm::Infantry, Efficiency{5}, 2}},
            .defaultType = "bills",
            .situations = {{"moss", "In the moss", -2, true},
                           {"ring", "Ring of spears", 3, false, true, true, Arm::Cavalry}},
            .dice = {12, 3},
            .tie = TieRule::BothRetreat,
            .loserLoses = 2,
            .winnerGains = 1,
            .rallyMoves = 3,
            .rallyLoss = 2,
            .promotionsPerEfficiency = 2,
            .recovery = Recovery::Manual,
            .battleScores = {points("1.1"), points("-0.25"), points("0"), points("3")},
            .officers = defaultRuleset().officers};
}

void expectRoundTrip(const Ruleset& rules) {
    const Folder folder;
    must(saveRuleset(rules, folder.path("house.toml")));
    EXPECT_EQ(must(loadRuleset(folder.path("house.toml"))), rules) << rules.name;
    // A campaign file holds the same text, and is read with no default behind it.
    EXPECT_EQ(must(parseRuleset(writeRuleset(rules))), rules) << rules.name;
}

TEST(RulesetFiles, AnotherPeriodsOfficersSurviveSavingAndEachFaceNeedsOneFate) {
    Ruleset rules = reivers();
    rules.officers = {{"Cunning", "Kin"},
                      {"Wary"},
                      8,
                      4,
                      {{"hanged", 1, 1, 0, Whereabouts::Dead},
                       {"ransomed", 2, 4, 1, Whereabouts::Captive},
                       {"bruised", 0, 0, 2}},
                      RatingsKnown::Side};
    expectRoundTrip(rules);
    rules.officers.fateFaces = 5;
    EXPECT_THAT(messageOf(parseRuleset(writeRuleset(rules))), says("5 has none"));
    rules.officers.fates[2].from = 4;
    rules.officers.fates[2].to = 5;
    EXPECT_THAT(messageOf(parseRuleset(writeRuleset(rules))), says("The rolls of “bruised”"));
}

TEST(RulesetFiles, AFileOfEachFormatIsAlwaysReadTheSame) {
    // What a file does not give is as in the built-in rules.
    Ruleset expected = reivers();
    expected.breakPoint = defaultRuleset().breakPoint;
    EXPECT_EQ(must(loadRuleset(FIXTURES "/format-2.toml")), expected);
    expected.lossKinds = defaultRuleset().lossKinds;
    EXPECT_EQ(must(loadRuleset(FIXTURES "/format-1.toml")), expected);
    EXPECT_EQ(must(loadRuleset(FIXTURES "/format-3.toml")), expected);
}

TEST(RulesetFiles, WhatIsSavedIsLoadedAgain) {
    expectRoundTrip(reivers());
    for (const QString& name : builtInRulesetNames()) {
        expectRoundTrip(must(loadRuleset(name)));
    }
}

TEST(RulesetFiles, OddNamesAndAnEmptyListSurviveSaving) {
    Ruleset rules = reivers();
    rules.description = "two\nlines # with \\ and 百";
    rules.situations.clear();
    for (const auto& names : {std::array{"2", "0", "1"}, std::array{"Élan", "élan", "élan  "}}) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            rules.levels[i].name = names[i];
        }
        expectRoundTrip(rules);
    }
}

TEST(RulesetFiles, EverySettingIsCommentedWithItsStandingAndItsRule) {
    const QString toml = writeRuleset(defaultRuleset());
    const QRegularExpression standing(R"(\. \((Author's rule|Ruling|House rule), [QUBLO]\d+\)$)");
    for (const QString& line : everyRuleNote()) {
        EXPECT_TRUE(line.contains(standing)) << line.toStdString();
        EXPECT_THAT(toml, says(line));
    }
}

TEST(RulesetFiles, WhatAFileLeavesOutIsTheDefaultsAsFarAsItsOwnListsAllow) {
    const Folder folder;
    Ruleset expected = defaultRuleset();
    expected.name = "short";
    expected.description.clear();
    expected.tie = TieRule::Reroll;
    EXPECT_EQ(must(loadRuleset(folder.write("short.toml", "\xEF\xBB\xBF"
                                                          "format = 1\r\ntie = 'reroll'\r\n"))),
              expected);

    const Ruleset own = must(loadRuleset(folder.write("own.toml", R"(format = 1
        quality = [{name = "Levy", points = 0, ue = 2}, {name = "Paid", points = 5, ue = 3}]
        troop_type = [{name = "spears"}])")));
    EXPECT_EQ(own.maxStartingQuality, Quality{1});
    EXPECT_EQ(own.defaultType, "spears");
}

TEST(RulesetFiles, ABadFileIsRefusedWithItsLineAndCause) {
    const QString sound = bytesOf(FIXTURES "/format-1.toml");
    struct Case {
        const char* was;
        const char* is;
        const char* cause;
    };
    for (const Case& bad : std::initializer_list<Case>{
             {"points = 40", "points = 16.3", "out of order: Hardened (16.3 points) must be above Blooded"},
             {"points = 0", "points = 1", "must be at 0 points"},
             {"points = 40", "points = 40.0001", "two decimal places"},
             {"points = 40", "points = nan", "points: "},
             {"points = 40", "points = 'forty'", "expected a number"},
             {"rally = 3", "rally = 1e9", "rally: "},
             {"rally_loss = 2", "raly_loss = 2", "“raly_loss” is an unknown key. The nearest: rally_loss"},
             {"held = true", "holds = true", "“holds” is an unknown key"},
             {"faces = 12", "faces = 1", "faces of a die must be from 2 to 100"},
             {"faces = 12", "faces = 101", "faces of a die must be from 2 to 100"},
             {"faces = 12", "faces = 6.5", "expected a whole number"},
             {"faces = 12", "faces = 99999999999", "expected a whole number"},
             {"faces = 12", "faces = ", "not valid TOML"},
             {"copies = 3", "copies = -1", "copies of each card"},
             {"format = 1", "format = 4", "from a newer Muster"},
             {"tie = \"both_retreat\"", "tie = 'draw'", R"("both_stand", "reroll", "both_retreat")"},
             {"rally_moves = 3", "rally_moves = 0", "moves to rally in"},
             {"upgrade_time = \"21:30\"", "upgrade_time = '25:00'", "upgrade_time: "},
             {"max_starting_quality = \"Blooded\"", "max_starting_quality = 'Guard'", "Guard"},
             {"max_starting_quality = \"Blooded\"", "max_starting_quality = 3", "must be from 0 to 2"},
             {"default_quality = \"Raw\"", "default_quality = 'Hardened'", "no higher than the starting cap"},
             {"default_type = \"bills\"", "default_type = 'bows'", "“bows”, is not one of the troop types"},
             {"name = \"Hardened\"", "name = 'RAW'", "“RAW”, must be one short line, and unlike the others"},
             {"name = \"prickers\"", R"(name = "two\nlines")", "must be one short line"},
             {"key = \"ring\"", "key = ''", "The key of situation 2 is empty"},
             {"ue = 9", "ue = 0", "The UE of Hardened must be from 1 to 100"},
             {"arm = \"cavalry\"", "arm = 'navy'", "arm: expected one of"},
             {"lasting = true", "lasting = 1", "expected true or false"},
         }) {
        const qsizetype place = sound.indexOf(bad.was);
        const QString message =
            messageOf(parseRuleset(QString(sound).replace(place, qstrlen(bad.was), bad.is)));
        EXPECT_THAT(message, says(formatted("line %1: ", sound.first(place).count('\n') + 1))) << bad.is;
        EXPECT_THAT(message, says(bad.cause));
    }
}

TEST(RulesetFiles, WhatIsNoRulesetIsRefusedByName) {
    const Folder folder;
    const auto refusal = [&](const QByteArray& bytes) {
        return messageOf(loadRuleset(folder.write("bad.toml", bytes)));
    };
    EXPECT_THAT(refusal(""), says("bad.toml: line 1: This is not a Muster ruleset"));
    for (const char* part : {".a", " . 'a.b'", R"(."a\"")"}) {
        EXPECT_THAT(refusal("format = 1\n[a" + QByteArray(part).repeated(100'000) + ']'),
                    says("line 2: This key has too many dotted parts"));
    }
    must(parseRuleset("format = 1\ndescription = '" + QString("Gen. A. P. Hill. ").repeated(9) + "'",
                      defaultRuleset()));
    EXPECT_THAT(refusal("format = 1\nquality = []"), says("line 2: The number of quality levels"));
    EXPECT_THAT(refusal("format = 1\ntroop_type = []"),
                says("line 2: The ruleset needs at least one troop type"));
    EXPECT_THAT(refusal("format = 1\ndice = 6"), says("line 2: dice must be a table"));
    EXPECT_THAT(refusal("format = 1\nname = 'j\xE4ger'"), says("not UTF-8"));
    EXPECT_THAT(refusal(QByteArray(2'000'000, '#')), says("too large"));
    EXPECT_THAT(messageOf(loadRuleset("ancients")),
                says("civil-war, colonial, napoleonic, thirty-years-war"));
}

TEST(RulesetFiles, SavingNeverOverwritesACampaignAndSaysWhyItFailed) {
    const Folder folder;
    const QString campaign = folder.write("valley.muster", "a campaign");
    EXPECT_THAT(messageOf(saveRuleset(reivers(), campaign)), says("must end in .toml"));
    EXPECT_EQ(bytesOf(campaign), "a campaign");
    EXPECT_THAT(messageOf(saveRuleset(reivers(), folder.path("missing/house.toml"))),
                says("cannot be written"));
}

TEST(BuiltInRulesets, OurOwnExamplesSaySoAndUseOtherDice) {
    const Ruleset colonial = must(loadRuleset("colonial"));
    const Ruleset pikes = must(loadRuleset("thirty-years-war"));
    EXPECT_EQ(colonial.dice, Dice{8});
    EXPECT_TRUE(pikes.dice.isDeck());
    EXPECT_THAT(colonial.description, testing::HasSubstr("Our own example"));
    EXPECT_THAT(pikes.description, testing::HasSubstr("Our own example"));
}

TEST(BuiltInRulesets, EachHasThePlainTypesWithNoFigure) {
    for (const QString& name : builtInRulesetNames()) {
        EXPECT_THAT(
            must(loadRuleset(name)).troopTypes,
            testing::IsSupersetOf({TroopType{"infantry", Arm::Infantry}, TroopType{"cavalry", Arm::Cavalry},
                                   TroopType{"artillery", Arm::Artillery}}));
    }
}

} // namespace
} // namespace muster::test
