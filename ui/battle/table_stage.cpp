#include "ui/battle/table_stage.h"

#include "core/text/number_formats.h"
#include "core/text/terms.h"
#include "core/wording/log_lines.h"
#include "ui/roll/battle_marks.h"
#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"
#include "ui/theme/side_colours.h"

#include <QPainter>

namespace muster {
namespace {

constexpr int resultRows = 5;
constexpr int resultColumns = 2;
constexpr int resultsOnAPage = resultRows * resultColumns;
/// Enough to show the edge of a black die, and little enough to keep its spots white.
constexpr double dieContrast = 1.8;
constexpr int wrappedCentre = Qt::AlignCenter | Qt::TextWordWrap;

/// A part of a box, in shares of its width and height.
QRectF shareOf(const QRectF& box, double left, double top, double width, double height) {
    return {box.left() + box.width() * left, box.top() + box.height() * top, box.width() * width,
            box.height() * height};
}

/// One unit's part in one line.
struct Turn {
    EventKind kind{};
    const PartView* part = nullptr;
};

std::vector<Turn> turnsOf(std::span<const LineView> lines) {
    std::vector<Turn> turns;
    for (const LineView& line : lines) {
        for (const PartView& part : line.parts) {
            turns.push_back({line.kind, &part});
        }
    }
    return turns;
}

bool showsEndOfMove(const BattleView& view) {
    return view.open && view.hiddenChecks.empty() && !view.log.empty() &&
           view.log.back().kind == EventKind::MoveEnds;
}

class StagePainter {
public:
    StagePainter(QPainter& painter, const BattleView& view, std::optional<double> tumble)
        : painter_(painter), view_(view), tumble_(tumble) {}

    void verdict(const QRectF& box, const QString& words, double pixels = 48) const {
        if (!tumble_) {
            drawFitted(painter_, box, wrappedCentre, words, titleFont(), pixels, look_.caution);
        }
    }

    void ending(const QRectF& box) const {
        std::vector<SideView> sides = view_.sides;
        std::erase_if(sides, [&](const SideView& side) {
            return !view_.published || totalsOf(view_, side.name).units == 0;
        });
        drawFitted(painter_, sides.empty() ? box : shareOf(box, 0, 0, 1, 0.42), wrappedCentre,
                   describeStage(view_), titleFont(), 92,
                   view_.winner ? coloursOf(*view_.winner).ink : look_.caution);
        const double width = 1.0 / static_cast<double>(std::max<std::size_t>(sides.size(), 1));
        double left = 0;
        for (const SideView& side : sides) {
            const SideTotals totals = totalsOf(view_, side.name);
            const QString lost = totals.brought
                                     ? formatted(Text::tr("%1 lost of %2"), formatCount(totals.lost),
                                                 formatCount(*totals.brought))
                                     : formatted(Text::tr("%1 lost"), formatCount(totals.lost));
            drawFitted(painter_, shareOf(box, left, 0.46, width, 0.18), Qt::AlignCenter, toQt(side.name),
                       titleFont(), 38, coloursOf(side.name).ink);
            drawFitted(painter_, shareOf(box, left, 0.64, width, 0.2), Qt::AlignCenter, lost, boldFont(), 44,
                       look_.text);
            drawFitted(painter_, shareOf(box, left, 0.85, width, 0.13), Qt::AlignCenter,
                       formatted(Text::tr("%1 of %2 units in action"), totals.inAction, totals.units),
                       textFont(), 26, look_.quiet);
            left += width;
        }
    }

