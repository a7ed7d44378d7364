#pragma once

#include "core/campaign/battle_edits.h"
#include "ui/common/workspace.h"
#include "ui/roll/combatant_panel.h"

#include <array>

class QGroupBox;
class QVBoxLayout;

namespace muster {

class MatchList;

/// The part of the Roll dialog that says who rolls: one party for a check, two for a fight.
class RollForm : public QWidget {
    Q_OBJECT

public:
    explicit RollForm(Workspace& workspace, QWidget* parent = nullptr);

    EventKind kind() const { return kind_; }
    void setKind(EventKind kind);
    /// Names the first party, and nobody else.
    void setUnits(const std::vector<NodeId>& units);
    /// Adds a unit to the party that has the keyboard (U13).
    void addPanel();
    /// For the unit that has the keyboard.
    void toggleSituation(int index);

    /// Those on show, the first party's first.
    QList<CombatantPanel*> panels() const;
    bool isComplete() const;
    RollRequest plainRequest() const;
    Outcome<RollRequest> typedRequest() const;

    /// Moves the keyboard to the next unit or die still to be typed, if there is one.
    bool advance();
    /// Puts the keyboard on the first unit not yet named, or else on the first, ready to be typed over.
    void focusUnit();
    void focusCasualties();
    /// Writes each unit's name out in full, and clears the figures that a roll has used.
    void settle();
    /// Clears every situation that its unit does not hold.
    void forgetSituations();
    void showForecast(const Forecast& forecast);

signals:
    /// The GM has changed a unit, a situation or a die.
    void edited();
    void casualtiesEdited();

protected:
    bool eventFilter(QObject* object, QEvent* event) override;

private:
    CombatantPanel* makePanel(Party party);
    CombatantPanel* activePanel() const;
    void search(CombatantPanel* panel, bool choose);
    void name(CombatantPanel* panel, std::optional<NodeId> unit);
    void follow(const Change& change);
    void orderTabs();
    Condition conditionOf(std::optional<NodeId> unit) const;
    std::vector<std::string> heldBy(std::optional<NodeId> unit) const { return conditionOf(unit).held; }

    Workspace& workspace_;
    EventKind kind_ = EventKind::Check;
    MatchList* matches_;
    std::array<QGroupBox*, 2> parties_{};
    std::array<QVBoxLayout*, 2> stacks_{};
    QList<CombatantPanel*> all_;
    CombatantPanel* searched_ = nullptr; ///< whose text the list matches
};

} // namespace muster
