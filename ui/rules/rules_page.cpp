#include "ui/rules/rules_page.h"

#include "core/campaign/checks.h"
#include "core/parsing/dates.h"
#include "core/parsing/numbers.h"
#include "ui/common/plain_text.h"
#include "ui/common/scrolling.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace muster {

RulesPage::RulesPage() : layout_(new QVBoxLayout), grid_(new QGridLayout) {
    auto* sheet = new QWidget;
    sheet->setLayout(layout_);
    auto* around = new QVBoxLayout(this);
    around->setContentsMargins({});
    around->addWidget(scrolling(sheet));
    grid_->setColumnStretch(2, 1);
    grid_->setHorizontalSpacing(12);
    layout_->addLayout(grid_);
    layout_->addStretch();
}

void RulesPage::load(const Ruleset& rules) {
    for (const auto& binding : bindings_) {
        binding.first(rules);
    }
}

Outcome<> RulesPage::store(Ruleset& rules) {
    for (const auto& binding : bindings_) {
        MUSTER_TRY(binding.second(rules));
    }
    return {};
}

bool RulesPage::focusFault(const RulesetFault& fault) {
    if (fault.kind == Fault::Setting && settings_.contains(fault.index)) {
        settings_[fault.index]->setFocus(Qt::TabFocusReason);
        return true;
    }
    const auto found = focusers_.find(fault.kind);
    if (found != focusers_.end()) {
        found->second(static_cast<int>(fault.index));
    }
    return found != focusers_.end();
}

void RulesPage::bind(Load load, Store store) {
    bindings_.emplace_back(std::move(load), std::move(store));
}

void RulesPage::addTable(RuleTable* table, const std::map<Fault, int>& columnsOfFaults) {
    layout_->insertWidget(0, table, 1);
    layout_->insertSpacing(1, 6);
    for (const auto& [fault, column] : columnsOfFaults) {
        focusers_[fault] = [table, at = column](int row) { table->focusCell(row, at); };
    }
}

void RulesPage::addRow(const QString& label, QWidget* field, const QString& hint,
                       std::optional<Fault> fault) {
    QLabel* caption = plainLabel(formatted(tr("%1:"), label));
    caption->setBuddy(field);
    field->setAccessibleName(QString(label).remove('&'));
    field->setAccessibleDescription(hint);
    const int row = grid_->rowCount();
    int column = 0;
    for (QWidget* cell : QList<QWidget*>{caption, field, hintLabel(hint)}) {
        grid_->addWidget(cell, row, column++);
    }
    if (fault) {
        focusers_[*fault] = [field](int /*row*/) { field->setFocus(Qt::TabFocusReason); };
    }
}

void RulesPage::addWideRow(const QString& label, QWidget* field, const QString& hint,
                           std::initializer_list<Fault> faults) {
    addRow(label, field, hint);
    const int row = grid_->rowCount() - 1;
    grid_->addWidget(grid_->itemAtPosition(row, 2)->widget(), row + 1, 1, 1, 2);
    grid_->addWidget(field, row, 1, 1, 2);
    for (const Fault fault : faults) {
        focusers_[fault] = [field](int /*row*/) { field->setFocus(Qt::TabFocusReason); };
    }
}

void RulesPage::addSettings(RuleGroup group, bool hasQuality) {
    for (std::size_t index = 0; index < ruleSettings().size(); ++index) {
        const RuleSetting& setting = ruleSettings()[index];
        if (setting.group != group) {
            continue;
        }
        QWidget* field = nullptr;
        if (setting.member.kind == RuleSetting::Kind::Choice) {
            field = choiceField(setting, hasQuality);
        } else {
            field =
                setting.member.kind == RuleSetting::Kind::Number ? numberField(setting) : typedField(setting);
        }
        field->setObjectName(toQt(std::string(setting.key)));
        settings_[index] = field;
        if (hasQuality || !setting.needsQuality) {
            addRow(translated(setting.label), field, describeNote(setting.note));
        } else {
            // Out of sight, it still keeps its value.
            field->setParent(this);
            field->hide();
        }
    }
}

QWidget* RulesPage::numberField(const RuleSetting& setting) {
    auto* box = new QSpinBox;
    // Wider than any setting, since a spin box would silently drop a figure that the rules can refuse in
    // words.
    box->setRange(setting.limits.least < 0 ? -999 : 0, 999);
    box->setAlignment(Qt::AlignRight);
    bind(
        [&setting, box](const Ruleset& rules) { box->setValue(static_cast<int>(setting.member.get(rules))); },
        [&setting, box](Ruleset& rules) {
            setting.member.set(rules, box->value());
            return Outcome<>();
        });
    return box;
}

QWidget* RulesPage::typedField(const RuleSetting& setting) {
    auto* line = new QLineEdit;
    line->setAlignment(Qt::AlignRight);
    const bool isTime = setting.member.kind == RuleSetting::Kind::Time;
    bind(
        [&setting, line, isTime](const Ruleset& rules) {
            const RuleSetting::Figure figure = setting.member.get(rules);
            line->setText(isTime ? formatTime({static_cast<int>(figure)})
                                 : plainPoints(Points::fromHundredths(figure)));
        },
        [&setting, line, isTime](Ruleset& rules) {
            const auto store = [&](RuleSetting::Figure figure) { setting.member.set(rules, figure); };
            const Outcome<> stored =
                isTime ? parseTime(line->text()).map([&](TimeOfDay time) { store(time.minutes); })
                       : parseExactPoints(line->text()).map([&](Points score) { store(score.hundredths()); });
            if (!stored) {
                line->setFocus();
                line->selectAll();
            }
            return at(line->accessibleName(), stored);
        });
    return line;
}

QWidget* RulesPage::choiceField(const RuleSetting& setting, bool hasQuality) {
    auto* box = new ChoiceField;
    for (const RuleSetting::Option& option : setting.options) {
        const bool differs = !hasQuality && option.labelWithoutQuality != nullptr;
        box->addItem(translated(differs ? option.labelWithoutQuality : option.label));
    }
    bind([&setting,
          box](const Ruleset& rules) { box->setCurrentIndex(static_cast<int>(setting.member.get(rules))); },
         [&setting, box](Ruleset& rules) {
             setting.member.set(rules, box->currentIndex());
             return Outcome<>();
         });
    return box;
}

QComboBox* RulesPage::addRowChoice(const QString& label, const RuleNote& note, Fault fault,
                                   const RuleTable* table) {
    auto* box = new ChoiceField;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(14);
    addRow(label, box, describeNote(note), fault);
    connect(table, &RuleTable::namesChanged, box, [box, table] {
        const int fallback = std::max(box->currentIndex() - 1, 0);
        const int id = box->currentData().toInt();
        box->clear();
        for (int row = 0; row < table->rowCount(); ++row) {
            box->addItem(table->text(row), table->idOf(row));
        }
        box->setCurrentIndex(table->rowOf(id).value_or(fallback));
    });
    return box;
}

Outcome<Points> RulesPage::parseExactPoints(const QString& text) {
    if (text.trimmed().isEmpty()) {
        return fail(tr("A number is needed."));
    }
    MUSTER_LET(parsed, parsePoints(text));
    if (!parsed.warning.isEmpty()) {
        return fail(tr("Points have two decimal places at most."));
    }
    MUSTER_TRY(checkPoints(parsed.points));
    return parsed.points;
}

} // namespace muster
