#include "core/parsing/dates.h"
#include "core/parsing/numbers.h"
#include "core/text/terms.h"
#include "core/wording/explanations.h"
#include "ui/paper/pages/command_table.h"
#include "ui/paper/pages/own_strip.h"
#include "ui/paper/pages/pages.h"
#include "ui/paper/pages/roster_lines.h"
#include "ui/paper/pages/tracks.h"

namespace muster::paper {
namespace {

QString totalsText(const Totals& totals) {
    QString units = Text::tr("%n unit|%n units", nullptr, totals.units);
    if (totals.unitsOfUnknownStrength == totals.units) {
        return units;
    }
    const QString men = countOfMen(totals.men);
    return formatted(totals.unitsOfUnknownStrength > 0 ? Text::tr("%1, at least %2") : Text::tr("%1, %2"),
                     units, men);
}

QString occasionOf(const Campaign& campaign, const Contingent& side) {
    QStringList parts;
    for (const BattleView* battle : side.battles) {
        const QString name = battle->date && !toQt(battle->name).endsWith(formatDate(*battle->date))
                                 ? formatted("%1, %2", battle->name, formatDate(*battle->date))
                                 : toQt(battle->name);
        parts << (battle->open ? formatted(Text::tr("%1, move %2"), name, battle->move)
                               : formatted(Text::tr("%1, as it ended"), name));
    }
    if (parts.isEmpty() && campaign.uses(Feature::Calendar)) {
        parts << formatted(campaign.shownDay ? Text::tr("as it stood after %1") : Text::tr("for %1"),
                           formatDateWithWeekday(campaign.presentDay()));
    }
    return joined(parts);
}

class RosterSheet {
public:
    RosterSheet(const View& view, const Contingent& side, const std::vector<RosterLine>& lines,
                const Flow& flow)
        : view_(view), width_(flow.width()), isNarrow_(flow.hasLargeType()),
          scale_(view.campaign().settings.menPerCircle.value_or(scaleOf(lines))),
          columns_(columnList(side, lines), width_) {}

    const Columns& columns() const { return columns_; }

    Drawing key(double width) const {
        QStringList sentences;
        if (view_.showsQuality()) {
            sentences << Text::tr("F, L, M: formation, loading and melee skills.");
        }
        if (view_.showsEfficiency()) {
            sentences << Text::tr("Strike off UE from the left.");
        }
        if (view_.campaign().uses(Feature::Tabletop)) {
            sentences
                << (scale_ == 1
                        ? Text::tr("Cross out a circle for each loss.")
                        : formatted(
                              Text::tr(
                                  "Cross out a circle for every %1 lost; one stroke is part of a circle."),
                              formatCount(scale_)));
        }
        if (printsCounters(view_.campaign())) {
            sentences << Text::tr("Tick a small box for each that is spent.");
        }
        Drawing key;
        key.paragraph({0, 4}, width, sentences.join(' '), noteStyle);
        return key;
    }

