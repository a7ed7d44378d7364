#include "core/wording/battle_names.h"

#include "core/text/date_formats.h"

namespace muster {

QString defaultBattleName(const Campaign& campaign, int firstNumber) {
    const auto battles = campaign.allBattles();
    const QString day = formatDate(campaign.today());
    for (int number = firstNumber;; ++number) {
        QString name = !campaign.uses(Feature::Calendar) ? formatted(Text::tr("Game %1"), number)
                       : number == 1                     ? formatted(Text::tr("Battle of %1"), day)
                                     : formatted(Text::tr("Battle %1 of %2"), number, day);
        if (std::ranges::none_of(battles,
                                 [&](const Battle* battle) { return toQt(battle->heading.name) == name; })) {
            return name;
        }
    }
}

} // namespace muster