    /// The face of the die would tell something of the unit's UE, so it shows only a tick or a cross.
    void hiddenCheck(const QRectF& box) const {
        const bool passed = view_.hiddenChecks.back() == Verdict::Passed;
        const std::size_t count = view_.hiddenChecks.size();
        drawFitted(painter_, shareOf(box, 0, 0, 1, 0.2), Qt::AlignCenter,
                   count == 1 ? Text::tr("A hidden check")
                              : formatted(Text::tr("Hidden check no. %1 in a row"), count),
                   titleFont(), 38, look_.text);
        const double size = box.height() * 0.44;
        const QColor fill = tumble_ ? look_.outline : passed ? look_.good : look_.bad;
        const QRectF tile(-size / 2, -size / 2, size, size);
        painter_.save();
        painter_.translate(box.center().x(), box.top() + box.height() * 0.47);
        painter_.rotate(tumble_ ? -270 * (1 - *tumble_) * (1 - *tumble_) : 0);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(fill);
        painter_.drawRoundedRect(tile, size / 6, size / 6);
        if (!tumble_) {
            paintIcon(painter_, tile.adjusted(size / 6, size / 6, -size / 6, -size / 6),
                      passed ? Icon::Tick : Icon::Close, textOn(fill));
        }
        painter_.restore();
        verdict(shareOf(box, 0, 0.72, 1, 0.28), describeStage(view_), 64);
    }

    void endOfMove(const QRectF& box, int page) const {
        const std::vector<Turn> turns = turnsOf(latestLines(view_));
        const QString begins = formatted(Text::tr("Move %1 begins"), view_.move);
        drawFitted(painter_, turns.empty() ? box : shareOf(box, 0, 0, 1, 0.18), Qt::AlignCenter, begins,
                   titleFont(), turns.empty() ? 80 : 44, look_.caution);
        const int first = page * resultsOnAPage;
        const int count = std::min(resultsOnAPage, static_cast<int>(turns.size()) - first);
        const int columns = turns.size() > 3 ? resultColumns : 1;
        const int rows = std::clamp((static_cast<int>(turns.size()) + columns - 1) / columns, 3, resultRows);
        for (int i = 0; i < count; ++i) {
            const int column = i / rows;
            const QRectF cell = shareOf(box, columns == 1 ? 0.14 : column * 0.51,
                                        0.2 + 0.8 * (i % rows) / rows, columns == 1 ? 0.8 : 0.49, 0.8 / rows);
            result(cell, turns[first + i]);
        }
    }

    void roll(const QRectF& box) const {
        const std::vector<Turn> turns = turnsOf(latestLines(view_));
        const EventKind kind = view_.log.back().kind;
        if (!isRolled(kind)) {
            verdict(box, describeStage(view_), 56);
            return;
        }
        std::vector<Turn> first;
        std::vector<Turn> second;
        for (const Turn& turn : turns) {
            // A target that was crushed in trying for square has had its turn.
            const bool hadTurn = !turn.part->roll && isOutOfBattle(turn.part->stateBefore);
            const bool isFirst = turn.part->party == Party::First && turn.kind == kind;
            if (!hadTurn) {
                (isFirst ? first : second).push_back(turn);
            }
        }
        const double width = first.empty() || second.empty() ? 1 : 0.49;
        party(shareOf(box, 0, 0, width, 0.74), first);
        party(shareOf(box, 1 - width, 0, width, 0.74), second);
        verdict(shareOf(box, 0, 0.75, 1, 0.25), describeStage(view_));
    }

private:
    SideColours coloursOf(const std::string& side) const {
        return sideColours(sideColour(view_, side), look_);
    }
    DieLook dieOf(const PartView& part) const {
        return {view_.rules.dice, legibleOn(look_.tile, coloursOf(part.side).fill, dieContrast), tumble_};
    }

    void party(const QRectF& box, const std::vector<Turn>& turns) const {
        const int count = static_cast<int>(turns.size());
        int columns = 1;
        while (columns * columns < count) {
            ++columns;
        }
        const int rows = (count + columns - 1) / columns;
        for (int i = 0; i < count; ++i) {
            const int row = i / columns;
            const QRectF cell =
                shareOf(box, 1.0 * (i % columns) / columns, 1.0 * row / rows, 1.0 / columns, 1.0 / rows)
                    .adjusted(14, 0, -14, 0);
            const auto& [kind, part] = turns[i];
            const bool isTry = kind != view_.log.back().kind;
            drawFitted(painter_, shareOf(cell, 0, 0, 1, 0.28), wrappedCentre,
                       isTry ? formatted(Text::tr("%1: square"), part->name) : toQt(part->name), titleFont(),
                       38, coloursOf(part->side).ink);
            if (const QRectF below = shareOf(cell, 0, 0.28, 1, 0.72); part->roll) {
                paintSum(painter_, below, {kind, *part->roll, part->verdict}, dieOf(*part), look_);
            } else {
                drawFitted(painter_, below, Qt::AlignCenter,
                           part->party == Party::Second ? stateName(part->stateBefore)
                           : kind == EventKind::Charge  ? Text::tr("charges")
                                                        : Text::tr("shoots"),
                           boldFont(), 44, look_.quiet);
            }
        }
    }

