#include "ui/paper/pages/article_page.h"

#include "core/reports/writers/phrases.h"
#include "core/text/date_formats.h"
#include "core/text/number_formats.h"
#include "ui/paper/layout/table.h"

namespace muster::paper {
namespace {

using reports::Grid;
using reports::oneLine;

constexpr double indentOfDepth = 7;
constexpr int deepestIndent = 6;

std::vector<Cell> cellsOfRow(const Grid& grid, const Grid::Row& row) {
    std::vector<Cell> cells;
    for (qsizetype i = 0; i < row.cells.size(); ++i) {
        const Grid::Role role = grid.fields[i].role;
        const bool strong =
            row.weight == Grid::Weight::Total ? role != Grid::Role::Words : role == Grid::Role::Number;
        cells.push_back({oneLine(row.cells[i]),
                         strong ? strongStyle : bodyStyle,
                         {},
                         role == Grid::Role::Name ? std::min(row.depth, deepestIndent) * indentOfDepth : 0});
    }
    cells.back().note = oneLine(row.note);
    return cells;
}

/// Each column is as wide as its longest cell, while there is room. The widest give way first.
std::vector<Column> columnsOfGrid(const Grid& grid, double width) {
    constexpr double clearance = 14;
    std::vector<Column> columns;
    columns.reserve(grid.fields.size());
    for (const auto& [heading, role] : grid.fields) {
        columns.push_back({oneLine(heading), widthOf(heading, columnStyle) + clearance,
                           role == Grid::Role::Figure ? Align::Right : Align::Left});
    }
    for (const Grid::Row& row : grid.rows) {
        const std::vector<Cell> cells =
            row.weight == Grid::Weight::Band ? std::vector<Cell>() : cellsOfRow(grid, row);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const double needed =
                std::max(widthOf(cells[i].text, cells[i].style), widthOf(cells[i].note, noteStyle));
            columns[i].width = std::max(columns[i].width, needed + cells[i].indent + clearance);
        }
    }
    std::vector<Column*> narrowestFirst;
    std::ranges::transform(columns, std::back_inserter(narrowestFirst),
                           [](Column& column) { return &column; });
    std::ranges::stable_sort(narrowestFirst, {}, &Column::width);
    double room = width;
    auto left = static_cast<double>(columns.size());
    for (Column* column : narrowestFirst) {
        column->width = std::min(column->width, room / left--);
        room -= column->width;
    }
    const auto stretches = [](const Grid::Field& field) { return field.role != Grid::Role::Number; };
    for (std::size_t i = 0; i < columns.size(); ++i) {
        columns[i].width += stretches(grid.fields[i])
                                ? room / static_cast<double>(std::ranges::count_if(grid.fields, stretches))
                                : 0;
    }
    // Words that follow a figure would otherwise touch it.
    for (std::size_t i = 1; i < columns.size(); ++i) {
        columns[i].inset = columns[i].align == Align::Left && columns[i - 1].align == Align::Right ? 7 : 0;
    }
    return columns;
}

class ArticleSetter {
public:
    ArticleSetter(Flow& flow, const reports::Article& article)
        : flow_(flow), width_(flow.width()), title_(oneLine(article.title)), isBook_(article.hasTitlePage),
          onTitlePage_(isBook_) {}

    void operator()(const reports::Heading& heading) {
        section_ = oneLine(heading.text);
        if (std::exchange(onTitlePage_, false) ||
            (heading.startsPage && flow_.room() < flow_.height() * 0.6)) {
            flow_.startPart({.name = title_});
        }
        flow_.addHeading(isBook_ && heading.level == 1
                             ? chapterBlock()
                             : headingBlock(section_, heading.level - (isBook_ ? 1 : 0)));
    }

    void operator()(const reports::Paragraph& paragraph) {
        addGap(4);
        flow_.addParagraph(oneLine(paragraph.text), bodyStyle);
    }

    void operator()(const reports::Trend& trend) {
        Drawing chart = drawingOf(trend, width_);
        chart.height += 10;
        flow_.add(chart);
    }

