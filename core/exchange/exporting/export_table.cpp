#include "core/exchange/exporting/export_table.h"

#include "core/campaign/columns/column_entries.h"
#include "core/campaign/columns/counters.h"
#include "core/campaign/scores/standings.h"
#include "core/campaign/strength/strength.h"
#include "core/exchange/column_meanings.h"
#include "core/exchange/dated_changes_text.h"
#include "core/exchange/importing/named_columns.h"
#include "core/exchange/importing/own_layout.h"
#include "core/exchange/paths.h"
#include "core/fields/column_json.h"
#include "core/fields/roster_fields.h"
#include "core/parsing/dates.h"
#include "core/parsing/names.h"
#include "core/parsing/numbers.h"
#include "core/text/keywords.h"
#include "core/text/terms.h"
#include "core/views/readers.h"
#include "core/wording/explanations.h"

#include <QJsonDocument>

namespace muster {
namespace {

/// A column, and how to fill it from a row's subject.
template <class... Subject>
struct TableColumn {
    QString heading;
    std::function<ExportCell(const Subject&...)> cell;
    bool shown = true;
};

template <class... Subject>
class TableFiller {
public:
    TableFiller(ExportTable& table, std::vector<TableColumn<Subject...>> columns)
        : table_(table), columns_(std::move(columns)) {
        std::erase_if(columns_, [](const auto& column) { return !column.shown; });
        for (const auto& column : columns_) {
            table.headings << column.heading;
        }
    }

    void add(const Subject&... subject) {
        std::vector<ExportCell>& row = table_.rows.emplace_back();
        row.reserve(columns_.size());
        for (const auto& column : columns_) {
            row.push_back(column.cell(subject...));
        }
    }

private:
    ExportTable& table_;
    std::vector<TableColumn<Subject...>> columns_;
};

ExportCell figureCell(std::int64_t figure) {
    return figure;
}

template <class Value>
ExportCell optionalCell(const std::optional<Value>& value) {
    if constexpr (std::is_same_v<Value, Date>) {
        return value ? isoDate(*value) : QString();
    } else if constexpr (std::is_same_v<Value, Efficiency>) {
        return value ? figureCell(value->value) : QString();
    } else {
        return value ? ExportCell(*value) : QString();
    }
}

ExportCell yesOrNo(bool value) {
    return QString(value ? "yes" : "no");
}

struct EnteredCellWriter {
    const Campaign& campaign;
    const Node& node;

