#include "core/fields/column_edits.h"

#include "core/campaign/battles/battle_spending.h"
#include "core/campaign/checks.h"
#include "core/campaign/columns/column_entries.h"
#include "core/parsing/names.h"
#include "core/rules/refusal.h"
#include "core/text/date_formats.h"
#include "core/text/terms.h"

#include <QSet>

namespace muster {
namespace {

/// The headings, other than those of nodeFields(), under which the roster or an export shows something.
bool isRosterHeading(const QString& name) {
    static const QStringList headings =
        QString("side,formation,unit,detachment,name,number,no.,men,pending,to next,f l m,formation skill,"
                "loading skill,melee skill,battle ue,due back,dated changes,column definitions")
            .split(',');
    return headings.contains(folded(name));
}

Outcome<> tidyAndCheck(const Campaign& campaign, OwnColumn& column) {
    column.name = toQt(column.name).simplified().toStdString();
    QSet<QString> seen;
    for (std::string& choice : column.choices) {
        choice = toQt(choice).simplified().toStdString();
        if (seen.contains(folded(toQt(choice)))) {
            return fail(formatted(Text::tr("“%1” has the choice “%2” twice."), column.name, choice));
        }
        seen << folded(toQt(choice));
    }
    MUSTER_TRY(checkOwnColumn(column));
    return checkColumnName(campaign, toQt(column.name), column.id);
}

void eraseSpendingsOf(Campaign& campaign, ColumnId column) {
    forgetCounterInLogs(campaign, column);
    campaign.records<Spending>().eraseIf([&](const Spending& entry) { return entry.column == column; });
    for (Capture capture : campaign.records<Capture>().all()) {
        capture.kept.erase(column);
        campaign.records<Capture>().put(std::move(capture));
    }
}

/// Turns the refills of closed days into entries, so that those days stand whoever refills from now on.
void keepPastRefills(Campaign& campaign, ColumnId column) {
    for (const Refill& refill : refillsBetween(campaign, campaign.settings.start, campaign.today() - 1)) {
        if (refill.column == column) {
            Spending entry{.node = refill.unit, .date = refill.day, .column = column, .action = refillAction};
            const Spending* like = campaign.records<Spending>().find(entry);
            entry = like != nullptr ? *like : entry;
            entry.spent -= refill.amount;
            campaign.records<Spending>().put(std::move(entry));
        }
    }
}

void renameInGameFiles(Campaign& campaign, const QString& was, const QString& now) {
    const auto rename = [&](std::vector<std::string>& words, const QString& ending) {
        std::ranges::replace_if(
            words,
            [&](const std::string& word) { return was != now && folded(toQt(word)) == folded(was + ending); },
            (now + ending).toStdString());
    };
    const Campaign before = campaign;
    before.records<GameFile>().forEach(
        [&](const GameFile& file) { rename(campaign.records<GameFile>().edit(file.id).values, {}); });
    before.records<AfterBattleFile>().forEach([&](const AfterBattleFile& file) {
        for (const char* ending : {" spent", " left"}) {
            rename(campaign.records<AfterBattleFile>().edit(file.id).meanings, ending);
        }
    });
}

Outcome<std::optional<OwnValue>> readAs(const OwnColumn& column, const std::optional<OwnValue>& value) {
    const QString entered = plainReading(asReading(value));
    // A choice that was struck out must not pass for the beginning of another.
    if (value && column.kind == ColumnKind::Choice &&
        std::ranges::none_of(column.choices, [&](const std::string& choice) {
            return folded(toQt(choice)) == folded(entered);
        })) {
        return fail(formatted(
            Text::tr("“%1” is not one of the choices of “%2”. Keep it, or change it in the roster first."),
            entered, column.name));
    }
    QStringList rounded;
    return parseOwnValue(column, entered, DecimalMark::Point, rounded);
}

/// Only a number is added to, so any other kind takes the sum.
Outcome<> readAgain(Campaign& draft, const Campaign& before, Node node, const OwnColumn& now) {
    const OwnColumn& was = *before.records<OwnColumn>().find(now.id);
    const QString name = toQt(node.name);
    if (const auto first = entryOn(before, node.id, was, now.isCounter() ? before.today() : fromTheStart);
        node.own.erase(now.id) > 0 || (first && now.isCounter())) {
        MUSTER_LET(value, at(name, readAs(now, first)));
        if (value) {
            node.own.emplace(now.id, *value);
        }
        draft.roster.put(node);
    }
    for (FieldChange change : datedEntriesOf(before, node.id, now.id)) {
        const ColumnEntry entry = *change.as<ColumnEntry>();
        if (now.isCounter()) {
            return fail(
                formatted(Text::tr("“%1” cannot become a counter, or its dated entries would be lost, such "
                                   "as that of %2 on %3. Add another column, or remove this one."),
                          was.name, name, formatDate(change.date)));
        }
        if (!entry.adds || now.kind != ColumnKind::Number) {
            MUSTER_LET(value, at(name, readAs(now, entry.adds ? entryOn(before, node.id, was, change.date)
                                                              : entry.value)));
            change.value = ColumnEntry{now.id, value};
            draft.records<FieldChange>().put(change);
        }
    }
    MUSTER_TRY(checkOwnValues(draft, node));
    return asOutcome(checkCounters(draft, node.id));
}

} // namespace

Outcome<> checkColumnName(const Campaign& campaign, const QString& name, ColumnId self) {
    MUSTER_TRY(checkName(name.toStdString()));
    if (name.contains('=')) {
        return fail(formatted(Text::tr("“%1” cannot name a column: in a command, “=” ends the name."), name));
    }
    const auto other = findRosterField(campaign, name);
    if (isRosterHeading(name) || (other && (other->own() == nullptr || other->own()->id != self))) {
        return fail(formatted(Text::tr("The column name “%1” is already in use."), name));
    }
    return {};
}

Outcome<ColumnId> addOwnColumn(Campaign& campaign, OwnColumn column) {
    constexpr int mostOwnColumns = 250;
    const auto others = ownColumnsOf(campaign);
    if (std::ssize(others) >= mostOwnColumns) {
        return refuse(Cause::TooManyColumns, mostOwnColumns);
    }
    column.id = ColumnId{others.empty() ? 1 : static_cast<std::int32_t>(others.back()->id) + 1};
    MUSTER_TRY(tidyAndCheck(campaign, column));
    campaign.records<OwnColumn>().edit(column.id) = column;
    return column.id;
}

Outcome<> changeOwnColumn(Campaign& campaign, OwnColumn column) {
    const OwnColumn* was = campaign.records<OwnColumn>().find(column.id);
    if (was == nullptr) {
        return refuse(Cause::UnknownColumn);
    }
    MUSTER_TRY(tidyAndCheck(campaign, column));
    for (const Spending& entry : campaign.records<Spending>().all()) {
        if (entry.column == column.id && entry.spent != 0 && !column.isCounter()) {
            return refuse(Cause::CounterHasRecord, was->name, campaign.roster.at(entry.node).name,
                          entry.date);
        }
    }
    return atomically(campaign, [&](Campaign& draft) -> Outcome<> {
        column.refillsFrom = column.isCounter() ? was->refillsFrom : std::nullopt;
        if (was->isCounter() && !column.isCounter()) {
            eraseSpendingsOf(draft, column.id);
        } else if (column.refills != was->refills && draft.settings.closedThrough) {
            keepPastRefills(draft, column.id);
            column.refillsFrom = draft.today();
        }
        draft.records<OwnColumn>().edit(column.id) = column;
        renameInGameFiles(draft, toQt(was->name), toQt(column.name));
        for (const NodeId id : campaign.roster.subtree()) {
            MUSTER_TRY(readAgain(draft, campaign, campaign.roster.at(id), column));
        }
        return {};
    });
}

Status removeOwnColumn(Campaign& campaign, ColumnId id) {
    if (campaign.records<OwnColumn>().find(id) == nullptr) {
        return refuse(Cause::UnknownColumn);
    }
    eraseSpendingsOf(campaign, id);
    campaign.records<FieldChange>().eraseIf(
        [&](const FieldChange& change) { return change.ownColumn() == id; });
    for (const NodeId each : campaign.roster.subtree()) {
        if (Node node = campaign.roster.at(each); node.own.erase(id) > 0) {
            campaign.roster.put(std::move(node));
        }
    }
    campaign.records<OwnColumn>().erase(id);
    return {};
}

QStringList entriesIn(const Campaign& campaign, const OwnColumn& column) {
    QStringList entries;
    QSet<QString> seen{QString()};
    for (const NodeId id : campaign.roster.subtree()) {
        for (const ValueFrom& held : valuesOverTime(campaign, id, column)) {
            if (const QString entry = plainReading(asReading(held.value)).simplified();
                !seen.contains(folded(entry))) {
                seen << folded(entry);
                entries << entry;
            }
        }
    }
    return entries;
}

QString describeOwnColumn(const OwnColumn& column) {
    QStringList parts;
    switch (column.kind) {
    case ColumnKind::Text:
        parts << Text::tr("text");
        break;
    case ColumnKind::Number:
        parts << (column.hasTotal ? Text::tr("a number") : Text::tr("a number that does not add up"));
        break;
    case ColumnKind::Choice:
        parts << formatted(Text::tr("a choice of %1"), RosterField(column).choices({}).join(", "));
        break;
    case ColumnKind::Counter:
        parts << (column.full ? formatted(Text::tr("a counter of %1"), formatCount(*column.full))
                              : Text::tr("a counter, with a full figure for each unit"));
    }
    if (!column.refills.empty()) {
        QStringList arms;
        std::ranges::transform(column.refills, std::back_inserter(arms), armName);
        parts << formatted(Text::tr("refills each evening for %1"), listed(arms));
    }
    parts << (column.gmOnly ? QStringList{Text::tr("for the GM alone")} : QStringList());
    parts << (column.prints ? QStringList() : QStringList{Text::tr("not printed")});
    return parts.join("; ");
}

} // namespace muster
