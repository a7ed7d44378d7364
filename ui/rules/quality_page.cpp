#include "ui/rules/quality_page.h"

#include "core/parsing/numbers.h"
#include "core/rules/same_name.h"
#include "ui/rules/rule_cells.h"

namespace muster {
namespace {

enum LevelColumn { LevelName, LevelPoints, LevelUe };

} // namespace

QualityPage::QualityPage(const Settings& game)
    : table_(
          new RuleTable(tr("Quality levels"),
                        {{tr("Level")},
                         {tr("Points"), Cell::Figure, notes::levels},
                         {tr("UE"), Cell::Figure, notes::levelEfficiency, {}, !game.uses(Feature::Tabletop)}},
                        0, 1)),
      showsEfficiency_(game.uses(Feature::Tabletop)) {
    addTable(table_, {{Fault::LevelCount, LevelName},
                      {Fault::LevelName, LevelName},
                      {Fault::FirstThreshold, LevelPoints},
                      {Fault::ThresholdOrder, LevelPoints},
                      {Fault::LevelEfficiency, LevelUe}});
    QComboBox* cap = addRowChoice(tr("Starting &cap"), notes::startingCap, Fault::StartingCap, table_);
    QComboBox* usual =
        addRowChoice(tr("D&efault quality"), notes::defaultQuality, Fault::DefaultQuality, table_);
    bind(
        [this, cap, usual](const Ruleset& rules) {
            std::vector<RuleTable::Row> rows(rules.levels.size());
            std::ranges::transform(rules.levels, rows.begin(), [](const QualityLevel& level) {
                return RuleTable::Row{toQt(level.name), plainPoints(level.threshold), level.efficiency.value};
            });
            table_->setRows(rows);
            cap->setCurrentIndex(rules.maxStartingQuality.level);
            usual->setCurrentIndex(rules.defaultQuality.level);
        },
        [this, cap, usual](Ruleset& rules) {
            rules.maxStartingQuality = {cap->currentIndex()};
            rules.defaultQuality = {usual->currentIndex()};
            return storeLevels(rules);
        });
    addSettings(RuleGroup::Quality);
}

Outcome<> QualityPage::storeLevels(Ruleset& rules) {
    table_->finishTyping();
    rules.levels.clear();
    for (int row = 0; row < table_->rowCount(); ++row) {
        MUSTER_LET(threshold, readCell(table_, row, LevelPoints, parseExactPoints));
        // Nobody can type the UE of a new level while it is out of sight, so it takes that of the one before.
        const bool untyped = !showsEfficiency_ && table_->text(row, LevelUe).isEmpty();
        MUSTER_LET(efficiency, untyped ? Outcome<int>(row > 0 ? rules.levels.back().efficiency.value : 1)
                                       : readCell(table_, row, LevelUe, parseNeededInt));
        rules.levels.push_back({table_->text(row).toStdString(), threshold, {efficiency}});
    }
    return {};
}

Quality QualityPage::successorOf(Quality quality, const Ruleset& loaded) const {
    for (; quality.level >= 0; --quality.level) {
        if (const auto row = table_->rowOf(quality.level)) {
            return {*row};
        }
        for (int row = 0; row < table_->rowCount(); ++row) {
            if (isSameName(table_->text(row).toStdString(), loaded.level(quality).name)) {
                return {row};
            }
        }
    }
    return {};
}

} // namespace muster
