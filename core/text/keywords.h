#pragma once

#include "core/campaign/scores/standings.h"
#include "core/rules/event.h"

#include <QStringList>

// The fixed English word for each enumerator, as it stands in files, flags and JSON. These are never
// translated, and never change. Each list is in the order of its enumeration.
namespace muster {

template <class Enum>
QStringList keywords() = delete;

template <>
inline QStringList keywords<Arm>() {
    return {"infantry", "cavalry", "artillery"};
}
template <>
inline QStringList keywords<UnitState>() {
    return {"steady", "square", "retreating", "crushed", "broken", "destroyed"};
}
template <>
inline QStringList keywords<NodeKind>() {
    return {"side", "formation", "unit", "detachment"};
}
template <>
inline QStringList keywords<ColumnKind>() {
    return {"text", "number", "choice", "counter"};
}
template <>
inline QStringList keywords<Presence>() {
    return {"expected", "present", "gone"};
}
template <>
inline QStringList keywords<Whereabouts>() {
    return {"on_duty", "away", "captive", "dead"};
}
template <>
inline QStringList keywords<RollBasis>() {
    return {"by_score", "added", "struck"};
}
template <>
inline QStringList keywords<Party>() {
    return {"first", "second"};
}
template <>
inline QStringList keywords<Verdict>() {
    return {"none", "passed", "failed", "won", "lost", "tied"};
}
template <>
inline QStringList keywords<EventKind>() {
    return {"check",  "square",   "rally",   "firefight", "melee",    "charge", "casualties",
            "ruling", "position", "arrival", "move_ends", "spending", "shoot",  "fall"};
}

template <class Enum>
QString keyword(Enum value) {
    static const QStringList all = keywords<Enum>();
    return all.at(static_cast<qsizetype>(value));
}

template <class Enum>
std::optional<Enum> fromKeyword(const QString& word) {
    static const QStringList all = keywords<Enum>();
    const qsizetype index = all.indexOf(word);
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

} // namespace muster
