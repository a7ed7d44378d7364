#pragma once

#include "core/game/game_file.h"
#include "core/store/document.h"

namespace muster {

// Every GameFile that these take or give has paths that can be opened as they are. `campaignPath` is the
// campaign's own file.

std::vector<GameFile> gameFilesOf(const Campaign& campaign, const QString& campaignPath);

/// In place of the one with its id, and of any with its target. A path inside the campaign's folder is kept
/// as relative to that, so that the two can be moved together.
Outcome<Applied> rememberGameFile(Document& document, GameFile file);

/// Reads the file's source, and writes nothing.
Outcome<GameFileUpdate> planGameFile(const Campaign& campaign, const GameFile& file,
                                     Progress* progress = nullptr);

/// What is asked of a file that is remembered. With no row matched it would be a mere copy, and pass for
/// tonight's; on a scale that was not given, every unit would be misrated.
Outcome<> checkFitsCampaign(const GameFileUpdate& update);

struct GameUpdate {
    /// Each with the path of its target.
    std::vector<std::pair<QString, GameFileUpdate>> files;
    /// The units for which no file has a row.
    std::vector<NodeId> missing;

    /// Writes each file whole. A failure says which have been written.
    Outcome<> write() const;
};

/// All the files that the campaign remembers, so that none is written unless all are sound.
Outcome<GameUpdate> planGameUpdate(const Campaign& campaign, const QString& campaignPath,
                                   Progress* progress = nullptr);

} // namespace muster
