#include "ui/unit/career_list.h"

#include "core/text/date_formats.h"
#include "core/wording/officer_words.h"
#include "ui/common/dice_delegate.h"
#include "ui/theme/fonts.h"
#include "ui/theme/side_colours.h"

#include <QHeaderView>

namespace muster {

CareerList::CareerList(QWidget* parent) : QTreeWidget(parent) {
    setAccessibleName(tr("Career"));
    setFont(textFont(0.93));
    setFrameShape(NoFrame);
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    setColumnCount(2);
    setHeaderHidden(true);
    setItemDelegate(new DiceDelegate(this));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(sizes::row * 3);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    connect(header(), &QHeaderView::sectionResized, this, &QTreeView::doItemsLayout, Qt::QueuedConnection);
}

void CareerList::present(const Campaign& campaign, OfficerId id) {
    const QColor colour = sideColour(campaign.roster, officerOf(campaign, id).side);
    QList<QTreeWidgetItem*> items;
    for (const CareerLine& line : careerOf(campaign, id)) {
        auto* item = new QTreeWidgetItem({formatDayAndMonth(line.date), line.text});
        item->setForeground(0, theme().quiet);
        item->setToolTip(0, formatDate(line.date));
        if (line.evening) {
            item->setData(
                1, diceRole,
                QVariant::fromValue(ShownDice{*line.evening, campaign.rules.officers.faces, colour}));
            item->setData(1, Qt::AccessibleTextRole,
                          formatted("%1: %2", formatFigures(line.evening->dice), line.text));
        }
        items.prepend(item);
    }
    clear();
    addTopLevelItems(items);
    setColumnHidden(0, !campaign.uses(Feature::Calendar));
}

} // namespace muster