    void result(const QRectF& box, const Turn& turn) const {
        const double size = box.height() * 0.84;
        if (const auto& roll = turn.part->roll; roll && roll->die()) {
            paintFallingDie(painter_, {box.left(), box.center().y() - size / 2, size, size}, roll->die(),
                            dieOf(*turn.part));
        }
        const QString words = turn.kind == EventKind::MoveEnds
                                  ? formatted(isOutOfBattle(turn.part->state) ? Text::tr("%1 is %2")
                                                                              : Text::tr("%1 falls to %2"),
                                              turn.part->name,
                                              isOutOfBattle(turn.part->state)
                                                  ? stateName(turn.part->state)
                                                  : formatted(Text::tr("UE %1"), turn.part->efficiency.value))
                                  : describeResult({.kind = turn.kind, .parts = {*turn.part}});
        drawFitted(painter_, box.adjusted(size * 1.3, 0, 0, 0), Qt::AlignLeft | Qt::AlignVCenter,
                   tumble_ ? toQt(turn.part->name) : words, boldFont(), box.height() * 0.58,
                   tumble_                                 ? look_.text
                   : turn.part->verdict == Verdict::Passed ? look_.good
                                                           : look_.bad);
    }

    QPainter& painter_;
    const BattleView& view_;
    std::optional<double> tumble_;
    const Theme& look_ = darkTheme();
};

} // namespace

std::span<const LineView> latestLines(const BattleView& view) {
    if (view.log.empty()) {
        return {};
    }
    const LineView& last = view.log.back();
    const auto leadsToLast = [&](const LineView& line) {
        if (last.kind == EventKind::MoveEnds) {
            return line.kind == EventKind::Rally;
        }
        return last.kind == EventKind::Charge && line.kind == EventKind::Square &&
               std::ranges::count(last.parts, line.parts.front().number, &PartView::number) > 0;
    };
    auto first = view.log.end() - 1;
    while (first != view.log.begin() && leadsToLast(*(first - 1))) {
        --first;
    }
    return {first, view.log.end()};
}

QString describeStage(const BattleView& view) {
    if (!view.open) {
        const QString verdict = describeVerdict(view);
        return verdict.isEmpty() ? Text::tr("The battle is over") : verdict;
    }
    if (!view.hiddenChecks.empty()) {
        return view.hiddenChecks.back() == Verdict::Passed ? Text::tr("Passed") : Text::tr("Failed");
    }
    const auto lines = latestLines(view);
    if (lines.empty()) {
        return Text::tr("The armies are drawn up");
    }
    QStringList results;
    for (const LineView& line : lines) {
        results << describeResult(line);
    }
    // Once a square has failed, the charge itself has nothing to add.
    if (lines.size() > 1 && lines.back().kind == EventKind::Charge &&
        std::ranges::all_of(lines.back().parts, [](const PartView& part) {
            return part.state == part.stateBefore && !part.roll;
        })) {
        results.removeLast();
    }
    return results.join(". ");
}

int stagePages(const BattleView& view) {
    const int results = showsEndOfMove(view) ? static_cast<int>(turnsOf(latestLines(view)).size()) : 1;
    return std::max(1, (results + resultsOnAPage - 1) / resultsOnAPage);
}

void paintStage(QPainter& painter, const QRectF& box, const BattleView& view, int page,
                std::optional<double> tumble) {
    const StagePainter stage(painter, view, tumble);
    if (!view.open) {
        stage.ending(box);
    } else if (!view.hiddenChecks.empty()) {
        stage.hiddenCheck(box);
    } else if (view.log.empty()) {
        stage.verdict(box, describeStage(view), 56);
    } else if (showsEndOfMove(view)) {
        stage.endOfMove(box, page);
    } else {
        stage.roll(box);
    }
}

} // namespace muster
