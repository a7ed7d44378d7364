#pragma once

#include "ui/rules/rules_page.h"

namespace muster {

class CombatPage : public RulesPage {
    Q_OBJECT

public:
    CombatPage();
};

} // namespace muster
