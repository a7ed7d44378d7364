#include "core/exchange/importing/roster/roster_merge.h"

#include "core/campaign/checks.h"
#include "core/campaign/roster/node_checks.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/strength/strength.h"
#include "core/exchange/dated_changes_text.h"
#include "core/exchange/importing/roster/node_differences.h"
#include "core/exchange/importing/roster/roster_match.h"
#include "core/exchange/importing/roster/roster_numbers.h"
#include "core/exchange/importing/roster/roster_values.h"
#include "core/exchange/importing/roster/stale_cells.h"
#include "core/fields/roster_fields.h"
#include "core/parsing/names.h"
#include "core/rules/quality.h"
#include "core/rules/refusal.h"
#include "core/text/terms.h"

#include <map>

namespace muster {
namespace {

Field fieldToBlame(Cause cause, NodeKind kind) {
    switch (cause) {
    case Cause::QualityAboveCap:
        return fieldFor(&Node::startingQuality);
    case Cause::StrengthOutOfRange:
    case Cause::DetachmentsExceedUnit:
    case Cause::LossesExceedStrength:
        return fieldFor(&Node::strength);
    case Cause::EfficiencyOutOfRange:
        return fieldFor(&Node::efficiency);
    case Cause::NegativeStartingPoints:
    case Cause::PointsOutOfRange:
        return fieldFor(&Node::pointsSoFar);
    case Cause::BeforeCampaign:
    case Cause::RecordOutsideService:
        return fieldFor(&Node::joins);
    case Cause::LeavesBeforeJoining:
    case Cause::ChangeAfterLeaving:
        return fieldFor(&Node::leaves);
    default:
        return fieldNaming(kind);
    }
}

class RosterMerger {
public:
    RosterMerger(TableReader& table, const RosterTree& tree)
        : table_(table), tree_(tree), campaign_(table.plan().after), before_(campaign_),
          values_(readRosterValues(table, tree)), matches_(matchRoster(table, tree, values_)),
          ids_(matches_) {}

    void merge() {
        const std::set<std::optional<NodeId>> matched(matches_.begin(), matches_.end());
        before_.roster.table().forEach([&](const Node& node) {
            if (node.isTroops() && !matched.contains(node.id)) {
                leftOut_[folded(toQt(before_.roster.numberOf(node.id)))] = node.id;
            }
            unaccented_[{node.parent, searchable(toQt(node.name))}] = node.id;
        });
        for (std::size_t i = 0; i < matches_.size(); ++i) {
            datedChanges_ << newDatedChanges(i);
            if (matches_[i]) {
                dropWhatIsNoCorrection(table_, before_, copies_, *matches_[i], values_[i]);
            }
        }
        releaseStrengths();
        table_.beginPass();
        for (std::size_t i = 0; i < ids_.size() && table_.carryOn(i, ids_.size()); ++i) {
            mergeEntry(i);
        }
        keepNumbers(campaign_, before_.roster, numbersGiven());
        takeDatedChanges();
        manDetachments();
        warnOfDefaults();
        warnOfEmptyGroups();
    }

private:
    int lineOf(std::size_t i) const { return tree_.entries[i].ownLine(); }

    void complain(std::size_t i, Field field, const QString& message, Remedy remedy = Remedy::None) {
        table_.complain({lineOf(i), table_.columnOf(field), message, remedy});
    }

    /// A unit and its detachments may shrink together, which would be refused one row at a time.
    void releaseStrengths() {
        for (std::size_t i = 0; i < ids_.size(); ++i) {
            if (ids_[i] && tree_.entries[i].kind == NodeKind::Detachment &&
                values_[i].gives(&Node::strength) && !hasRecord(before_, *ids_[i]) &&
                values_[i].node.strength != before_.roster.at(*ids_[i]).strength) {
                Node detachment = before_.roster.at(*ids_[i]);
                detachment.strength.reset();
                campaign_.roster.put(std::move(detachment));
            }
        }
    }

