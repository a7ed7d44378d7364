#include "ui/columns/spend_dialog.h"

#include "core/campaign/battles/battle_spending.h"
#include "core/fields/roster_fields.h"
#include "core/text/terms.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/common/still_there.h"

#include <QFormLayout>
#include <QPushButton>

namespace muster {
namespace {

/// "4 / 6", or of several units "C1 4 / 6, C2 6 / 6"
QString whatIsLeft(const Campaign& campaign, const OwnColumn& counter, const std::vector<NodeId>& units) {
    QStringList parts;
    for (const NodeId id : units) {
        const QString left = formatReading(readingOf(campaign, id, counter));
        parts << (units.size() == 1 ? left : formatted("%1 %2", campaign.roster.numberOf(id), left));
    }
    return parts.join(", ");
}

} // namespace

SpendDialog::SpendDialog(Workspace& workspace, BattleId battle, const std::vector<NodeId>& troops,
                         QWidget* parent)
    : FormDialog(tr("Expend"), tr("Expend"), parent), workspace_(workspace), battle_(battle),
      shown_(workspace.campaign().roster) {
    std::vector<NodeId> units;
    for (const NodeId id : troops) {
        if (std::ranges::count(units, shown_.unitOf(id).id) == 0) {
            units.push_back(shown_.unitOf(id).id);
        }
    }
    form()->addRow(headingLabel(units.size() == 1 ? numberedName(shown_, units.front())
                                                  : formatted(tr("Each of %1 units"), units.size())));
    for (const OwnColumn* counter : countersOf(workspace.campaign())) {
        addRow(*counter, units);
    }
    form()->addRow(hintLabel(
        rows_.empty() ? tr("It has no counter to spend. Give it a full figure in the roster.")
                      : tr("A negative figure restores. Discarding the battle gives it all back.")));
    acceptButton()->setEnabled(!rows_.empty());
    widenTo(56);
    if (rows_.size() == 1) {
        rows_.front().amount->setText("1");
    }
    if (!rows_.empty()) {
        rows_.front().amount->setFocus();
        rows_.front().amount->selectAll();
    }
}

void SpendDialog::addRow(const OwnColumn& counter, std::vector<NodeId> units) {
    const Campaign& campaign = workspace_.campaign();
    std::erase_if(units, [&](NodeId id) { return !counterOf(campaign, id, counter); });
    if (units.empty()) {
        return;
    }
    QLineEdit* amount = figureField(toQt(counter.name), 5);
    auto* row = new QHBoxLayout;
    row->addWidget(amount);
    row->addWidget(hintLabel(formatted(tr("Left: %1"), whatIsLeft(campaign, counter, units))), 1);
    form()->addRow(plainLabel(formatted(tr("%1:"), counter.name)), row);
    rows_.push_back({counter, std::move(units), amount});
}

Outcome<> SpendDialog::submit() {
    QStringList left;
    MUSTER_TRY(workspace_.applyInBattle(tr("spending"), [&](Campaign& campaign) -> Outcome<> {
        for (const Row& row : rows_) {
            MUSTER_LET(amount, from(row.amount, optionalMen(row.amount->text())));

            if (amount) {
                for (const NodeId id : row.units) {
                    MUSTER_TRY(checkStillThere(campaign.roster, shown_.at(id)));
                    MUSTER_TRY(
                        from(row.amount, spendInBattle(campaign, battle_, id, row.counter.id, *amount)));
                }
                left << formatted(tr("%1 left: %2."), row.counter.name,
                                  whatIsLeft(campaign, row.counter, row.units));
            }
        }
        return {};
    }));
    emit workspace_.notice(left.join(' '));
    return {};
}

} // namespace muster