    void operator()(const reports::Tally& tally) {
        constexpr double pad = 8;
        constexpr double nameWidth = 120;
        constexpr Style figureStyle{Face::Title, 15};
        const double each = (width_ - nameWidth - 2 * pad) / 5;
        Drawing block;
        block.paragraph({pad, pad + 2}, nameWidth - pad, oneLine(tally.side), sectionStyle);
        double x = pad + nameWidth;
        for (const auto& [label, value] : tally.figures) {
            block.write({x, pad - 2}, value, shrunkToFit(value, figureStyle, each - 4));
            block.write({x, pad - 2 + figureStyle.leading()}, label, shrunkToFit(label, noteStyle, each - 4));
            x += each;
        }
        block.paragraph({pad + nameWidth, pad + figureStyle.leading() + noteStyle.leading()},
                        width_ - nameWidth - 2 * pad, oneLine(tally.note), noteStyle.in(Ink::Black));
        block.height += pad - 2;
        block.shape(ShapeKind::Fill, {0, 0, width_, block.height}, Ink::Shade);
        block.line({1.5, 0}, {1.5, block.height}, Ink::Black, 3);
        block.height += 5;
        flow_.add(block);
    }

    /// Line by line, since an entry may be longer than a page.
    void operator()(const reports::Passages& passages) {
        constexpr double inset = 9;
        for (const reports::Passages::Passage& item : passages.items) {
            std::vector<Drawing> lines;
            const auto set = [&](const QString& text, Style style) {
                for (const QString& line : wrapped(text, style, width_ - inset)) {
                    lines.emplace_back().write({inset, 0}, line, style);
                }
            };
            set(oneLine(item.lead), strongStyle);
            for (const QString& line : reports::linesOf(item.text)) {
                set(line, bodyStyle);
                if (line.isEmpty() && !item.text.isEmpty()) {
                    lines.emplace_back().height = bodyStyle.leading() / 2;
                }
            }
            set(oneLine(item.note), noteStyle);
            addGap(5);
            for (std::size_t i = 0; i < lines.size(); ++i) {
                lines[i].line({1, 0}, {1, lines[i].height}, Ink::Rule, 2);
                // The first lines stay together.
                if (i < 2 && i + 1 < lines.size()) {
                    flow_.addHeading(lines[i]);
                } else {
                    flow_.add(lines[i]);
                }
            }
        }
    }

    void operator()(const reports::Ranking& ranking) {
        const double names = width_ * 0.4;
        const double longest = width_ * 0.35;
        Drawing block;
        for (const reports::Ranking::Bar& bar : ranking.bars) {
            const double top = block.height + 3;
            const double length = std::max(1.0, longest * bar.length);
            block.paragraph({0, top}, names - 6, oneLine(bar.name), bodyStyle);
            block.shape(ShapeKind::Fill, {names, top + 2, length, 8}, Ink::Quiet);
            block.write({names + length + 5, top}, bar.value,
                        shrunkToFit(bar.value, bodyStyle, width_ - names - length - 5));
        }
        flow_.add(block);
    }

    void operator()(const Grid& grid) {
        const Columns columns(columnsOfGrid(grid, width_), width_);
        const auto continued = [](const QString& text) { return formatted(Text::tr("%1, continued"), text); };
        Drawing repeated = headingBlock(continued(section_), 1);
        repeated.append(columns.heads());
        Drawing continuation;
        flow_.addHeading(columns.heads());
        for (const Grid::Row& row : grid.rows) {
            if (row.weight == Grid::Weight::Band) {
                flow_.addHeading(columns.band(oneLine(row.cells.first())));
                continuation = columns.band(continued(oneLine(row.cells.first())));
                continue;
            }
            for (Drawing& piece : columns.rows(cellsOfRow(grid, row))) {
                if (row.weight == Grid::Weight::Total) {
                    piece.shape(ShapeKind::Fill, {0, 0.25, width_, piece.height - 0.5}, Ink::Shade);
                }
                // A formation stays with the first of its units.
                if (&row != &grid.rows.back() && row.weight == Grid::Weight::Total &&
                    (&row)[1].depth > row.depth) {
                    flow_.addHeading(piece);
                } else {
                    flow_.add(piece, continuation);
                    flow_.repeat(repeated);
                }
            }
        }
        flow_.repeat({});
    }

private:
    Drawing chapterBlock() const {
        Drawing block;
        block.rule(block.paragraph({0, 14}, width_, section_, titleStyle) + 2, width_, Ink::Black, 1);
        block.height += 8;
        return block;
    }

