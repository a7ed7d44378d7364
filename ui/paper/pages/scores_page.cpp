#include "core/parsing/dates.h"
#include "core/parsing/numbers.h"
#include "core/text/terms.h"
#include "ui/paper/pages/command_table.h"
#include "ui/paper/pages/pages.h"

namespace muster::paper {
namespace {

constexpr int daysInTable = 7;

/// A row that is carried on from one week's table to the next, so that each score is read once.
struct ScoreLine {
    const Member* member = nullptr;
    std::vector<DayScore> days;
    std::size_t next = 0;
    Experience experience; ///< after the closed days before `next`
};

class ScoreWeek {
public:
    ScoreWeek(const Campaign& campaign, const Contingent& side, Date first, Date last, double width)
        : campaign_(campaign), first_(first), last_(last), columns_(columnList(side), width),
          sums_(last - first + 1) {}

    const Columns& columns() const { return columns_; }

    Drawing row(ScoreLine& line) {
        const auto take = [&]() -> const DayScore& {
            const DayScore& day = line.days[line.next++];
            if (campaign_.isClosed(day.day)) {
                line.experience = afterUpgrade(campaign_.rules, line.experience, day);
            }
            return day;
        };
        const auto hasScoreBy = [&](Date day) {
            return line.next < line.days.size() && line.days[line.next].day <= day;
        };
        while (hasScoreBy(first_ - 1)) {
            take();
        }
        const Experience before = line.experience;
        const bool isUnit = line.member->node->kind == NodeKind::Unit;
        std::vector<Cell> cells{numberCell(*line.member),
                                nameCell(*line.member),
                                {isUnit ? formatPointsAligned(before.points) : QString()}};
        for (Date day = first_; day <= last_; day = day + 1) {
            Cell& cell = cells.emplace_back();
            if (hasScoreBy(day)) {
                const DayScore& score = take();
                cell = dayCell(score, isUnit);
                sums_[day - first_] =
                    sums_[day - first_].value_or(Points()) + (isUnit ? score.counted : Points());
            }
        }
        if (isUnit) {
            const Points gained = line.experience.points - before.points;
            const bool promoted = line.experience.quality != before.quality;
            gained_ += gained;
            cells.insert(cells.end(),
                         {{gained == Points() ? QString() : formatPointsAligned(gained)},
                          {formatPointsAligned(line.experience.points), strongStyle},
                          {},
                          {qualityName(campaign_.rules, line.experience.quality) + (promoted ? " ↑" : ""),
                           promoted ? strongStyle : bodyStyle}});
        }
        return ruled(cells);
    }

    /// Of the rows made so far.
    Drawing totals() const {
        std::vector<Cell> cells{{}, {Text::tr("Total that counts"), strongStyle}, {}};
        for (Date day = first_; day <= last_; day = day + 1) {
            const auto& sum = sums_[day - first_];
            cells.push_back({sum ? formatPointsAligned(*sum) : QString(),
                             campaign_.isClosed(day) ? strongStyle : bodyStyle.in(Face::Italic)});
        }
        cells.push_back({formatPointsAligned(gained_), strongStyle});
        return ruled(cells);
    }

private:
    static constexpr std::size_t firstDayColumn = 3;

    // With its return type in front, lupdate files this function's strings under the wrong context.
    auto columnList(const Contingent& side) const -> std::vector<Column> {
        std::vector<Column> columns{
            numberColumn(side), {Text::tr("Unit")}, {Text::tr("Before"), 34, Align::Right}};
        for (Date day = first_; day <= last_; day = day + 1) {
            columns.push_back({formatDayAndMonth(day), 31, Align::Right,
                               campaign_.isClosed(day) ? formatWeekday(day) : Text::tr("open")});
        }
        columns.insert(columns.end(), {{Text::tr("Gained"), 34, Align::Right},
                                       {Text::tr("Points"), 34, Align::Right},
                                       {{}, 4},
                                       {Text::tr("Quality"), 50}});
        return columns;
    }

