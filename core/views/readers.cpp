#include "core/views/readers.h"

#include "core/campaign/past.h"
#include "core/campaign/players/players.h"
#include "core/campaign/roster/timeline.h"
#include "core/text/text.h"

#include <algorithm>

namespace muster {

std::vector<Audience> readersOf(const Campaign& campaign) {
    std::vector<Audience> readers;
    for (const NodeId side : campaign.roster.sides()) {
        readers.push_back(Audience::ofSide(side));
        for (const Player* player : playersOf(campaign)) {
            if (player->side == side) {
                readers.push_back(Audience::ofPlayer(*player));
            }
        }
    }
    return readers;
}

std::vector<Audience> recipientsOf(const Campaign& campaign, Handout handout) {
    const std::vector<const Player*> players = playersOf(campaign);
    std::vector<Audience> readers = readersOf(campaign);
    std::erase_if(readers, [&](Audience reader) {
        return handout == Handout::EachSide
                   ? reader.player().has_value()
                   : !reader.player() && std::ranges::count(players, *reader.side(), &Player::side) > 0;
    });
    return readers;
}

bool isReaderOf(const Campaign& campaign, Audience audience) {
    return !audience.side() || std::ranges::any_of(readersOf(campaign), [&](Audience reader) {
        return reader.side() == audience.side() && reader.player() == audience.player();
    });
}

QString nameOfReader(const Campaign& campaign, Audience audience) {
    if (audience.isGameMaster()) {
        return Text::tr("Game master");
    }
    if (!audience.side() || !isReaderOf(campaign, audience)) {
        return Text::tr("The public");
    }
    const QString side = toQt(campaign.roster.at(*audience.side()).name);
    return audience.player()
               ? formatted("%1 (%2)", campaign.records<Player>().find(*audience.player())->name, side)
               : side;
}

bool isOwnOn(const Campaign& campaign, Audience audience, NodeId unit, NodeId side, Date day) {
    if (!audience.player()) {
        return audience.isGameMaster() || audience.side() == side;
    }
    const Player* player = campaign.records<Player>().find(*audience.player());
    return player != nullptr && audience.side() == side &&
           isUnderCommandOf(campaign, *player, unit, std::min(day, campaign.today()));
}

Campaign withoutTheFuture(const Campaign& campaign, Audience audience) {
    Campaign present = campaign;
    if (!audience.isGameMaster()) {
        forgetAllAfter(present, campaign.today());
        if (campaign.presentDay() > campaign.today()) {
            present.shownDay = campaign.today();
            bringAllToDay(present, campaign.today());
        }
    }
    return present;
}

} // namespace muster
