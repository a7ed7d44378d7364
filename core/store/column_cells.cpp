#include "core/store/cells.h"
#include "core/text/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

// The cells that hold a list, each stored as JSON.
namespace muster {
namespace {

QVariant jsonCell(const QJsonDocument& json) {
    return toCell(json.toJson(QJsonDocument::Compact).toStdString());
}

QJsonDocument jsonIn(const QVariant& cell) {
    return QJsonDocument::fromJson(cell.toString().toUtf8());
}

template <class Id>
QVariant cellOfIds(const std::set<Id>& ids) {
    QJsonArray array;
    for (const Id id : ids) {
        array << static_cast<int>(id);
    }
    return jsonCell(QJsonDocument(array));
}

template <class Id>
bool idsFromCell(const QVariant& cell, std::set<Id>& ids) {
    const QJsonDocument json = jsonIn(cell);
    for (const auto id : json.array()) {
        ids.insert(Id{id.toInt()});
    }
    return json.isArray();
}

} // namespace

QVariant toCell(const std::vector<std::string>& words) {
    QJsonArray array;
    for (const std::string& word : words) {
        array << toQt(word);
    }
    return jsonCell(QJsonDocument(array));
}

QVariant toCell(const std::set<Arm>& arms) {
    std::vector<std::string> words;
    std::ranges::transform(arms, std::back_inserter(words),
                           [](Arm arm) { return keyword(arm).toStdString(); });
    return toCell(words);
}

QVariant toCell(const std::set<ColumnId>& columns) {
    return cellOfIds(columns);
}

QVariant toCell(const std::set<NodeId>& nodes) {
    return cellOfIds(nodes);
}

QVariant toCell(const OwnValues& values) {
    QJsonObject object;
    for (const auto& [column, value] : values) {
        const auto* number = std::get_if<OwnNumber>(&value);
        object[toQt(static_cast<std::int32_t>(column))] =
            number != nullptr ? QJsonValue(number->approximate()) : toQt(std::get<std::string>(value));
    }
    return jsonCell(QJsonDocument(object));
}

bool fromCell(const QVariant& cell, std::vector<std::string>& words) {
    const QJsonDocument json = jsonIn(cell);
    for (const auto word : json.array()) {
        words.push_back(word.toString().toStdString());
    }
    return json.isArray();
}

bool fromCell(const QVariant& cell, std::set<Arm>& arms) {
    std::vector<std::string> words;
    return fromCell(cell, words) && std::ranges::all_of(words, [&](const std::string& word) {
               Arm arm{};
               return fromCell(toQt(word), arm) && arms.insert(arm).second;
           });
}

bool fromCell(const QVariant& cell, std::set<ColumnId>& columns) {
    return idsFromCell(cell, columns);
}

bool fromCell(const QVariant& cell, std::set<NodeId>& nodes) {
    return idsFromCell(cell, nodes);
}

bool fromCell(const QVariant& cell, OwnValues& values) {
    const QJsonDocument json = jsonIn(cell);
    const QJsonObject object = json.object();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const ColumnId column{entry.key().toInt()};
        if (entry->isString()) {
            values[column] = entry->toString().toStdString();
        } else if (entry->isDouble() && std::abs(entry->toDouble()) <= OwnNumber::mostWhole) {
            values[column] = OwnNumber{std::llround(entry->toDouble() * OwnNumber::scale)};
        } else {
            return false;
        }
    }
    return json.isObject();
}

} // namespace muster