    /// Q2
    void setExperience(std::size_t i, Node& unit) {
        const RosterValues& values = values_[i];
        const Ruleset& rules = campaign_.rules;
        const Quality quality = values.node.startingQuality;
        const auto starting = [&](bool engaged) {
            return startingExperience(rules, unit.startingQuality, unit.pointsSoFar, engaged).quality;
        };
        if (!values.gives(&Node::startingQuality)) {
            return;
        }
        // Standings give a unit that has earned nothing the points with which its quality starts.
        const Experience plain = startingExperience(rules, quality, std::nullopt, unit.engagedSoFar);
        const bool hadNoPoints = matches_[i] && !before_.roster.at(unit.id).pointsSoFar;
        if (unit.pointsSoFar == plain.points && quality <= rules.maxStartingQuality &&
            (hadNoPoints || (values.gives(&Node::engagedSoFar) && !unit.engagedSoFar))) {
            unit.pointsSoFar.reset();
        }
        if (unit.pointsSoFar) {
            if (starting(unit.engagedSoFar) != quality && !values.gives(&Node::engagedSoFar) &&
                starting(true) == quality) {
                unit.engagedSoFar = true;
            }
            if (starting(unit.engagedSoFar) != quality) {
                complain(i, fieldFor(&Node::startingQuality),
                         formatted(Text::tr("%1 is given as %2, but its %3 points so far make it %4."),
                                   unit.name, qualityName(rules, quality), formatPoints(*unit.pointsSoFar),
                                   qualityName(rules, starting(unit.engagedSoFar))),
                         Remedy::UnreadPoints);
            }
            return;
        }
        const Quality was = std::exchange(unit.startingQuality, quality);
        if (table_.options().capQuality && was != quality && !checkStartingCap(rules, unit)) {
            unit.startingQuality = rules.maxStartingQuality;
            capped_ << formatted(Text::tr("%1 (%2, %3)"), unit.name, linePlace(lineOf(i)),
                                 qualityName(rules, quality));
        }
    }

    /// An army list's column of prices is headed Points too.
    void warnOfQualityFromPoints(std::size_t i, const Node& unit) {
        const auto uses = table_.layout().usesOf(fieldFor(&Node::pointsSoFar));
        if (uses.empty() || uses.front()->chosen || values_[i].gives(&Node::startingQuality) ||
            !campaign_.uses(Feature::Quality)) {
            return;
        }
        const Quality quality =
            startingExperience(campaign_.rules, unit.startingQuality, unit.pointsSoFar, unit.engagedSoFar)
                .quality;
        const QString heading = table_.layout().columnName(uses.front()->columns.front()).remove('%');
        const QString pattern = formatted(
            Text::tr(
                "The column %1 is read as points earned so far, and sets these qualities: %2. If it holds "
                "something else, such as prices, leave it unread."),
            heading, QString("%1"));
        table_.warnOf({pattern, Remedy::UnreadPoints},
                      formatted(Text::tr("%1 is %2 by %3"), unit.name, qualityName(campaign_.rules, quality),
                                formatPoints(*unit.pointsSoFar)));
    }

    void setValues(std::size_t i, Node& node) {
        RosterValues& values = values_[i];
        if (!matches_[i]) {
            values.given.insert(values.given.end(), values.givenIfNew.begin(), values.givenIfNew.end());
        }
        // Another style of capitals or apostrophes is no change.
        const TreeEntry& entry = tree_.entries[i];
        if (!entry.nameless && !entry.name.isEmpty() && folded(entry.name) != folded(toQt(node.name))) {
            node.name = entry.name.toStdString();
        }
        const Ruleset& rules = campaign_.rules;
        const auto hadPoints = node.pointsSoFar;
        for (const NodeField* field : values.given) {
            const bool isLine = field->holds<std::string>() && field->words == NodeField::Words::Line;
            if (!field->holds<Quality>() &&
                (!isLine || folded(field->text(values.node, rules)) != folded(field->text(node, rules)))) {
                field->copy(values.node, node);
            }
        }
        for (const ColumnId column : values.ownGiven) {
            RosterField(*campaign_.records<OwnColumn>().find(column)).copy(values.node, node);
        }
        if (node.pointsSoFar && node.pointsSoFar != hadPoints) {
            warnOfQualityFromPoints(i, node);
        }
        setExperience(i, node);
    }

