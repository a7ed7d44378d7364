#include "core/reports/writers/html.h"
#include "core/reports/writers/web_style.h"
#include "core/reports/writers/writers.h"
#include "core/text/date_formats.h"
#include "core/text/number_formats.h"

#include <array>

namespace muster::reports {
namespace {

constexpr auto webPagePattern = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%1</title>
<style>%2</style>
</head>
<body>
%3
</body>
</html>
)";

QString classOfRole(Grid::Role role) {
    constexpr std::array names{"number", "name", "words", "term", "figure"};
    return names.at(static_cast<std::size_t>(role));
}

/// The opening tag of each column's cells. On a phone the first figure stands beside the name.
QStringList cellTagsOf(const Grid& grid) {
    const auto chief = std::ranges::find(grid.fields, Grid::Role::Figure, &Grid::Field::role);
    QStringList tags;
    for (auto field = grid.fields.begin(); field != grid.fields.end(); ++field) {
        const bool labelled = field->role == Grid::Role::Term || field->role == Grid::Role::Figure;
        tags << formatted(R"(td class="%1%2")", classOfRole(field->role),
                          QString(field == chief ? " chief" : "")) +
                    (labelled && !grid.wide ? formatted(R"( data-label="%1")", field->heading.toHtmlEscaped())
                                            : QString());
    }
    return tags;
}

struct WebBlocks {
    const Article& article;
    /// The levels of the headings whose sections are open.
    std::vector<int> open;
    int chapter = 0;

    QString tinted(const QString& opening, const QString& side) const {
        return article.colours.contains(side)
                   ? formatted(R"(%1 style="--side: %2")", opening, article.colourOf(side))
                   : opening;
    }

    /// A screen reader takes a level that is skipped for a missing section, so each is one below its parent.
    QString operator()(const Heading& heading) {
        std::erase_if(open, [&](int level) { return level >= heading.level; });
        open.push_back(heading.level);
        const QString anchor = article.hasTitlePage && heading.level == 1
                                   ? formatted(R"( id="chapter-%1")", ++chapter)
                                   : QString();
        return textElement(tinted('h' + toQt(open.size() + 1) + anchor, heading.side), heading.text);
    }
    QString operator()(const Paragraph& paragraph) const { return textElement("p", paragraph.text); }

    QString operator()(const Tally& tally) const {
        QString figures;
        for (const auto& [label, value] : tally.figures) {
            figures += element("div", textElement("dt", label) + textElement("dd", value));
        }
        return element(tinted(R"(div class="tally")", tally.side), textElement("p", tally.side) +
                                                                       element("dl", figures) +
                                                                       textElement("small", tally.note));
    }

    QString operator()(const Passages& passages) const {
        QString items;
        for (const Passages::Passage& item : passages.items) {
            items += element(tinted("li", item.side), textElement("strong", item.lead) + asHtml(item.text) +
                                                          textElement("small", item.note)) +
                     '\n';
        }
        return element("ul", items);
    }

    QString operator()(const Ranking& ranking) const {
        QString items;
        for (const Ranking::Bar& bar : ranking.bars) {
            const QString fill = element(formatted(R"(span style="width: %1")", percentage(bar.length)), {});
            items += element(tinted("li", bar.side), textElement("strong", bar.name) +
                                                         textElement("span", bar.value) +
                                                         element(R"(div class="bar")", fill)) +
                     '\n';
        }
        return element("ol", items);
    }

