#include "core/exchange/dated_changes_text.h"

#include "core/campaign/checks.h"
#include "core/campaign/columns/column_entries.h"
#include "core/campaign/columns/counters.h"
#include "core/campaign/consistency.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/service_events.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/strength/returns.h"
#include "core/campaign/strength/strength.h"
#include "core/exchange/paths.h"
#include "core/fields/column_edits.h"
#include "core/parsing/dates.h"
#include "core/parsing/names.h"

#include <QRegularExpression>

namespace muster {
namespace {

/// A line of the cell gives a value that is not today's: one that held until a day, or one that will hold
/// from it.
template <class Value>
struct OtherValue {
    bool isPast = false;
    Date day;
    Value value;
};

template <class Value, class Change, class ValueOn>
std::vector<OtherValue<Value>> otherValues(const Campaign& campaign, NodeId id, ValueOn valueOn) {
    std::vector<OtherValue<Value>> others;
    for (const ServiceEvent& event : campaign.records<FieldChange>().of(id).empty()
                                         ? std::vector<ServiceEvent>()
                                         : eventsOf(campaign, id)) {
        if (const bool isPast = event.day <= campaign.today(); event.is<Change>()) {
            others.push_back({isPast, event.day, valueOn(campaign, id, isPast ? event.day - 1 : event.day)});
        }
    }
    return others;
}

std::vector<OtherValue<Placement>> otherPlaces(const Campaign& campaign, NodeId id) {
    return otherValues<Placement, ServiceEvent::Transferred>(campaign, id, placeOn);
}

/// From 1, among all that stand under its formation on any day.
int placeAmongAll(const Campaign& campaign, Placement place) {
    std::set<int> positions;
    for (const NodeId id : campaign.roster.children(place.parent)) {
        positions.insert(campaign.roster.at(id).position);
    }
    for (const FieldChange& change : campaign.records<FieldChange>().all()) {
        if (const auto* taken = change.as<Placement>(); taken != nullptr && taken->parent == place.parent) {
            if (placeOn(campaign, change.node, std::max(change.date, campaign.settings.start)) == *taken) {
                positions.insert(taken->position);
            }
        }
    }
    return 1 + static_cast<int>(std::distance(positions.begin(), positions.lower_bound(place.position)));
}

/// The changes of one field that some lines stand for, with today's value between the past and the future.
template <class Value>
std::vector<FieldChange> changesOf(NodeId id, std::vector<OtherValue<Value>> others, const Value& today) {
    std::ranges::sort(others, {}, &OtherValue<Value>::day);
    std::vector<FieldChange> changes;
    FieldChange held{id, fromTheStart, today};
    for (const auto& [isPast, day, value] : others) {
        changes.push_back(isPast ? FieldChange{id, held.date, value, held.turn}
                                 : FieldChange{id, day, value, 1});
        held = isPast ? FieldChange{id, day, today, 1} : held;
    }
    if (!changes.empty()) {
        changes.push_back(held);
    }
    return changes;
}

Outcome<NodeId> formationAt(const Roster& roster, const QString& path) {
    NodeId found = rosterRoot;
    for (const QString& name : splitPath(path)) {
        const auto children = roster.children(found);
        const auto step = std::ranges::find_if(children, [&](NodeId id) {
            return !roster.at(id).isTroops() && folded(toQt(roster.at(id).name)) == folded(name);
        });
        if (step == children.end()) {
            return fail(formatted(Text::tr("There is no formation “%1”."), path));
        }
        found = *step;
    }
    return found;
}

/// Whether a detachment of the unit, or of one that takes its men, is possible only with men who came later.
bool detachesLaterMen(const Campaign& campaign, NodeId troops) {
    Campaign bare = campaign;
    bare.records<StrengthChange>() = {};
    return !checkStrengths(bare, troops);
}

class DatedChangesReader {
public:
    DatedChangesReader(Campaign& campaign, const std::map<QString, NodeId>& numbered)
        : campaign_(campaign), numbered_(numbered) {}

    Outcome<> read(NodeId id, const QString& cell) {
        // A rated officer's tenure is not in the cell, so his post keeps its commanders.
        const auto stored = campaign_.records<FieldChange>().of(id);
        std::vector<FieldChange> changes(stored.begin(), stored.end());
        const bool isRated = std::ranges::any_of(
            changes, [](const FieldChange& change) { return change.officer() != noOfficer; });
        std::erase_if(changes, [&](const FieldChange& change) {
            return !isRated || change.as<Commander>() == nullptr;
        });

        campaign_.records<Capture>().clear(id);
        mergerTurn_.reset();
        if (const Merger* merger = mergerOf(campaign_, id)) {
            mergerTurn_ = merger->turn;
            campaign_.records<Merger>().erase(Merger(*merger));
        }
        places_.clear();
        commanders_.clear();
        entries_.clear();
        hadMen_ = !campaign_.records<StrengthChange>().of(id).empty();
        for (const QString& line : cell.split('\n')) {
            MUSTER_TRY(line.trimmed().isEmpty() ? Outcome<>() : readLine(id, line.simplified()));
        }

        const Node& node = campaign_.roster.at(id);
        if (!isRated) {
            changes = changesOf(id, commanders_, Commander{node.commander});
        }
        for (const FieldChange& change : changesOf(id, places_, Placement{node.parent, node.position})) {
            (change.as<Placement>()->position < 0 ? unplaced_ : changes).push_back(change);
        }
        campaign_.records<FieldChange>().assign(id, std::move(changes));
        for (const auto& [day, entry] : entries_) {
            putEntry(campaign_, id, day, entry);
        }
        return {};
    }

