#pragma once

#include "core/store/salvage/rescue.h"
#include "core/store/salvage/salvage.h"

namespace muster {

/// What a backup or the undo history has in place of the file's rows, by keyOfRow.
using Spares = std::map<QString, Row>;

/// The most of the rescued rows that make a sound campaign. One that is unsound gives way to the spare with
/// its key, or else has its bad cells replaced, or else is dropped. `name` is for a campaign that has none.
Campaign soundCampaignOf(Rescued rescued, const Spares& spares, const QString& name, SalvageNotes& notes);

} // namespace muster
