#include "app/cli/commands.h"
#include "core/campaign/players/players.h"
#include "core/parsing/names.h"
#include "core/store/document.h"

#include <QJsonArray>

namespace muster::cli {

namespace {

QStringList commandsOf(const Campaign& campaign, const Player& player) {
    QStringList names;
    for (const NodeId id : campaign.roster.subtree(player.side)) {
        if (player.commands.contains(id)) {
            names << toQt(campaign.roster.at(id).name);
        }
    }
    return names;
}

Report playersReport(const Campaign& campaign) {
    QJsonArray players;
    TextTable table({Text::tr("Player"), Text::tr("Side"), Text::tr("Commands")});
    for (const Player* player : playersOf(campaign)) {
        const QString side = toQt(campaign.roster.at(player->side).name);
        const QStringList commands = commandsOf(campaign, *player);
        players << QJsonObject{{"name", toJson(player->name)},
                               {"side", side},
                               {"commands", QJsonArray::fromStringList(commands)}};
        table.add({toQt(player->name), side, commands.join(", ")});
    }
    return {players.isEmpty() ? QStringList{Text::tr("The campaign has no players.")} : table.lines(),
            {{"players", players}}};
}

void addPlayerAdd(const Command& group) {
    const Command command =
        group.fileCommand("add", Text::tr("Name a player, or give one other commands"),
                          "player add valley.muster Alice --command \"Garnett's Brigade\"");
    const Argument name = command.argument("NAME", Text::tr("The player's name"));
    const Argument nodes =
        command.repeatedOption("--command", "NODE", Text::tr("A formation, a unit or a side")).required();
    command.does([=](Document& document) -> Outcome<Report> {
        MUSTER_TRY(document.apply(
            formatted(Text::tr("commands of %1"), name.text()), [&](Campaign& campaign) -> Outcome<> {
                std::set<NodeId> commands;
                for (const QString& typed : nodes.all()) {
                    MUSTER_LET(id, at("--command", NodeFinder(campaign.roster).find(typed)));
                    commands.insert(id);
                }
                const Outcome<Player> known = findPlayer(campaign, name.text());
                MUSTER_TRY(setPlayer(campaign, known ? known->name : name.text().simplified().toStdString(),
                                     commands));
                return {};
            }));
        return playersReport(document.campaign());
    });
}

void addPlayerRemove(const Command& group) {
    const Command command =
        group.fileCommand("remove", Text::tr("Remove a player"), "player remove valley.muster Alice");
    const Argument name = command.argument("NAME", Text::tr("The player's name"));
    command.does([=](Document& document) -> Outcome<Report> {
        MUSTER_TRY(document.apply(formatted(Text::tr("removal of %1"), name.text()),
                                  [&](Campaign& campaign) -> Outcome<> {
                                      MUSTER_LET(player, findPlayer(campaign, name.text()));
                                      return asOutcome(removePlayer(campaign, player.id));
                                  }));
        return playersReport(document.campaign());
    });
}

} // namespace

void addPlayerCommands(const Command& program) {
    const Command group = program.group("player", Text::tr("Say who commands what"));
    addPlayerAdd(group);
    addPlayerRemove(group);
    group.fileCommand("list", Text::tr("List the players"), "player list valley.muster")
        .does([](Document& document) -> Outcome<Report> { return playersReport(document.campaign()); });
}

} // namespace muster::cli
