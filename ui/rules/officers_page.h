#pragma once

#include "ui/rules/rules_page.h"

namespace muster {

class OfficersPage : public RulesPage {
    Q_OBJECT

public:
    OfficersPage();

    /// From each fate of the rules that were loaded to the name that its row now has.
    std::map<std::string, std::string> renamedFates(const Ruleset& loaded) const;

private:
    using Names = std::vector<std::string>;

    void addNames(const QString& label, const RuleNote& note, std::initializer_list<Fault> faults,
                  Names OfficerRules::*field);
    Outcome<> storeFates(Ruleset& rules);

    RuleTable* table_;
};

} // namespace muster
