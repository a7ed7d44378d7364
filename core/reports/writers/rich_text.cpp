#include "core/reports/writers/html.h"
#include "core/reports/writers/writers.h"

// Gmail clips a message at 102 kB, so whatever is written for each row or cell is kept short.
namespace muster::reports {
namespace {

/// In bytes, with room for what a mail program adds.
constexpr qsizetype longestMail = 90'000;

constexpr auto mailSerif = "font-family: 'PT Serif', Georgia, serif";
constexpr auto mailNote = R"(font color="#5d6169" size="2")";
constexpr auto mailShade = R"( bgcolor="#f1ede3")";
constexpr auto mailStripe = R"( bgcolor="#faf8f3")";

/// Tables and attributes are the only layout that every mail program keeps.
QString mailTable(const QString& rows, int padding, int margin = 8) {
    return element(formatted(R"(table width="100%" cellspacing="0" cellpadding="%1" )"
                             R"(style="border-collapse: collapse; margin-top: %2px")",
                             padding, margin),
                   rows);
}

QString noteBeneath(const QString& note) {
    return note.isEmpty() ? note : "<br>" + textElement(mailNote, note);
}

struct MailBlocks {
    const Article& article;
    const TrendPainter& paint;

    QString edgedCell(const QString& side, const QString& attributes, const QString& html) const {
        return element(formatted(R"(td%1 style="border-left: 4px solid %2; padding-left: 10px")", attributes,
                                 article.colourOf(side)),
                       html);
    }

    QString operator()(const Heading& heading) const {
        return textElement(formatted(R"(h%1 style="%2; margin-top: 20px; margin-bottom: 0")",
                                     heading.level + 1, QString(mailSerif)),
                           heading.text);
    }
    QString operator()(const Paragraph& paragraph) const { return textElement("p", paragraph.text); }

    /// Gmail and Outlook do not show a picture that is held in the text, so its caption stands by itself.
    QString operator()(const Trend& trend) const {
        return textElement("p", trend.caption()) +
               element("p", formatted(R"(<img src="data:image/png;base64,%1" alt="">)",
                                      QString(paint(trend).toBase64())));
    }

    QString operator()(const Tally& tally) const {
        QStringList figures;
        for (const auto& [label, value] : tally.figures) {
            figures << textElement(mailNote, label) + "&nbsp;" +
                           textElement(R"(strong style="font-size: large")", value);
        }
        const QString html = joined({textElement("strong", tally.side), figures.join(" &nbsp; ")}, "<br>");
        return mailTable(element("tr", edgedCell(tally.side, mailShade, html + noteBeneath(tally.note))), 8);
    }

    QString operator()(const Passages& passages) const {
        QString html;
        for (const Passages::Passage& item : passages.items) {
            const QString words = joined({textElement("strong", item.lead), asHtml(item.text)}, "<br>");
            html += element("tr", edgedCell(item.side, {}, words + noteBeneath(item.note)));
        }
        return element(R"(table width="100%" cellspacing="6" cellpadding="2")", html);
    }

    QString operator()(const Ranking& ranking) const {
        const auto stretch = [](int percent, const QString& colour) {
            return percent == 0 ? QString()
                                : element(formatted(R"(td width="%1" bgcolor="%2" style="font-size: 5px")",
                                                    toQt(percent) + '%', colour),
                                          "&nbsp;");
        };
        QString html;
        for (const Ranking::Bar& bar : ranking.bars) {
            const int filled = qRound(100 * bar.length);
            html += element(R"(p style="margin-top: 8px; margin-bottom: 0")",
                            textElement("strong", bar.name) + ": " + asHtml(bar.value)) +
                    mailTable(element("tr", stretch(filled, article.colourOf(bar.side)) +
                                                stretch(100 - filled, "#f1ede3")),
                              0, 2);
        }
        return html;
    }