    /// Its places are percentages and its figures are outside the SVG, so that no type shrinks on a phone.
    QString operator()(const Trend& trend) const {
        const auto stroke = [](const QString& opening, QPointF from, QPointF to) {
            return formatted(R"(<%1 x1="%2" y1="%3" x2="%4" y2="%5"/>)", opening, percentage(from.x()),
                             percentage(from.y()), percentage(to.x()), percentage(to.y()));
        };
        QString figures;
        QString marks;
        const std::vector<Men> scale = trend.scale();
        for (std::size_t i = 0; i < scale.size(); ++i) {
            const double y = static_cast<double>(i) / static_cast<double>(scale.size() - 1);
            figures += element("span", formatCount(scale[i]));
            marks += stroke("line", {0, y}, {1, y});
        }
        const std::vector<QPointF> line = trend.line();
        for (std::size_t i = 0; i < line.size(); ++i) {
            const QString tip =
                formatted("%1: %2", formatDate(trend.points[i].day), formatCount(trend.points[i].men));
            marks += (i > 0 ? stroke(R"(line class="men")", line[i - 1], line[i]) : QString()) +
                     element(formatted(R"(circle cx="%1" cy="%2" r="3")", percentage(line[i].x()),
                                       percentage(line[i].y())),
                             element("title", tip));
        }
        const QString picture =
            element(formatted(R"(svg role="img" aria-label="%1")", trend.caption()), marks);
        const QString days = element("span", formatDayAndMonth(trend.points.front().day)) +
                             element("span", Text::tr("Men present each evening")) +
                             element("span", formatDayAndMonth(trend.points.back().day));
        return element(tinted("figure", trend.side),
                       element(R"(div class="axes")", element(R"(div class="scale")", figures) + picture) +
                           element(R"(div class="days")", days));
    }

    QString operator()(const Grid& grid) const {
        QString heads;
        for (const auto& [heading, role] : grid.fields) {
            heads += element(formatted(R"(th scope="col" class="%1")", classOfRole(role)), asHtml(heading));
        }
        const QStringList tags = cellTagsOf(grid);
        QString body;
        for (const Grid::Row& row : grid.rows) {
            if (row.weight == Grid::Weight::Band) {
                body += element(tinted(R"(tr class="band")", row.side),
                                textElement(formatted(R"(th colspan="%1")", tags.size()), row.cells.first()));
                continue;
            }
            QString cells;
            for (qsizetype i = 0; i < tags.size(); ++i) {
                cells +=
                    element(tags[i], asHtml(row.cells[i]) +
                                         (i == tags.size() - 1 ? textElement("small", row.note) : QString()));
            }
            body += element(QString(row.weight == Grid::Weight::Total ? R"(tr class="total")" : "tr") +
                                (row.depth > 0 ? formatted(R"( style="--depth: %1")", row.depth) : QString()),
                            cells) +
                    '\n';
        }
        return element(R"(div class="grid")",
                       element(grid.wide ? "table" : R"(table class="folds")",
                               element("thead", element("tr", heads)) + '\n' + element("tbody", body)));
    }
};

/// The campaign's name is the title of its book.
QString titlePageOf(const Article& article) {
    QString links;
    int chapter = 0;
    for (const QString& name : article.chapters()) {
        links += textElement(formatted(R"(a href="#chapter-%1")", ++chapter), name) + ' ';
    }
    return element(R"(header class="cover")",
                   textElement(R"(p class="campaign")", article.title) + textElement("h1", article.campaign) +
                       textElement(R"(p class="dateline")", article.dateline) + element("nav", links));
}

} // namespace

QString writeWebPage(const Article& article) {
    WebBlocks writer{article};
    const QString reader = joined({textElement("strong", article.reader), asHtml(article.warning)});
    const QString head = textElement(R"(p class="campaign")", article.campaign) +
                         textElement("h1", article.title) +
                         textElement(R"(p class="dateline")", article.dateline) +
                         (reader.isEmpty() ? reader : element(R"(p class="reader")", reader));
    QString body = textElement(R"(p class="summary")", article.summary);
    bool wide = false;
    for (auto block = article.blocks.begin(); block != article.blocks.end();) {
        // Tallies that follow one another stand side by side.
        QString tallies;
        for (; block != article.blocks.end() && std::holds_alternative<Tally>(*block); ++block) {
            tallies += std::visit(writer, *block);
        }
        if (tallies.isEmpty()) {
            wide = wide || (std::holds_alternative<Grid>(*block) && std::get<Grid>(*block).wide);
            body += '\n' + std::visit(writer, *block++);
        } else {
            body += '\n' + element(R"(div class="tallies")", tallies);
        }
    }
    return formatted(
        webPagePattern,
        oneLine(joined({article.title, article.dateline, article.campaign, article.reader})).toHtmlEscaped(),
        QString(webPageStyle),
        element("main",
                element(wide ? R"(article class="wide")" : "article",
                        (article.hasTitlePage ? titlePageOf(article)
                                              : element(writer.tinted("header", article.reader), head)) +
                            '\n' + element(R"(div class="body")", body))));
}

} // namespace muster::reports
