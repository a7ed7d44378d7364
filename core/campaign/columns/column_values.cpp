#include "core/campaign/columns/column_values.h"

#include "core/campaign/checks.h"
#include "core/campaign/columns/column_entries.h"
#include "core/campaign/scores/standings.h"
#include "core/rules/refusal.h"

namespace muster {
namespace {

void addReading(OwnReading& total, const OwnReading& part) {
    if (std::holds_alternative<std::monostate>(total)) {
        total = part;
    } else if (const auto* number = std::get_if<OwnNumber>(&part)) {
        std::get<OwnNumber>(total).scaled += number->scaled;
    } else if (const auto* counter = std::get_if<CounterState>(&part)) {
        std::get<CounterState>(total).left += counter->left;
        std::get<CounterState>(total).full += counter->full;
    }
}

bool suits(const OwnColumn& column, const OwnValue& value) {
    if (const auto* number = std::get_if<OwnNumber>(&value)) {
        return column.isCounter() ? number->scaled >= 0 && number->scaled % OwnNumber::scale == 0
                                  : column.kind == ColumnKind::Number;
    }
    return column.kind == ColumnKind::Text ||
           std::ranges::count(column.choices, std::get<std::string>(value)) > 0;
}

Status checkColumnEntry(const Campaign& campaign, const Node& node, const ColumnEntry& entry) {
    const OwnColumn* column = campaign.records<OwnColumn>().find(entry.column);
    if (column == nullptr) {
        return refuse(Cause::UnknownColumn);
    }
    if (!takesEntry(*column, node.kind) || (entry.value && !suits(*column, *entry.value)) ||
        (entry.adds && column->kind != ColumnKind::Number)) {
        return refuse(Cause::UnsuitableValue, node.name, column->name);
    }
    const OwnValue value = entry.value.value_or(OwnNumber());
    if (const auto* words = std::get_if<std::string>(&value)) {
        return checkNotes(*words);
    }
    const OwnNumber number = std::get<OwnNumber>(value);
    return number < OwnNumber::whole(-OwnNumber::mostWhole) || number > OwnNumber::whole(OwnNumber::mostWhole)
               ? refuse(Cause::OwnNumberOutOfRange, node.name, column->name, OwnNumber::mostWhole)
               : Status();
}

} // namespace

std::vector<const OwnColumn*> ownColumnsOf(const Campaign& campaign) {
    std::vector<const OwnColumn*> columns;
    campaign.records<OwnColumn>().forEach([&](const OwnColumn& column) { columns.push_back(&column); });
    return columns;
}

bool takesEntry(const OwnColumn& column, NodeKind kind) {
    return !column.addsUp() || kind == NodeKind::Unit ||
           (kind == NodeKind::Detachment && !column.isCounter());
}

OwnReading asReading(const std::optional<OwnValue>& value) {
    return value ? std::visit([](const auto& held) { return OwnReading(held); }, *value) : OwnReading();
}

OwnReading readingOf(const Campaign& campaign, NodeId node, const OwnColumn& column,
                     std::optional<Date> asOf) {
    const Node& line = campaign.roster.at(node);
    if (column.isCounter() && line.isTroops()) {
        const auto counter = counterOf(campaign, node, column, asOf);
        return counter ? OwnReading(*counter) : OwnReading();
    }
    if (const auto entered = entryOn(campaign, node, column, asOf.value_or(campaign.presentDay()))) {
        return asReading(entered);
    }
    OwnReading total;
    for (const NodeId child : column.addsUp() ? campaign.roster.children(node) : std::span<const NodeId>()) {
        if (!campaign.roster.at(child).isTroops() ||
            presenceOn(campaign, child, asOf.value_or(campaign.presentDay())) == Presence::Present) {
            addReading(total, readingOf(campaign, child, column, asOf));
        }
    }
    return total;
}

OwnReading totalOf(const Campaign& campaign, const std::vector<NodeId>& nodes, const OwnColumn& column) {
    OwnReading total;
    for (const NodeId id : nodes) {
        addReading(total, readingOf(campaign, id, column));
    }
    return total;
}

Status checkOwnColumn(const OwnColumn& column) {
    MUSTER_TRY(checkName(column.name));
    for (const std::string& choice : column.choices) {
        MUSTER_TRY(checkName(choice));
    }
    if (column.choices.empty() == (column.kind == ColumnKind::Choice)) {
        return refuse(Cause::ChoicesMisplaced, column.name);
    }
    if (!column.hasTotal && column.kind != ColumnKind::Number) {
        return refuse(Cause::NotANumberColumn, column.name);
    }
    if (!column.isCounter() && (column.full || !column.refills.empty())) {
        return refuse(Cause::NotACounter, column.name);
    }
    if (column.full && (*column.full < 0 || *column.full > OwnNumber::mostWhole)) {
        return refuse(Cause::FullOutOfRange, column.name, *column.full, OwnNumber::mostWhole);
    }
    return {};
}

Status checkOwnValues(const Campaign& campaign, const Node& node) {
    for (const auto& [id, value] : node.own) {
        MUSTER_TRY(checkColumnEntry(campaign, node, {id, value}));
    }
    for (const FieldChange& change : campaign.records<FieldChange>().of(node.id)) {
        if (const auto* entry = change.as<ColumnEntry>()) {
            MUSTER_TRY(checkColumnEntry(campaign, node, *entry));
            if (const OwnColumn& column = *campaign.records<OwnColumn>().find(entry->column);
                column.isCounter()) {
                return refuse(Cause::UnsuitableValue, node.name, column.name);
            }
        }
    }
    return {};
}

} // namespace muster
