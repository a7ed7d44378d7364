#pragma once

#include "ui/rules/rules_page.h"

// The tabs of the rules editor. A table's row ids are indices into the ruleset that was last loaded.
namespace muster {

class QualityPage : public RulesPage {
    Q_OBJECT

public:
    QualityPage();

    /// What has become of a level of the `loaded` rules: its own row; if that was removed, one of its name
    /// or else the next below.
    Quality successorOf(Quality quality, const Ruleset& loaded) const;

private:
    Outcome<> storeLevels(Ruleset& rules);

    RuleTable* table_;
};

class TroopTypesPage : public RulesPage {
    Q_OBJECT

public:
    TroopTypesPage();

    /// The present name of a type of the `loaded` rules. Empty if it was removed.
    std::optional<std::string> successorOf(const std::string& type, const Ruleset& loaded) const;

private:
    Outcome<> storeTypes(Ruleset& rules);

    RuleTable* table_;
};

class SituationsPage : public RulesPage {
    Q_OBJECT

public:
    SituationsPage();

private:
    Outcome<> storeSituations(Ruleset& rules);

    RuleTable* table_;
};

class CombatPage : public RulesPage {
    Q_OBJECT

public:
    CombatPage();
};

/// What joins the tabletop to the campaign.
class AfterBattlePage : public RulesPage {
    Q_OBJECT

public:
    AfterBattlePage();
};

} // namespace muster
