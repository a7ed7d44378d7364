#include "core/fields/assignments.h"

#include "core/campaign/checks.h"
#include "core/campaign/columns/column_entries.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/parsing/names.h"
#include "core/rules/refusal.h"
#include "core/text/keywords.h"
#include "core/text/terms.h"

namespace muster {
namespace {

/// Takes assignments into a node, and then stores it.
class Assigner {
public:
    Assigner(Campaign& campaign, Node node, QStringList& warnings, std::optional<Date> day = {})
        : campaign_(campaign), node_(std::move(node)), name_(toQt(node_.name)), warnings_(warnings),
          day_(day) {}

    Outcome<NodeId> store(const std::vector<Assignment>& assignments) {
        for (const Assignment& assignment : assignments) {
            MUSTER_TRY(at(formatted("%1, %2", name_, assignment.field), take(assignment)));
        }
        if (day_ && !commander_ && entries_.empty()) {
            return fail(
                formatted(Text::tr("%1: only a new commander has a date, or an entry in a column of your "
                                   "own. Any other field is corrected as if it had always been so."),
                          name_));
        }
        MUSTER_TRY(settleExperience());
        MUSTER_TRY(put().map_error([&](const Failure& failure) {
            return failure.message.contains(name_) ? failure : failure.at(name_);
        }));
        return node_.id;
    }

private:
    bool gives(NodeField::Member member) const { return given_.contains(nodeField(member).keyword); }

    Outcome<> take(const Assignment& assignment) {
        // The plus may be the last letter of a column's name.
        if (assignment.adds && findOwnColumn(campaign_, assignment.field + '+')) {
            return take({assignment.field + '+', assignment.value});
        }
        if (const auto column = findOwnColumn(campaign_, assignment.field)) {
            return takeEntry(*column, assignment);
        }
        if (assignment.adds) {
            return fail(Text::tr("Only a column of your own that holds numbers can be added to."));
        }
        const QString word = folded(assignment.field);
        if (word == "name" || word == keyword(node_.kind)) {
            node_.name = assignment.value.simplified().toStdString();
            return {};
        }
        if (word == "side" || word == "formation") {
            return NodeFinder(campaign_.roster).find(assignment.value).map([&](NodeId id) { parent_ = id; });
        }
        if (word == "number") {
            number_ = assignment.value.trimmed();
            return {};
        }
        MUSTER_LET(field, findRosterField(campaign_, assignment.field));
        if (field.builtIn()->feature) {
            MUSTER_TRY(checkUses(campaign_, *field.builtIn()->feature));
        }
        if (given_.contains(field.keyword())) {
            return fail(Text::tr("It is given twice."));
        }
        given_ << field.keyword();
        if (day_ && field.is(&Node::commander)) {
            commander_ = assignment.value.simplified().toStdString();
            return {};
        }
        return field.parse(node_, assignment.value, FieldContext::of(campaign_), warnings_);
    }

    Outcome<> takeEntry(const OwnColumn& column, const Assignment& assignment) {
        if (std::ranges::count(entries_, column.id, &ColumnEntry::column) > 0) {
            return fail(Text::tr("It is given twice."));
        }
        if (day_ && column.isCounter()) {
            return fail(Text::tr("A counter's full figure has no date. Spend or refill it instead."));
        }
        return parseColumnEntry(campaign_, node_, column, assignment, warnings_)
            .map([&](const ColumnEntry& entry) { entries_.push_back(entry); });
    }

    /// Q2: a quality alone sets aside any points so far, and with them it must be the one that they give.
    Outcome<> settleExperience() {
        if (!gives(&Node::startingQuality) || !node_.pointsSoFar) {
            return {};
        }
        if (!gives(&Node::pointsSoFar)) {
            node_.pointsSoFar.reset();
            node_.engagedSoFar = node_.engagedSoFar && gives(&Node::engagedSoFar);
            return {};
        }
        const Ruleset& rules = campaign_.rules;
        const auto earned = [&] {
            return startingExperience(rules, {}, node_.pointsSoFar, node_.engagedSoFar).quality;
        };
        if (earned() != node_.startingQuality && !gives(&Node::engagedSoFar)) {
            node_.engagedSoFar = !node_.engagedSoFar;
        }
        if (earned() != node_.startingQuality) {
            return fail(formatted(Text::tr("%1 is given as %2, but its %3 points so far make it %4."), name_,
                                  qualityName(rules, node_.startingQuality), formatPoints(*node_.pointsSoFar),
                                  qualityName(rules, earned())));
        }
        return {};
    }