    void account(std::size_t i, const QString& result) {
        if (const SheetRow* row = tree_.entries[i].row) {
            RowAccount& account = table_.accountOf(*row);
            account.fate = fateOf(tree_.entries[i].kind);
            account.node = ids_[i];
            account.men = values_[i].node.strength;
            account.addNote(std::exchange(account.note, result));
        }
    }

    const NodeId* leftOutBearerOfNumber(std::size_t i) const {
        const SheetRow* row = tree_.entries[i].row;
        const auto found =
            leftOut_.find(row != nullptr ? folded(table_.cell(*row, Field::Number)) : QString());
        return found != leftOut_.end() ? &found->second : nullptr;
    }

    Status add(std::size_t i, NodeId parent) {
        const TreeEntry& entry = tree_.entries[i];
        Node node = blankNode(campaign_, entry.kind, parent, entry.name.toStdString());
        setValues(i, node);
        Result<NodeId> added = addNode(campaign_, node);
        if (!added && added.error().cause == Cause::DetachmentsExceedUnit &&
            table_.columnOf(Field::DatedChanges)) {
            node.strength.reset();
            added = addNode(campaign_, node);
            awaitingMen_.push_back(i);
        }
        MUSTER_LET(id, added);
        ids_[i] = id;
        table_.plan().changes.push_back({lineOf(i), id, true});
        account(i, Text::tr("added"));
        if (entry.kind == NodeKind::Unit) {
            withoutQuality_ +=
                values_[i].gives(&Node::startingQuality) || values_[i].gives(&Node::pointsSoFar) ? 0 : 1;
            withoutType_ += values_[i].gives(&Node::type) ? 0 : 1;
        }
        if (const NodeId* bearer = leftOutBearerOfNumber(i)) {
            table_.warnOf(Text::tr("Added, though the row's number is that of a unit in the roster. If it is "
                                   "that unit, give the row the side and the name that it has there: %1."),
                          formatted(Text::tr("%1 (%2) beside %3"), entry.name, linePlace(lineOf(i)),
                                    before_.roster.at(*bearer).name));
        }
        if (!names_.insert({parent, folded(entry.name)}).second) {
            table_.warnOf(Text::tr("Added beside another of the same name: %1."),
                          formatted("%1 (%2)", entry.name, linePlace(lineOf(i))));
        } else if (const auto like = unaccented_.find({parent, searchable(entry.name)});
                   like != unaccented_.end() &&
                   folded(toQt(before_.roster.at(like->second).name)) != folded(entry.name)) {
            table_.warnOf(Text::tr("Added beside another whose name differs only in its accents: %1."),
                          formatted(Text::tr("%1 (%2) beside %3"), entry.name, linePlace(lineOf(i)),
                                    before_.roster.at(like->second).name));
        }
        return {};
    }

    /// The row's cell of dated changes, unless reading it would change or lose any that the node has.
    QString newDatedChanges(std::size_t i) {
        const SheetRow* row = tree_.entries[i].row;
        QString cell = row != nullptr ? table_.rawCell(*row, Field::DatedChanges).trimmed() : QString();
        if (!matches_[i] || cell.isEmpty()) {
            return cell;
        }
        const CellAgreement agreement = compareDatedChanges(before_, *matches_[i], cell);
        if (agreement == CellAgreement::HasNothingNew || copies_.any(*matches_[i], [&](const Campaign& copy) {
                return compareDatedChanges(copy, *matches_[i], cell) == CellAgreement::HasNothingNew;
            })) {
            return {};
        }
        if (agreement == CellAgreement::Disagrees) {
            table_.warnOf(
                Text::tr(
                    "These have other dated changes, which stand. Change them in the unit's record: %1."),
                toQt(before_.roster.at(*matches_[i]).name));
            return {};
        }
        return cell;
    }

