#include "ui/battle/table_roster.h"

#include "core/text/terms.h"
#include "ui/roll/battle_marks.h"
#include "ui/theme/fonts.h"
#include "ui/theme/side_colours.h"

#include <QPainter>

namespace muster {
namespace {

constexpr double sideHeading = 46;
constexpr double leastTableRow = 37;
constexpr double mostTableRow = 60;
constexpr double leastTableColumn = 560;
constexpr double betweenSides = 40;

/// Its name, and at the right its pips above its state and stands.
void paintTableUnit(QPainter& painter, QRectF row, const UnitView& unit, const QColor& ink) {
    const Theme& look = darkTheme();
    const bool out = isOutOfBattle(unit.state);
    const double pixels = std::min(30.0, row.height() * 0.56);
    const QRectF figures = row.adjusted(row.width() * 0.6, row.height() * 0.1, 0, 0);
    const int pip = qRound(pixels * 0.62);
    const double pips = std::min<double>(pipsSize(pipsOf(unit).count(), pip).width(), figures.width());
    if (!out) {
        paintPips(painter, {figures.right() - pips, figures.top(), pips, 1.0 * pip}, pipsOf(unit), ink, look);
    }
    // Pips that have become a gauge cannot be counted.
    const bool isGauge = pipsSize(pipsOf(unit).count(), pip).width() > pips + 1 || pipsOf(unit).count() > 10;
    const QString words =
        joined({unit.state == UnitState::Steady ? QString() : stateName(unit.state),
                isGauge && !out ? formatted(Text::tr("UE %1"), unit.efficiency.value) : QString(),
                unit.stands && !out ? Text::tr("%n stand|%n stands", nullptr, *unit.stands) : QString()},
               ", ");
    drawFitted(painter, figures.adjusted(0, out ? 0 : pip, 0, 0), Qt::AlignRight | Qt::AlignVCenter, words,
               boldFont(), pixels * 0.74, look.ink(tintOf(unit.state)));
    row.setRight(figures.left() - 6);
    drawFitted(painter, row, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap,
               toQt(unit.number + ' ' + unit.name), textFont(), pixels, out ? look.quiet : look.text);
}

int rowsIn(QSizeF room) {
    return std::max(1, static_cast<int>((room.height() - sideHeading) / leastTableRow));
}

} // namespace

std::vector<TablePage> pagesOfRoster(const BattleView& view, QSizeF room) {
    // A long list is folded in two.
    const int rows = 2 * rowsIn(room);
    const auto across = static_cast<std::size_t>(std::max(1.0, room.width() / leastTableColumn));
    std::vector<TableColumn> sides;
    for (const SideView& side : view.sides) {
        TableColumn whole{side.name};
        std::ranges::copy_if(view.units, std::back_inserter(whole.units),
                             [&](const UnitView& unit) { return unit.side == side.name; });
        std::ranges::sort(whole.units, {}, placeByNumber);
        whole.pages = std::max(1, (static_cast<int>(whole.units.size()) + rows - 1) / rows);
        if (!whole.units.empty() || view.sides.size() <= 2) {
            sides.push_back(std::move(whole));
        }
    }
    std::vector<TablePage> pages;
    for (std::size_t first = 0; first < sides.size(); first += across) {
        const auto group = std::span(sides).subspan(first, std::min(across, sides.size() - first));
        const int turns = std::ranges::max_element(group, {}, &TableColumn::pages)->pages;
        for (int turn = 0; turn < turns; ++turn) {
            TablePage& page = pages.emplace_back();
            for (const TableColumn& whole : group) {
                const int own = turn % whole.pages;
                const int from = own * rows;
                const int to = std::min(from + rows, static_cast<int>(whole.units.size()));
                page.push_back(
                    {whole.side, {whole.units.begin() + from, whole.units.begin() + to}, own, whole.pages});
            }
        }
    }
    pages.resize(std::max<std::size_t>(pages.size(), 1));
    return pages;
}

void paintTablePage(QPainter& painter, const QRectF& box, const BattleView& view, const TablePage& page) {
    const Theme& look = darkTheme();
    int longest = 1;
    for (const TableColumn& column : page) {
        longest = std::max(longest,
                           column.pages > 1 ? 2 * rowsIn(box.size()) : static_cast<int>(column.units.size()));
    }
    const int folds = longest > rowsIn(box.size()) ? 2 : 1;
    const int rows = (longest + folds - 1) / folds;
    const double rowHeight = std::min(mostTableRow, (box.height() - sideHeading) / rows);
    const double pitch =
        (box.width() + betweenSides) / static_cast<double>(std::max<std::size_t>(page.size(), 1));
    QRectF heading(box.left(), box.top(), pitch - betweenSides, sideHeading - 4);
    for (const TableColumn& column : page) {
        const QColor ink = sideColours(sideColour(view, column.side), look).ink;
        drawFitted(painter, heading.adjusted(0, 0, -90, 0), Qt::AlignLeft | Qt::AlignVCenter,
                   toQt(column.side), titleFont(), 30, ink);
        if (column.pages > 1) {
            drawFitted(painter, heading, Qt::AlignRight | Qt::AlignVCenter,
                       formatted(Text::tr("%1 of %2"), column.page + 1, column.pages), textFont(), 22,
                       look.quiet);
        }
        painter.fillRect(QRectF(heading.bottomLeft(), QSizeF(heading.width(), 2)), ink);
        QRectF row(heading.left(), box.top() + sideHeading, heading.width(), rowHeight);
        if (column.units.empty()) {
            drawFitted(painter, row, Qt::AlignLeft | Qt::AlignVCenter, Text::tr("No unit is revealed"),
                       textFont(), 26, look.quiet);
        }
        const double across = (heading.width() + betweenSides / 2) / folds;
        row.setWidth(across - betweenSides / 2);
        for (int i = 0; i < std::ssize(column.units); ++i) {
            const int fold = i / rows;
            paintTableUnit(painter, row.translated(fold * across, i % rows * rowHeight), column.units[i],
                           ink);
        }
        heading.translate(pitch, 0);
    }
}

} // namespace muster
