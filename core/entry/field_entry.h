#pragma once

#include "core/fields/roster_fields.h"

// A field as the GM enters it, in a cell of the roster or in a form.
namespace muster {

/// Whether this game has any use for the field.
bool isOffered(const RosterField& field, const Campaign& campaign);

/// "Men at the start", "Detached on"
QString promptOf(const RosterField& field, const Campaign& campaign, NodeKind kind);

/// What was entered, as it could be typed back. A starting quality is the one that any points so far give.
QString enteredText(const RosterField& field, const Campaign& campaign, const Node& node);

struct FieldChoice {
    QString name;
    /// What helps to choose: "UE 4".
    QString note;
};

/// Empty unless the field is one of a few things. The names are as enteredText gives them.
std::vector<FieldChoice> choicesOf(const RosterField& field, const Campaign& campaign);

/// Sets the field from whatever an import takes, or from a sum. A starting quality sets aside any points so
/// far, which would override it. Whether the value suits the node is for updateNode to say.
Outcome<> enterField(const RosterField& field, const Campaign& campaign, Node& node, const QString& typed,
                     QStringList& notices);

/// The name of the choice that an import would take the text for.
Outcome<QString> readChoice(const RosterField& field, const Campaign& campaign, const QString& typed);

} // namespace muster
