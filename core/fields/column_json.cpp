#include "core/fields/column_json.h"

#include "core/fields/roster_fields.h"
#include "core/text/date_formats.h"
#include "core/text/keywords.h"

#include <QJsonArray>

namespace muster {
namespace {

struct ReadingInJson {
    QJsonValue operator()(std::monostate /*nothing*/) const { return {}; }
    QJsonValue operator()(const std::string& words) const { return toQt(words); }
    QJsonValue operator()(OwnNumber number) const { return number.approximate(); }
    QJsonValue operator()(CounterState counter) const { return static_cast<qint64>(counter.left); }
};

} // namespace

QJsonObject columnJson(const OwnColumn& column) {
    QJsonObject json{{"name", toQt(column.name)},
                     {"kind", keyword(column.kind)},
                     {"gm_only", column.gmOnly},
                     {"prints", column.prints}};
    if (column.kind == ColumnKind::Choice) {
        json["choices"] = QJsonArray::fromStringList(RosterField(column).choices({}));
    }
    if (column.isCounter()) {
        QJsonArray arms;
        for (const Arm arm : column.refills) {
            arms << keyword(arm);
        }
        json["full"] = column.full ? QJsonValue(static_cast<qint64>(*column.full)) : QJsonValue();
        json["refill"] = arms;
    }
    if (!column.hasTotal) {
        json["no_total"] = true;
    }
    if (column.refillsFrom) {
        json["refill_from"] = isoDate(*column.refillsFrom);
    }
    return json;
}

Outcome<OwnColumn> columnFromJson(const QJsonObject& json) {
    OwnColumn column{.name = json["name"].toString().toStdString(),
                     .kind = fromKeyword<ColumnKind>(json["kind"].toString()).value_or(ColumnKind::Text),
                     .gmOnly = json["gm_only"].toBool(),
                     .prints = json["prints"].toBool(),
                     .hasTotal = !json["no_total"].toBool()};
    for (const auto choice : json["choices"].toArray()) {
        column.choices.push_back(choice.toString().toStdString());
    }
    for (const auto arm : json["refill"].toArray()) {
        column.refills.insert(fromKeyword<Arm>(arm.toString()).value_or(Arm::Infantry));
    }
    if (json["full"].isDouble()) {
        column.full = json["full"].toInteger();
    }
    if (const auto from = parseDate(json["refill_from"].toString())) {
        column.refillsFrom = *from;
    }
    // Whatever was misread above is written back differently.
    if (columnJson(column) != json) {
        return fail(formatted(Text::tr("The definition of “%1” is not as Muster writes one."), column.name));
    }
    return column;
}

QJsonObject readingsJson(const Campaign& campaign, NodeId node, std::optional<Date> asOf) {
    QJsonObject json;
    for (const OwnColumn* column : ownColumnsOf(campaign)) {
        json[toQt(column->name)] = std::visit(ReadingInJson(), readingOf(campaign, node, *column, asOf));
    }
    return json;
}

} // namespace muster
