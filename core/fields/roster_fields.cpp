#include "core/fields/roster_fields.h"

#include "core/campaign/checks.h"
#include "core/parsing/names.h"
#include "core/rules/refusal.h"
#include "core/text/terms.h"

namespace muster {
namespace {

void enterIn(Node& node, ColumnId column, std::optional<OwnValue> value) {
    if (value) {
        node.own.insert_or_assign(column, std::move(*value));
    } else {
        node.own.erase(column);
    }
}

Outcome<std::optional<OwnValue>> parseFullFigure(const OwnColumn& column, const QString& typed,
                                                 DecimalMark mark) {
    MUSTER_LET(full, parseCount(typed, mark));
    if (full < 0 || full > OwnNumber::mostWhole) {
        return refuse(Cause::FullOutOfRange, column.name, full, OwnNumber::mostWhole);
    }
    return full == column.full ? std::nullopt : std::optional<OwnValue>(OwnNumber::whole(full));
}

} // namespace

QString RosterField::keyword() const {
    return builtIn_ != nullptr ? QString(builtIn_->keyword) : toQt(own_.name);
}

QString RosterField::label() const {
    return builtIn_ != nullptr ? builtIn_->label() : toQt(own_.name);
}

bool RosterField::appliesTo(NodeKind kind) const {
    return builtIn_ != nullptr ? builtIn_->appliesTo(kind) : takesEntry(own_, kind);
}

QString RosterField::text(const Node& node, const Ruleset& rules) const {
    if (builtIn_ != nullptr) {
        return builtIn_->text(node, rules);
    }
    if (const auto value = valueIn(node.own, own_.id)) {
        return plainReading(asReading(value));
    }
    return own_.full && appliesTo(node.kind) ? toQt(*own_.full) : QString();
}

QStringList RosterField::choices(const Ruleset& rules) const {
    if (builtIn_ != nullptr) {
        return builtIn_->choices(rules);
    }
    QStringList names;
    std::ranges::transform(own_.choices, std::back_inserter(names), QString::fromStdString);
    return names;
}

Outcome<> RosterField::parse(Node& node, const QString& typed, const FieldContext& context,
                             QStringList& warnings) const {
    if (builtIn_ != nullptr) {
        return builtIn_->parse(node, typed, context, warnings);
    }
    if (!appliesTo(node.kind)) {
        return fail(formatted(node.isTroops()
                                  ? Text::tr("%1 is a %2, and shares its unit's “%3”.")
                                  : Text::tr("%1 is a %2, and shows the total of its units' “%3”."),
                              node.name, kindName(node.kind), own_.name));
    }
    return parseOwnValue(own_, typed, context.decimalMark, warnings).map([&](std::optional<OwnValue> value) {
        enterIn(node, own_.id, std::move(value));
    });
}

bool RosterField::differs(const Node& one, const Node& other) const {
    return builtIn_ != nullptr ? builtIn_->differs(one, other)
                               : valueIn(one.own, own_.id) != valueIn(other.own, own_.id);
}

void RosterField::copy(const Node& from, Node& to) const {
    if (builtIn_ != nullptr) {
        builtIn_->copy(from, to);
    } else {
        enterIn(to, own_.id, valueIn(from.own, own_.id));
    }
}

std::vector<RosterField> rosterFields(const Campaign& campaign) {
    std::vector<RosterField> fields(nodeFields().begin(), nodeFields().end());
    for (const OwnColumn* column : ownColumnsOf(campaign)) {
        fields.emplace_back(*column);
    }
    return fields;
}

Outcome<RosterField> findRosterField(const Campaign& campaign, const QString& typed) {
    QStringList known;
    for (const RosterField& field : rosterFields(campaign)) {
        if (folded(typed) == folded(field.keyword()) || folded(typed) == folded(field.label()) ||
            (field.builtIn() != nullptr && folded(typed).replace('-', '_') == field.keyword())) {
            return field;
        }
        known << field.keyword();
    }
    return fail(formatted(Text::tr("There is no field “%1”. The fields are: %2."), typed, known.join(", ")));
}

Outcome<OwnColumn> findOwnColumn(const Campaign& campaign, const QString& typed) {
    QStringList known;
    for (const OwnColumn* column : ownColumnsOf(campaign)) {
        if (folded(typed) == folded(toQt(column->name))) {
            return *column;
        }
        known << toQt(column->name);
    }
    return fail(known.isEmpty()
                    ? formatted(Text::tr("There is no column “%1”: the campaign has none of its own."), typed)
                    : formatted(Text::tr("There is no column “%1”. The campaign's own columns are: %2."),
                                typed, known.join(", ")));
}

QString formatReading(const OwnReading& reading) {
    if (const auto* number = std::get_if<OwnNumber>(&reading)) {
        return formatOwnNumber(*number);
    }
    if (const auto* counter = std::get_if<CounterState>(&reading)) {
        return formatted("%1 / %2", formatCount(counter->left), formatCount(counter->full));
    }
    return plainReading(reading).simplified();
}

QString plainReading(const OwnReading& reading) {
    if (const auto* number = std::get_if<OwnNumber>(&reading)) {
        return formatOwnNumber(*number).remove(',').replace(u'−', '-');
    }
    if (const auto* counter = std::get_if<CounterState>(&reading)) {
        return toQt(counter->left);
    }
    const auto* words = std::get_if<std::string>(&reading);
    return words != nullptr ? toQt(*words) : QString();
}

Outcome<std::string> parseChoice(const OwnColumn& column, const QString& typed) {
    QStringList all;
    QStringList begun;
    for (const std::string& choice : column.choices) {
        all << toQt(choice);
        if (folded(all.last()) == folded(typed)) {
            return choice;
        }
        // A figure is whole: 1 is not the beginning of 12.
        if (searchable(all.last()).startsWith(searchable(typed)) && !parsePoints(typed)) {
            begun << all.last();
        }
    }
    if (begun.size() == 1) {
        return begun.front().toStdString();
    }
    return fail(formatted(Text::tr("“%1” is not one of the choices of “%2”, which are: %3."),
                          typed.simplified().left(60), column.name, all.join(", ")));
}

Outcome<std::optional<OwnValue>> parseOwnValue(const OwnColumn& column, const QString& typed,
                                               DecimalMark mark, QStringList& warnings) {
    const auto asValue = [](auto value) { return std::optional<OwnValue>(std::move(value)); };
    if (column.isFigure() ? meansNothing(typed) : typed.trimmed().isEmpty()) {
        return std::nullopt;
    }
    switch (column.kind) {
    case ColumnKind::Number:
        return parseOwnNumber(typed, mark, warnings).map(asValue);
    case ColumnKind::Choice:
        return parseChoice(column, typed).map(asValue);
    case ColumnKind::Counter:
        return parseFullFigure(column, typed, mark);
    case ColumnKind::Text:
        break;
    }
    const std::string words = typed.trimmed().toStdString();
    MUSTER_TRY(checkNotes(words));
    return asValue(words);
}

} // namespace muster
