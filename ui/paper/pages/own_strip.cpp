#include "ui/paper/pages/own_strip.h"

#include "core/campaign/scores/honours.h"
#include "core/fields/roster_fields.h"
#include "ui/paper/pages/tracks.h"

namespace muster::paper {
namespace {

constexpr Style ownValueStyle = noteStyle.in(Ink::Black);

std::vector<const OwnColumn*> printedColumns(const Campaign& campaign) {
    std::vector<const OwnColumn*> columns = ownColumnsOf(campaign);
    std::erase_if(columns, [](const OwnColumn* column) { return !column->prints; });
    return columns;
}

/// Sets things side by side, and begins a new line when the next will not fit.
class StripWriter {
public:
    explicit StripWriter(double width) : width_(width) {}

    void addWords(const QString& heading, const QString& words) {
        constexpr qsizetype mostLines = 8;
        const double room = width_ - widthOfHeading(heading);
        QStringList lines = wrapped(words, ownValueStyle, room);
        if (lines.size() > mostLines) {
            lines[mostLines - 1] = elided(lines.sliced(mostLines - 1).join(' '), ownValueStyle, room);
            lines.resize(mostLines);
        }
        Drawing value;
        for (const QString& line : lines) {
            value.write({0, value.height}, line, ownValueStyle);
        }
        add(heading, value, lines.size() > 1 ? room : widthOf(words, ownValueStyle));
    }

    void addCounter(const QString& heading, CounterState counter) {
        constexpr std::int64_t mostBoxes = 12;
        const QString figures = formatReading(counter);
        if (counter.full > mostBoxes) {
            addWords(heading, figures);
            return;
        }
        Drawing value = counterTrack(counter.full, counter.full - counter.left);
        const double boxes = counterTrackWidth(counter.full) + space;
        value.write({boxes, 0}, figures, ownValueStyle);
        add(heading, value, boxes + widthOf(figures, ownValueStyle));
    }

    const Drawing& strip() const { return strip_; }

private:
    static constexpr double space = 3;
    static constexpr double gap = 12;

    QString shortened(const QString& heading) const { return elided(heading, noteStyle, width_ / 4); }
    double widthOfHeading(const QString& heading) const {
        return widthOf(shortened(heading), noteStyle) + space;
    }

    void add(const QString& heading, const Drawing& value, double valueWidth) {
        if (next_.x() > 0 && next_.x() + widthOfHeading(heading) + valueWidth > width_) {
            next_ = {0, strip_.height + 1};
        }
        strip_.write(next_, shortened(heading), noteStyle);
        next_.rx() += widthOfHeading(heading);
        strip_.place(value, next_);
        next_.rx() += valueWidth + gap;
    }

    double width_;
    Drawing strip_;
    QPointF next_;
};

} // namespace

Drawing ownStrip(const Campaign& campaign, const Node& troops, double width) {
    std::vector<const OwnColumn*> columns = printedColumns(campaign);
    // With the counters first, their boxes stand in a line down the page.
    std::ranges::stable_partition(columns, &OwnColumn::isCounter);
    StripWriter writer(width);
    for (const OwnColumn* column : columns) {
        const OwnReading reading =
            takesEntry(*column, troops.kind) ? readingOf(campaign, troops.id, *column) : OwnReading();
        if (const auto* counter = std::get_if<CounterState>(&reading)) {
            if (counter->full > 0) {
                writer.addCounter(toQt(column->name), *counter);
            }
        } else if (const QString words = formatReading(reading); !words.isEmpty()) {
            writer.addWords(toQt(column->name), words);
        }
    }
    if (const std::vector<Honour> honours = honoursOf(campaign, troops.id);
        !honours.empty() && campaign.uses(Feature::Quality)) {
        writer.addWords(Text::tr("Latest honour"), toQt(honours.back().action.name));
    }
    return writer.strip();
}

QStringList ownTotals(const Campaign& campaign, const Node& group, const std::vector<NodeId>& units) {
    constexpr double longest = 300;
    std::vector<NodeId> members = units;
    std::erase_if(members,
                  [&](NodeId id) { return std::ranges::count(campaign.roster.path(id), group.id) == 0; });
    QStringList parts;
    for (const OwnColumn* column : printedColumns(campaign)) {
        const QString words = formatReading(column->addsUp() ? totalOf(campaign, members, *column)
                                                             : readingOf(campaign, group.id, *column));
        if (!words.isEmpty()) {
            // A counter's two figures stay on one line.
            parts << elided(formatted("%1 %2", column->name, words).replace(" / ", "\u00A0/\u00A0"),
                            noteStyle, longest);
        }
    }
    return parts;
}

bool printsCounters(const Campaign& campaign) {
    return std::ranges::any_of(printedColumns(campaign), &OwnColumn::isCounter);
}

} // namespace muster::paper
