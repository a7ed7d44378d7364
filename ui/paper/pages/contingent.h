#pragma once

#include "core/campaign/scores/standings.h"
#include "core/views/view.h"
#include "ui/paper/plan.h"

namespace muster::paper {

/// A unit or detachment that is to be printed. Its pointers are into the View.
struct Member {
    /// Null if it fought in the chosen battle and has since been deleted, or has changed sides.
    const Node* node = nullptr;
    QString number;
    QString name;
    /// How it stands in the chosen battle, or else in an open one. Null if it is in neither by itself.
    const UnitView* inBattle = nullptr;
    /// Whether it is a detachment whose unit is the row above, or above its fellow detachments.
    bool underItsUnit = false;
    /// Whether it can be on the table today, or was in the chosen battle.
    bool present = true;
};

/// What a plan picks out of one side, in roster order with detachments under their units.
struct Contingent {
    QString name;
    QString commander;
    std::vector<Member> members;
    /// The battles that its members' conditions come from.
    std::vector<const BattleView*> battles;
    /// As in the plan.
    std::optional<Date> changedSince;
};

/// The sides that the plan picks anything from; if it picks nothing, the first side, with no members.
std::vector<Contingent> contingentsOf(const View& view, const Plan& plan);

} // namespace muster::paper
