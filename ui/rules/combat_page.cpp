#include "ui/rules/combat_page.h"

#include <QSpinBox>

namespace muster {

CombatPage::CombatPage() {
    auto* kind = new ChoiceField;
    kind->addItems({tr("A die"), tr("Numbered cards")});
    addRow(tr("&Roll with"), kind, describeNote(notes::dieOrCards));
    for (const RuleGroup group : {RuleGroup::Dice, RuleGroup::Fights, RuleGroup::Rally}) {
        addSettings(group);
    }
    auto* copies = findChild<QSpinBox*>("dice.copies");
    copies->setEnabled(false);
    connect(kind, &QComboBox::currentIndexChanged, copies, [copies](int index) {
        constexpr int suitsInAPack = 4;
        copies->setEnabled(index > 0);
        copies->setMinimum(index);
        copies->setValue(index > 0 ? suitsInAPack : 0);
    });
    bind(
        [kind, copies](const Ruleset& rules) {
            kind->setCurrentIndex(rules.dice.isDeck() ? 1 : 0);
            copies->setValue(rules.dice.copies);
        },
        [](const Ruleset& /*rules*/) { return Outcome<>(); });
}

} // namespace muster