    Status update(std::size_t i, NodeId parent) {
        const NodeId id = *ids_[i];
        Node node = campaign_.roster.at(id);
        bool stays = node.parent == parent ||
                     (tree_.flat && node.kind == NodeKind::Unit && campaign_.roster.sideOf(id).id == parent);
        setValues(i, node);
        // R1: a row that was true on any day is no correction.
        for (const FieldChange& change : datedChanges_[i].isEmpty() ? before_.records<FieldChange>().of(id)
                                                                    : std::span<const FieldChange>()) {
            if (const auto* place = change.as<Placement>()) {
                stays = stays || place->parent == parent;
            } else if (folded(toQt(commanderOn(before_, id, change.date))) == folded(toQt(node.commander))) {
                node.commander = campaign_.roster.at(id).commander;
            }
        }
        // An old roster would otherwise give a fallen man's name to his successor.
        if (const std::string& commander = campaign_.roster.at(id).commander;
            node.commander != commander && hasHadOfficer(campaign_, id, campaign_.today())) {
            table_.warnOf(
                Text::tr(
                    "A post that a rated officer has held keeps its commander, whatever the table says: %1."),
                formatted("%1 (%2)", node.name, linePlace(lineOf(i))));
            node.commander = commander;
        }
        if (node != campaign_.roster.at(id)) {
            MUSTER_TRY(updateNode(campaign_, node));
        }
        if (!stays) {
            MUSTER_TRY(moveNodes(campaign_, {id}, parent));
        }
        names_.insert({parent, folded(toQt(node.name))});
        const QString detail = describeDifferences(campaign_, before_.roster.at(id), campaign_.roster.at(id));
        account(i, detail.isEmpty() ? Text::tr("unchanged") : detail);
        if (detail.isEmpty()) {
            table_.plan().unchanged += node.isTroops() ? 1 : 0;
        } else {
            table_.plan().changes.push_back({lineOf(i), id, false, std::nullopt, detail});
        }
        return {};
    }

    void mergeEntry(std::size_t i) {
        const TreeEntry& entry = tree_.entries[i];
        if (!entry.parent && entry.kind == NodeKind::Unit) {
            complain(i, Field::Unit,
                     formatted(Text::tr("%1 is a unit, but is not indented under a side."), entry.name),
                     Remedy::Default);
            return;
        }
        const std::optional<NodeId> parent = entry.parent ? ids_[*entry.parent] : rosterRoot;
        if (!parent) {
            return; // its parent's row has a problem
        }
        if (const Status done = ids_[i] ? update(i, *parent) : add(i, *parent); !done) {
            const Cause cause = done.error().cause;
            complain(i, fieldToBlame(cause, entry.kind), Failure(done.error()).message,
                     cause == Cause::QualityAboveCap ? Remedy::CapQuality : Remedy::None);
        }
    }

    std::map<NodeId, QString> numbersGiven() const {
        std::map<NodeId, QString> numbers;
        for (std::size_t i = 0; i < ids_.size(); ++i) {
            if (const SheetRow* row = tree_.entries[i].row;
                row != nullptr && ids_[i] && campaign_.roster.at(*ids_[i]).isTroops()) {
                numbers[*ids_[i]] = table_.cell(*row, Field::Number);
            }
        }
        return numbers;
    }

