#include "core/exchange/importing/roster/roster_numbers.h"

#include "core/campaign/roster/roster_edits.h"

#include <QRegularExpression>

#include <set>

namespace muster {

void keepNumbers(Campaign& campaign, const Roster& before, const std::map<NodeId, QString>& numbers) {
    static const QRegularExpression numbered(R"(^(\p{L}{1,3})([1-9][0-9]{0,5})$)");
    struct Numbering {
        std::set<QString> prefixes;
        std::map<int, NodeId> troops;
    };
    std::map<NodeId, Numbering> sides;
    for (const auto& [troops, number] : numbers) {
        if (const auto match = numbered.match(number); match.hasMatch()) {
            Numbering& numbering = sides[campaign.roster.sideOf(troops).id];
            numbering.prefixes.insert(match.captured(1));
            numbering.troops[match.captured(2).toInt()] = troops;
        }
    }
    const auto renumber = [&](NodeId which, int number) {
        Node node = campaign.roster.at(which);
        node.number = number;
        campaign.roster.put(std::move(node));
    };
    for (const auto& [id, numbering] : sides) {
        const Node* old = before.find(id);
        if ((old != nullptr && old->number > 0) || numbering.prefixes.size() != 1 ||
            numbering.troops.size() != campaign.roster.troops(id).size()) {
            continue;
        }
        // If another side has the prefix, this one keeps the prefix that it was given.
        (void)alterNode(campaign, id, [prefix = *numbering.prefixes.begin()](Node& side) {
            side.prefix = prefix.toStdString();
        });
        for (const auto& [number, troops] : numbering.troops) {
            renumber(troops, number);
        }
        renumber(id, numbering.troops.rbegin()->first);
    }
}

} // namespace muster
