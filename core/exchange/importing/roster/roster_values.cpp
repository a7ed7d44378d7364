#include "core/exchange/importing/roster/roster_values.h"

#include "core/exchange/importing/roster/own_values.h"
#include "core/exchange/importing/roster/troop_types.h"
#include "core/exchange/importing/table_dates.h"
#include "core/parsing/names.h"

namespace muster {
namespace {

class ValueReader {
public:
    ValueReader(TableReader& table, const RosterTree& tree) : table_(table), types_(table), own_(table) {
        // Every type is offered at once, even if there are so many bad rows that the reading stops early.
        for (const TreeEntry& entry : tree.entries) {
            const bool isUnitsRow = entry.kind == NodeKind::Unit && entry.row != nullptr;
            if (const QString type = isUnitsRow ? table.text(*entry.row, fieldFor(&Node::type)) : QString();
                !type.isEmpty()) {
                types_.meet(type);
            }
        }
    }

    void read(const TreeEntry& entry, RosterValues& values) {
        const SheetRow bare{entry.line};
        const SheetRow& row = entry.row != nullptr ? *entry.row : bare;
        values.node.kind = entry.kind;
        QStringList unread;
        for (const NodeField& field : nodeFields()) {
            const Field column = fieldFor(field.member);
            const QString own = table_.cell(row, column);
            const QString text =
                !own.isEmpty() ? own
                : field.member == NodeField::Member(&Node::commander) && !entry.commander.isEmpty()
                    ? entry.commander
                : entry.kind == NodeKind::Unit ? table_.text(row, column)
                                               : QString();
            if (text.isEmpty()) {
                continue;
            }
            if (!field.appliesTo(entry.kind)) {
                unread << field.label();
            } else if (parse(row, field, text, values.node)) {
                const bool fillsBlank =
                    own.isEmpty() && entry.kind == NodeKind::Unit && table_.columnOf(column);
                (fillsBlank ? values.givenIfNew : values.given).push_back(&field);
            }
        }
        unread << own_.read(row, values);
        if (!unread.isEmpty()) {
            table_.accountOf(row).addNote(
                formatted(Text::tr("%1 not read, as it has none of its own"), listed(unread)));
        }
    }

    /// They are read last and together, since one order of day and month must fit them all.
    void readDatesMet() {
        const auto moments = readDates(table_, dateCells_, false);
        for (std::size_t i = 0; i < moments.size(); ++i) {
            *dates_[i] = moments[i] ? std::optional(moments[i]->date) : std::nullopt;
        }
    }

private:
    bool parse(const SheetRow& row, const NodeField& field, const QString& text, Node& node) {
        const Field source = fieldFor(field.member);
        const auto column = table_.columnOf(source);
        const auto take = [&](const auto& parsed, auto& target, Remedy remedy) {
            if (parsed) {
                target = *parsed;
            } else {
                table_.complain({row.line, column, parsed.error().message, remedy});
            }
            return parsed.has_value();
        };
        const Campaign& campaign = table_.plan().after;
        if (const auto* date = std::get_if<std::optional<Date> Node::*>(&field.member)) {
            dateCells_.push_back({row.line, column, text});
            dates_.push_back(&(node.**date));
            return true;
        }
        if (const auto* points = std::get_if<std::optional<Points> Node::*>(&field.member)) {
            return (node.**points = table_.points(row, source)).has_value();
        }
        if (const auto* quality = std::get_if<Quality Node::*>(&field.member)) {
            const auto scale = table_.options().scales.quality;
            const auto asQuality = [](int level) { return Quality{level}; };
            const auto figure = parsePoints(text);
            return take(scale && figure
                            ? scale->levelOf(figure->points, campaign.rules.topQuality().level).map(asQuality)
                            : parseQuality(campaign.rules, text),
                        node.**quality, figure ? Remedy::Scale : Remedy::None);
        }
        if (field.words == NodeField::Words::TroopType) {
            return take(types_.read(text), node.*std::get<std::string Node::*>(field.member),
                        Remedy::TroopType);
        }
        QStringList rounded; // only of points
        const FieldContext context{
            campaign.rules, {}, isAmount(source) ? table_.decimalMark(source) : DecimalMark::Unknown};
        const Outcome<> parsed = field.parse(node, text, context, rounded);
        if (!parsed) {
            table_.complain({row.line, column, parsed.error().message});
        }
        return parsed.has_value();
    }

    TableReader& table_;
    TroopTypeReader types_;
    OwnValueReader own_;
    std::vector<DateCell> dateCells_;
    std::vector<std::optional<Date>*> dates_;
};

} // namespace

std::vector<RosterValues> readRosterValues(TableReader& table, const RosterTree& tree) {
    std::vector<RosterValues> values(tree.entries.size());
    ValueReader reader(table, tree);
    table.beginPass();
    for (std::size_t i = 0; i < values.size() && table.carryOn(i, values.size()); ++i) {
        reader.read(tree.entries[i], values[i]);
    }
    reader.readDatesMet();
    return values;
}

} // namespace muster