    /// Last, since they may name any formation or unit of the table.
    void takeDatedChanges() {
        if (!table_.columnOf(Field::DatedChanges) || !table_.plan().problems.empty()) {
            return;
        }
        std::map<NodeId, QString> cells;
        std::map<NodeId, int> lines;
        std::map<QString, NodeId> numbered;
        for (const auto& [id, number] : numbersGiven()) {
            numbered[folded(number)] = id;
        }
        for (std::size_t i = 0; i < ids_.size(); ++i) {
            if (ids_[i] && !datedChanges_[i].isEmpty()) {
                cells[*ids_[i]] = datedChanges_[i];
                lines[*ids_[i]] = lineOf(i);
            }
        }
        std::optional<NodeId> culprit;
        if (const Outcome<> read = readDatedChanges(campaign_, cells, numbered, culprit); !read) {
            table_.complain(
                {culprit ? lines[*culprit] : 0, table_.columnOf(Field::DatedChanges), read.error().message});
            return;
        }
        for (const auto& [id, line] : lines) {
            if (std::ranges::count(table_.plan().changes, id, &ImportChange::node) == 0 &&
                writeDatedChanges(before_, id) != writeDatedChanges(campaign_, id)) {
                table_.plan().changes.push_back(
                    {line, id, false, std::nullopt, fieldLabel(Field::DatedChanges).toLower()});
                table_.plan().unchanged -= campaign_.roster.at(id).isTroops() ? 1 : 0;
            }
        }
    }

    /// Their men may have come to their units by the dated changes.
    void manDetachments() {
        for (const std::size_t i : awaitingMen_) {
            if (ids_[i]) {
                Node detachment = campaign_.roster.at(*ids_[i]);
                detachment.strength = values_[i].node.strength;
                campaign_.roster.put(detachment);
                table_.passes(lineOf(i), table_.columnOf(fieldFor(&Node::strength)),
                              checkStrengths(campaign_, detachment.id));
            }
        }
    }

    /// A remark typed in the side's column looks just like one.
    void warnOfEmptyGroups() {
        for (const ImportChange& change : table_.plan().changes) {
            const Node& node = campaign_.roster.at(change.node);
            if (change.isNew && !node.isTroops() && campaign_.roster.children(node.id).empty() &&
                table_.plan().problems.empty()) {
                table_.warnOf(Text::tr("Added as a side or a formation with nothing in it: %1."),
                              formatted("%1 (%2)", node.name, linePlace(change.line)));
            }
        }
    }

    void warnOfDefaults() {
        const Ruleset& rules = campaign_.rules;
        const auto units = [](int count) { return Text::tr("%n unit|%n units", nullptr, count); };
        // A value that was refused is not one that was left out.
        const bool sound = table_.plan().problems.empty();
        if (sound && withoutQuality_ > 0 && campaign_.uses(Feature::Quality)) {
            table_.warn({formatted(Text::tr("No quality is given for %1: %2 is assumed."),
                                   units(withoutQuality_), qualityName(rules, rules.defaultQuality))});
        }
        if (sound && withoutType_ > 0) {
            table_.warn({formatted(Text::tr("No type is given for %1: %2 is assumed."), units(withoutType_),
                                   toQt(rules.defaultType))});
        }
        if (!capped_.isEmpty()) {
            table_.warn({formatted(Text::tr("Lowered to the starting cap of %1: %2."),
                                   qualityName(rules, rules.maxStartingQuality), capped_.join("; "))});
        }
    }

    TableReader& table_;
    const RosterTree& tree_;
    Campaign& campaign_;
    const Campaign before_;
    const ReadersCopies copies_{before_};
    std::vector<RosterValues> values_;
    const std::vector<std::optional<NodeId>> matches_;
    std::vector<std::optional<NodeId>> ids_;
    std::set<std::pair<NodeId, QString>> names_;
    std::map<std::pair<NodeId, QString>, NodeId> unaccented_;
    std::map<QString, NodeId> leftOut_; ///< the troops that no row matches, by number
    QStringList datedChanges_;
    std::vector<std::size_t> awaitingMen_;
    QStringList capped_;
    int withoutQuality_ = 0;
    int withoutType_ = 0;
};

} // namespace

void mergeRoster(TableReader& table, const RosterTree& tree) {
    RosterMerger(table, tree).merge();
}

} // namespace muster