    Drawing row(const RosterLine& line) const {
        constexpr double top = Columns::usualPadding;
        Drawing row{.height = top + bodyStyle.leading() + noteStyle.leading()};
        std::size_t column = 0;
        columns_.put(row, column++, numberCell(*line.member));
        const Cell name = nameCell(*line.member, line.note);
        Drawing naming;
        columns_.put(naming, column, name);
        if (const UnitView* unit = line.member->inBattle;
            unit != nullptr && unit->state != UnitState::Steady) {
            naming.write({columns_.left(column) + name.indent, naming.height},
                         capitalised(stateName(unit->state)), columnStyle);
        }
        row.place(naming, {});
        ++column;
        if (view_.showsQuality()) {
            const Skills skills = skillsOf(line.quality);
            columns_.put(
                row, column++,
                {qualityWithNumber(view_.campaign().rules, line.quality), bodyStyle,
                 formatted(Text::tr("F%1 L%2 M%3"), skills.formation, skills.loading, skills.melee)});
            if (line.standing) {
                row.place(points(*line.standing, column), {});
            }
            column += 2;
        }
        if (view_.showsEfficiency()) {
            row.place(efficiencyTrack(line.full, line.efficiency), {columns_.left(column++), top});
        }
        columns_.put(row, column++, menCell(line));
        ++column;
        if (view_.campaign().uses(Feature::Tabletop)) {
            row.place(casualties(line), isNarrow_ ? QPointF(columns_.left(1) + name.indent, naming.height + 1)
                                                  : QPointF(columns_.left(column++), top));
            const bool ticked = line.engaged && view_.campaign().uses(Feature::Calendar);
            row.place(tickBox(ticked), {columns_.left(column) + columns_.width(column) / 2, top});
            ++column;
        }
        if (view_.campaign().uses(Feature::Quality)) {
            const QPointF blank(columns_.left(column), top + 16);
            row.line(blank, blank + QPointF(columns_.width(column), 0), Ink::Quiet, 0.45);
        }
        if (const Node* node = line.member->node) {
            const double left = columns_.left(1) + name.indent;
            const Drawing strip = ownStrip(view_.campaign(), *node, width_ - left);
            row.place(strip, {left, row.height + (strip.height > 0 ? 1 : 0)});
        }
        columns_.close(row);
        return row;
    }

private:
    static Men scaleOf(const std::vector<RosterLine>& lines) {
        std::vector<Men> strengths;
        for (const RosterLine& line : lines) {
            if (line.men) {
                strengths.push_back(*line.men);
            }
        }
        return commonScale(std::move(strengths));
    }

    std::vector<Column> columnList(const Contingent& side, const std::vector<RosterLine>& lines) const {
        std::vector<Column> columns{numberColumn(side), {Text::tr("Unit, commander")}};
        if (view_.showsQuality()) {
            columns.insert(columns.end(),
                           {{Text::tr("Quality"), 50}, {Text::tr("Points"), 44, Align::Right}, {{}, 4}});
        }
        if (view_.showsEfficiency()) {
            Efficiency highest;
            for (const RosterLine& line : lines) {
                highest = std::max({highest, line.full, line.efficiency});
            }
            columns.push_back({Text::tr("UE"), efficiencyTrackWidth(highest) + 3});
        }
        columns.insert(columns.end(), {{Text::tr("Men"), 32, Align::Right}, {{}, 3}});
        if (view_.campaign().uses(Feature::Tabletop)) {
            if (!isNarrow_) {
                columns.push_back({formatted(Text::tr("Casualties (%1 to a circle)"), formatCount(scale_)),
                                   casualtyTrackWidth + 4});
            }
            columns.push_back(view_.campaign().uses(Feature::Calendar)
                                  ? Column{Text::tr("Engaged"), 36, Align::Centre}
                                  : Column{Text::tr("Failed"), 36, Align::Centre, Text::tr("to rally")});
        }
        if (view_.campaign().uses(Feature::Quality)) {
            columns.push_back({Text::tr("Score"), 34, Align::Centre});
        }
        if (!view_.showsQuality()) {
            // The room that quality leaves is better given to the pencil than to a gulf after each name.
            columns.push_back({Text::tr("Notes"), view_.showsEfficiency() ? 80.0 : 110.0});
        }
        return columns;
    }

    Drawing points(const Standing& standing, std::size_t column) const {
        Cell cell{formatPointsAligned(standing.experience.points)};
        if (standing.toNext) {
            cell.note = formatted(Text::tr("%1 to go"), formatPoints(*standing.toNext));
        } else if (risesByEngagement(view_.campaign().rules, standing.experience.quality)) {
            cell.note = Text::tr("must fight");
        }
        Drawing figures;
        columns_.put(figures, column, cell);
        if (standing.pending != Points()) {
            figures.write({columns_.left(column) + columns_.width(column), figures.height},
                          formatted(Text::tr("+%1 pending"), formatPoints(standing.pending)),
                          noteStyle.in(Face::Italic), Align::Right);
        }
        return figures;
    }

    static Cell menCell(const RosterLine& line) {
        if (!line.men) {
            return {"–"};
        }
        const Men due = line.standing ? line.standing->dueBack : 0;
        return {formatCount(*line.menLeft()), bodyStyle,
                line.lost > 0 ? formatted(Text::tr("of %1"), formatCount(*line.men))
                : due > 0     ? formatted(Text::tr("%1 due"), formatCount(due))
                              : QString()};
    }

