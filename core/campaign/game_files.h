#pragma once

#include "core/campaign/record.h"
#include "core/campaign/table.h"

#include <string>
#include <vector>

// What the campaign remembers of a computer game's files. It is all kept in the words that the GM gave, which
// are checked each time that they are used.
namespace muster {

enum class GameFileId : std::int32_t {};

/// A file of the game's that takes the campaign's figures.
struct GameFile {
    GameFileId id{};
    /// A path that is not absolute starts at the campaign's folder.
    std::string source;
    std::string target;
    std::string key; ///< the heading of the units' references
    std::vector<std::string> headings;
    std::vector<std::string> values; ///< what goes under each heading
    // Any of these may be empty.
    std::string side;
    std::string player; ///< likewise, in place of a side
    std::string encoding;
    std::string qualityScale;
    std::string ratingScale;
    std::string styleScale;

    bool operator==(const GameFile&) const = default;

    static constexpr RecordTable table{"game_file"};
    void columns(auto& column) {
        column("id", id);
        column("source", source);
        column("target", target);
        column("key_heading", key);
        column("headings", headings);
        column("fields", values);
        column("side", side);
        column("player", player);
        column("encoding", encoding);
        column("quality_scale", qualityScale);
        column("rating_scale", ratingScale);
        column("style_scale", styleScale);
    }
};

/// The columns of a table of results. Any later table with these headings is read in the same way.
struct AfterBattleFile {
    GameFileId id{};
    std::vector<std::string> headings;
    std::vector<std::string> meanings; ///< empty for a column that is not read
    std::string encoding;

    bool operator==(const AfterBattleFile&) const = default;

    static constexpr RecordTable table{"after_battle_file"};
    void columns(auto& column) {
        column("id", id);
        column("headings", headings);
        column("fields", meanings);
        column("encoding", encoding);
    }
};

/// Stores a file in place of the one that `isSame` picks out, or else as a new one.
template <class File, class IsSame>
void remember(Table<GameFileId, File>& files, File file, IsSame isSame) {
    int free = 1;
    while (files.find(GameFileId{free}) != nullptr) {
        ++free;
    }
    file.id = GameFileId{free};
    files.forEach([&](const File& known) { file.id = isSame(known) ? known.id : file.id; });
    files.edit(file.id) = file;
}

} // namespace muster
