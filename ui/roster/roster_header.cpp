#include "ui/roster/roster_header.h"

#include "ui/common/plain_text.h"
#include "ui/common/table_painting.h"
#include "ui/roster/column_widths.h"
#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"
#include "ui/theme/marks.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSettings>

namespace muster {
namespace {

constexpr auto orderSetting = "roster/columnOrder";
constexpr auto shownSetting = "roster/columnsShown";
constexpr auto widthsSetting = "roster/columnWidths";

} // namespace

RosterHeader::RosterHeader(const RosterModel& roster, QWidget* parent)
    : FrozenHeader(parent), roster_(roster), order_(QSettings().value(orderSetting).toStringList()),
      shown_(QSettings().value(shownSetting).toMap()), widths_(QSettings().value(widthsSetting).toMap()) {
    setAccessibleName(tr("Columns"));
    setSectionsMovable(true);
    setFirstSectionMovable(true);
    setMinimumSectionSize(fontMetrics().height());
    setSortIndicatorClearable(true);
    setSortIndicator(-1, Qt::AscendingOrder);
    connect(this, &QHeaderView::sectionMoved, this, [this] {
        if (!arranging_) {
            order_.clear();
            for (int place = 0; place < count(); ++place) {
                order_ << keyOf(logicalIndex(place));
            }
            keep();
        }
    });
    connect(this, &QHeaderView::sectionResized, this, [this](int section, int, int width) {
        if (!arranging_ && width > 0) {
            widths_[keyOf(section)] = width;
            keep();
        }
    });
}

void RosterHeader::keep() {
    QSettings settings;
    settings.setValue(orderSetting, order_);
    settings.setValue(shownSetting, shown_);
    settings.setValue(widthsSetting, widths_);
}

std::vector<int> RosterHeader::shownSections() const {
    std::vector<int> sections;
    for (int place = 0; place < count(); ++place) {
        if (!isSectionHidden(logicalIndex(place))) {
            sections.push_back(logicalIndex(place));
        }
    }
    return sections;
}

void RosterHeader::arrange() {
    {
        const QScopedValueRollback quiet(arranging_, true);
        QStringList keys = order_;
        for (const RosterColumn& column : roster_.columns()) {
            keys << column.key;
            setSectionHidden(roster_.sectionOf(column.key),
                             column.key != nameColumnKey &&
                                 !(column.isUsedIn(roster_.campaign()) &&
                                   shown_.value(column.key, column.shownAtFirst).toBool()));
        }
        keys.removeDuplicates();
        keys.removeIf([this](const QString& key) { return roster_.sectionOf(key) < 0; });
        for (int place = 0; place < keys.size(); ++place) {
            moveSection(visualIndex(roster_.sectionOf(keys[place])), place);
        }
    }
    if (sortIndicatorSection() >= 0 && isSectionHidden(sortIndicatorSection())) {
        setSortIndicator(-1, Qt::AscendingOrder);
    }
    fitInto(room_);
    emit arranged();
}

void RosterHeader::fitInto(int width) {
    room_ = width;
    if (!isVisible()) {
        return;
    }
    const std::vector<int> sections = shownSections();
    std::vector<ColumnWidths> wanted;
    for (const int section : sections) {
        const int own = widths_.value(keyOf(section)).toInt();
        wanted.push_back(own > 0 ? ColumnWidths{own, own, own, false, own}
                                 : widthsOf(roster_, roster_.columns()[section]));
    }
    const QScopedValueRollback quiet(arranging_, true);
    const std::vector<int> widths = shareOut(wanted, width);
    for (std::size_t place = 0; place < sections.size(); ++place) {
        resizeSection(sections[place], widths[place]);
    }
    if (sizeHint().height() != height()) {
        emit geometriesChanged();
    }
}

bool RosterHeader::wraps(int section) const {
    const QString& heading = roster_.columns()[section].heading;
    return heading.contains(' ') &&
           tableFaces().smallBold.widthOf(heading) > sectionSize(section) - 2 * cellMargin;
}

QSize RosterHeader::sizeHint() const {
    const bool twoLines =
        std::ranges::any_of(shownSections(), [this](int section) { return wraps(section); });
    return QHeaderView::sizeHint() + QSize(0, twoLines ? tableFaces().smallBold.metrics.height() - 2 : 0);
}

void RosterHeader::setWidth(int section, std::optional<int> width) {
    if (width) {
        widths_[keyOf(section)] = std::max(*width, minimumSectionSize());
    } else {
        widths_.remove(keyOf(section));
    }
    keep();
    fitInto(room_);
}

void RosterHeader::shift(int section, int step) {
    const std::vector<int> sections = shownSections();
    const auto neighbour = std::ranges::find(sections, section) - sections.begin() + step;
    if (neighbour >= 0 && neighbour < std::ssize(sections)) {
        moveSection(visualIndex(section), visualIndex(sections[neighbour]));
    }
}

void RosterHeader::reveal(const QString& key) {
    shown_.remove(key);
    keep();
    arrange();
}

void RosterHeader::addColumnCommands(QMenu* menu, int section) {
    menu->addAction(iconOf(Icon::Add), tr("&Add a column…"), this, [this] { emit columnDialogWanted({}); });
    if (const auto own = section >= 0 ? roster_.columns()[section].own : std::nullopt) {
        const QString name = withoutMnemonics(toQt(own->name));
        menu->addAction(iconOf(Icon::Edit), formatted(tr("&Change “%1”…"), name), this,
                        [=, this] { emit columnDialogWanted(own); });
        menu->addAction(iconOf(Icon::Delete), formatted(tr("Re&move “%1”"), name), this,
                        [=, this] { emit removalWanted(*own); });
    }
    menu->addSeparator();
    for (int place = 0; place < count(); ++place) {
        const RosterColumn& column = roster_.columns()[logicalIndex(place)];
        if (column.key != nameColumnKey && column.isUsedIn(roster_.campaign())) {
            QAction* tick =
                menu->addAction(withoutMnemonics(column.heading), this, [this, key = column.key](bool shown) {
                    shown_[key] = shown;
                    keep();
                    arrange();
                });
            tick->setCheckable(true);
            tick->setChecked(!isSectionHidden(logicalIndex(place)));
        }
    }
    menu->addSeparator();
    if (section >= 0) {
        constexpr int step = 24;
        QMenu* own = menu->addMenu(
            formatted(tr("&This column, “%1”"), withoutMnemonics(roster_.columns()[section].heading)));
        own->addAction(iconOf(Icon::Left), tr("Move &left"), this, [=, this] { shift(section, -1); });
        own->addAction(iconOf(Icon::Right), tr("Move &right"), this, [=, this] { shift(section, 1); });
        own->addAction(tr("&Wider"), this, [=, this] { setWidth(section, sectionSize(section) + step); });
        own->addAction(tr("&Narrower"), this, [=, this] { setWidth(section, sectionSize(section) - step); });
        own->addAction(tr("&Fit its text"), this, [=, this] { setWidth(section, std::nullopt); });
        own->addSeparator();
        own->addAction(iconOf(Icon::Up), tr("Sort &ascending"), this,
                       [=, this] { setSortIndicator(section, Qt::AscendingOrder); });
        own->addAction(iconOf(Icon::Down), tr("Sort &descending"), this,
                       [=, this] { setSortIndicator(section, Qt::DescendingOrder); });
    }
    menu->addAction(tr("The roster's own &order"), this, [this] { setSortIndicator(-1, Qt::AscendingOrder); })
        ->setEnabled(roster_.isSorted());
    menu->addAction(tr("&Reset the columns"), this, [this] {
        order_.clear();
        shown_.clear();
        widths_.clear();
        keep();
        arrange();
    });
}

void RosterHeader::showEvent(QShowEvent* event) {
    QHeaderView::showEvent(event);
    fitInto(room_);
}

void RosterHeader::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addColumnCommands(menu, logicalIndexAt(event->x() + shiftAt(event->x())));
    menu->popup(event->globalPos());
}