    /// In the order of their places, so that each finds those before it already there.
    void placeTransfers() {
        const auto placeOf = [](const FieldChange& change) { return -change.as<Placement>()->position; };
        std::ranges::stable_sort(unplaced_, {}, placeOf);
        std::map<NodeId, int> placed;
        for (FieldChange change : unplaced_) {
            const NodeId parent = change.as<Placement>()->parent;
            const auto children = campaign_.roster.children(parent);
            const int ahead = std::max(0, placeOf(change) - ++placed[parent]);
            change.value =
                Placement{parent, makeRoom(campaign_, parent,
                                           ahead < std::ssize(children) ? std::optional(children[ahead])
                                                                        : std::nullopt)};
            campaign_.records<FieldChange>().put(change);
        }
    }

private:
    Outcome<NodeId> unitNumbered(const QString& number) const {
        const auto found = numbered_.find(folded(number));
        return found != numbered_.end()
                   ? Outcome<NodeId>(found->second)
                   : fail(formatted(Text::tr("The table has no unit numbered %1."), number));
    }

    /// With no day, it is what the node began with. The table's own column has today's value.
    Outcome<> readEntry(NodeId id, const QString& name, const QString& text, std::optional<Date> day) {
        const auto column = findOwnColumn(campaign_, name);
        if (!column) {
            return {}; // the column was left out of the import
        }
        Node node = campaign_.roster.at(id);
        QStringList rounded;
        MUSTER_TRY(
            RosterField(*column).parse(node, text, {campaign_.rules, {}, DecimalMark::Point}, rounded));
        if (day) {
            entries_.emplace_back(*day, ColumnEntry{column->id, valueIn(node.own, column->id)});
        } else {
            campaign_.roster.put(std::move(node));
        }
        return {};
    }

    Outcome<> readLine(NodeId id, const QString& line) {
        // Release 2.0 also wrote the day on which a unit was typed, which counts for nothing.
        static const QRegularExpression shape(
            R"(^(until|from) (\S+): (?:place ([1-9]\d{0,5}) in (.+)|(commander)(?: (.*))?|merged into (\S+))"
            R"(|(captured)(?: as (\S+))?|the prize keeps (.+)|column (.+?) =(.*))"
            R"(|men (-?[1-9]\d{0,6}) \((.*?)\) ?(.*)|on the roster)$)");
        enum Part {
            Tense = 1,
            Day,
            Place,
            Path,
            IsCommander,
            Name,
            Into,
            IsCaptured,
            Prize,
            Kept,
            Column,
            Entry,
            Gain,
            Kind,
            Note
        };
        const auto match = shape.match(line);
        if (!match.hasMatch()) {
            return fail(
                formatted(Text::tr("“%1” is not a dated change as Muster writes one."), line.left(80)));
        }
        MUSTER_LET(day, parseDate(match.captured(Day)));
        const bool isPast = match.captured(Tense) == "until";
        if (match.hasCaptured(Path)) {
            MUSTER_LET(parent, formationAt(campaign_.roster, match.captured(Path)));
            places_.push_back({isPast, day, {parent, -match.captured(Place).toInt()}});
        } else if (match.hasCaptured(IsCommander)) {
            commanders_.push_back({isPast, day, {match.captured(Name).toStdString()}});
        } else if (match.hasCaptured(Column)) {
            return readEntry(id, match.captured(Column), match.captured(Entry),
                             isPast ? std::nullopt : std::optional(day));
        } else if (match.hasCaptured(Gain) && !hadMen_) {
            campaign_.records<StrengthChange>().add({.node = id,
                                                     .date = day,
                                                     .men = match.captured(Gain).toInt(),
                                                     .note = match.captured(Note).toStdString(),
                                                     .kind = match.captured(Kind).toStdString()});
        } else if (match.hasCaptured(Into)) {
            MUSTER_LET(into, unitNumbered(match.captured(Into)));
            campaign_.records<Merger>().put({into, day, id, mergerTurn_});
            Node node = campaign_.roster.at(id);
            node.leavingReason.clear();
            campaign_.roster.put(std::move(node));
        } else if (match.hasCaptured(Prize)) {
            MUSTER_LET(prize, unitNumbered(match.captured(Prize)));
            campaign_.records<Capture>().put({id, day, prize});
        } else if (match.hasCaptured(IsCaptured)) {
            campaign_.records<Capture>().put({id, day});
        } else if (const Capture* stored = captureOf(campaign_, id);
                   stored != nullptr && match.hasCaptured(Kept)) {
            MUSTER_LET(counter, findOwnColumn(campaign_, match.captured(Kept)));
            Capture capture = *stored;
            capture.kept.insert(counter.id);
            campaign_.records<Capture>().put(capture);
        }
        return {};
    }

