#include "ui/rules/officers_page.h"

#include "ui/rules/rule_cells.h"

#include <QLineEdit>

namespace muster {
namespace {

enum FateColumn { FateTitle, FateFrom, FateTo, FateWoundTakes, FateLeavesHim };

QString figureOrBlank(int figure) {
    return figure == 0 ? QString() : toQt(figure);
}

} // namespace

OfficersPage::OfficersPage()
    : table_(new RuleTable(tr("Fates"),
                           {{tr("Fate")},
                            {tr("From"), Cell::Figure, notes::fateFaces},
                            {tr("To"), Cell::Figure},
                            {tr("Wound"), Cell::Figure, notes::fateWound},
                            {tr("Leaves him"),
                             Cell::Choice,
                             notes::fateLeaves,
                             {tr("On duty"), tr("Away"), tr("Captive"), tr("Dead")}}},
                           1, 1)) {
    table_->keepRoomFor(7);
    addTable(table_, {{Fault::FateName, FateTitle},
                      {Fault::FateFaces, FateFrom},
                      {Fault::FaceWithoutFate, FateFrom},
                      {Fault::FateWound, FateWoundTakes}});
    bind(
        [this](const Ruleset& rules) {
            std::vector<RuleTable::Row> rows(rules.officers.fates.size());
            std::ranges::transform(rules.officers.fates, rows.begin(), [](const Fate& fate) {
                return RuleTable::Row{toQt(fate.name), figureOrBlank(fate.from), figureOrBlank(fate.to),
                                      figureOrBlank(fate.wound), static_cast<int>(fate.leaves)};
            });
            table_->setRows(rows);
        },
        [this](Ruleset& rules) { return storeFates(rules); });
    addNames(tr("Attribut&es"), notes::attributes, {Fault::AttributeCount, Fault::AttributeName},
             &OfficerRules::attributes);
    addNames(tr("St&yles"), notes::styles, {Fault::StyleCount, Fault::StyleName}, &OfficerRules::styles);
    addSettings(RuleGroup::Officers);
}

void OfficersPage::addNames(const QString& label, const RuleNote& note, std::initializer_list<Fault> faults,
                            Names OfficerRules::*field) {
    auto* line = new QLineEdit;
    addWideRow(label, line, describeNote(note), faults);
    // A name from a file may hold a comma, and stays whole for as long as the line is left alone.
    const auto loaded = std::make_shared<Names>();
    bind(
        [=](const Ruleset& rules) {
            *loaded = rules.officers.*field;
            line->setText(toQtList(*loaded).join(", "));
        },
        [=](Ruleset& rules) {
            Names typed;
            for (const QString& name : line->text().split(',')) {
                typed.push_back(name.simplified().toStdString());
            }
            rules.officers.*field = line->text() == toQtList(*loaded).join(", ") ? *loaded : typed;
            return Outcome<>();
        });
}

Outcome<> OfficersPage::storeFates(Ruleset& rules) {
    table_->finishTyping();
    rules.officers.fates.clear();
    for (int row = 0; row < table_->rowCount(); ++row) {
        MUSTER_LET(from, readCell(table_, row, FateFrom, parseOptionalInt));
        MUSTER_LET(to, readCell(table_, row, FateTo, parseOptionalInt));
        MUSTER_LET(wound, readCell(table_, row, FateWoundTakes, parseOptionalInt));
        MUSTER_LET(leaves, table_->choice(row, FateLeavesHim));
        rules.officers.fates.push_back({table_->text(row).toStdString(), from.value_or(0),
                                        to.value_or(from.value_or(0)), wound.value_or(0),
                                        static_cast<Whereabouts>(leaves)});
    }
    return {};
}

std::map<std::string, std::string> OfficersPage::renamedFates(const Ruleset& loaded) const {
    std::map<std::string, std::string> renamed;
    int id = 0;
    for (const Fate& fate : loaded.officers.fates) {
        if (const auto row = table_->rowOf(id++)) {
            renamed[fate.name] = table_->text(*row).toStdString();
        }
    }
    return renamed;
}

} // namespace muster