void RosterHeader::mouseDoubleClickEvent(QMouseEvent* event) {
    const int grip = style()->pixelMetric(QStyle::PM_HeaderGripMargin);
    const int left = logicalIndexAt(event->pos().x() - grip);
    if (left >= 0 && left != logicalIndexAt(event->pos().x() + grip)) {
        setWidth(left, std::nullopt);
    } else {
        QHeaderView::mouseDoubleClickEvent(event);
    }
}

void RosterHeader::paintSection(QPainter* painter, const QRect& rect, int section) const {
    const RosterColumn& column = roster_.columns()[section];
    const bool sorted = sortIndicatorSection() == section;
    painter->fillRect(rect, theme().card);
    painter->fillRect(QRect(rect.right(), rect.top() + rect.height() / 4, 1, rect.height() / 2),
                      theme().line);
    painter->fillRect(QRect(rect.left(), rect.bottom(), rect.width(), 1), theme().line);
    painter->setFont(boldFont(smallPrint));
    painter->setPen(sorted ? theme().text : theme().quiet);
    const QRect room = headingRoom(column, rect);
    const auto side = static_cast<int>((column.isFigure ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    QStringList lines = wraps(section) ? inTwoLines(column.heading) : QStringList(column.heading);
    for (QString& line : lines) {
        line = painter->fontMetrics().elidedText(line, Qt::ElideRight, room.width() + 1);
    }
    QRect drawn;
    painter->drawText(room, side, lines.join('\n'), &drawn);
    if (sorted) {
        // Under the heading, where it takes none of a narrow column's room.
        const QPointF middle(drawn.center().x(), rect.bottom() - 2.5);
        const double tip = sortIndicatorOrder() == Qt::AscendingOrder ? -2.5 : 2.5;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme().accent);
        painter->drawPolygon(
            QPolygonF{middle + QPointF(-5, -tip), middle + QPointF(5, -tip), middle + QPointF(0, tip)});
    }
}

} // namespace muster