    Campaign& campaign_;
    const std::map<QString, NodeId>& numbered_;
    // Of the cell that is being read. Until it has a position, a place has its number in the cell, negated.
    std::vector<OtherValue<Placement>> places_;
    std::vector<OtherValue<Commander>> commanders_;
    std::vector<std::pair<Date, ColumnEntry>> entries_;
    std::optional<int> mergerTurn_;

    bool hadMen_ = false;
    std::vector<FieldChange> unplaced_;
};

} // namespace

QString writeDatedChanges(const Campaign& campaign, NodeId id) {
    const Roster& roster = campaign.roster;
    QStringList lines;
    const auto add = [&](bool isPast, Date day, const QString& what) {
        lines << formatted(isPast ? "until %1: %2" : "from %1: %2", isoDate(day), what).trimmed();
    };
    for (const auto& [isPast, day, place] : otherPlaces(campaign, id)) {
        QStringList path;
        for (const NodeId step : roster.path(place.parent)) {
            path << pathStep(toQt(roster.at(step).name));
        }
        add(isPast, day, formatted("place %1 in %2", placeAmongAll(campaign, place), path.join(" > ")));
    }
    for (const auto& [isPast, day, name] :
         otherValues<std::string, ServiceEvent::NewCommander>(campaign, id, commanderOn)) {
        add(isPast, day, "commander " + toQt(name));
    }
    for (const OwnColumn* column : ownColumnsOf(campaign)) {
        const std::vector<ValueFrom> values = valuesOverTime(campaign, id, *column);
        for (std::size_t i = 0; values.size() > 1 && i < values.size(); ++i) {
            add(i == 0, values[std::max<std::size_t>(i, 1)].day,
                formatted("column %1 = %2", column->name,
                          plainReading(asReading(values[i].value)).simplified()));
        }
    }
    if (const auto changes = campaign.records<StrengthChange>().of(id);
        !changes.empty() && detachesLaterMen(campaign, id)) {
        for (const StrengthChange& change : changes) {
            add(false, change.date, formatted("men %1 (%2) %3", toQt(change.men), change.kind, change.note));
        }
    }
    if (const Merger* merger = mergerOf(campaign, id)) {
        add(false, merger->date, "merged into " + toQt(roster.numberOf(merger->node)));
    }
    if (const Capture* capture = captureOf(campaign, id)) {
        add(false, capture->date,
            capture->prize ? "captured as " + toQt(roster.numberOf(*capture->prize)) : QString("captured"));
        for (const OwnColumn* counter : countersOf(campaign)) {
            if (capture->kept.contains(counter->id)) {
                add(false, capture->date, "the prize keeps " + toQt(counter->name));
            }
        }
    }
    return lines.join('\n');
}

CellAgreement compareDatedChanges(const Campaign& campaign, NodeId id, const QString& cell) {
    const auto partsOf = [](const QString& text, const QRegularExpression& shape) {
        std::set<QString> parts;
        for (const QRegularExpressionMatch& match : shape.globalMatch(text)) {
            parts.insert(match.captured().simplified());
        }
        return parts;
    };
    // A place's number changes whenever another unit comes or goes.
    static const QRegularExpression place(R"((?<=: place )\d+)");
    static const QRegularExpression line("[^\n]+");
    const QString ownText = writeDatedChanges(campaign, id).remove(place);
    const std::set<QString> givenLines = partsOf(QString(cell).remove(place), line);
    if (std::ranges::any_of(partsOf(ownText, line), [&](const QString& own) {
            return !givenLines.contains(own) && cell.contains(own.section(' ', 0, 2));
        })) {
        return CellAgreement::Disagrees;
    }
    // A line's day and first word stay the same when its day comes, though the rest does not.
    static const QRegularExpression change(R"(\S+: \w+)");
    const std::set<QString> own = partsOf(ownText, change);
    const std::set<QString> given = partsOf(cell, change);
    if (!given.empty() && std::ranges::includes(own, given)) {
        return CellAgreement::HasNothingNew;
    }
    return std::ranges::includes(given, own) ? CellAgreement::Adds : CellAgreement::Disagrees;
}

Outcome<> readDatedChanges(Campaign& campaign, const std::map<NodeId, QString>& cells,
                           const std::map<QString, NodeId>& numbered, std::optional<NodeId>& culprit) {
    return atomically(campaign, [&](Campaign& draft) -> Outcome<> {
        DatedChangesReader reader(draft, numbered);
        for (const auto& [id, cell] : cells) {
            culprit = id;
            MUSTER_TRY(reader.read(id, cell));
        }
        culprit.reset();
        reader.placeTransfers();
        bringAllToDay(draft, draft.today());
        // What stands under itself cannot be reached from any side.
        if (draft.roster.subtree().size() != campaign.roster.subtree().size()) {
            return fail(Text::tr("The dated changes would put a formation under itself."));
        }
        MUSTER_TRY(checkReorganisation(draft));
        return asOutcome(checkConsistency(draft));
    });
}

} // namespace muster
