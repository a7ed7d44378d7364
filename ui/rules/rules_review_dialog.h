#pragma once

#include "core/campaign/ruleset_change.h"
#include "ui/common/form_dialog.h"

class QLabel;
class QStandardItemModel;

namespace muster {

/// Shows whose quality or UE new rules would change, and asks what replaces each troop type that is in use
/// and gone. It changes nothing itself.
class RulesReviewDialog : public FormDialog {
    Q_OBJECT

public:
    RulesReviewDialog(Campaign campaign, Ruleset rules, RulesetMapping mapping, QWidget* parent);

    /// Whether there is anything to ask or to show.
    static bool isNeeded(const Campaign& campaign, const Ruleset& rules, const RulesetMapping& mapping);

    /// The one given, with the replacements chosen here.
    const RulesetMapping& mapping() const { return mapping_; }

private:
    Outcome<> submit() override {
        return tried().map([](const Campaign& /*trial*/) {});
    }
    Outcome<Campaign> tried() const;
    void askForReplacements(const std::vector<LostType>& lost);
    void showEffects();

    Campaign campaign_;
    Ruleset rules_;
    RulesetMapping mapping_;
    QLabel* summary_;
    QStandardItemModel* effects_;
};

} // namespace muster