    ExportCell operator()(std::string Node::*text) const { return toQt(node.*text); }
    ExportCell operator()(bool Node::*flag) const {
        // "no" is written only where it is worth something to say so.
        const TroopType* type = campaign.rules.findType(node.type);
        const bool matters = flag == &Node::eliteCompanies && type != nullptr && type->eliteCompanyBonus > 0;
        return node.*flag || matters ? yesOrNo(node.*flag) : QString();
    }
    ExportCell operator()(Quality Node::*quality) const {
        return qualityName(campaign.rules, node.pointsSoFar ? startingExperienceOf(campaign, node.id).quality
                                                            : node.*quality);
    }
    template <class Value>
    ExportCell operator()(std::optional<Value> Node::*value) const {
        return optionalCell(node.*value);
    }
};

ExportCell enteredCell(const Campaign& campaign, const NodeField& field, const Node& node) {
    return field.appliesTo(node.kind) ? std::visit(EnteredCellWriter{campaign, node}, field.member)
                                      : QString();
}

ExportCell readingCell(const OwnReading& reading) {
    if (const auto* counter = std::get_if<CounterState>(&reading)) {
        return counter->left;
    }
    const auto* number = std::get_if<OwnNumber>(&reading);
    return number != nullptr ? ExportCell(*number) : plainReading(reading);
}

/// For a counter, its full figure.
ExportCell enteredCell(const Campaign& campaign, const OwnColumn& column, const Node& node) {
    if (const auto value = entryOn(campaign, node.id, column, campaign.presentDay())) {
        return readingCell(asReading(value));
    }
    return optionalCell(takesEntry(column, node.kind) ? column.full : std::nullopt);
}

/// Side, Formation, Unit and Detachment: where a node stands.
QString placeCell(const Roster& roster, const Node& node, NodeKind kind) {
    QStringList names;
    for (const NodeId id : roster.path(node.id)) {
        if (const Node& step = roster.at(id); step.kind == kind) {
            names << (step.isTroops() ? toQt(step.name) : pathStep(toQt(step.name)));
        }
    }
    return names.join(" > ");
}

template <class... More>
std::vector<TableColumn<Node, More...>> withPlace(const Roster& roster,
                                                  std::vector<TableColumn<Node, More...>> columns) {
    for (const NodeKind kind : {NodeKind::Detachment, NodeKind::Unit, NodeKind::Formation, NodeKind::Side}) {
        columns.insert(columns.begin(),
                       {fieldHeading(fieldNaming(kind)), [&roster, kind](const Node& node, const More&...) {
                            return placeCell(roster, node, kind);
                        }});
    }
    return columns;
}

/// Whether its members' rows would leave something unsaid of a side or formation.
bool needsOwnRow(const Roster& roster, const Node& group,
                 const std::map<std::pair<NodeId, QString>, int>& namesakes) {
    const auto isEntered = [&](const NodeField& field) {
        return field.appliesTo(group.kind) && field.differs(group, Node());
    };
    return std::ranges::any_of(nodeFields(), isEntered) || !group.own.empty() ||
           roster.children(group.id).empty() || namesakes.at({group.parent, folded(toQt(group.name))}) > 1;
}

/// The shortest of a name, the end of a path and a number by which an import finds just this node.
QString unmistakableName(const Roster& roster, const NodeFinder& finder, NodeId id) {
    const std::vector<NodeId> path = roster.path(id);
    QStringList names;
    for (auto step = path.rbegin(); step != path.rend(); ++step) {
        names.prepend(toQt(roster.at(*step).name));
        if (finder.findTroops(names.join(" > "), path.front()) == id) {
            return names.join(" > ");
        }
    }
    return toQt(roster.numberOf(id));
}

/// Each has a column, if any loss has a kind or the rules would give it one.
std::vector<std::string> kindsToExport(const Campaign& campaign) {
    const LossesByKind lost = byKind(campaign.records<StrengthChange>().all());
    std::vector<std::string> kinds;
    if (lost.size() > lost.count(otherLosses) || !splitOf(campaign.rules.lossKinds, 1).empty()) {
        std::ranges::transform(campaign.rules.lossKinds, std::back_inserter(kinds), &LossKind::name);
    }
    return kinds;
}

} // namespace

QString captionOf(const View& view, const QString& day) {
    const Campaign& campaign = view.campaign();
    QStringList parts{toQt(campaign.settings.name), day};
    if (view.audience().side()) {
        parts << formatted(view.audience().player() ? Text::tr("%1 only: keep it from the other players")
                                                    : Text::tr("%1 only: keep it from the opponent"),
                           nameOfReader(campaign, view.audience()));
    } else if (view.audience().isGameMaster()) {
        parts << Text::tr("the game master's copy");
    }
    return joined(parts, " · ");
}

bool ExportTable::holdsFigures(qsizetype column) const {
    return std::ranges::any_of(
        rows, [&](const auto& row) { return !std::holds_alternative<QString>(row[column]); });
}

QString plainText(const ExportCell& cell) {
    if (const auto* points = std::get_if<Points>(&cell)) {
        return plainPoints(*points);
    }
    if (const auto* number = std::get_if<OwnNumber>(&cell)) {
        return plainReading(*number);
    }
    const auto* count = std::get_if<std::int64_t>(&cell);
    return count != nullptr ? toQt(*count) : std::get<QString>(cell);
}

ExportTable rosterTable(const View& view) {
    const Campaign& campaign = view.campaign();
    const Roster& roster = campaign.roster;
    std::vector<TableColumn<Node>> columns{
        {fieldHeading(Field::Number), [&](const Node& node) { return toQt(roster.numberOf(node.id)); }}};

    for (const NodeField& field : nodeFields()) {

        columns.push_back({field.heading,
                           [&](const Node& node) { return enteredCell(campaign, field, node); },
                           field.isUsedIn(campaign) && view.audience().mayKnow(field.secrecy)});
    }
    for (const OwnColumn* own : ownColumnsOf(campaign)) {
        columns.push_back({toQt(own->name),
                           [&campaign, own](const Node& node) { return enteredCell(campaign, *own, node); }});
    }
    const auto hasChanges = [&](NodeId id) { return !writeDatedChanges(campaign, id).isEmpty(); };
    columns.push_back({fieldHeading(Field::DatedChanges),
                       [&](const Node& node) { return writeDatedChanges(campaign, node.id); },
                       std::ranges::any_of(roster.subtree(), hasChanges)});
    ExportTable table{Text::tr("Roster"), captionOf(view, {}), {}, {}, 2};
    TableFiller<Node> filler(table, withPlace<>(roster, std::move(columns)));
    std::map<std::pair<NodeId, QString>, int> namesakes;
    for (const NodeId id : roster.subtree()) {
        ++namesakes[{roster.at(id).parent, folded(toQt(roster.at(id).name))}];
    }
    for (const NodeId id : roster.subtree()) {
        if (const Node& node = roster.at(id);
            node.isTroops() || hasChanges(id) || needsOwnRow(roster, node, namesakes)) {
            filler.add(node);
        }
    }
    return table;
}

void addDefinitions(ExportTable& roster, const View& view) {
    const auto columns = ownColumnsOf(view.campaign());
    if (columns.empty() || roster.rows.empty()) {
        return;
    }
    // One to a row, while the rows last.
    std::vector<QStringList> cells(roster.rows.size());
    for (std::size_t i = 0; i < columns.size(); ++i) {
        cells[std::min(i, cells.size() - 1)]
            << QJsonDocument(columnJson(*columns[i])).toJson(QJsonDocument::Compact);
    }
    roster.headings << definitionsHeading;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        roster.rows[row].emplace_back(cells[row].join(','));
    }
}

