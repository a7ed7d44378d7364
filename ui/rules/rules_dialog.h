#pragma once

#include "core/campaign/campaign_edits.h"
#include "core/store/document.h"
#include "ui/common/form_dialog.h"

class QLineEdit;
class QTabWidget;

namespace muster {

class LossesPage;
class OfficersPage;
class QualityPage;
class RulesPage;
class TroopTypesPage;

/// Edits the campaign's ruleset. Nothing reaches the campaign before Apply, which is one undo step.
class RulesDialog : public FormDialog {
    Q_OBJECT

public:
    RulesDialog(Document& document, QWidget* parent);

    /// Asks first, if units would change or a troop type needs replacing.
    void accept() override;
    /// Asks first, if there are edits to lose: Undo could not bring them back.

private:
    Outcome<> submit() override;
    bool holdsTyping() override;

    void makeTabsReachable();
    void addFileButtons();
    void display(const Ruleset& rules);
    /// What has been typed, if it is a usable ruleset. If not, the field at fault has the keyboard.
    Outcome<Ruleset> typedRules();
    /// How the campaign's levels and types carry over to `rules`, which are the typed ones.
    RulesetMapping mappingTo(const Ruleset& rules) const;

    void load(const QString& nameOrPath);
    void chooseFileToLoad();
    void chooseFileToSave();

    Document& document_;
    Ruleset loaded_; ///< what the pages were last filled from
    Ruleset chosen_;
    RulesetMapping mapping_;
    QLineEdit* name_;
    QLineEdit* description_;
    QTabWidget* tabs_;
    QualityPage* quality_;
    TroopTypesPage* types_;
    LossesPage* losses_;
    OfficersPage* officers_;
    std::vector<RulesPage*> pages_;
};

} // namespace muster
