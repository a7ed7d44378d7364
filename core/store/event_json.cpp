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

std::vector<int> diceFrom(const QJsonValue& array) {
    std::vector<int> dice;
    for (const auto die : array.toArray()) {
        dice.push_back(die.toInt());
    }
    return dice;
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
    unlessBlank("has_shot", condition.hasShot, false);
    unlessBlank("reserve", condition.reserve, false);
    unlessBlank("comes_in_move", condition.comesInMove, 0);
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
                     .hasShot = json["has_shot"].toBool(),
                     .reserve = json["reserve"].toBool(),
                     .comesInMove = json["comes_in_move"].toInt(),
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
              .dice = diceFrom(json["dice"]),
              .byHand = json["by_hand"].toBool()};
    for (const QJsonValue modifier : json["modifiers"].toArray()) {
        roll.modifiers.push_back({modifier["name"].toString().toStdString(), modifier["value"].toInt()});
    }
    return roll;
}

template <class Value, class Convert = std::identity>
void putIfGiven(QJsonObject& json, const char* key, const std::optional<Value>& value, Convert convert = {}) {
    if (value) {
        json[key] = convert(*value);
    }
}

std::optional<int> figureFrom(const QJsonValue& value) {
    return value.isDouble() ? std::optional(value.toInt()) : std::nullopt;
}

std::optional<bool> flagFrom(const QJsonValue& value) {
    return value.isBool() ? std::optional(value.toBool()) : std::nullopt;
}

QJsonObject ordersToJson(const Orders& orders) {
    QJsonObject json{{"situations", arrayOf(orders.situations, QString::fromStdString)},
                     {"casualties", static_cast<qint64>(orders.casualties)},
                     {"modifier", orders.modifier},
                     {"drawn", arrayOf(orders.drawn, std::identity())}};
    putIfGiven(json, "die", orders.die);
    putIfGiven(json, "square_die", orders.squareDie);
    putIfGiven(json, "drawn_for_square", orders.drawnForSquare);
    if (!orders.kinds.empty()) {
        QJsonObject kinds;
        for (const auto& [kind, men] : orders.kinds) {
            kinds[QString::fromStdString(kind)] = static_cast<qint64>(men);
        }
        json["kinds"] = kinds;
    }
    return json;
}

LossesByKind kindsFromJson(const QJsonObject& json) {
    LossesByKind kinds;
    for (auto kind = json.begin(); kind != json.end(); ++kind) {
        kinds[kind.key().toStdString()] = std::clamp<Men>(kind->toInteger(), 0, maxMen);
    }
    return kinds;
}

Orders ordersFromJson(NodeId unit, const QJsonObject& json) {
    return {.unit = unit,
            .situations = keysFrom(json["situations"]),
            .die = figureFrom(json["die"]),
            .squareDie = figureFrom(json["square_die"]),
            .casualties = json["casualties"].toInteger(),
            .modifier = json["modifier"].toInt(),
            .drawn = diceFrom(json["drawn"]),
            .drawnForSquare = figureFrom(json["drawn_for_square"]),
            .kinds = kindsFromJson(json["kinds"].toObject())};
}

QJsonObject rulingToJson(const Ruling& ruling) {
    QJsonObject json;
    putIfGiven(json, "state", ruling.state, [](UnitState state) { return keyword(state); });
    putIfGiven(json, "ue", ruling.efficiency, [](Efficiency efficiency) { return efficiency.value; });
    putIfGiven(json, "elite_companies", ruling.eliteCompanies);
    putIfGiven(json, "casualties", ruling.casualties, [](Men men) { return static_cast<qint64>(men); });
    putIfGiven(json, "revealed", ruling.revealed);
    putIfGiven(json, "reserve", ruling.reserve);
    putIfGiven(json, "comes_in_move", ruling.reserve, [&](bool) { return ruling.comesInMove; });
    return json;
}

Ruling rulingFromJson(const QJsonObject& json) {
    const auto efficiency = figureFrom(json["ue"]);
    return {.state = fromKeyword<UnitState>(json["state"].toString()),
            .efficiency = efficiency ? std::optional(Efficiency{*efficiency}) : std::nullopt,
            .eliteCompanies = flagFrom(json["elite_companies"]),
            .casualties = figureFrom(json["casualties"]),
            .revealed = flagFrom(json["revealed"]),
            .reserve = flagFrom(json["reserve"]),
            .comesInMove = json["comes_in_move"].toInt()};
}

QJsonObject fallToJson(const Fall& fall) {
    return {{"officer", static_cast<int>(fall.officer)},
            {"name", toQt(fall.name)},
            {"fate", toQt(fall.fate)},
            {"posts", arrayOf(fall.posts, [](NodeId id) { return static_cast<int>(id); })}};
}

Fall fallFromJson(const QJsonObject& json) {
    Fall fall{OfficerId{json["officer"].toInt()}, json["name"].toString().toStdString(),
              json["fate"].toString().toStdString()};
    for (const auto post : json["posts"].toArray()) {
        fall.posts.push_back(NodeId{post.toInt()});
    }
    return fall;
}

QJsonObject outlayToJson(const Outlay& outlay) {
    QJsonObject json{{"name", toQt(outlay.name)},
                     {"date", outlay.date.dayNumber()},
                     {"amount", static_cast<qint64>(outlay.amount)}};
    putIfGiven(json, "counter", outlay.counter, [](ColumnId id) { return static_cast<int>(id); });
    return json;
}

Outlay outlayFromJson(const QJsonObject& json) {
    const auto counter = figureFrom(json["counter"]);
    return {.counter = counter ? std::optional(ColumnId{*counter}) : std::nullopt,
            .name = json["name"].toString().toStdString(),
            .date = Date::fromDayNumber(json["date"].toInt()),
            .amount = json["amount"].toInt()};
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
        putIfGiven(json, "roll", part.roll, rollToJson);
        putIfGiven(json, "orders", part.orders, ordersToJson);
        putIfGiven(json, "ruling", part.ruling, rulingToJson);
        putIfGiven(json, "outlay", part.outlay, outlayToJson);
        putIfGiven(json, "fall", part.fall, fallToJson);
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
        Part& read =
            parts.emplace_back(Part{NodeId{part["node"].toInt()}, *party, roll, *verdict, *before, *after});
        if (part["orders"].isObject()) {
            read.orders = ordersFromJson(read.unit, part["orders"].toObject());
        }
        if (part["ruling"].isObject()) {
            read.ruling = rulingFromJson(part["ruling"].toObject());
        }
        if (part["outlay"].isObject()) {
            read.outlay = outlayFromJson(part["outlay"].toObject());
        }
        if (part["fall"].isObject()) {
            read.fall = fallFromJson(part["fall"].toObject());
        }
    }
    return document.isArray() ? std::optional(std::move(parts)) : std::nullopt;
}

} // namespace muster
