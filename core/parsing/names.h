#pragma once

#include "core/campaign/campaign.h"
#include "core/text/failure.h"

#include <QHash>

// Finding things by the names that people type.
namespace muster {

/// A name with case, extra spaces and the style of apostrophes, quotes and dashes taken out, for comparing.
QString folded(const QString& name);

/// The same, with accents taken out too, for searching.
QString searchable(const QString& text);

/// The index of the name that `typed` is, or is the only abbreviation or plural of.
std::optional<qsizetype> matchWord(const QString& typed, const QStringList& names);

/// Up to three of `names` that `typed` may be a slip for, the likeliest first.
QStringList nearestNames(const QString& typed, const QStringList& names);

/// Looks up nodes. Make one and use it for many names; it holds its own copy of the roster.
class NodeFinder {
public:
    explicit NodeFinder(const Roster& roster);

    /// By unit number, else whole name, else game reference, else the end of a path such as
    /// "Ashby's Cavalry > Company B". `side` narrows the search.
    Outcome<NodeId> find(const QString& typed, std::optional<NodeId> side = {}) const;
    /// The same for a unit or detachment, which wins over a formation of the same name.
    Outcome<NodeId> findTroops(const QString& typed, std::optional<NodeId> side = {}) const;

private:
    Outcome<NodeId> lookUp(const QString& typed, std::optional<NodeId> side, bool troopsOnly) const;
    std::vector<NodeId> endingPath(const QString& path) const;

    Roster roster_;
    QHash<QString, std::vector<NodeId>> byNumber_;
    QHash<QString, std::vector<NodeId>> byName_;
    QHash<QString, std::vector<NodeId>> byReference_;
    /// A roster may have a thousand of "Company A", but few under parents of one name.
    QHash<QString, std::vector<NodeId>> byLastTwoSteps_;
};

Outcome<Player> findPlayer(const Campaign& campaign, const QString& typed);
Outcome<NodeId> findSide(const Roster& roster, const QString& typed);

/// An open battle wins over a finished one of the same name, and a later over an earlier.
Outcome<BattleId> findBattle(const Campaign& campaign, const QString& typed);

/// "Good", "4", "GOOD (4)", "4 - good", "Vet."
Outcome<Quality> parseQuality(const Ruleset& rules, const QString& typed);

/// The type's name in the ruleset, from "Line Infantry", "Inf", "cav." or "Cuirassier".
Outcome<std::string> parseTroopType(const Ruleset& rules, const QString& typed);

/// The arm that a word alone stands for, such as "foot" or "guns".
std::optional<Arm> armCalled(const QString& typed);

/// The key of the situation with this key or name; else the text itself, for the rules to refuse.
std::string situationKey(const Ruleset& rules, const QString& typed);

/// The plain type of the arm that a unit's name tells of, as "4th Illinois Cavalry" and "Battery E" do.
std::optional<std::string> typeSuggestedBy(const Ruleset& rules, const QString& unitName);

} // namespace muster