    Cell dayCell(const DayScore& score, bool isUnit) const {
        Cell cell{formatPointsAligned(score.raw),
                  {campaign_.isClosed(score.day) ? Face::Regular : Face::Italic, bodyStyle.size,
                   isUnit ? Ink::Black : Ink::Quiet}};
        if (isUnit && score.counted != std::max(score.raw, Points())) {
            cell.note = formatted(Text::tr("as %1"), formatPoints(score.counted));
        }
        return cell;
    }

    /// Most cells are empty, so the eye needs lines between the days.
    Drawing ruled(const std::vector<Cell>& cells) const {
        Drawing row = columns_.row(cells);
        for (std::size_t i = firstDayColumn; i <= firstDayColumn + sums_.size(); ++i) {
            const double x = columns_.edge(i);
            row.line({x, 0}, {x, row.height}, Ink::Rule, 0.35);
        }
        return row;
    }

    const Campaign& campaign_;
    Date first_;
    Date last_;
    Columns columns_;
    std::vector<std::optional<Points>> sums_;
    Points gained_;
};

QString daysText(Date first, Date last) {
    return first == last ? formatDate(first)
                         : formatted(Text::tr("%1 to %2"), formatDate(first), formatDate(last));
}

} // namespace

Outcome<> addScores(Flow& flow, const View& view, const Contingent& side, const Plan& plan) {
    const Campaign& campaign = view.campaign();
    const Date first =
        plan.first.value_or(std::min(campaign.settings.start, plan.last.value_or(campaign.today())));
    const Date last = plan.last.value_or(std::max(first, lastRecordedDay(campaign)));
    if (last < first) {
        return fail(formatted(Text::tr("The last day, %1, is before the first, %2."), formatDate(last),
                              formatDate(first)));
    }
    std::vector<ScoreLine> lines;
    std::set<int> weeks;
    for (const Member& member : side.members) {
        if (member.node == nullptr) {
            continue;
        }
        const NodeId id = member.node->id;
        lines.push_back({&member, dayScoresOf(campaign, id), 0, startingExperienceOf(campaign, id)});
        for (const DayScore& day : lines.back().days) {
            if (day.day >= first && day.day <= last) {
                weeks.insert((day.day - first) / daysInTable);
            }
        }
    }
    if (weeks.empty()) {
        weeks.insert(0);
    }
    const bool skipsWeeks = std::ssize(weeks) <= (last - first) / daysInTable;
    const QString title = formatted(Text::tr("%1 scores"), side.name);
    Drawing key;
    key.paragraph({0, 4}, flow.width(),
                  Text::tr("Negative scores count as nothing, and those in italics are not yet in the "
                           "points. A unit's score includes its detachments'. ↑ marks a promotion."),
                  noteStyle);
    for (const int number : weeks) {
        const Date from = first + number * daysInTable;
        const Date to = std::min(last, from + (daysInTable - 1));
        flow.startPart({.name = joined({title, daysText(from, to)}), .key = key});
        flow.add(flow.title(title,
                            joined({daysText(from, to),
                                    skipsWeeks ? Text::tr("weeks with no score are left out") : QString()})));
        if (lines.empty()) {
            flow.addParagraph(Text::tr("There are no units to list."), bodyStyle);
            break;
        }
        ScoreWeek week(campaign, side, from, to, flow.width());
        CommandTable table(flow, campaign.roster, week.columns());
        for (ScoreLine& line : lines) {
            Drawing row = week.row(line);
            if (&line == &lines.back()) {
                // The totals never stand alone on a page.
                row.rule(row.height, flow.width(), Ink::Black, 0.5);
                row.append(week.totals());
                row.rule(row.height, flow.width(), Ink::Black, 1);
            }
            table.add(*line.member, row);
        }
    }
    return {};
}

} // namespace muster::paper