    QString operator()(const Grid& grid) const {
        // A row is aligned as most of its cells are, so that only the others have to say so.
        const bool mostAreFigures =
            2 * std::ranges::count(grid.fields, Grid::Role::Figure, &Grid::Field::role) >
            std::ssize(grid.fields);
        const QString rowTag = mostAreFigures ? R"(tr align="right")" : "tr";
        const auto cell = [&](qsizetype field, const QString& html) {
            const bool isFigure = grid.fields[field].role == Grid::Role::Figure;
            if (isFigure == mostAreFigures || html.isEmpty()) {
                return element("td", html);
            }
            return element(isFigure ? R"(td align="right")" : R"(td align="left")", html);
        };
        QString heads;
        for (qsizetype i = 0; i < std::ssize(grid.fields); ++i) {
            heads += cell(i, textElement(mailNote, grid.fields[i].heading));
        }
        QString rows = element(rowTag, heads);
        bool isStriped = false;
        for (const Grid::Row& row : grid.rows) {
            QString cells;
            for (qsizetype i = 0; i < row.cells.size(); ++i) {
                const QString text = row.weight == Grid::Weight::Plain ? asHtml(row.cells[i])
                                                                       : textElement("strong", row.cells[i]);
                const int indent = grid.fields[i].role == Grid::Role::Name ? row.depth : 0;
                cells += row.weight == Grid::Weight::Band
                             ? edgedCell(row.side, formatted(R"( colspan="%1")", grid.fields.size()), text)
                             : cell(i, QString(indent, u'\u2003') + text +
                                           (i == row.cells.size() - 1 ? noteBeneath(row.note) : QString()));
            }
            isStriped = !isStriped && row.weight == Grid::Weight::Plain;
            const char* shade = row.weight == Grid::Weight::Plain ? "" : mailShade;
            rows +=
                element((row.weight == Grid::Weight::Band ? "tr" : rowTag) + (isStriped ? mailStripe : shade),
                        cells) +
                '\n';
        }
        return mailTable(rows, 4);
    }
};

/// If they would take more than `room`, the longest tables are set as plain text, which takes half as much.
QString mailBlocks(const Article& article, const TrendPainter& paint, qsizetype room) {
    QStringList written;
    std::multimap<qsizetype, qsizetype, std::greater<>> tablesBySize;
    for (const Block& block : article.blocks) {
        written << std::visit(MailBlocks{article, paint}, block);
        const qsizetype bytes = written.last().toUtf8().size() + 1;
        room -= bytes;
        if (std::holds_alternative<Grid>(block)) {
            tablesBySize.emplace(bytes, written.size() - 1);
        }
    }
    for (auto table = tablesBySize.begin(); room < 0 && table != tablesBySize.end(); ++table) {
        const auto [bytes, index] = *table;
        written[index] =
            element("pre", writePlainTable(std::get<Grid>(article.blocks[index])).toHtmlEscaped());
        room += bytes - written[index].toUtf8().size() - 1;
    }
    return written.join('\n');
}

} // namespace

QString writeRichText(const Article& article, const TrendPainter& paint) {
    const auto lettered = [](const QString& style, const QString& text) {
        return textElement(formatted(R"(span style="%1")", style), text);
    };
    const QString serif = mailSerif;
    const QString head =
        joined({lettered("color: #e6c478; font-weight: bold", article.campaign),
                lettered(serif + "; color: #ffffff; font-size: 26px; font-weight: bold", article.title),
                lettered(serif + "; color: #ffffff; font-size: 16px", article.dateline),
                lettered("color: #cdd2da", joined({article.reader, article.warning}))},
               "<br>");
    QString html =
        mailTable(
            element("tr", element(formatted(R"(td bgcolor="#1f2733" style="border-bottom: 5px solid %1")",
                                            article.colourOf(article.reader)),
                                  head)),
            14, 0) +
        textElement(formatted(R"(p style="%1; font-size: 16px")", serif), article.summary);
    html += mailBlocks(article, paint, longestMail - html.toUtf8().size());
    return R"(<meta charset="utf-8">)" + element(R"(div style="color: #20242b; max-width: 720px")", html);
}

} // namespace muster::reports