    Drawing casualties(const RosterLine& line) const {
        Drawing cell;
        if (!line.men) {
            cell.write({0, 4},
                       line.lost > 0 ? formatted(Text::tr("%1 lost"), formatCount(line.lost)) : QString(),
                       bodyStyle);
            cell.line({0, 16}, {casualtyTrackWidth, 16}, Ink::Quiet, 0.45);
            return cell;
        }
        const Men usual = view_.campaign().settings.menPerCircle ? scaleAsSet(*line.men, scale_)
                                                                 : scaleFor(*line.men, scale_);
        const auto byStands =
            line.menPerStand ? scaleForStands(*line.men, *line.menPerStand, usual) : std::nullopt;
        const Men scale = byStands.value_or(usual);
        cell = byStands ? standsTrack(*line.men, line.lost, *line.menPerStand, scale)
                        : casualtyTrack(*line.men, line.lost, scale);
        if (scale != scale_ && *line.men > 0) {
            cell.write({0, cell.height + 1}, formatted(Text::tr("%1 to a circle"), formatCount(scale)),
                       noteStyle.in(Face::Italic));
        }
        return cell;
    }

    const View& view_;
    double width_;
    /// The circles then have no column, and stand under the name.
    bool isNarrow_;
    Men scale_;
    Columns columns_;
};

void addAbsentees(Flow& flow, const Campaign& campaign, const Contingent& side) {
    QStringList absent;
    bool unitPresent = true;
    for (const Member& member : side.members) {
        unitPresent = member.underItsUnit ? unitPresent : member.present;
        if (!member.present && (!member.underItsUnit || unitPresent)) {
            const QString name = member.number + ' ' + member.name;
            absent << (!campaign.uses(Feature::Calendar)
                           ? name
                           : joined({name, describeService(campaign, member.node->id)}));
        }
    }
    if (absent.isEmpty()) {
        return;
    }
    flow.repeat({});
    Drawing heading;
    heading.write({0, 10}, Text::tr("Not in the field"), strongStyle);
    flow.addHeading(heading);
    for (const QString& line : absent) {
        flow.addParagraph(line, noteStyle);
    }
}

} // namespace

void addRoster(Flow& flow, const View& view, const Contingent& side) {
    const Campaign& campaign = view.campaign();
    const std::vector<RosterLine> lines = rosterLines(campaign, side);
    auto totals = rosterTotals(campaign.roster, lines);
    std::vector<NodeId> units;
    for (const RosterLine& line : lines) {
        if (line.member->node != nullptr && line.member->node->kind == NodeKind::Unit) {
            units.push_back(line.member->node->id);
        }
    }
    const QStringList own =
        units.empty() ? QStringList() : ownTotals(campaign, campaign.roster.sideOf(units.front()), units);
    const QString title = formatted(Text::tr("%1 roster"), side.name);
    const Drawing heading = flow.title(title, joined({side.commander, totalsText(totals[rosterRoot]),
                                                      joined(own), occasionOf(campaign, side)}));
    const RosterSheet sheet(view, side, lines, flow);
    flow.startPart({.name = title, .key = lines.empty() ? Drawing() : sheet.key(flow.width())});
    flow.add(heading);
    if (side.changedSince) {
        flow.addParagraph(
            formatted(side.members.empty()
                          ? Text::tr("No formation has changed since the morning of %1.")
                          : Text::tr("Only the formations that have changed since the morning of %1."),
                      formatDate(*side.changedSince)),
            bodyStyle);
    } else if (lines.empty()) {
        flow.addParagraph(Text::tr("There are no units to list."), bodyStyle);
    }
    if (!lines.empty()) {
        CommandTable table(flow, campaign.roster, sheet.columns(), [&](const Node& formation) {
            return joined(QStringList{toQt(formation.commander), totalsText(totals[formation.id])} +
                          ownTotals(campaign, formation, units));
        });
        for (const RosterLine& line : lines) {
            table.add(*line.member, sheet.row(line));
        }
    }
    addAbsentees(flow, campaign, side);
}

} // namespace muster::paper
