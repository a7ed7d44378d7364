#pragma once

#include "core/campaign/columns/column_values.h"
#include "core/fields/node_fields.h"

namespace muster {

/// Something that is entered for a node in one campaign: an entry of nodeFields(), or a column of the GM's
/// own. Forms, import, export and the commands go through this, and so treat both alike.
class RosterField {
public:
    /// Implicit, since each of nodeFields() is one.
    RosterField(const NodeField& field) : builtIn_(&field) {}
    explicit RosterField(OwnColumn column) : own_(std::move(column)) {}

    /// One of these two is null.
    const NodeField* builtIn() const { return builtIn_; }
    const OwnColumn* own() const { return builtIn_ == nullptr ? &own_ : nullptr; }
    bool is(NodeField::Member member) const { return builtIn_ != nullptr && builtIn_->member == member; }
    template <class Value>
    bool holds() const {
        return builtIn_ != nullptr && builtIn_->holds<Value>();
    }

    /// As it is typed in a command.
    QString keyword() const;
    QString label() const;
    bool appliesTo(NodeKind kind) const;

    // These are as NodeField's. What is entered for a counter is its full figure.
    QString text(const Node& node, const Ruleset& rules) const;
    QStringList choices(const Ruleset& rules) const;
    Outcome<> parse(Node& node, const QString& typed, const FieldContext& context,
                    QStringList& warnings) const;
    bool differs(const Node& one, const Node& other) const;
    void copy(const Node& from, Node& to) const;

private:
    const NodeField* builtIn_ = nullptr;
    OwnColumn own_;
};

/// All of nodeFields(), then the campaign's own columns.
std::vector<RosterField> rosterFields(const Campaign& campaign);

/// By its keyword, its heading or its name. A failure lists them.
Outcome<RosterField> findRosterField(const Campaign& campaign, const QString& typed);
Outcome<OwnColumn> findOwnColumn(const Campaign& campaign, const QString& typed);

/// "Enfield", "1,250.5", "4 / 6"
QString formatReading(const OwnReading& reading);
/// "Enfield", "1250.5", "4": for files and the clipboard.
QString plainReading(const OwnReading& reading);

/// Nothing for a blank. Rounding adds to `warnings`.
Outcome<std::optional<OwnValue>> parseOwnValue(const OwnColumn& column, const QString& typed,
                                               DecimalMark mark, QStringList& warnings);

/// The choice that is meant by its whole name, or by a beginning that no other has.
Outcome<std::string> parseChoice(const OwnColumn& column, const QString& typed);

} // namespace muster
