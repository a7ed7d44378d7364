#pragma once

#include "core/store/rows.h"
#include "core/text/date_formats.h"

// What a salvage calls the things that it lists. The campaign supplies the names of units and battles.
namespace muster {

/// Unique in the file.
QString keyOfRow(const TableShape& shape, const Row& row);
/// Says that a thing was not taken from the file.
QString noteOfRecall(const QString& name);

/// What a table holds, in the GM's words.
QString contentsOfTable(const TableShape& shape);
/// "row 12 of the table “node”"
QString nameOfRow(const TableShape& shape, const Row& row);
QString nameOfNode(const Campaign& campaign, NodeId id);

QString nameOfRecord(const Campaign& campaign, const Settings& settings);
QString nameOfRecord(const Campaign& campaign, const Ruleset& rules);
QString nameOfRecord(const Campaign& campaign, const Node& node);
QString nameOfRecord(const Campaign& campaign, const LogEntry& entry);
QString nameOfRecord(const Campaign& campaign, const Score& score);
QString nameOfRecord(const Campaign& campaign, const StrengthChange& change);
QString nameOfRecord(const Campaign& campaign, const JournalEntry& entry);

/// For any kind that has no words of its own above.
template <class Record>
QString nameOfRecord(const Campaign& campaign, const Record& record) {
    if constexpr (isLedgerEntry<Record>) {
        return formatted(Text::tr("the %1 of %2 on %3"), QString(Record::table.name).replace('_', ' '),
                         nameOfNode(campaign, record.node),
                         formatDate(std::max(record.date, campaign.settings.start)));
    } else if constexpr (isDatedEntry<Record>) {
        const Officer* officer = campaign.records<Officer>().find(record.officer);
        return formatted(std::is_same_v<Record, OfficerRoll> ? Text::tr("the dice of %1 on %2")
                         : std::is_same_v<Record, Relief>    ? Text::tr("the relief of %1 on %2")
                                                             : Text::tr("the fate of %1 on %2"),
                         officer != nullptr ? toQt(officer->name) : Text::tr("a lost officer"),
                         formatDate(record.date));
    } else {
        return nameOfRow(Rows<Record>::shape(), Rows<Record>::write(record));
    }
}

} // namespace muster
