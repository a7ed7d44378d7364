#include "core/entry/day_cells.h"

#include "core/campaign/checks.h"
#include "core/campaign/scores/standings.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/strength/strength.h"
#include "core/entry/own_cells.h"
#include "core/parsing/loss_text.h"
#include "core/parsing/sums.h"
#include "core/rules/refusal.h"
#include "core/text/date_formats.h"
#include "core/text/terms.h"

#include <QRegularExpression>

#include <set>

namespace muster {
namespace {

Men menJoinedOn(const Campaign& campaign, DayCell cell) {
    Men joined = 0;
    for (const StrengthChange& change : strengthChangesOn(campaign, cell.troops, cell.day)) {
        joined += std::max<Men>(0, change.men);
    }
    return joined;
}

Outcome<> enterJoined(Campaign& campaign, DayCell cell, std::optional<Men> men, IfItemised ifItemised) {
    return asOutcome(setDayReinforcements(campaign, cell.troops, cell.day, men, ifItemised))
        .map_error([&](Failure failure) {
            if (failure.cause == Cause::ItemisedLosses) {
                failure.message =
                    formatted(Text::tr("On %1, %2 already has itemised reinforcements, which come to %3."),
                              formatDate(cell.day), campaign.roster.at(cell.troops).name,
                              formatCount(menJoinedOn(campaign, cell)));
            }
            return failure;
        });
}

/// A figure of either kind leaves the other as it is.
Outcome<> enterMen(Campaign& campaign, const DayEntry& entry, IfItemised ifItemised, QStringList& notices) {
    static const QRegularExpression gain(R"(^(?:([^=+]*\S)\s+)?[+\x{FF0B}]\s*([0-9][^+\p{L}]*)$)");
    const auto parts = gain.match(entry.text.trimmed());
    const QString place = placeOfCell(campaign, entry.cell);
    // The cell is the whole day's loss, so a percentage is of the men before any of it.
    std::optional<Men> men = strengthInBattle(campaign, entry.cell.troops, entry.cell.day);
    if (men) {
        *men += lossesOn(campaign, entry.cell.troops, entry.cell.day).value_or(0);
    }
    MUSTER_LET(lossText, at(place, withSharesAsMen(parts.hasMatch() ? parts.captured(1) : entry.text, men)));
    MUSTER_LET(kinds,
               givesKinds(lossText) ? at(place, parseLosses(campaign.rules, lossText)) : LossesByKind());
    MUSTER_LET(lost, kinds.empty() ? at(place, menInCell(lossText)) : std::optional(totalOf(kinds)));
    MUSTER_LET(joined, at(place, menInCell(parts.captured(2))));
    if (lost < 0 && lost.has_value() && isSum(entry.text)) {
        return failAt(
            place, formatted(Text::tr("“%1” comes to less than nothing."), entry.text.simplified().left(60)));
    }
    if (joined) {
        MUSTER_TRY(enterJoined(campaign, entry.cell, joined, ifItemised));
        notices << formatted(Text::tr("%1: recorded as a reinforcement of %2."), place, formatCount(*joined));
    }
    if (lost || !joined) {
        MUSTER_TRY(setDayLosses(
            campaign, entry.cell.troops, entry.cell.day,
            kinds.empty() ? LossesByKind{{unsortedLosses, std::abs(lost.value_or(0))}} : kinds, ifItemised));
    }
    return lost || joined ? Outcome<>() : enterJoined(campaign, entry.cell, std::nullopt, ifItemised);
}

Outcome<> enterScore(Campaign& campaign, const DayEntry& entry, IfItemised ifItemised, QStringList& notices) {
    MUSTER_LET(points, at(placeOfCell(campaign, entry.cell), pointsInCell(entry.text, notices)));
    return asOutcome(setDayScore(campaign, entry.cell.troops, entry.cell.day, points, ifItemised));
}

} // namespace

QString dayCellText(const Campaign& campaign, DayFigure figure, DayCell cell) {
    if (figure.kind == DayFigure::Spent) {
        const auto spent = campaign.roster.at(cell.troops).kind == NodeKind::Unit
                               ? spentOn(campaign, cell.troops, figure.counter, cell.day)
                               : std::nullopt;
        return !spent ? QString() : *spent < 0 ? '+' + toQt(-*spent) : toQt(*spent);
    }
    if (figure == DayFigure::Scores) {
        const auto score = dayScoreOf(campaign, cell.troops, cell.day);
        return score ? plainPoints(score->raw) : QString();
    }
    const auto lost = lossesOn(campaign, cell.troops, cell.day);
    const Men joined = menJoinedOn(campaign, cell);
    return ((lost ? abbreviateLosses(campaign.rules,
                                     byKind(strengthChangesOn(campaign, cell.troops, cell.day)))
                  : QString()) +
            (joined > 0 ? " +" + toQt(joined) : QString()))
        .trimmed();
}

QString shownLossesText(const Campaign& campaign, DayCell cell) {
    const auto lost = lossesOn(campaign, cell.troops, cell.day);
    const Men joined = menJoinedOn(campaign, cell);
    return ((lost ? toQt(*lost) : QString()) + (joined > 0 ? " +" + toQt(joined) : QString())).trimmed();
}

QString placeOfCell(const Campaign& campaign, DayCell cell) {
    return formatted("%1, %2", campaign.roster.at(cell.troops).name, formatDayAndMonth(cell.day));
}

Outcome<> enterDayCells(Campaign& campaign, DayFigure figure, const std::vector<DayEntry>& entries,
                        IfItemised ifItemised, QStringList& notices) {
    return atomically(campaign, [&](Campaign& draft) -> Outcome<> {
        // A unit's cell is a total that includes its detachments', so theirs go in first.
        for (const NodeKind kind : {NodeKind::Detachment, NodeKind::Unit}) {
            for (const DayEntry& entry : entries) {
                MUSTER_TRY(checkTroops(draft, entry.cell.troops));
                if (draft.roster.at(entry.cell.troops).kind == kind) {
                    MUSTER_TRY(figure.kind == DayFigure::Spent
                                   ? enterSpent(draft, figure.counter, entry, ifItemised)
                                   : (figure == DayFigure::Scores ? enterScore : enterMen)(
                                         draft, entry, ifItemised, notices));
                }
            }
        }
        return {};
    });
}

QString describeSumOfCells(const Campaign& campaign, DayFigure figure, const std::vector<DayCell>& cells) {
    if (figure.kind == DayFigure::Spent) {
        return describeSumSpent(campaign, figure.counter, cells);
    }
    int count = 0;
    DayScore scored;
    Men lost = 0;
    const std::set<DayCell> chosen(cells.begin(), cells.end());
    for (const DayCell cell : chosen) {
        const Node& node = campaign.roster.at(cell.troops);
        if (chosen.contains({node.parent, cell.day})) {
            continue;
        }
        if (figure == DayFigure::Losses) {
            const auto men = lossesOn(campaign, node.id, cell.day);
            count += men ? 1 : 0;
            lost += men.value_or(0);
        } else if (const auto score = dayScoreOf(campaign, node.id, cell.day)) {
            ++count;
            scored.raw += score->raw;
            scored.counted += node.kind == NodeKind::Unit ? score->counted : score->raw;
        }
    }
    if (count < 2) {
        return {};
    }
    if (figure == DayFigure::Losses) {
        return formatted(Text::tr("Sum of %1 losses: %2"), count, countOfMen(lost));
    }
    return scored.raw == scored.counted
               ? formatted(Text::tr("Sum of %1 scores: %2"), count, formatPoints(scored.raw))
               : formatted(Text::tr("Sum of %1 scores: %2, which counts as %3"), count,
                           formatPoints(scored.raw), formatPoints(scored.counted));
}

} // namespace muster
