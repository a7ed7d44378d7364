#pragma once

#include "core/campaign/settings.h"
#include "core/text/failure.h"
#include "ui/common/choice_field.h"
#include "ui/rules/rule_table.h"

#include <QComboBox>

#include <functional>

class QGridLayout;
class QVBoxLayout;

namespace muster {

/// A tab of the rules editor: perhaps a list, then a row for each setting with the line that explains it.
/// A list's row ids are indices into the ruleset that was last loaded.
class RulesPage : public QWidget {
    Q_OBJECT

public:
    using Fault = RulesetFault::Kind;

    RulesPage();

    /// A row for each of the group's settings. Each field's object name is its key.
    void addSettings(RuleGroup group, bool hasQuality = true);

    void load(const Ruleset& rules);
    /// Puts what has been typed into `rules`. On a failure, the field at fault has the keyboard.
    Outcome<> store(Ruleset& rules);
    /// Gives the keyboard to the field that a fault concerns, if that is on this page.
    bool focusFault(const RulesetFault& fault);

protected:
    using Cell = RuleTable::Cell;
    using Load = std::function<void(const Ruleset&)>;
    using Store = std::function<Outcome<>(Ruleset&)>;

    /// They run in the order in which they were bound.
    void bind(Load load, Store store);
    void addTable(RuleTable* table, const std::map<Fault, int>& columnsOfFaults);
    void addRow(const QString& label, QWidget* field, const QString& hint, std::optional<Fault> fault = {});
    /// For a long line of text, which takes the room of the hint too. The hint goes beneath it.
    void addWideRow(const QString& label, QWidget* field, const QString& hint,
                    std::initializer_list<Fault> faults);

    /// A choice among the rows of a table, which follows its row when that is renamed or moved.
    QComboBox* addRowChoice(const QString& label, const RuleNote& note, Fault fault, const RuleTable* table);

    /// A threshold or a battle score. Unlike a unit's score, it is refused rather than rounded.
    static Outcome<Points> parseExactPoints(const QString& text);

private:
    QWidget* numberField(const RuleSetting& setting);
    QWidget* typedField(const RuleSetting& setting);
    QWidget* choiceField(const RuleSetting& setting, bool hasQuality);

    QVBoxLayout* layout_;
    QGridLayout* grid_;
    std::vector<std::pair<Load, Store>> bindings_;
    std::map<Fault, std::function<void(int)>> focusers_;
    /// By their indices in ruleSettings().
    std::map<std::size_t, QWidget*> settings_;
};

} // namespace muster
