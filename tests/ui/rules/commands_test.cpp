#include "core/rulesets/rulesets.h"
#include "tests/support/campaigns.h"
#include "tests/support/program.h"
#include "tests/support/widgets.h"
#include "ui/common/date_field.h"

namespace muster::test {
namespace {

class RulesCommand : public testing::Test {
protected:
    void SetUp() override {
        Campaign campaign = emptyCampaign("napoleonic");
        addUnit(campaign, "Blue", "First", {.type = "line infantry"});
        addUnit(campaign, "Blue", "Second", {.type = "line infantry"});
        addUnit(campaign, "Grey", "Iron Men", {.type = "cuirassiers"});
        folder.create(campaign);
    }

    Folder folder;
    QString file = folder.path("campaign.muster");
    QStringList toCivilWar{"rules",
                           "set",
                           file,
                           "civil-war",
                           "--replace-type",
                           "line infantry=infantry",
                           "--replace-type",
                           "cuirassiers=cavalry"};
};

TEST_F(RulesCommand, TypesInUseAreRefusedWithTheFlagsThatWouldReplaceThem) {
    const QByteArray before = bytesOf(file);
    const Finished refused = runCli({"rules", "set", file, "civil-war"});
    EXPECT_EQ(refused.exitCode, 1);
    EXPECT_THAT(refused.err, says("line infantry: B1 First and 1 more"));
    EXPECT_THAT(refused.err,
                says(R"(--replace-type "line infantry=infantry" --replace-type "cuirassiers=cavalry")"));
    EXPECT_THAT(runCli({"rules", "set", file, "civil-war", "--replace-type", "cuirassiers"}).err,
                says("OLD=NEW"));
    EXPECT_EQ(bytesOf(file), before);
}

TEST_F(RulesCommand, ADryRunShowsWhatSettingThemThenDoes) {
    const QByteArray before = bytesOf(file);
    const QJsonValue foreseen = cliJson(toCivilWar + QStringList("--dry-run"))["effects"];
    EXPECT_EQ(bytesOf(file), before);
    EXPECT_EQ(foreseen.toArray().size(), 1);
    EXPECT_EQ(named(foreseen, "Iron Men")["ue"].toInt(), 3);
    EXPECT_EQ(QJsonValue(cliJson(toCivilWar)["effects"]), foreseen);
    EXPECT_EQ(named(cliJson({"standings", file})["units"], "Iron Men")["type"].toString(), "cavalry");
}

TEST_F(RulesCommand, WhatIsShownCanBeSetAgainAndChangesNothing) {
    const QString saved = folder.write("house.toml", runCli({"rules", "show", file}).out.toUtf8());
    EXPECT_FALSE(cliJson({"rules", "set", file, saved})["changed"].toBool(true));
}

TEST_F(RulesCommand, ALevelInsertedInAFileLeavesUnitsAtTheLevelOfTheirName) {
    Ruleset rules = must(loadRuleset("napoleonic"));
    rules.levels.insert(rules.levels.begin() + 2, {"Drilled", points("5"), {2}});
    must(saveRuleset(rules, folder.path("house.toml")));
    cliJson({"rules", "set", file, folder.path("house.toml")});
    EXPECT_EQ(named(cliJson({"standings", file})["units"], "First")["quality_name"].toString(), "Regular");
}

TEST_F(RulesCommand, TheRulesLiveInTheCampaignAndNotInTheFileThatTheyCameFrom) {
    cliJson({"rules", "set", file, "civil-war", "--replace-type", "line infantry=inf", "--replace-type",
             "cuirassiers=cav"});
    cliJson({"rules", "set", file, folder.write("house.toml", "format = 1\ndice.faces = 20\n")});
    QFile::remove(folder.path("house.toml"));
    EXPECT_THAT(runCli({"rules", "show", file}).out, says("faces = 20"));
}

struct Period {
    const char* name;
    QString typed;
    QString shown;
    QString iso;
    QString nextDay;
    QString nextIso;
};

void PrintTo(const Period& period, std::ostream* out) {
    *out << period.name;
}

class Periods : public testing::TestWithParam<Period> {};

TEST_P(Periods, ADateGoesThroughTheCommandLineAndTheFileOntoPaper) {
    const Period& period = GetParam();
    const Folder folder;
    const QString file = folder.path("period.muster");
    EXPECT_EQ(cliJson({"new", file, "--start", period.typed, "--side", "Blue"})["start"].toString(),
              period.iso);
    must(must(Document::open(file))->apply("edit", [](Campaign& campaign) {
        addUnit(campaign, "Blue", "First");
        return Status();
    }));
    cliJson({"score", file, "First", "10", "--date", period.iso, "--time", "7:30 p.m."});
    const QJsonObject upgrade = cliJson({"upgrade", file, "--through", period.nextDay});
    EXPECT_EQ(named(upgrade["promotions"], "First")["date"].toString(), period.nextIso);
    EXPECT_EQ(cliJson({"standings", file, "--date", period.iso})["closed_through"].toString(), period.iso);
    EXPECT_THAT(runCli({"history", file, "First"}).out, says(period.nextIso));
    EXPECT_THAT(runCli({"score", file, "First", "1", "--date", "1 March 300 BC"}).err,
                says("1 March 300 BC is before the campaign, which starts on " + period.shown));
    EXPECT_EQ(runCli({"verify", file}).exitCode, 0);

    cliJson({"print", file, "-o", folder.path("roster.pdf"), "--date", period.nextIso});
    EXPECT_THAT(runProgram("pdftotext", {folder.path("roster.pdf"), "-"}).out, says(period.nextDay));
}

TEST_P(Periods, ADateIsTypedAndSteppedInAField) {
    const Period& period = GetParam();
    DateField field;
    activate(&field);
    type(period.typed);
    EXPECT_EQ(isoDate(must(field.date())), period.iso);
    press("Up");
    EXPECT_EQ(field.text(), period.nextDay);
    press("Down");
    EXPECT_EQ(field.text(), period.shown);

    DateField inCampaign({date(period.iso), date(period.iso)});
    inCampaign.setText(formatDayAndMonth(date(period.nextIso)));
    EXPECT_EQ(isoDate(must(inCampaign.date())), period.nextIso);
}

INSTANTIATE_TEST_SUITE_P(Dates, Periods,
                         testing::Values(Period{"Breitenfeld", "17.9.1631", "17 September 1631", "1631-09-17",
                                                "18 September 1631", "1631-09-18"},
                                         Period{"Teutoburg", "9 Sep AD 9", "9 September AD 9", "0009-09-09",
                                                "10 September AD 9", "0009-09-10"},
                                         Period{"Cannae", "2 Aug 216 BC", "2 August 216 BC", "-0216-08-02",
                                                "3 August 216 BC", "-0216-08-03"},
                                         Period{"NoYearZero", "31 Dec 1 BC", "31 December 1 BC",
                                                "-0001-12-31", "1 January AD 1", "0001-01-01"}),
                         [](const auto& tested) { return tested.param.name; });

} // namespace
} // namespace muster::test
