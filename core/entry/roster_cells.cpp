#include "core/entry/roster_cells.h"

#include "core/campaign/checks.h"
#include "core/campaign/strength/strength.h"
#include "core/parsing/sums.h"
#include "core/rules/refusal.h"
#include "core/text/number_formats.h"
#include "core/text/terms.h"

namespace muster {
namespace {

bool showsAlready(const Campaign& campaign, const CellEntry& entry) {
    const Node* node = campaign.roster.find(entry.cell.node);
    if (node == nullptr) {
        return false;
    }
    const LineFigures figures = figuresOf(campaign, node->id);
    const RosterLine line{campaign, *node, figures};
    const RosterColumn& column = *entry.cell.column;
    const QString text = entry.text.trimmed();
    if (text.isEmpty()) {
        return !column.takesEntryFor(node->kind) || column.editText(line).isEmpty();
    }
    if (text == column.plainText(line) || text == column.text(line)) {
        return true;
    }
    if (column.field != nullptr && !column.field->choices(campaign.rules).isEmpty()) {
        return readChoice(*column.field, campaign, text) == column.plainText(line);
    }
    // A spreadsheet gives +1.0 back as 1, and in some countries 1.5 as 1,5.
    const auto shown = parsePoints(column.text(line));
    const auto given = parsePoints(text);
    return !column.store && shown && given && shown->points == given->points;
}

Status checkExists(const Roster& roster, RosterCell cell) {
    return roster.find(cell.node) != nullptr ? Status() : refuse(Cause::UnknownNode);
}

} // namespace

Outcome<QString> withSignApplied(const RosterColumn& column, const RosterLine& line, const QString& typed) {
    const bool keepsRecords =
        column.field == &nodeField(&Node::strength) || (column.own && column.own->isCounter());
    const QString text = typed.trimmed();
    if (!column.isFigure || keepsRecords || text.size() < 2 || !QString("+-−").contains(text.front())) {
        return typed;
    }
    const QString now = column.plainText(line);
    MUSTER_LET(sum, workedOut('=' + (now.isEmpty() ? "0" : now) + text));
    return '=' + sum;
}

QString foreseeEntry(const RosterColumn& column, const RosterLine& line, const QString& typed) {
    if (const auto sum = withSignApplied(column, line, typed); sum && *sum != typed) {
        return formatted(Text::tr("Enter changes it to %1. To make it %2, type =%2."), sum->mid(1),
                         typed.trimmed());
    }
    const std::optional<Men> men =
        column.field == &nodeField(&Node::strength) ? menInCell(typed).value_or(std::nullopt) : std::nullopt;
    const std::optional<Men> now = line.standing().strength;
    if (!men || !now || *men <= 0 || *men >= *now || typed.contains('+') ||
        !line.campaign.uses(Feature::Calendar)) {
        return {};
    }
    if (now == menAtFirst(line.campaign, line.node.id)) {
        return formatted(Text::tr("Enter corrects its starting strength to %1. For a loss of %2, type −%2."),
                         countOfMen(*men), *men);
    }
    return formatted(Text::tr("Enter leaves it %1, and records a loss of %2. For a loss of %3, type −%3."),
                     countOfMen(*men), formatCount(*now - *men), *men);
}

Outcome<> typeInCell(Campaign& campaign, const CellEntry& entry, QStringList& notices) {
    MUSTER_TRY(checkExists(campaign.roster, entry.cell));
    const auto [id, column] = entry.cell;
    if (const QString why = column->whyFixed({campaign, campaign.roster.at(id), figuresOf(campaign, id)});
        !why.isEmpty()) {
        return fail(why);
    }
    return at(column->heading, column->store(campaign, id, entry.text, notices));
}

Outcome<> enterInCells(Campaign& campaign, std::vector<CellEntry> entries, QStringList& notices) {
    // Figures come last, since a UE or a total may already follow from the type or the quality beside it.
    std::ranges::stable_partition(entries,
                                  [](const CellEntry& entry) { return !entry.cell.column->isFigure; });
    return atomically(campaign, [&](Campaign& draft) -> Outcome<> {
        // A quality above the starting cap is right after all, if the points that follow it give it.
        std::vector<CellEntry> refused;
        for (const CellEntry& entry : entries) {
            MUSTER_TRY(checkExists(campaign.roster, entry.cell));
            const bool isUnchanged = !entry.isNewLine && showsAlready(campaign, entry);
            if (!isUnchanged && !showsAlready(draft, entry) && !typeInCell(draft, entry, notices)) {
                refused.push_back(entry);
            }
        }
        for (const CellEntry& entry : refused) {
            if (!showsAlready(draft, entry)) {
                const QString name = toQt(draft.roster.at(entry.cell.node).name);
                MUSTER_TRY(typeInCell(draft, entry, notices).map_error([&](const Failure& failure) {
                    return failure.message.startsWith(name) ? failure : failure.at(name);
                }));
            }
        }
        return {};
    });
}

QString plainTextOf(const Campaign& campaign, RosterCell cell) {
    return cell.column->plainText({campaign, campaign.roster.at(cell.node), figuresOf(campaign, cell.node)});
}

} // namespace muster
