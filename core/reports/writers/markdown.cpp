#include "core/reports/writers/phrases.h"
#include "core/reports/writers/writers.h"

#include <QRegularExpression>

// QTextDocument::toMarkdown will not do: in Qt 6.4 it escapes nothing, so a name would become markup.
namespace muster::reports {
namespace {

QString markdownWords(QString words) {
    static const QRegularExpression anywhere(R"([\\`*_\[\]#~$^{}]|^[-+=])");
    static const QRegularExpression listNumber(R"(^(\d+)([.)])(?= |$))");
    for (qsizetype at = words.indexOf(anywhere); at >= 0; at = words.indexOf(anywhere, at + 2)) {
        words.insert(at, '\\');
    }
    // Older Markdowns take no backslash before these, and Reddit ends a cell at a bar that has one.
    return words.replace(listNumber, R"(\1\\2)")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('|', "&#124;");
}

/// Nothing is markup between angle brackets, but they make a link only of an address that has its scheme.
QString markdownAddress(QString address) {
    address.replace('|', "%7C").replace('\\', "%5C");
    return address.startsWith("www.", Qt::CaseInsensitive)
               ? formatted("[%1](http://%2)", markdownWords(address), address)
               : '<' + address + '>';
}

QString asMarkdown(const QString& text) {
    return withAddressesApart(text, markdownWords, markdownAddress);
}

QString emphasised(const QString& mark, const QString& text) {
    const QString line = asMarkdown(text);
    return line.isEmpty() ? line : mark + line + mark;
}

struct MarkdownBlocks {
    QString operator()(const Heading& heading) const {
        return QString(heading.level + 1, '#') + ' ' + asMarkdown(heading.text);
    }
    QString operator()(const Paragraph& paragraph) const { return asMarkdown(paragraph.text); }
    QString operator()(const Trend& trend) const { return emphasised("*", trend.caption()); }

    QString operator()(const Tally& tally) const {
        return joined(
            {emphasised("**", tally.side), asMarkdown(figuresOf(tally)), emphasised("*", tally.note)},
            "  \n");
    }

    QString operator()(const Passages& passages) const {
        QStringList items;
        for (const Passages::Passage& item : passages.items) {
            QStringList lines;
            std::ranges::transform(linesOf(item.text), std::back_inserter(lines), asMarkdown);
            items << "- " + joined({emphasised("**", item.lead), lines.join("  \n  "),
                                    emphasised("*", item.note)},
                                   "  \n  ");
        }
        return items.join('\n');
    }

    QString operator()(const Ranking& ranking) const {
        QStringList items;
        for (const Ranking::Bar& bar : ranking.bars) {
            items << formatted("%1. %2: %3", items.size() + 1, emphasised("**", bar.name),
                               asMarkdown(bar.value));
        }
        return items.join('\n');
    }

    QString operator()(const Grid& grid) const {
        const auto line = [](const QStringList& cells) { return "| " + cells.join(" | ") + " |"; };
        QStringList headings;
        QStringList rules;
        for (const auto& [heading, role] : grid.fields) {
            headings << asMarkdown(heading);
            rules << (role == Grid::Role::Figure ? "--:" : "---");
        }
        QStringList lines{line(headings), line(rules)};
        const auto name = std::ranges::find(grid.fields, Grid::Role::Name, &Grid::Field::role);
        const qsizetype nameAt = name != grid.fields.end() ? name - grid.fields.begin() : 0;
        for (const Grid::Row& row : grid.rows) {
            QStringList cells = cellsWithNote(row);
            if (row.weight == Grid::Weight::Band) {
                cells.resize(headings.size());
                cells.swapItemsAt(0, nameAt);
            }
            for (QString& cell : cells) {
                cell = emphasised(row.weight == Grid::Weight::Plain ? "" : "**", cell);
            }
            cells[nameAt].prepend(QString(row.depth, u'\u2003'));
            lines << line(cells);
        }
        return lines.join('\n');
    }
};

} // namespace

QString writeMarkdown(const Article& article) {
    QStringList blocks{"# " + asMarkdown(joined({article.title, article.dateline}, ": ")),
                       emphasised("*", bylineOf(article)), asMarkdown(article.summary)};
    for (const Block& block : article.blocks) {
        blocks << std::visit(MarkdownBlocks(), block);
    }
    return joined(blocks, "\n\n") + '\n';
}

} // namespace muster::reports
