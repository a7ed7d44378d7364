#include "app/cli/commands.h"
#include "app/cli/reader_options.h"
#include "app/cli/scale_flags.h"
#include "core/exchange/reading/encodings.h"
#include "core/exchange/sheet.h"
#include "core/files/files.h"
#include "core/game/game_update.h"
#include "core/parsing/names.h"
#include "core/text/terms.h"

#include <QDir>
#include <QJsonArray>

namespace muster::cli {

namespace {

/// HEADER=FIELD
Outcome<> readGameColumns(const Campaign& campaign, const QStringList& pairs, GameFile& file) {
    for (const QString& pair : pairs) {
        if (!pair.contains('=')) {
            return fail(formatted(
                Text::tr("“%1” needs a heading, an equals sign and a field, like Experience=quality."),
                pair));
        }
        MUSTER_TRY(parseGameValue(campaign, pair.section('=', -1)));
        file.headings.push_back(pair.section('=', 0, -2).toStdString());
        file.values.push_back(pair.section('=', -1).toStdString());
    }
    return {};
}

Report gameFileReport(const QString& path, const GameFileUpdate& update, bool dryRun = false) {
    Report report{{formatted(dryRun ? Text::tr("Would write %1: %2") : Text::tr("Wrote %1: %2"),
                             QDir::toNativeSeparators(path), update.summary())},
                  {{"file", path},
                   {"rows_matched", update.rowsMatched},
                   {"cells_changed", toJson(std::ssize(update.changed))}}};
    if (!update.warning.isEmpty()) {
        report.warnings << formatted(Text::tr("%1 (See --quality-scale.)"), update.warning);
    }
    return report;
}

void addUnitsWithNoRow(Report& report, const Roster& roster, const std::vector<NodeId>& units,
                       const QString& warning) {
    QJsonArray missing;
    QStringList names;
    for (const NodeId id : units) {
        missing << QJsonObject{{"number", toJson(roster.numberOf(id))},
                               {"name", toJson(roster.at(id).name)},
                               {"reference", toJson(roster.at(id).reference)}};
        names << numberedName(roster, id);
    }
    report.json["missing"] = missing;
    if (!names.isEmpty()) {
        report.warnings << formatted(warning, names.join("; "));
    }
}

void addGameUpdate(const Command& group) {
    const Command command =
        group.fileCommand("update", Text::tr("Write the campaign's figures into every remembered file"),
                          "game update valley.muster");
    const Argument dryRun = command.flag("--dry-run", Text::tr("Say what would change, and write nothing"));
    command.does([=](Document& document) -> Outcome<Report> {
        MUSTER_LET(all, planGameUpdate(document.campaign(), document.path()));
        MUSTER_TRY(dryRun.isGiven() ? Outcome<>() : all.write());
        Report report;
        QJsonArray files;
        for (const auto& [path, update] : all.files) {
            const Report one = gameFileReport(path, update, dryRun.isGiven());
            report.lines << one.lines;

            files << one.json;
        }
        report.json = {{"files", files}, {"dry_run", dryRun.isGiven()}};
        addUnitsWithNoRow(report, document.campaign().roster, all.missing,
                          Text::tr("No file has a row for: %1."));
        return report;
    });
}

/// "Head Count=strength", for each column that has a meaning.
QStringList columnsAsPairs(const std::vector<std::string>& headings,
                           const std::vector<std::string>& meanings) {
    QStringList pairs;
    const QStringList names = toQtList(headings);
    for (int column = 0; column < std::ssize(meanings); ++column) {
        if (!meanings[column].empty()) {
            pairs << formatted("%1=%2", names.value(column).isEmpty() ? columnLetters(column) : names[column],
                               meanings[column]);
        }
    }
    return pairs;
}

void addGameList(const Command& group) {
    group
        .fileCommand("list", Text::tr("List the remembered files, and their columns"),
                     "game list valley.muster")
        .does([](Document& document) -> Outcome<Report> {
            Report report;
            QJsonArray files;
            for (const GameFile& file : gameFilesOf(document.campaign(), document.path())) {
                const QStringList columns = columnsAsPairs(file.headings, file.values);
                report.lines << formatted(Text::tr("%1, from %2: %3"),
                                          QDir::toNativeSeparators(toQt(file.target)),
                                          QDir::toNativeSeparators(toQt(file.source)), columns.join(", "));
                files << QJsonObject{{"file", toJson(file.target)},
                                     {"from", toJson(file.source)},
                                     {"key", toJson(file.key)},
                                     {"columns", QJsonArray::fromStringList(columns)}};
            }
            QJsonArray tables;
            document.campaign().records<AfterBattleFile>().forEach([&](const AfterBattleFile& file) {
                const QStringList columns = columnsAsPairs(file.headings, file.meanings);
                report.lines << formatted(Text::tr("After a battle: %1"), columns.join(", "));
                tables << QJsonObject{{"columns", QJsonArray::fromStringList(columns)}};
            });
            if (report.lines.isEmpty()) {
                report.lines << Text::tr("The campaign remembers no file of a game.");
            }
            report.json = {{"files", files}, {"after_battle", tables}};
            return report;
        });
}

void addGameForget(const Command& group) {
    const Command command =
        group.fileCommand("forget", Text::tr("Forget a file, which itself stays as it is"),
                          "game forget valley.muster scenario.csv");
    const Argument path = command.optionalArgument("OUT.csv", Text::tr("A file that is written"));
    const Argument results = command.flag("--after-battle", Text::tr("The columns of after-battle files"));
    command.needsOneOf({path, results}, Text::tr("Name a file, or give --after-battle."));
    command.does([=](Document& document) -> Outcome<Report> {
        const auto forget = [&](Campaign& campaign) -> Outcome<> {
            if (results.isGiven()) {
                campaign.records<AfterBattleFile>() = {};
            }
            const auto files = gameFilesOf(campaign, document.path());
            const auto file = std::ranges::find(
                files, QFileInfo(path.text()).absoluteFilePath().toStdString(), &GameFile::target);
            if (file != files.end()) {
                campaign.records<GameFile>().erase(file->id);
            } else if (path.isGiven()) {
                return failureAt(path.text(),
                                 Text::tr("The campaign remembers no such file. See game list."));
            }
            return {};
        };
        MUSTER_LET(applied, document.apply(Text::tr("forgetting a game file"), forget));
        Report report{{Text::tr("Forgotten.")}};
        report.add(applied, document.campaign());
        return report;
    });
}

} // namespace

void addGameFileExport(const Command& group) {
    const Command command = group.fileCommand(
        "game-file", Text::tr("Copy a computer game's unit file, with the campaign's figures in it"),
        "export game-file valley.muster --from units.csv -o tonight.csv --key ID --set Experience=quality");
    const Argument from = command.option("--from", "IN.csv", Text::tr("The game's file")).required();
    const Argument output =
        command.option("-o,--output", "OUT.csv", Text::tr("The copy, which may be the same file")).required();
    const Argument key =
        command.option("--key", "HEADER", Text::tr("The column of units' game references")).required();
    const Argument sets =
        command
            .repeatedOption("--set", "HEADER=FIELD",
                            formatted(Text::tr("A column to fill with %1, a commander's attribute, or any "
                                               "other column of the roster"),
                                      gameFieldKeywords().join(", ")))
            .required();
    const ScaleFlags scales(command);
    const ReaderOptions options(command);
    const Argument encoding =
        command.option("--encoding", "NAME", Text::tr("The game's file's encoding, such as windows-1250"));
    const Argument keeps =
        command.flag("--remember", Text::tr("Keep these choices in the campaign, for game update"));
    command.does([=](Document& document) -> Outcome<Report> {
        const Roster roster = document.campaign().roster;
        MUSTER_LET(reader, options.readerIn(document.campaign()));
        MUSTER_TRY(scales.read());
        MUSTER_LET(named, encoding.parsed(parseEncoding));
        GameFile file{.source = from.text().toStdString(),
                      .target = output.text().toStdString(),
                      .key = key.text().toStdString(),
                      .side = reader.side() ? roster.at(*reader.side()).name : std::string(),
                      .player = reader.player()
                                    ? document.campaign().records<Player>().find(*reader.player())->name
                                    : std::string(),
                      .encoding = named.value_or(QString()).toStdString(),
                      .qualityScale = scales.quality.text().toStdString(),
                      .ratingScale = scales.ratings.text().toStdString(),
                      .styleScale = scales.styles.text().toStdString()};
        MUSTER_TRY(at("--set", readGameColumns(document.campaign(), sets.all(), file)));
        MUSTER_LET(update, planGameFile(document.campaign(), file));
        MUSTER_TRY(keeps.isGiven() ? checkFitsCampaign(update) : Outcome<>());
        MUSTER_TRY(writeWholeFile(output.text(), update.bytes));
        Report report = gameFileReport(output.text(), update);
        addUnitsWithNoRow(report, roster, update.missing, Text::tr("The file has no row for: %1."));
        if (keeps.isGiven()) {
            MUSTER_LET(applied, rememberGameFile(document, file));
            report.add(applied, document.campaign());
        }
        return report;
    });
}

void addGameCommands(const Command& program) {
    const Command group = program.group("game", Text::tr("Keep a computer game's files up to date"));
    addGameUpdate(group);
    addGameList(group);
    addGameForget(group);
}

} // namespace muster::cli
