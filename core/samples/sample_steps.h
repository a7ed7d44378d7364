#pragma once

#include "core/campaign/campaign.h"
#include "core/text/failure.h"

#include <QStringList>

namespace muster {

/// Makes one entry of a sample's history, on the first open day, by the edit that a GM would use. Its words
/// are one of these:
///
///     file KIND NAME          imports a table of resources/samples; KIND is roster, scores or officers
///     table KIND CSV          imports that text
///     results ACTION CSV      records an action's results
///     verdict ACTION SIDE     SIDE may be draw
///     column JSON             adds a column of the GM's own
///     colour SIDE COLOUR
///     spend UNIT COUNTER N
///     transfer UNIT FORMATION
///     player NAME COMMAND...
///     journal READERS TEXT    READERS is gm, everyone or a side
///     rate                    rates every commander who is a mere name
///     dice OFFICER DICE
///     fall OFFICER FATE
///     return OFFICER
///     command POST NAME       appoints an officer, who is rated if he is new
///     promote POST POST       moves the commander of the first to the second
///     battle NAME [UNIT]...   starts one, by default with every unit
///     stands NODE MEN         sets the men to a stand of each unit under it
///     reserve NODE MOVE
///     move LINE...            rolls each line, and ends the move
///     victory SIDE            ends the battle with its proposed scores, and publishes it
Outcome<> playSampleStep(Campaign& campaign, const QStringList& words);

} // namespace muster
