#include "core/game/game_update.h"

#include "core/exchange/reading/source.h"
#include "core/files/files.h"
#include "core/parsing/names.h"

#include <QDir>

namespace muster {

namespace {

/// A remembered path may since have been given to some other file, or have come with another GM's campaign.
Outcome<> checkMayReplace(const GameFile& file) {
    const QString target = toQt(file.target);
    if (file.target == file.source || !QFileInfo::exists(target)) {
        return {};
    }
    MUSTER_LET(bytes, readSourceBytes(target));
    const QStringList headings = gameFileHeadings(bytes, toQt(file.encoding)).value_or(QStringList());
    if (std::ranges::count(headings, folded(toQt(file.key)), folded) == 0) {
        return failureAt(
            target,
            formatted(Text::tr("It has no column “%1”, so it is not the game's file, and is not replaced."),
                      file.key));
    }
    return {};
}

} // namespace

std::vector<GameFile> gameFilesOf(const Campaign& campaign, const QString& campaignPath) {
    const QDir folder = QFileInfo(campaignPath).absoluteDir();
    std::vector<GameFile> files;
    campaign.records<GameFile>().forEach([&](GameFile file) {
        for (std::string* path : {&file.source, &file.target}) {
            *path = folder.absoluteFilePath(toQt(*path)).toStdString();
        }
        files.push_back(std::move(file));
    });
    return files;
}

Outcome<Applied> rememberGameFile(Document& document, GameFile file) {
    const QDir folder = QFileInfo(document.path()).absoluteDir();
    for (std::string* path : {&file.source, &file.target}) {
        const QString whole = QFileInfo(toQt(*path)).absoluteFilePath();
        const QString inside = folder.relativeFilePath(whole);
        *path = (inside.startsWith("../") ? whole : inside).toStdString();
    }
    return document.apply(Text::tr("remembering a game file"), [&](Campaign& campaign) -> Outcome<> {
        const auto isSame = [&](const GameFile& known) { return known.target == file.target; };
        if (const GameFile* old = campaign.records<GameFile>().find(file.id);
            old != nullptr && !isSame(*old)) {
            campaign.records<GameFile>().erase(file.id);
        }
        remember(campaign.records<GameFile>(), file, isSame);
        return {};
    });
}

Outcome<GameFileUpdate> planGameFile(const Campaign& campaign, const GameFile& file, Progress* progress) {
    const QString source = QDir::toNativeSeparators(toQt(file.source));
    Audience audience = Audience::gameMaster();
    if (!file.player.empty()) {
        MUSTER_LET(player, at(source, findPlayer(campaign, toQt(file.player))));
        audience = Audience::ofPlayer(player);
    } else if (!file.side.empty()) {
        MUSTER_LET(side, at(source, findSide(campaign.roster, toQt(file.side))));
        audience = Audience::ofSide(side);
    }
    const View view(campaign, audience);
    MUSTER_LET(scales,
               parseGameScales(toQt(file.qualityScale), toQt(file.ratingScale), toQt(file.styleScale)));
    GameFileMapping mapping{.key = toQt(file.key), .scales = scales, .encoding = toQt(file.encoding)};
    const QStringList values = toQtList(file.values);
    for (const std::string& heading : file.headings) {
        MUSTER_LET(value,
                   at(source, parseGameValue(view.campaign(), values.value(std::ssize(mapping.columns)))));
        mapping.columns.emplace_back(toQt(heading), value);
    }
    MUSTER_LET(bytes, readSourceBytes(toQt(file.source)));
    return at(source, updateGameFile(view, bytes, mapping, progress));
}

Outcome<> checkFitsCampaign(const GameFileUpdate& update) {
    if (update.rowsMatched == 0) {
        return fail(Text::tr(
            "No row matches a unit. Check the column of references, and give each unit its id in the "
            "game as its Game reference."));
    }
    return update.warning.isEmpty() ? Outcome<>() : fail(update.warning);
}

Outcome<GameUpdate> planGameUpdate(const Campaign& campaign, const QString& campaignPath,
                                   Progress* progress) {
    GameUpdate all;
    std::set<NodeId> found;
    std::set<NodeId> missing;
    for (const GameFile& file : gameFilesOf(campaign, campaignPath)) {
        MUSTER_LET(update, planGameFile(campaign, file, progress));
        MUSTER_TRY(at(QDir::toNativeSeparators(toQt(file.source)), checkFitsCampaign(update)));
        MUSTER_TRY(checkMayReplace(file));
        found.insert(update.found.begin(), update.found.end());
        missing.insert(update.missing.begin(), update.missing.end());
        all.files.emplace_back(toQt(file.target), std::move(update));
    }
    if (all.files.empty()) {
        return fail(Text::tr(
            "The campaign remembers no file of a game. Write one with export game-file --remember."));
    }
    std::ranges::set_difference(missing, found, std::back_inserter(all.missing));
    return all;
}

Outcome<> GameUpdate::write() const {
    QStringList written;
    for (const auto& [path, update] : files) {
        if (const Outcome<> done = writeWholeFile(path, update.bytes); !done) {
            return written.isEmpty() ? done
                                     : fail(formatted(Text::tr("%1 Only %2 is up to date."),
                                                      done.error().message, listed(written)));
        }
        written << QFileInfo(path).fileName();
    }
    return {};
}

} // namespace muster
