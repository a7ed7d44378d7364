#include "core/reports/article.h"

#include "core/text/date_formats.h"
#include "core/text/number_formats.h"
#include "core/text/terms.h"

#include <algorithm>

namespace muster::reports {

void Grid::dropEmptyFields() {
    for (qsizetype field = std::ssize(fields) - 1; field >= 0; --field) {
        const auto fills = [&](const Row& row) {
            return row.weight != Weight::Band &&
                   (!row.cells[field].isEmpty() || (field == row.cells.size() - 1 && !row.note.isEmpty()));
        };
        if (fields.size() == 1 || std::ranges::any_of(rows, fills)) {
            continue;
        }
        fields.erase(fields.begin() + field);
        for (Row& row : rows) {
            if (row.weight != Weight::Band) {
                row.cells.removeAt(field);
            }
        }
    }
}

std::vector<Men> Trend::scale() const {
    const auto [lowest, highest] = std::ranges::minmax(points, {}, &Point::men);
    // A loss of ten men in ten thousand should not look like a rout.
    const Men span = std::max<Men>(highest.men - lowest.men, highest.men / 20);
    Men step = 1;
    for (int rise = 0; step * 3 < span; ++rise) {
        step = rise % 3 == 1 ? step * 5 / 2 : step * 2;
    }
    std::vector<Men> marks{std::max<Men>(0, std::min(lowest.men, highest.men - span)) / step * step};
    while (marks.size() < 2 || marks.back() < highest.men) {
        marks.push_back(marks.back() + step);
    }
    return marks;
}

std::vector<QPointF> Trend::line() const {
    const std::vector<Men> marks = scale();
    std::vector<QPointF> places;
    places.reserve(points.size());
    for (const Point& point : points) {
        places.emplace_back(static_cast<double>(point.day - points.front().day) /
                                (points.back().day - points.front().day),
                            static_cast<double>(marks.back() - point.men) /
                                static_cast<double>(marks.back() - marks.front()));
    }
    return places;
}

QString Trend::caption() const {
    return formatted(Text::tr("Present each evening: from %1 on %2 to %3 on %4."),
                     countOfMen(points.front().men), formatDayAndMonth(points.front().day),
                     formatCount(points.back().men), formatDayAndMonth(points.back().day));
}

QString Article::colourOf(const QString& side) const {
    const auto found = colours.find(side);
    return found != colours.end() ? found->second : QString("#8a8577");
}

QStringList Article::chapters() const {
    QStringList names;
    for (const Block& block : blocks) {
        if (const auto* heading = std::get_if<Heading>(&block); heading != nullptr && heading->level == 1) {
            names << heading->text;
        }
    }
    return names;
}

void Article::addSection(const Heading& heading, Grid grid) {
    if (!grid.rows.empty()) {
        grid.dropEmptyFields();
        blocks.emplace_back(heading);
        blocks.emplace_back(std::move(grid));
    }
}

void Article::addSection(const Heading& heading, Passages passages) {
    if (!passages.items.empty()) {
        blocks.emplace_back(heading);
        blocks.emplace_back(std::move(passages));
    }
}

void Article::include(const Article& part, const QString& heading) {
    blocks.emplace_back(Heading{heading});
    if (!part.summary.isEmpty()) {
        blocks.emplace_back(Paragraph{part.summary});
    }
    for (Block block : part.blocks) {
        if (auto* inner = std::get_if<Heading>(&block)) {
            ++inner->level;
        }
        blocks.push_back(std::move(block));
    }
}

} // namespace muster::reports
