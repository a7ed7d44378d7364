#include "core/campaign/evening.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/transfers.h"
#include "core/exchange/exporting/export.h"
#include "tests/core/exchange/importing.h"

namespace muster::test {
namespace {

void transferToday(Campaign& campaign, const QString& name, const QString& parent) {
    must(runEvening(campaign));
    must(transferNodes(campaign, {idOf(campaign, name)}, idOf(campaign, parent), campaign.today()));
}

void expectNoChange(const Campaign& campaign, const QByteArray& table) {
    Campaign again = campaign;
    EXPECT_TRUE(must(importInto(again, table)).changes.empty()) << table.toStdString();
    EXPECT_TRUE(again == campaign) << table.toStdString();
}

const QByteArray twoDivisions = "Side,Division,Brigade,Unit,Men,Commander\nBlue,North,Left,Foot,500,Adams\n"
                                "Blue,North,Left,Guards,400,\nBlue,South,Right,Horse,300,";

TEST(SecondImport, ARowThatWasTrueOnAnyDayChangesNothing) {
    for (const QByteArray& table : {twoDivisions, QByteArray(twoDivisions).replace("Men", "ID")}) {
        Campaign campaign = campaignFrom(table);
        transferToday(campaign, "Guards", "Right");
        transferToday(campaign, "Left", "South");
        must(changeCommander(campaign, idOf(campaign, "Foot"), "Brown", campaign.today()));
        expectNoChange(campaign, table);
    }
}

TEST(SecondImport, APlaceOrACommanderThatItNeverHadIsStillACorrection) {
    Campaign campaign = campaignFrom(QByteArray(twoDivisions).replace("Men", "ID"));
    transferToday(campaign, "Foot", "Right");
    must(importInto(campaign, "Side,Division,Unit,ID,Commander\nBlue,North,Foot,500,Clark"));
    EXPECT_EQ(nodeOf(campaign, "Foot").parent, idOf(campaign, "North"));
    EXPECT_EQ(nodeOf(campaign, "Foot").commander, "Clark");
}

TEST(SecondImport, ANewUnitMayTakeTheNameOfOneThatHasBeenTransferred) {
    Campaign campaign = campaignFrom(twoDivisions);
    transferToday(campaign, "Guards", "Right");
    EXPECT_EQ(must(importInto(campaign, twoDivisions + "\nBlue,South,Right,Guards,400,")).added(), 1);
}

TEST(SecondImport, NoEarlierExportUndoesALaterChange) {
    Campaign campaign = campaignFrom(twoDivisions);
    std::vector<QByteArray> exports;
    const auto exportIt = [&] {
        exports.push_back(
            must(exportBytes(View(campaign, Audience::gameMaster()), ExportKind::Roster, ExportFormat::Csv)));
    };
    exportIt();
    must(transferNodes(campaign, {idOf(campaign, "Guards")}, idOf(campaign, "Right"), campaign.today() + 1));
    exportIt();
    must(runEvening(campaign));
    exportIt();
    transferToday(campaign, "Guards", "North");
    must(mergeUnit(campaign, idOf(campaign, "Horse"), idOf(campaign, "Foot"), campaign.today()));
    must(runEvening(campaign));
    exportIt();
    for (const QByteArray& table : exports) {
        expectNoChange(campaign, table);
    }
}

} // namespace
} // namespace muster::test
