#pragma once

#include "core/fields/node_fields.h"
#include "core/store/cells.h"
#include "core/store/formats.h"
#include "core/store/table_shape.h"

namespace muster {

/// How a kind of record is written as a row. The tables and the undo history both hold these rows.
template <class Record>
class Rows {
public:
    static const TableShape& shape() { return layout().shape; }

    static Row write(Record record) {
        Row row(shape().columns.size());
        auto place = layout().places.begin();
        forEachColumn(record,
                      [&](const char* /*name*/, const auto& field) { row[*place++] = toCell(field); });
        return row;
    }

    /// Empty if the row holds something that no record could.
    static std::optional<Record> read(const Row& row) {
        Record record;
        bool sound = row.size() == shape().columns.size();
        auto place = layout().places.begin();
        forEachColumn(record, [&](const char* /*name*/, auto& field) {
            sound = sound && fromCell(row[*place++], field);
        });
        return sound ? std::optional(std::move(record)) : std::nullopt;
    }

private:
    struct Layout {
        TableShape shape;
        /// Where each column stands in a row, in the order that the record names them.
        std::vector<qsizetype> places;
    };

    static constexpr RecordTable table() {
        if constexpr (std::is_same_v<Record, Ruleset>) {
            return {"ruleset"};
        } else {
            return Record::table;
        }
    }

    static void forEachColumn(Record& record, auto column) {
        if constexpr (std::is_same_v<Record, Ruleset>) {
            int onlyRow = 1;
            column("id", onlyRow);
            column("toml", record);
        } else {
            record.columns(column);
        }
        if constexpr (std::is_same_v<Record, Node>) {
            for (const NodeField& field : nodeFields()) {
                const char* name = field.storedAs != nullptr ? field.storedAs : field.keyword;
                std::visit([&](auto member) { column(name, record.*member); }, field.member);
            }
        }
    }

    static const Layout& layout() {
        static const Layout found = [] {
            QStringList names;
            Record blank;
            forEachColumn(blank, [&](const char* name, const auto& /*field*/) { names << name; });
            Layout made{TableShape::of(table().name, names, table().keyColumns, fileFormat)};
            for (const QString& name : names) {
                made.places.push_back(made.shape.columns.indexOf(name));
            }
            return made;
        }();
        return found;
    }
};

/// A table's records, in the order of their keys. A row that holds none goes to `unreadable`.
template <class Record>
Outcome<> readRecords(Database& database, std::vector<Record>& records,
                      const std::function<void(const Row&)>& unreadable) {
    return database.forEachRow(Rows<Record>::shape().selectionInOrder(), {}, [&](const Row& row) {
        if (auto record = Rows<Record>::read(row)) {
            records.push_back(std::move(*record));
        } else {
            unreadable(row);
        }
    });
}

} // namespace muster
