#include "core/reports/writers/phrases.h"
#include "core/reports/writers/writers.h"

// It keeps to the tags that all forums read alike. They disagree on the figure in [size] and on
// how a list is numbered, so it has neither.
namespace muster::reports {
namespace {

/// Forums share no escape, but none takes a bracket for a tag if a space of no width follows it.
QString asBBCode(const QString& text) {
    return withAddressesApart(
        text, [](QString words) { return words.replace('[', QString("[") + u'\u200b'); },
        [](QString address) { return address.replace('[', "%5B").replace(']', "%5D"); });
}

QString tagged(const QString& tag, const QString& code) {
    return code.isEmpty() ? code : formatted("[%1]%2[/%3]", tag, code, tag.section('=', 0, 0));
}

struct BBCodeBlocks {
    const Article& article;

    QString bold(const QString& text, const QString& side = {}) const {
        const QString code = tagged("b", asBBCode(text));
        return article.colours.contains(side) ? tagged("color=" + article.colourOf(side), code) : code;
    }
    static QString list(const QStringList& items) {
        return items.isEmpty() ? QString() : tagged("list", "\n[*]" + items.join("\n[*]") + '\n');
    }

    QString operator()(const Heading& heading) const {
        const QString code = bold(heading.text, heading.side);
        return heading.level == 1 ? tagged("u", code) : heading.level == 2 ? code : tagged("i", code);
    }
    QString operator()(const Paragraph& paragraph) const { return asBBCode(paragraph.text); }
    QString operator()(const Trend& trend) const { return tagged("i", asBBCode(trend.caption())); }

    QString operator()(const Tally& tally) const {
        return joined(
            {bold(tally.side, tally.side), asBBCode(figuresOf(tally)), tagged("i", asBBCode(tally.note))},
            "\n");
    }

    QString operator()(const Passages& passages) const {
        QStringList items;
        for (const Passages::Passage& item : passages.items) {
            QStringList lines;
            std::ranges::transform(linesOf(item.text), std::back_inserter(lines), asBBCode);
            items << joined({bold(item.lead, item.side), lines.join('\n'), tagged("i", asBBCode(item.note))},
                            "\n");
        }
        return list(items);
    }

    QString operator()(const Ranking& ranking) const {
        QStringList items;
        for (const Ranking::Bar& bar : ranking.bars) {
            items << formatted("%1. %2: %3", items.size() + 1, bold(bar.name, bar.side), asBBCode(bar.value));
        }
        return items.join('\n');
    }

    QString operator()(const Grid& grid) const {
        QStringList lines;
        QStringList items;
        for (const Grid::Row& row : grid.rows) {
            const auto [name, rest] = phraseOf(grid, row);
            if (row.weight == Grid::Weight::Plain) {
                items << joined({asBBCode(name), asBBCode(rest)}, ": ");
            } else {
                lines << list(std::exchange(items, {}))
                      << joined({bold(name, row.side), asBBCode(rest)}, ": ");
            }
        }
        return joined(lines << list(items), "\n");
    }
};

} // namespace

QString writeBBCode(const Article& article) {
    const BBCodeBlocks writer{article};
    QStringList blocks{writer.bold(joined({article.title, article.dateline}, ": "), article.reader) + '\n' +
                           tagged("i", asBBCode(bylineOf(article))),
                       asBBCode(article.summary)};
    for (const Block& block : article.blocks) {
        blocks << std::visit(writer, block);
    }
    return joined(blocks, "\n\n") + '\n';
}

} // namespace muster::reports
