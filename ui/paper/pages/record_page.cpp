#include "core/parsing/dates.h"
#include "core/parsing/numbers.h"
#include "core/text/terms.h"
#include "core/wording/action_words.h"
#include "core/wording/explanations.h"
#include "core/wording/loss_words.h"
#include "ui/paper/layout/table.h"
#include "ui/paper/pages/pages.h"

namespace muster::paper {
namespace {

/// Who the unit is and how it stands, beside its chart.
Drawing recordSummary(const Campaign& campaign, const Node& unit, double width) {
    const Roster& roster = campaign.roster;
    const Standing standing = standingOf(campaign, unit.id);
    Drawing block;
    double y = block.paragraph({0, 12}, width, numberedName(roster, unit.id), {Face::Title, 13});
    const Node& above = roster.at(unit.parent);
    y = block.paragraph({0, y}, width,
                        joined({toQt(unit.commander), typeName(unit.type),
                                above.kind == NodeKind::Formation ? toQt(above.name) : QString()}),
                        bodyStyle.in(Ink::Quiet));
    const double top = y + 7;
    const double textWidth = width * 0.39;
    y = block.paragraph({0, top}, textWidth, describeQuality(campaign.rules, standing.experience.quality),
                        strongStyle);
    QStringList facts = explainPoints(campaign, unit.id);
    if (campaign.uses(Feature::Tabletop)) {
        facts << explainEfficiency(campaign, unit.id);
    }
    if (standing.strength) {
        facts << countOfMen(*standing.strength);
    }
    facts << explainLosses(campaign, unit.id) << describeService(campaign, unit.id)
          << describeHonours(campaign, unit.id);
    for (const QString& fact : facts) {
        y = block.paragraph({0, y + 3}, textWidth, fact, bodyStyle);
    }
    PointsSeries series = pointsSeriesOf(campaign, unit.id);
    const double chartHeight = series.evenings.empty() ? 56 : 104;
    const QRectF chart(QPointF(textWidth + 14, top), QPointF(width, top + chartHeight));
    block.charts.push_back({chart, std::move(series)});
    block.height = std::max(block.height, chart.bottom()) + 6;
    return block;
}

void addRecord(Flow& flow, const Campaign& campaign, const Node& unit) {
    const Columns columns({{Text::tr("Date"), 100},
                           {Text::tr("Score"), 38, Align::Right},
                           {Text::tr("Points"), 40, Align::Right},
                           {{}, 6},
                           {Text::tr("Quality"), 60},
                           {Text::tr("Men"), 38, Align::Right},
                           {{}, 6},
                           {Text::tr("Actions and losses")}},
                          flow.width());
    flow.repeat({});
    flow.addHeading(recordSummary(campaign, unit, flow.width()));
    const std::vector<ServiceDay> days = serviceRecordOf(campaign, unit.id);
    if (days.empty()) {
        Drawing none;
        none.height =
            none.write({}, Text::tr("It has no scores or losses yet."), noteStyle.in(Face::Italic)) + 4;
        none.rule(none.height, flow.width(), Ink::Rule, 0.35);
        flow.add(none);
        return;
    }
    flow.addHeading(columns.heads());
    Drawing repeated;
    repeated.paragraph({}, flow.width(),
                       formatted(Text::tr("%1, continued"), numberedName(campaign.roster, unit.id)),
                       sectionStyle);
    repeated.height += 4;
    repeated.append(columns.heads());
    for (const ServiceDay& day : days) {
        const Style style = day.closed ? bodyStyle : bodyStyle.in(Face::Italic);
        const bool promoted = day.after.quality != day.before.quality;
        for (const Drawing& row :
             columns.rows({{formatDate(day.day), style},
                           {day.total ? formatPointsAligned(day.total->raw) : QString(), style},
                           {formatPointsAligned(day.after.points), style},
                           {},
                           {qualityName(campaign.rules, day.after.quality) + (promoted ? " ↑" : ""),
                            promoted && day.closed ? strongStyle : style},
                           {day.strength ? formatCount(*day.strength) : QString(), style},
                           {},
                           {.note = describeServiceDay(campaign, day, unit.id)}})) {
            flow.add(row);
            flow.repeat(repeated);
        }
    }
}

} // namespace

void addRecords(Flow& flow, const View& view, const Contingent& side) {
    const Campaign& campaign = view.campaign();
    const QString title = formatted(Text::tr("%1 service records"), side.name);
    Drawing key;
    key.paragraph({0, 4}, flow.width(),
                  Text::tr("Each chart sets a unit's points against the thresholds. A diamond or ↑ marks a "
                           "promotion. Dashes and italics are still pending."),
                  noteStyle);
    flow.startPart({.name = title, .key = key});
    flow.add(flow.title(title, {}));
    const Node* last = nullptr;
    for (const Member& member : side.members) {
        // A detachment's record is its unit's.
        const Node* unit = member.node != nullptr ? &campaign.roster.unitOf(member.node->id) : last;
        if (unit != last) {
            addRecord(flow, campaign, *unit);
            last = unit;
        }
    }
    if (last == nullptr) {
        flow.addParagraph(Text::tr("There are no units to list."), bodyStyle);
    }
}

} // namespace muster::paper
