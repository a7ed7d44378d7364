#include "ui/roll/ruling_fields.h"

#include "core/text/terms.h"
#include "ui/common/inputs.h"

#include <QCheckBox>
#include <QFormLayout>

namespace muster {

RulingFields::RulingFields(QFormLayout* form)
    : QObject(form), state_(new ChoiceField), efficiency_(figureField(tr("Current UE"), 7)),
      casualties_(figureField(tr("Casualties in all"), 7)), reason_(new QLineEdit),
      revealed_(new QCheckBox(tr("Re&vealed to the other sides"))),
      elite_(new QCheckBox(tr("Its &elite companies are with it"))) {
    for (int state = 0; state <= static_cast<int>(UnitState::Destroyed); ++state) {
        state_->addItem(capitalised(stateName(static_cast<UnitState>(state))));
    }
    reason_->setPlaceholderText(tr("for your own log; players never see it"));
    form->addRow(tr("&State:"), state_);
    form->addRow(tr("Current &UE:"), efficiency_);
    form->addRow(tr("&Casualties in all:"), casualties_);
    form->addRow(tr("&Reason:"), reason_);
    form->addRow(QString(), revealed_);
    form->addRow(QString(), elite_);
    connect(state_, &QComboBox::activated, this, &RulingFields::edited);
    for (const QLineEdit* field : {efficiency_, casualties_, reason_}) {
        connect(field, &QLineEdit::textEdited, this, &RulingFields::edited);
    }
    for (const QCheckBox* box : {revealed_, elite_}) {
        connect(box, &QCheckBox::clicked, this, &RulingFields::edited);
    }
}

void RulingFields::present(const Condition& before, bool hasEliteCompanies, const Ruling& ruling) {
    before_ = before;
    state_->setCurrentIndex(static_cast<int>(ruling.state.value_or(before.state)));
    efficiency_->setText(toQt(ruling.efficiency.value_or(before.efficiency).value));
    casualties_->setText(toQt(ruling.casualties.value_or(before.casualties)));
    revealed_->setChecked(ruling.revealed.value_or(before.revealed));
    elite_->setChecked(hasEliteCompanies && ruling.eliteCompanies.value_or(before.eliteCompanies));
    elite_->setVisible(hasEliteCompanies);
}

void RulingFields::setReason(const std::string& reason) {
    reason_->setText(toQt(reason));
}

Outcome<Ruling> RulingFields::ruling(bool insist) const {
    const auto blaming = [insist](QLineEdit* field) {
        return [=](const Failure& failure) {
            if (insist) {
                field->setFocus();
                field->selectAll();
            }
            return failure.at(field->accessibleName());
        };
    };
    MUSTER_LET(efficiency, optionalEfficiency(efficiency_->text()).map_error(blaming(efficiency_)));
    MUSTER_LET(casualties, optionalMen(casualties_->text()).map_error(blaming(casualties_)));
    // A state left as it was must not stop UE 0 from breaking the unit.
    const auto altered = []<class Value>(const Value& was, const std::optional<Value>& now) {
        return now != was ? now : std::nullopt;
    };
    return Ruling{.state =
                      altered(before_.state, std::optional(static_cast<UnitState>(state_->currentIndex()))),
                  .efficiency = altered(before_.efficiency, efficiency),
                  .eliteCompanies = altered(before_.eliteCompanies, std::optional(elite_->isChecked())),
                  .casualties = altered(before_.casualties, casualties),
                  .revealed = altered(before_.revealed, std::optional(revealed_->isChecked()))};
}

std::string RulingFields::reason() const {
    return tidied(reason_->text());
}

QWidget* RulingFields::firstField() const {
    return state_;
}

} // namespace muster