    Drawing headingBlock(const QString& text, int level) const {
        Drawing block;
        block.paragraph({0, level == 1 ? 14.0 : 8.0}, width_, text,
                        level == 1   ? sectionStyle
                        : level == 2 ? Style{Face::Title, 10}
                                     : strongStyle);
        block.height += level == 1 ? 4 : 1;
        return block;
    }

    void addGap(double height) { flow_.addHeading({.height = height}); }

    Flow& flow_;
    double width_;
    QString title_;
    bool isBook_;
    bool onTitlePage_;
    QString section_;
};

Drawing titlePage(const reports::Article& article, QSizeF room) {
    const double middle = room.width() / 2;
    Drawing page{.height = room.height() * 0.16};
    const auto centre = [&](const QString& text, Style style, double gap) {
        for (const QString& line : wrapped(oneLine(text), style, room.width() * 0.86)) {
            page.write({middle, page.height}, line, style, Align::Centre);
        }
        page.height += gap;
    };
    const auto ornament = [&] {
        page.line({middle - 60, page.height}, {middle + 60, page.height}, Ink::Black, 1.2);
        page.line({middle - 60, page.height + 3}, {middle + 60, page.height + 3});
        page.height += 22;
    };
    centre(article.title.toUpper(), {Face::Bold, 11, Ink::Quiet}, 14);
    centre(article.campaign, {Face::Title, article.campaign.size() > 40 ? 20.0 : 40.0}, 18);
    ornament();
    centre(article.dateline, {Face::Title, 14}, 10);
    centre(article.summary, {Face::Italic, 11}, 44);
    for (const QString& chapter : article.chapters()) {
        centre(chapter, {Face::Regular, 10.5}, 5);
    }
    page.height += 44;
    return page;
}

} // namespace

Drawing drawingOf(const reports::Trend& trend, double width) {
    const std::vector<Men> scale = trend.scale();
    const double figures = widthOf(formatCount(scale.back()), noteStyle) + 8;
    const QRectF plot(figures, 8, width - figures - 4, 78);
    Drawing chart;
    for (std::size_t i = 0; i < scale.size(); ++i) {
        const double y =
            plot.bottom() - plot.height() * static_cast<double>(i) / static_cast<double>(scale.size() - 1);
        chart.line({plot.left(), y}, {plot.right(), y}, Ink::Rule, 0.35);
        chart.write({figures - 6, y - noteStyle.leading() / 2}, formatCount(scale[i]), noteStyle,
                    Align::Right);
    }
    std::optional<QPointF> last;
    for (const QPointF share : trend.line()) {
        const QPointF point = plot.topLeft() + QPointF(share.x() * plot.width(), share.y() * plot.height());
        chart.line(last.value_or(point), point, Ink::Black, 1.4);
        chart.shape(ShapeKind::Circle, {point - QPointF(1, 1), QSizeF(2, 2)}, Ink::Black, 2);
        last = point;
    }
    const double foot = plot.bottom() + 5;
    chart.write({plot.left(), foot}, formatDayAndMonth(trend.points.front().day), noteStyle);
    chart.write({plot.center().x(), foot}, Text::tr("Men present each evening"), noteStyle, Align::Centre);
    chart.write({plot.right(), foot}, formatDayAndMonth(trend.points.back().day), noteStyle, Align::Right);
    return chart;
}

void addArticle(Flow& flow, const reports::Article& article) {
    const QString title = oneLine(article.title);
    flow.startPart({.name = title, .isBare = article.hasTitlePage});
    if (article.hasTitlePage) {
        flow.add(titlePage(article, {flow.width(), flow.height()}));
    } else {
        flow.add(flow.title(title, oneLine(article.dateline.isEmpty() ? article.summary : article.dateline)));
        if (!article.dateline.isEmpty() && !article.summary.isEmpty()) {
            flow.addParagraph(oneLine(article.summary), {Face::Regular, 11});
            flow.add({.height = 8});
        }
    }
    ArticleSetter setter(flow, article);
    for (const reports::Block& block : article.blocks) {
        std::visit(setter, block);
    }
}

} // namespace muster::paper
