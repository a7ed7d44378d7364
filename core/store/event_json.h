#pragma once

#include "core/rules/event.h"

#include <QString>

// The nested parts of a battle's records, as the JSON text that their columns hold.
namespace muster {

QString writeCondition(const Condition& condition);
std::optional<Condition> readCondition(const QString& json);

QString writeParts(const std::vector<Part>& parts);
std::optional<std::vector<Part>> readParts(const QString& json);

} // namespace muster
