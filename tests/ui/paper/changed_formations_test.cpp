#include "core/campaign/officers/posts.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/strength/loss_edits.h"
#include "tests/ui/paper/printed.h"

namespace muster::test {
namespace {

class ChangedFormations : public testing::Test {
protected:
    ChangedFormations() {
        for (const QString name : {"North", "South", "West"}) {
            addFormation(campaign, "Blue", name);
            addUnit(campaign, name, name + " Foot");
            addUnit(campaign, name, name + " Guns");
        }
        addUnit(campaign, "Grey", "Rangers");
        must(runEvening(campaign, {january(16)}));
    }

    NodeId id(const QString& name) const { return idOf(campaign, name); }
    /// The units that get a row.
    QString listedSince(int day, const paper::Readers& readers = {}) const {
        QStringList words;
        for (const paper::Drawing& page :
             bookletOf(campaign, {.changedSince = january(day)}, readers).pages) {
            words << wordsOn(page);
        }
        return words.filter(QRegularExpression("(Foot|Guns|Rangers)$")).join('|');
    }

    Campaign campaign = emptyCampaign();
};

TEST_F(ChangedFormations, AFormationIsPrintedWholeIfOneUnitChangedOnThatDayOrLater) {
    must(recordLoss(campaign, {.node = id("North Foot"), .date = january(15)}, 10));
    score(campaign, "West Guns", january(16), "1");
    EXPECT_EQ(listedSince(14), "North Foot|North Guns|West Foot|West Guns");
    EXPECT_EQ(listedSince(16), "West Foot|West Guns");
    EXPECT_THAT(printed(campaign, {.changedSince = january(17)}).join(' '),
                says("No formation has changed since the morning of 17 January 1862."));
}

TEST_F(ChangedFormations, ATransferChangesBothFormationsAndANewCommanderHisOwn) {
    must(transferNodes(campaign, {id("North Guns")}, id("South"), january(16)));
    must(changeCommander(campaign, id("West"), "Hill", january(15)));
    EXPECT_EQ(listedSince(16), "North Foot|South Foot|South Guns|North Guns");
    EXPECT_THAT(listedSince(15), says("West Foot"));
}

TEST_F(ChangedFormations, WhatASideMayNotKnowDoesNotChooseItsSheets) {
    score(campaign, "West Guns", january(16), "1");
    must(alterNode(campaign, addUnit(campaign, "North", "Relief Foot"), [](Node& relief) {
        relief.joins = january(20);
        relief.surprise = true;
    }));
    EXPECT_EQ(listedSince(16, {Audience::ofSide(id("Blue"))}), "West Foot|West Guns");
    EXPECT_EQ(listedSince(16, {.one = Audience::ofSide(id("Blue")), .seeQuality = false}), "");
}

TEST_F(ChangedFormations, TheCommandLineTakesTheDayAndRefusesOneToCome) {
    score(campaign, "West Guns", january(16), "1");
    const Folder folder;
    const QString pdf = folder.path("out.pdf");
    const QStringList print{"print", folder.create(campaign)->path(), "-o", pdf, "--changed-since"};
    cliJson(print + QStringList{"1862-01-16"});
    EXPECT_THAT(readPdf(pdf).join(' '), testing::AllOf(says("West Foot"), testing::Not(says("North"))));
    EXPECT_THAT(runCli(print + QStringList{"1862-01-18"}).err,
                says("Nothing can have changed since 18 January"));
}

} // namespace
} // namespace muster::test
