#pragma once

#include "ui/rules/rules_page.h"

namespace muster {

class SituationsPage : public RulesPage {
    Q_OBJECT

public:
    SituationsPage();

private:
    Outcome<> storeSituations(Ruleset& rules);

    RuleTable* table_;
};

} // namespace muster