Outcome<ExportTable> scoresTable(const View& view, Progress* progress) {
    const Campaign& campaign = view.campaign();
    ExportTable table{Text::tr("Scores"), captionOf(view, {})};
    for (const Field field : {Field::Date, Field::Time, Field::Action, Field::Side, Field::Unit, Field::Score,
                              Field::Losses, Field::Reinforcements}) {
        table.headings << fieldHeading(field);
    }
    const std::vector<std::string> kinds = kindsToExport(campaign);
    const bool splits = !splitOf(campaign.rules.lossKinds, 1).empty();
    for (const std::string& kind : kinds) {
        table.headings << capitalised(toQt(kind));
    }
    std::map<ColumnId, qsizetype> spentColumns;
    for (const OwnColumn* counter : countersOf(campaign)) {
        spentColumns[counter->id] = table.headings.size();
        table.headings << spentHeading(*counter);
    }
    std::map<Date, std::vector<std::vector<ExportCell>>> days;
    const NodeFinder finder(campaign.roster);
    const std::vector<NodeId> troops = campaign.roster.troops();
    Steps steps(progress, troops.size());
    for (const NodeId id : troops) {
        MUSTER_TRY(steps.next());
        const QString side = toQt(campaign.roster.sideOf(id).name);
        const QString name = unmistakableName(campaign.roster, finder, id);
        for (const Score& score : campaign.records<Score>().of(id)) {
            days[score.date].push_back({{},
                                        score.time ? isoTime(*score.time) : QString(),
                                        toQt(score.action),
                                        side,
                                        name,
                                        score.points,
                                        {},
                                        {}});
        }
        for (const StrengthChange& change : campaign.records<StrengthChange>().of(id)) {
            days[change.date].push_back({{},
                                         {},
                                         toQt(change.note),
                                         side,
                                         name,
                                         {},
                                         change.men < 0 ? figureCell(-change.men) : QString(),
                                         change.men > 0 ? figureCell(change.men) : QString()});
            for (const std::string& kind : kinds) {
                // Zeros keep an import from splitting a loss that has no kind.
                days[change.date].back().push_back(change.kind == kind ? figureCell(-change.men)
                                                   : splits && change.men < 0 && change.kind.empty()
                                                       ? figureCell(0)
                                                       : QString());
            }
        }
        for (const Spending& spending : campaign.records<Spending>().of(id)) {
            const std::int64_t figure = figureOf(campaign, spending);
            if (figure == 0) {
                continue;
            }
            std::vector<ExportCell> row{{}, {}, toQt(spending.action), side, name};
            row.resize(table.headings.size());
            row[spentColumns.at(spending.column)] = figureCell(figure);
            days[spending.date].push_back(std::move(row));
        }
    }
    for (auto& [day, rows] : days) {
        const QString date = isoDate(day);
        for (std::vector<ExportCell>& row : rows) {
            row.front() = date;
            row.resize(table.headings.size());
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

ExportTable standingsTable(const View& view, std::optional<Date> asOf) {
    const Campaign& campaign = view.campaign();
    const Roster& roster = campaign.roster;
    const auto ofQuality = [&](const QString& heading, auto cell) {
        return TableColumn<Node, Standing>{
            heading, [=](const Node&, const Standing& standing) { return cell(standing); },
            view.showsQuality()};
    };
    const auto skill = [&](const QString& heading, int Skills::*member) {
        return ofQuality(heading, [=](const Standing& standing) {
            return figureCell(skillsOf(standing.experience.quality).*member);
        });
    };
    // Under plain "UE" or "Formation", an import would take these figures for ones that the GM had entered.
    ExportTable table{Text::tr("Standings"), captionOf(view, describeShownDay(campaign)), {}, {}, 2};
    TableFiller<Node, Standing> filler(
        table,
        withPlace<Standing>(
            roster,
            {{"Number", [&](const Node& node, const Standing&) { return toQt(roster.numberOf(node.id)); }},
             {"Type", [&](const Node& node, const Standing&) { return toQt(roster.unitOf(node.id).type); }},
             {"Strength",
              [](const Node&, const Standing& standing) { return optionalCell(standing.strength); }},
             {"Due back", [](const Node&, const Standing& standing) { return figureCell(standing.dueBack); },
              !kindsToExport(campaign).empty()},
             ofQuality("Quality",
                       [&](const Standing& standing) {
                           return qualityName(campaign.rules, standing.experience.quality);
                       }),
             skill("Formation skill", &Skills::formation),
             skill("Loading skill", &Skills::loading),
             skill("Melee skill", &Skills::melee),
             ofQuality("Points", [](const Standing& standing) { return standing.experience.points; }),
             ofQuality("Pending", [](const Standing& standing) { return standing.pending; }),
             ofQuality("To next", [](const Standing& standing) { return optionalCell(standing.toNext); }),
             ofQuality("Engaged",
                       [](const Standing& standing) { return yesOrNo(standing.experience.engaged); }),
             {"Battle UE",
              [](const Node&, const Standing& standing) { return figureCell(standing.efficiency.value); },
              view.showsEfficiency()},
             {"Status", [](const Node&, const Standing& standing) {
                  return standing.presence == Presence::Present ? QString() : keyword(standing.presence);
              }}}));
    for (const NodeId id : roster.troops()) {
        filler.add(roster.at(id), standingOf(campaign, id, asOf));
    }
    const std::vector<NodeId> troops = roster.troops();
    for (const OwnColumn* own : ownColumnsOf(campaign)) {
        table.headings << toQt(own->name);
        for (std::size_t row = 0; row < troops.size(); ++row) {
            table.rows[row].push_back(readingCell(readingOf(campaign, troops[row], *own, asOf)));
        }
    }
    return table;
}

} // namespace muster
