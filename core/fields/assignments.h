#pragma once

#include "core/fields/roster_fields.h"

// Adding and correcting a node by FIELD=VALUE.
namespace muster {

struct Assignment {
    /// What findRosterField knows; or the node's name, number, side or formation.
    QString field;
    QString value;
    bool adds = false; ///< written FIELD+=N
};

Outcome<std::vector<Assignment>> parseAssignments(const QStringList& typed);

/// Adds a node under node.parent with these values. A failure names the node, and the field if it can.
Outcome<NodeId> addWithFields(Campaign& campaign, Node node, const std::vector<Assignment>& assignments,
                              QStringList& warnings);

/// A correction, as if it had always been so.
Outcome<> setFields(Campaign& campaign, NodeId id, const std::vector<Assignment>& assignments,
                    QStringList& warnings);

/// R1, K1: the same, but a commander and the GM's own columns hold only from that day. One of these must be
/// among the fields.
Outcome<> setFieldsFrom(Campaign& campaign, NodeId id, const std::vector<Assignment>& assignments, Date day,
                        QStringList& warnings);

/// What an assignment to one of the GM's own columns would enter for the node.
Outcome<ColumnEntry> parseColumnEntry(const Campaign& campaign, const Node& node, const OwnColumn& column,
                                      const Assignment& assignment, QStringList& warnings);

} // namespace muster
