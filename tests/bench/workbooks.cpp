#include "tests/bench/workbooks.h"

#include "core/campaign/scores/standings.h"
#include "tests/bench/measure.h"

#include <xlsxwriter.h>

namespace muster::bench {
namespace {

double asNumber(Points points) {
    return static_cast<double>(points.hundredths()) / 100;
}

} // namespace

void writeFormulaWorkbook(const Campaign& campaign, const QString& path) {
    lxw_workbook* book = workbook_new(qPrintable(path));
    lxw_worksheet* standings = workbook_add_worksheet(book, "Standings");
    lxw_worksheet* scores = workbook_add_worksheet(book, "Scores");
    QStringList thresholds;
    for (const QualityLevel& level : campaign.rules.levels) {
        thresholds << QString::number(asNumber(level.threshold));
    }
    std::array<char, LXW_MAX_COL_NAME_LENGTH> lastColumn{};
    lxw_col_to_name(lastColumn.data(), static_cast<lxw_col_t>(campaign.today() - campaign.settings.start), 0);
    lxw_row_t row = 0;
    for (const NodeId unit : campaign.roster.troops()) {
        for (const Score& score : campaign.records<Score>().of(unit)) {
            worksheet_write_number(scores, row, static_cast<lxw_col_t>(score.date - campaign.settings.start),
                                   asNumber(score.points), nullptr);
        }
        const QString days = formatted("Scores!A%1:%2%1", row + 1, QString(lastColumn.data()));
        const QString points = formatted("=D%1+SUMIF(%2,\">0\")", row + 1, days);
        const QString quality =
            formatted("=IF(COUNT(%1)=0,E%2,MATCH(ROUND(B%2,2),{%3})-1)", days, row + 1, thresholds.join(','));
        const Experience start = startingExperienceOf(campaign, unit);
        worksheet_write_string(standings, row, 0, campaign.roster.at(unit).name.c_str(), nullptr);
        worksheet_write_formula(standings, row, 1, qPrintable(points), nullptr);
        worksheet_write_formula(standings, row, 2, qPrintable(quality), nullptr);
        worksheet_write_number(standings, row, 3, asNumber(start.points), nullptr);
        worksheet_write_number(standings, row++, 4, start.quality.level, nullptr);
    }
    require(workbook_close(book) == LXW_NO_ERROR, "cannot write " + path);
}

void writeStandingsWorkbook(const Campaign& campaign, const QString& path) {
    lxw_workbook* book = workbook_new(qPrintable(path));
    lxw_worksheet* sheet = workbook_add_worksheet(book, "Standings");
    worksheet_set_column(sheet, 1, 1, 18, nullptr);
    lxw_row_t row = 0;
    for (const NodeId unit : campaign.roster.troops()) {
        const Standing standing = standingOf(campaign, unit);
        lxw_col_t column = 0;
        for (const std::string& text : {campaign.roster.numberOf(unit), campaign.roster.at(unit).name,
                                        campaign.rules.level(standing.experience.quality).name}) {
            worksheet_write_string(sheet, row, column++, text.c_str(), nullptr);
        }
        for (const double number :
             {asNumber(standing.experience.points), asNumber(standing.toNext.value_or(Points())),
              static_cast<double>(standing.efficiency.value),
              static_cast<double>(standing.strength.value_or(0))}) {
            worksheet_write_number(sheet, row, column++, number, nullptr);
        }
        ++row;
    }
    require(workbook_close(book) == LXW_NO_ERROR, "cannot write " + path);
}

} // namespace muster::bench
