#include "ui/columns/column_dialog.h"

#include "core/fields/column_edits.h"
#include "core/rules/refusal.h"
#include "core/text/terms.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"

#include <QCheckBox>
#include <QFormLayout>

namespace muster {
namespace {

QString explanationOf(ColumnKind kind) {
    switch (kind) {
    case ColumnKind::Number:
        return ColumnDialog::tr("A figure, such as guns or stands. Each formation shows its total.");
    case ColumnKind::Choice:
        return ColumnDialog::tr("One of a few things, such as a weapon. Its first letters will pick it.");
    case ColumnKind::Counter:
        return ColumnDialog::tr(
            "Starts full and is spent day by day, as ammunition is. It prints as boxes to tick.");
    case ColumnKind::Text:
        break;
    }
    return ColumnDialog::tr("Any words, such as a note.");
}

/// Commas part the choices, unless there is a semicolon, so that a choice may hold a comma.
std::vector<std::string> choicesIn(const QString& text) {
    std::vector<std::string> choices;
    for (const QString& choice : text.split(text.contains(';') ? ';' : ',')) {
        if (!choice.trimmed().isEmpty()) {
            choices.push_back(tidied(choice));
        }
    }
    return choices;
}

QString listOfChoices(const QStringList& choices) {
    return choices.join(QString()).contains(',') ? choices.join("; ") + ';' : choices.join(", ");
}

} // namespace

ColumnDialog::ColumnDialog(Workspace& workspace, const std::optional<OwnColumn>& column, QWidget* parent)
    : FormDialog(column ? tr("Change a column") : tr("Add a column"), column ? tr("OK") : tr("Add"), parent),
      workspace_(workspace), opened_(column), name_(new QLineEdit),
      kind_(new ChoiceField({tr("Text"), tr("Number"), tr("Choice"), tr("Counter")})),
      explanation_(hintLabel()), choices_(new QLineEdit), full_(new QLineEdit), refills_(makeRefills()),
      gmOnly_(new QCheckBox(tr("For the &GM alone: not even the unit's own side sees it"))),
      prints_(new QCheckBox(tr("&Print it on the roster sheet"))),
      total_(new QCheckBox(tr("It adds &up: formations show a total, as of guns but not of fatigue"))) {
    const OwnColumn shown = column.value_or(OwnColumn());
    name_->setText(toQt(shown.name));
    name_->setPlaceholderText(tr("Weapon, Guns, Ammunition…"));
    kind_->setCurrentIndex(static_cast<int>(shown.kind));
    choices_->setText(listOfChoices(shown.kind == ColumnKind::Choice
                                        ? RosterField(shown).choices({})
                                        : entriesIn(workspace.campaign(), shown)));
    choices_->setModified(false);
    choices_->setPlaceholderText(tr("Musket, Rifle, Carbine"));
    full_->setText(shown.full ? toQt(*shown.full) : QString());
    full_->setPlaceholderText(tr("each unit has its own"));
    for (const Arm arm : shown.refills) {
        arms_.at(arm)->setChecked(true);
    }
    gmOnly_->setChecked(shown.gmOnly);
    prints_->setChecked(shown.prints);
    total_->setChecked(shown.hasTotal);

    form()->addRow(tr("&Name:"), name_);
    form()->addRow(tr("&Kind:"), kind_);
    form()->addRow(QString(), explanation_);
    form()->addRow(tr("C&hoices:"), choices_);
    form()->addRow(tr("&Full at:"), full_);
    form()->addRow(tr("Refills each evening:"), refills_);
    form()->addRow(QString(), total_);
    form()->addRow(QString(), gmOnly_);
    form()->addRow(QString(), prints_);
    widenTo(84);
    connect(kind_, &QComboBox::currentIndexChanged, this, &ColumnDialog::showRowsOfKind);
    showRowsOfKind();
    name_->setFocus();
    name_->selectAll();
}

QWidget* ColumnDialog::makeRefills() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (const Arm arm : {Arm::Infantry, Arm::Cavalry, Arm::Artillery}) {
        layout->addWidget(arms_[arm] = new QCheckBox('&' + capitalised(armName(arm))));
    }
    layout->addStretch();
    return row;
}

void ColumnDialog::showRowsOfKind() {
    const auto kind = static_cast<ColumnKind>(kind_->currentIndex());
    const bool dropsEntries = opened_ && opened_->isCounter() && kind != ColumnKind::Counter;
    explanation_->setText(dropsEntries
                              ? tr("Each unit's own full figure is kept, and what it spent is forgotten.")
                              : explanationOf(kind));
    form()->setRowVisible(total_, kind == ColumnKind::Number);
    form()->setRowVisible(choices_, kind == ColumnKind::Choice);
    form()->setRowVisible(full_, kind == ColumnKind::Counter);
    form()->setRowVisible(refills_,
                          kind == ColumnKind::Counter && workspace_.campaign().uses(Feature::Calendar));
}

Outcome<OwnColumn> ColumnDialog::typedColumn() {
    OwnColumn column{.id = opened_ ? opened_->id : ColumnId{},
                     .name = tidied(name_->text()),
                     .kind = static_cast<ColumnKind>(kind_->currentIndex()),
                     .gmOnly = gmOnly_->isChecked(),
                     .prints = prints_->isChecked()};
    column.hasTotal = column.kind != ColumnKind::Number || total_->isChecked();
    MUSTER_TRY(from(name_, checkColumnName(workspace_.campaign(), toQt(column.name), column.id)));
    if (column.kind == ColumnKind::Choice) {
        const bool asTheyWere = opened_ && opened_->kind == ColumnKind::Choice && !choices_->isModified();
        column.choices = asTheyWere ? opened_->choices : choicesIn(choices_->text());
        if (column.choices.empty()) {
            return failIn(choices_, tr("Type them with commas between."));
        }
    }
    if (column.isCounter()) {
        MUSTER_LET(full, from(full_, optionalMen(full_->text())));
        column.full = full;
        for (const auto& [arm, box] : arms_) {
            if (box->isChecked()) {
                column.refills.insert(arm);
            }
        }
    }
    return column;
}

Outcome<> ColumnDialog::submit() {
    MUSTER_LET(column, typedColumn());
    MUSTER_TRY(workspace_.apply(
        formatted(opened_ ? tr("change to the column %1") : tr("addition of the column %1"), column.name),
        [&](Campaign& campaign) -> Outcome<> {
            if (!opened_) {
                return addOwnColumn(campaign, column).map([&](ColumnId id) { column.id = id; });
            }
            // Another program may have removed it, and given its id to another.
            const OwnColumn* now = campaign.records<OwnColumn>().find(column.id);
            return now != nullptr && now->name == opened_->name ? changeOwnColumn(campaign, column)
                                                                : refuse(Cause::UnknownColumn);
        }));
    emit stored(column.id);
    return {};
}

} // namespace muster
