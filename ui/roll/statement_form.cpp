#include "ui/roll/statement_form.h"

#include "core/campaign/battles/battle_correction.h"
#include "core/campaign/battles/line_up.h"
#include "core/parsing/names.h"
#include "core/text/terms.h"
#include "ui/common/inputs.h"
#include "ui/roll/ruling_fields.h"

#include <QFormLayout>

#include <set>

namespace muster {
namespace {

std::set<NodeId> arrivalsFrom(const Battle& battle, int index) {
    std::set<NodeId> units;
    for (const LogEntry& line : std::span(battle.log).subspan(index)) {
        if (line.event.kind == EventKind::Arrival && !line.struck) {
            units.insert(line.event.parts.front().unit);
        }
    }
    return units;
}

} // namespace

StatementForm::StatementForm(const Campaign& campaign, const Battle& battle, int index, QWidget* parent)
    : QWidget(parent),
      then_(*campaignBeforeLine(campaign, battle.heading.id, index).battles.find(battle.heading.id)),
      unit_(namesList(tr("Unit"), 40)) {
    const LogEntry& line = battle.log.at(index);
    const Statement was = statementOf(line);
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setSpacing(9);
    form->addRow(tr("U&nit:"), unit_);
    listUnits(campaign, battle, line);
    setFocusProxy(unit_);
    if (line.event.kind == EventKind::Ruling) {
        ruling_ = new RulingFields(form);
        ruling_->setReason(was.reason);
        showRuling(stated_ = was.ruling);
        setFocusProxy(ruling_->firstField());
        connect(ruling_, &RulingFields::edited, this, [this] {
            stated_ = ruling_->ruling(false).value_or(stated_);
            emit edited();
        });
        connect(unit_, &QComboBox::currentIndexChanged, this, [this] { showRuling(stated_); });
    } else if (line.event.kind == EventKind::Spending) {
        spent_ = figureField(tr("Spent"), 7, toQt(was.spent));
        spent_->selectAll();
        form->addRow(tr("&Spent:"), spent_);
        setFocusProxy(spent_);
        connect(spent_, &QLineEdit::textEdited, this, &StatementForm::edited);
    }
    connect(unit_, &QComboBox::currentIndexChanged, this, &StatementForm::edited);
}

void StatementForm::listUnits(const Campaign& campaign, const Battle& battle, const LogEntry& line) {
    const std::set<NodeId> toCome = arrivalsFrom(battle, line.index);
    for (const NodeId id : campaign.roster.troops()) {
        if (line.event.kind == EventKind::Arrival
                ? toCome.contains(id) || checkFreeToFight(campaign, id, battle.heading.date)
                : battle.lineUp.find(id) != nullptr) {
            unit_->addItem(numberedName(campaign.roster, id), static_cast<int>(id));
        }
    }
    unit_->setCurrentIndex(unit_->findData(static_cast<int>(line.event.parts.front().unit)));
    unit_->setReading([roster = campaign.roster, finder = NodeFinder(campaign.roster)](const QString& typed) {
        return finder.findTroops(typed).map([&](NodeId id) { return numberedName(roster, id); });
    });
}

NodeId StatementForm::chosenUnit() const {
    return NodeId{unit_->currentData().toInt()};
}

void StatementForm::showRuling(const Ruling& ruling) {
    ruling_->present(then_.conditionOf(chosenUnit()),
                     then_.lineUp.find(chosenUnit())->eliteCompanyBonus.has_value(), ruling);
}

Outcome<Statement> StatementForm::statement(bool insist) const {
    Statement stated{.unit = chosenUnit()};
    if (ruling_ != nullptr) {
        MUSTER_TRY(ruling_->ruling(insist));
        stated.ruling = stated_;
        stated.reason = ruling_->reason();
    } else if (spent_ != nullptr) {
        const auto spent = at(spent_->accessibleName(), parseCount(spent_->text()));
        if (!spent && insist) {
            spent_->setFocus();
            spent_->selectAll();
        }
        MUSTER_TRY(spent);
        stated.spent = *spent;
    }
    return stated;
}

} // namespace muster