    Outcome<> put() {
        if (node_.id == NodeId{}) {
            MUSTER_TRY(addNode(campaign_, node_).map([&](NodeId id) { node_.id = id; }));
        } else {
            MUSTER_TRY(updateNode(campaign_, node_));
        }
        for (const ColumnEntry& entry : entries_) {
            MUSTER_TRY(day_ ? enterFrom(campaign_, node_.id, *day_, entry)
                            : correctEntry(campaign_, node_.id, entry));
        }
        MUSTER_TRY(commander_ ? changeCommander(campaign_, node_.id, *commander_, *day_) : Status());
        if (parent_ && *parent_ != node_.parent) {
            MUSTER_TRY(moveNodes(campaign_, {node_.id}, *parent_));
        }
        return number_ ? renumber(*number_) : Outcome<>();
    }

    /// A number is never given out twice, so only one that its side has not reached will do.
    Outcome<> renumber(const QString& typed) {
        Node node = campaign_.roster.at(node_.id);
        Node side = campaign_.roster.sideOf(node.id);
        MUSTER_TRY(checkTroops(campaign_, node.id));
        const QString prefix = toQt(side.prefix);
        MUSTER_LET(
            number,
            parseInt(typed.startsWith(prefix, Qt::CaseInsensitive) ? typed.sliced(prefix.size()) : typed));
        constexpr int highest = 999'999;
        if (number != node.number && (number <= side.number || number > highest)) {
            return fail(
                formatted(Text::tr("%1 cannot have the number %2: those that are free run from %3 to %4."),
                          name_, typed, prefix + toQt(side.number + 1), prefix + toQt(highest)));
        }
        node.number = number;
        side.number = std::max(side.number, number);
        campaign_.roster.put(std::move(node));
        campaign_.roster.put(std::move(side));
        return {};
    }

    Campaign& campaign_;
    Node node_;
    QString name_;
    QStringList& warnings_;
    std::optional<Date> day_;
    std::optional<std::string> commander_; ///< from that day
    std::vector<ColumnEntry> entries_;
    QStringList given_;
    std::optional<NodeId> parent_;
    std::optional<QString> number_;
};

} // namespace

Outcome<std::vector<Assignment>> parseAssignments(const QStringList& typed) {
    std::vector<Assignment> assignments;
    for (const QString& text : typed) {
        if (text.indexOf('=') < 1) {
            return fail(formatted(Text::tr("“%1” is not of the form FIELD=VALUE."), text));
        }
        const QString field = text.section('=', 0, 0);
        const bool adds = field.endsWith('+');
        assignments.push_back({field.chopped(adds ? 1 : 0).trimmed(), text.section('=', 1), adds});
    }
    return assignments;
}

Outcome<NodeId> addWithFields(Campaign& campaign, Node node, const std::vector<Assignment>& assignments,
                              QStringList& warnings) {
    MUSTER_TRY(checkName(node.name));
    return atomically(campaign,
                      [&](Campaign& draft) { return Assigner(draft, node, warnings).store(assignments); });
}

Outcome<> setFields(Campaign& campaign, NodeId id, const std::vector<Assignment>& assignments,
                    QStringList& warnings) {
    return atomically(campaign, [&](Campaign& draft) {
        return Assigner(draft, draft.roster.at(id), warnings).store(assignments).map([](NodeId) {});
    });
}

Outcome<> setFieldsFrom(Campaign& campaign, NodeId id, const std::vector<Assignment>& assignments, Date day,
                        QStringList& warnings) {
    return atomically(campaign, [&](Campaign& draft) {
        return Assigner(draft, draft.roster.at(id), warnings, day).store(assignments).map([](NodeId) {});
    });
}

Outcome<ColumnEntry> parseColumnEntry(const Campaign& campaign, const Node& node, const OwnColumn& column,
                                      const Assignment& assignment, QStringList& warnings) {
    if (assignment.adds && column.kind != ColumnKind::Number) {
        return refuse(Cause::NotANumberColumn, column.name);
    }
    Node entered = node;
    MUSTER_TRY(RosterField(column).parse(entered, assignment.value, FieldContext::of(campaign), warnings));
    if (assignment.adds && !entered.own.contains(column.id)) {
        return fail(Text::tr("Give the number to add."));
    }
    return ColumnEntry{column.id, valueIn(entered.own, column.id), assignment.adds};
}

} // namespace muster
