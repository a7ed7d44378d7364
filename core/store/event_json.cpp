#include "core/store/event_json.h"

#include "core/text/keywords.h"
#include "core/text/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace muster {
namespace {

template <class Json>
QString compactJson(const Json& json) {
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

template <class Item, class Convert>
QJsonArray arrayOf(const std::vector<Item>& items, Convert convert) {
    QJsonArray array;
    for (const Item& item : items) {
        array.append(convert(item));
    }
    return array;
}

std::vector<std::string> keysFrom(const QJsonValue& array) {
    std::vector<std::string> keys;
    for (const auto key : array.toArray()) {
        keys.push_back(key.toString().toStdString());
    }
    return keys;
}

/// Fields that are zero, false or empty are left out: a line-up holds one of these for each unit.
QJsonObject conditionToJson(const Condition& condition) {
    QJsonObject json{{"state", keyword(condition.state)}, {"ue", condition.efficiency.value}};
    const auto unlessBlank = [&](const char* key, const QJsonValue& value, const QJsonValue& blank) {
        if (value != blank) {
            json[key] = value;
        }
    };
    if (condition.strength) {
        json["strength"] = static_cast<qint64>(*condition.strength);
    }
    unlessBlank("casualties", static_cast<qint64>(condition.casualties), 0);
    unlessBlank("elite_companies", condition.eliteCompanies, false);
    unlessBlank("revealed", condition.revealed, false);
    unlessBlank("moves_retreating", condition.movesRetreating, 0);
    unlessBlank("last_rally_move", condition.lastRallyMove, 0);
    unlessBlank("lasting_move", condition.lastingMove, 0);
    unlessBlank("lasting_met", arrayOf(condition.lastingMet, QString::fromStdString), QJsonArray());
    unlessBlank("held", arrayOf(condition.held, QString::fromStdString), QJsonArray());
    return json;
}

std::optional<Condition> conditionFromJson(const QJsonObject& json) {
    const auto state = fromKeyword<UnitState>(json["state"].toString());
    if (!state || !json["ue"].isDouble()) {
        return std::nullopt;
    }
    return Condition{.state = *state,
                     .efficiency = {json["ue"].toInt()},
                     .strength = json.contains("strength") ? std::optional<Men>(json["strength"].toInteger())
                                                           : std::nullopt,
                     .casualties = json["casualties"].toInteger(),
                     .eliteCompanies = json["elite_companies"].toBool(),
                     .revealed = json["revealed"].toBool(),
                     .movesRetreating = json["moves_retreating"].toInt(),
                     .lastRallyMove = json["last_rally_move"].toInt(),
                     .lastingMove = json["lasting_move"].toInt(),
                     .lastingMet = keysFrom(json["lasting_met"]),
                     .held = keysFrom(json["held"])};
}

QJsonObject rollToJson(const Roll& roll) {
    const auto modifierToJson = [](const Modifier& modifier) {
        return QJsonObject{{"name", toQt(modifier.name)}, {"value", modifier.value}};
    };
    return {{"ue", roll.current.value},
            {"modifiers", arrayOf(roll.modifiers, modifierToJson)},
            {"effective_ue", roll.effective.value},
            {"dice", arrayOf(roll.dice, std::identity())},
            {"by_hand", roll.byHand}};
}

Roll rollFromJson(const QJsonObject& json) {
    Roll roll{.current = {json["ue"].toInt()},
              .effective = {json["effective_ue"].toInt()},
              .byHand = json["by_hand"].toBool()};
    for (const QJsonValue modifier : json["modifiers"].toArray()) {
        roll.modifiers.push_back({modifier["name"].toString().toStdString(), modifier["value"].toInt()});
    }
    for (const auto die : json["dice"].toArray()) {
        roll.dice.push_back(die.toInt());
    }
    return roll;
}

} // namespace

QString writeCondition(const Condition& condition) {
    return compactJson(conditionToJson(condition));
}

std::optional<Condition> readCondition(const QString& json) {
    return conditionFromJson(QJsonDocument::fromJson(json.toUtf8()).object());
}

QString writeParts(const std::vector<Part>& parts) {
    return compactJson(arrayOf(parts, [](const Part& part) {
        QJsonObject json{{"node", static_cast<int>(part.unit)},
                         {"party", keyword(part.party)},
                         {"verdict", keyword(part.verdict)},
                         {"before", conditionToJson(part.before)},
                         {"after", conditionToJson(part.after)}};
        if (part.roll) {
            json["roll"] = rollToJson(*part.roll);
        }
        return json;
    }));
}

std::optional<std::vector<Part>> readParts(const QString& json) {
    const QJsonDocument document = QJsonDocument::fromJson(json.toUtf8());
    std::vector<Part> parts;
    for (const QJsonValue part : document.array()) {
        const auto party = fromKeyword<Party>(part["party"].toString());
        const auto verdict = fromKeyword<Verdict>(part["verdict"].toString());
        const auto before = conditionFromJson(part["before"].toObject());
        const auto after = conditionFromJson(part["after"].toObject());
        if (!party || !verdict || !before || !after) {
            return std::nullopt;
        }
        const auto roll =
            part["roll"].isObject() ? std::optional(rollFromJson(part["roll"].toObject())) : std::nullopt;
        parts.push_back({NodeId{part["node"].toInt()}, *party, roll, *verdict, *before, *after});
    }
    return document.isArray() ? std::optional(std::move(parts)) : std::nullopt;
}

} // namespace muster
