#include "core/reports/writers/phrases.h"
#include "core/reports/writers/writers.h"

#include <QRegularExpression>

// Discord's Markdown keeps line breaks, and has neither tables nor entities.
namespace muster::reports {
namespace {

/// What is left of a message beside its number.
constexpr qsizetype roomInMessage = longestDiscordMessage - 30;
/// A line of this length fits a message, even if every letter has to be escaped.
constexpr qsizetype longestDiscordLine = 900;

QString asDiscord(const QString& text) {
    const auto escaped = [](QString words) {
        static const QRegularExpression markup(R"(([\\`*_~|\[\]<>]|^[-+#]|:(?=[a-z_]+:)))");
        static const QRegularExpression listNumber(R"(^(\d+)(\.)(?= ))");
        // No backslash keeps @everyone from calling everyone.
        return words.replace(markup, R"(\\1)")
            .replace(listNumber, R"(\1\\2)")
            .replace('@', QString("@") + u'\u200b');
    };
    return withAddressesApart(text, escaped, [](const QString& address) { return '<' + address + '>'; });
}

/// Escaped, and between two `mark`s. A long text becomes several lines, which are cut between words.
QString discordLines(const QString& text, const QString& mark = {}) {
    QStringList lines;
    for (QString rest = oneLine(text); !rest.isEmpty();) {
        qsizetype end =
            rest.size() <= longestDiscordLine ? rest.size() : rest.lastIndexOf(' ', longestDiscordLine);
        if (end <= 0) {
            end = longestDiscordLine - (rest[longestDiscordLine].isLowSurrogate() ? 1 : 0);
        }
        lines << mark + asDiscord(rest.first(end)) + mark;
        rest = rest.sliced(end).trimmed();
    }
    return lines.join('\n');
}

struct DiscordBlocks {
    QString operator()(const Heading& heading) const {
        return QString(std::min(heading.level + 1, 3), '#') + ' ' + discordLines(heading.text);
    }
    QString operator()(const Paragraph& paragraph) const { return discordLines(paragraph.text); }
    QString operator()(const Trend& trend) const { return discordLines(trend.caption(), "*"); }

    QString operator()(const Tally& tally) const {
        return joined(
            {discordLines(tally.side, "**"), discordLines(figuresOf(tally)), discordLines(tally.note, "*")},
            "\n");
    }

    QString operator()(const Passages& passages) const {
        QStringList items;
        for (const Passages::Passage& item : passages.items) {
            QStringList lines{discordLines(item.lead, "**")};
            for (const QString& line : linesOf(item.text)) {
                lines << discordLines(line);
            }
            items << "- " + joined(lines << discordLines(item.note, "*"), "\n  ");
        }
        return items.join('\n');
    }

    QString operator()(const Ranking& ranking) const {
        QStringList items;
        for (const Ranking::Bar& bar : ranking.bars) {
            items << formatted("%1. %2: %3", items.size() + 1, discordLines(bar.name, "**"),
                               discordLines(bar.value));
        }
        return items.join('\n');
    }

    QString operator()(const Grid& grid) const {
        QStringList lines;
        for (const Grid::Row& row : grid.rows) {
            const auto [name, rest] = phraseOf(grid, row);
            const QString details = discordLines(rest);
            const QString lead =
                row.weight == Grid::Weight::Plain ? "- " + discordLines(name) : discordLines(name, "**");
            lines << joined({lead, details},
                            lead.size() + details.size() < longestDiscordLine ? ": " : ":\n");
        }
        return lines.join('\n');
    }
};

/// Fills each message with whole lines. A heading goes with the line after it.
QStringList packedIntoMessages(const QStringList& lines) {
    QStringList messages{QString()};
    QString waiting;
    const auto pack = [&] {
        if (messages.last().size() + waiting.size() > roomInMessage) {
            messages << QString();
        }
        messages.last() += std::exchange(waiting, {});
    };
    for (const QString& line : lines) {
        if (waiting.size() + line.size() >= roomInMessage) {
            pack();
        }
        waiting += line + '\n';
        if (!line.startsWith('#') && !line.isEmpty()) {
            pack();
        }
    }
    pack();
    return messages;
}

} // namespace

QStringList writeDiscordMessages(const Article& article) {
    QString text = "# " + joined({discordLines(joined({article.title, article.dateline}, ": ")),
                                  discordLines(bylineOf(article), "*"), discordLines(article.summary)},
                                 "\n");
    bool followsHeading = false;
    for (const Block& block : article.blocks) {
        // A heading brings its own space.
        const bool isHeading = std::holds_alternative<Heading>(block);
        text += (isHeading || followsHeading ? "\n" : "\n\n") + std::visit(DiscordBlocks(), block);
        followsHeading = isHeading;
    }
    QStringList messages = packedIntoMessages(text.split('\n'));
    for (qsizetype i = 0; i < messages.size(); ++i) {
        messages[i] = messages[i].trimmed();
        if (messages.size() > 1) {
            messages[i] += "\n\n" + formatted(Text::tr("*Part %1 of %2*"), i + 1, messages.size());
        }
    }
    return messages;
}

} // namespace muster::reports
