#include "ui/roll/unit_list.h"

#include "core/text/terms.h"
#include "core/text/text.h"
#include "ui/theme/icons.h"
#include "ui/theme/side_colours.h"

#include <QListWidget>
#include <QMenu>
#include <QWidgetAction>

namespace muster {

void popUpUnits(QWidget* parent, const QPoint& place, const Roster& roster,
                const std::optional<NamableTroops>& namable, NodeId top,
                const std::function<void(const QString& number)>& take) {
    auto* list = new QListWidget;
    list->setAccessibleName(Text::tr("Units"));
    list->setUniformItemSizes(true);
    for (const NodeId side : top == rosterRoot ? roster.sides() : std::span<const NodeId>(&top, 1)) {
        std::vector<NodeId> troops = roster.troops(side);
        std::erase_if(troops, [&](NodeId id) {
            return namable && !namable->own.contains(id) && !namable->revealed.contains(id);
        });
        // By number, since the order of another side's roster is its own secret.
        std::ranges::sort(troops, {}, [&](NodeId id) { return roster.at(id).number; });
        const QIcon swatch = swatchOf(sideColour(roster, side));
        for (const NodeId id : troops) {
            (new QListWidgetItem(swatch, numberedName(roster, id), list))
                ->setData(Qt::UserRole, toQt(roster.numberOf(id)));
        }
    }
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(list);
    list->setMinimumSize(list->fontMetrics().averageCharWidth() * 45, list->fontMetrics().height() * 20);
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        QObject::connect(list, chosen, menu, [=](const QListWidgetItem* item) {
            if (menu->isVisible()) {
                menu->close();
                take(item->data(Qt::UserRole).toString());
            }
        });
    }
    if (list->count() > 0) {
        menu->addAction(holder);
    } else {
        menu->addAction(Text::tr("The roster has no units yet"))->setEnabled(false);
    }
    menu->popup(place);
    list->setFocus();
}

} // namespace muster
