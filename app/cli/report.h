#pragma once

#include "core/store/document.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace muster::cli {

/// What a command has to say. Either `lines` or `json` is printed; warnings go to standard error.
struct Report {
    QStringList lines;
    QJsonObject json;
    QStringList warnings;

    /// Adds `changed`, and whose quality the edit changed (Q11).
    void add(const Applied& applied, const Campaign& after);
};

/// Text in aligned columns. A heading that begins with '>' marks a column of figures, set to the right.
class TextTable {
public:
    explicit TextTable(QStringList headings) : rows_{std::move(headings)} {}

    void add(QStringList cells) { rows_.push_back(std::move(cells)); }
    QStringList lines() const;

private:
    std::vector<QStringList> rows_;
};

QJsonValue toJson(Points points);
QJsonValue toJson(Date date);
QJsonValue toJson(const std::string& text);
QJsonValue toJson(std::int64_t number);

template <class Value>
QJsonValue toJson(const std::optional<Value>& value) {
    return value ? toJson(*value) : QJsonValue();
}

} // namespace muster::cli
