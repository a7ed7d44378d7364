#include "core/store/salvage/record_names.h"

#include "core/text/number_formats.h"
#include "core/text/terms.h"

namespace muster {

QString keyOfRow(const TableShape& shape, const Row& row) {
    return shape.name + '\n' + QVariant(row.first(shape.keyColumns)).toStringList().join('\n');
}

QString noteOfRecall(const QString& name) {
    return formatted(
        Text::tr("%1: It was lost or damaged, and comes from the last backup or the undo history."),
        capitalised(name));
}

QString contentsOfTable(const TableShape& shape) {
    const std::vector<std::pair<QStringList, QString>> subjects{
        {{"node", "field_change", "merger", "capture"}, Text::tr("the roster and its changes")},
        {{"score", "correction", "action_ending"}, Text::tr("the scores and actions")},
        {{"strength_change", "strength_correction"}, Text::tr("the losses and reinforcements")},
        {{"own_column", "spending"}, Text::tr("your own columns")},
        {{"officer", "officer_roll", "officer_fate", "officer_relief"},
         Text::tr("the officers, their dice and their falls")},
        {{"battle", "entrant", "log", "ue_change"}, Text::tr("the tabletop battles")},
        {{"journal"}, Text::tr("the journal")},
        {{"player"}, Text::tr("the players")}};
    const auto subject =
        std::ranges::find_if(subjects, [&](const auto& one) { return one.first.contains(shape.name); });
    return formatted(Text::tr("%1 (the table “%2”)"),
                     subject != subjects.end() ? subject->second : Text::tr("the settings"), shape.name);
}

QString nameOfRow(const TableShape& shape, const Row& row) {
    const qsizetype name = shape.columns.indexOf("name");
    return formatted(name < 0 ? Text::tr("row %1 of the table “%2”%3")
                              : Text::tr("row %1 of the table “%2” (%3)"),
                     QVariant(row.first(shape.keyColumns)).toStringList().join('/'), shape.name,
                     row.value(name).toString());
}

QString nameOfNode(const Campaign& campaign, NodeId id) {
    const Node* node = campaign.roster.find(id);
    return node != nullptr ? toQt(node->name)
                           : formatted(Text::tr("a lost unit (id %1)"), static_cast<std::int32_t>(id));
}

QString nameOfRecord(const Campaign& /*campaign*/, const Settings& /*settings*/) {
    return Text::tr("the campaign's name and dates");
}

QString nameOfRecord(const Campaign& /*campaign*/, const Ruleset& /*rules*/) {
    return Text::tr("the rules");
}

QString nameOfRecord(const Campaign& /*campaign*/, const Node& node) {
    return toQt(node.name);
}

QString nameOfRecord(const Campaign& campaign, const LogEntry& entry) {
    const Battle* battle = campaign.battles.find(entry.battle);
    return formatted(Text::tr("line %1 of the log of %2"), qint64{entry.index} + 1,
                     battle != nullptr ? toQt(battle->heading.name) : Text::tr("a lost battle"));
}

QString nameOfRecord(const Campaign& campaign, const Score& score) {
    return formatted(Text::tr("the score of %1 for %2 on %3"), formatPoints(score.points),
                     nameOfNode(campaign, score.node), formatDate(score.date));
}

QString nameOfRecord(const Campaign& campaign, const StrengthChange& change) {
    return formatted(change.men < 0 ? Text::tr("the loss of %1 by %2 on %3")
                                    : Text::tr("the gain of %1 by %2 on %3"),
                     countOfMen(std::abs(std::max(change.men, -maxMen))), nameOfNode(campaign, change.node),
                     formatDate(change.date));
}

QString nameOfRecord(const Campaign& /*campaign*/, const JournalEntry& entry) {
    return formatted(Text::tr("the journal entry of %1, “%2”"), formatDate(entry.date),
                     toQt(entry.text).simplified());
}

} // namespace muster
