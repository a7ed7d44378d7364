#pragma once

#include "core/parsing/unit_search.h"

#include <functional>

class QPoint;
class QWidget;

namespace muster {

/// Offers the troops under `top`, or only the namable ones, in one list under their sides. Gives the chosen
/// one's number.
void popUpUnits(QWidget* parent, const QPoint& place, const Roster& roster,
                const std::optional<NamableTroops>& namable, NodeId top,
                const std::function<void(const QString& number)>& take);

} // namespace muster
