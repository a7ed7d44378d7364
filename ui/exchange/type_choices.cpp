#include "ui/exchange/type_choices.h"

#include "core/parsing/names.h"
#include "core/text/terms.h"
#include "ui/common/plain_text.h"
#include "ui/exchange/exchange_inputs.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>

namespace muster {
namespace {

/// A column with more different words than this is not one of troop types.
constexpr std::size_t mostTypesOffered = 300;

} // namespace

TypeChoices::TypeChoices(QWidget* parent) : QScrollArea(parent), grid_(new QGridLayout) {
    setObjectName("types");
    setAccessibleName(tr("Troop types"));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    auto* all = new QPushButton(tr("Add all to the rules"));
    all->setAutoDefault(false);
    connect(all, &QPushButton::clicked, this, &TypeChoices::addAll);
    auto* top = new QHBoxLayout;
    top->addWidget(
        hintLabel(
            tr("The rules lack these types. Choose the one that each is like. A type that is added keeps its "
               "own name, and starts with that one's arm and figures.")),
        1);
    top->addWidget(all);
    grid_->addWidget(headingLabel(tr("In the file")), 0, 0);
    grid_->addWidget(headingLabel(tr("Is like")), 0, 2);
    grid_->setColumnStretch(3, 1);
    grid_->setHorizontalSpacing(fontMetrics().height());
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addLayout(top);
    column->addLayout(grid_);
    column->addStretch(1);
    setWidget(page);
}

TypeChoices::TypeRow TypeChoices::makeRow(const ForeignType& type, const Ruleset& rules) {
    TypeRow row{type.byArm,
                plainLabel(fontMetrics().elidedText(type.name, Qt::ElideRight,
                                                    fontMetrics().averageCharWidth() * 40)),
                plainLabel(), new SteadyComboBox, new QCheckBox(tr("Add to the rules"))};
    row.like->setObjectName("like " + type.name);
    row.like->setAccessibleName(formatted(tr("%1 is like"), type.name));
    row.like->setPlaceholderText(tr("(choose)"));
    for (const TroopType& known : rules.troopTypes) {
        row.like->addItem(typeName(known.name), toQt(known.name));
    }
    row.like->setCurrentIndex(row.like->findData(type.byArm));
    row.add->setObjectName("add " + type.name);
    row.add->setAccessibleName(formatted(tr("Add %1 to the rules"), type.name));
    connect(row.like, &QComboBox::currentIndexChanged, this, &TypeChoices::changed);
    connect(row.add, &QCheckBox::toggled, this, &TypeChoices::changed);
    const int line = grid_->rowCount();
    int column = 0;
    for (QWidget* part : std::initializer_list<QWidget*>{row.name, row.units, row.like, row.add}) {
        grid_->addWidget(part, line, column++);
    }
    return row;
}

void TypeChoices::setTypes(const std::vector<ForeignType>& types, const Ruleset& rules) {
    std::map<QString, int> units;
    QWidget* previous = widget()->findChild<QPushButton*>();
    for (const ForeignType& type : std::span(types).first(std::min(types.size(), mostTypesOffered))) {
        const QString key = folded(type.name);
        const TypeRow& row = rows_.contains(key) ? rows_.at(key) : rows_[key] = makeRow(type, rules);
        units[key] = type.units;
        setTabOrder(previous, row.like);
        setTabOrder(row.like, previous = row.add);
    }
    for (const auto& [key, row] : rows_) {
        for (QWidget* part : std::initializer_list<QWidget*>{row.name, row.units, row.like, row.add}) {
            part->setVisible(units.contains(key));
        }
        row.units->setText(tr("%n unit|%n units", nullptr, units[key]));
    }
}

std::map<QString, TypeChoice> TypeChoices::choices() const {
    std::map<QString, TypeChoice> chosen;
    for (const auto& [key, row] : rows_) {
        const QString like = row.like->currentData().toString();
        if (!like.isEmpty() && (like != row.byArm || row.add->isChecked())) {
            chosen[key] = {like, row.add->isChecked()};
        }
    }
    return chosen;
}

void TypeChoices::addAll() {
    for (const auto& [key, row] : rows_) {
        const QSignalBlocker quiet(row.add);
        row.add->setChecked(!row.add->isHidden());
    }
    emit changed();
}

} // namespace muster
