#include "core/campaign/roster/node_checks.h"

#include "core/campaign/checks.h"
#include "core/campaign/columns/column_values.h"
#include "core/campaign/columns/counters.h"
#include "core/campaign/strength/strength.h"
#include "core/rules/refusal.h"
#include "core/rules/same_name.h"

#include <cctype>

namespace muster {
namespace {

constexpr std::size_t longestPrefix = 3;

/// The letters of a UTF-8 text, ASCII ones in upper case. Anything outside ASCII is taken for a letter.
std::vector<std::string> lettersOf(const std::string& text) {
    std::vector<std::string> letters;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if ((byte & 0xC0U) == 0x80U && !letters.empty()) {
            letters.back() += c;
        } else if (byte >= 0x80U) {
            letters.emplace_back(1, c);
        } else if (std::isalpha(byte) != 0) {
            letters.emplace_back(1, static_cast<char>(std::toupper(byte)));
        }
    }
    return letters;
}

const Node* otherSideWith(const Roster& roster, NodeId self, std::string Node::*field,
                          const std::string& value) {
    for (const NodeId id : roster.sides()) {
        if (id != self && isSameName(roster.at(id).*field, value)) {
            return &roster.at(id);
        }
    }
    return nullptr;
}

Status checkSide(const Roster& roster, const Node& side) {
    if (otherSideWith(roster, side.id, &Node::name, side.name) != nullptr) {
        return refuse(Cause::SideExists, side.name);
    }
    if (const std::string& colour = side.colour;
        !colour.empty() && (colour.size() != std::string_view("#rrggbb").size() || colour.front() != '#' ||
                            colour.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos)) {
        return refuse(Cause::BadColour, colour);
    }
    const auto letters = lettersOf(side.prefix);
    std::size_t bytes = 0;
    for (const std::string& letter : letters) {
        bytes += letter.size();
    }
    if (letters.empty() || letters.size() > longestPrefix || bytes != side.prefix.size()) {
        return refuse(Cause::BadPrefix, side.prefix);
    }
    if (const Node* other = otherSideWith(roster, side.id, &Node::prefix, side.prefix)) {
        return refuse(Cause::PrefixTaken, side.prefix, other->name);
    }
    return {};
}

Status checkUnit(const Ruleset& rules, const Node& unit) {
    if (rules.findType(unit.type) == nullptr) {
        return refuse(Cause::UnknownTroopType, unit.type);
    }
    if (unit.startingQuality.level < 0 || unit.startingQuality > rules.topQuality()) {
        return refuse(Cause::UnknownQuality, unit.startingQuality.level, rules.topQuality().level);
    }
    if (unit.menPerStand && (*unit.menPerStand < 1 || *unit.menPerStand > maxMen)) {
        return refuse(Cause::StandOutOfRange, *unit.menPerStand, maxMen);
    }
    if (unit.pointsSoFar && *unit.pointsSoFar < Points()) {
        return refuse(Cause::NegativeStartingPoints);
    }
    return checkPoints(unit.pointsSoFar.value_or(Points()));
}

template <class Entry>
Status checkWithinService(const Campaign& campaign, const Node& node, std::span<const Entry> entries) {
    if (!entries.empty()) {
        for (const Date date : {entries.front().date, entries.back().date}) {
            if (!checkInService(campaign, node.id, date)) {
                return refuse(Cause::RecordOutsideService, node.name, date);
            }
        }
    }
    return {};
}

Status checkService(const Campaign& campaign, const Node& node) {
    MUSTER_TRY(checkMen(node.strength.value_or(0)));
    if (node.efficiency && (node.efficiency->value < 0 || *node.efficiency > maxEfficiency)) {
        return refuse(Cause::EfficiencyOutOfRange, node.efficiency->value, maxEfficiency.value);
    }
    for (const auto& date : {node.joins, node.leaves}) {
        if (date) {
            MUSTER_TRY(checkCampaignDate(campaign, *date));
        }
    }
    for (const NodeId id : campaign.roster.subtree(node.id)) {
        const Node& member = campaign.roster.at(id);
        if (member.leaves && *member.leaves < campaign.firstDay(id)) {
            return refuse(Cause::LeavesBeforeJoining, member.name, *member.leaves, campaign.firstDay(id));
        }
        MUSTER_TRY(checkWithinService(campaign, member, campaign.records<Score>().of(id)));
        MUSTER_TRY(checkWithinService(campaign, member, campaign.records<StrengthChange>().of(id)));
        MUSTER_TRY(checkWithinService<Spending>(campaign, member, figuresSpentBy(campaign, id)));
        MUSTER_TRY(checkWithinService(campaign, member, campaign.records<Merger>().of(id)));
    }
    MUSTER_TRY(checkStrengths(campaign, node.id));
    return checkCounters(campaign, node.id);
}

} // namespace

Status checkParent(const Campaign& campaign, const Node& node, NodeId parent) {
    if (node.kind == NodeKind::Side) {
        return parent == rosterRoot ? Status() : refuse(Cause::SideNeedsNoParent, node.name);
    }
    const Node* above = campaign.roster.find(parent);
    if (node.kind == NodeKind::Detachment) {
        return above != nullptr && above->kind == NodeKind::Unit
                   ? Status()
                   : refuse(Cause::DetachmentNeedsUnit, node.name);
    }
    return above != nullptr && !above->isTroops() ? Status() : refuse(Cause::NeedsFormationOrSide, node.name);
}

Status checkNode(const Campaign& campaign, NodeId id) {
    const Node& node = campaign.roster.at(id);
    MUSTER_TRY(checkName(node.name));
    for (const std::string* line : {&node.commander, &node.reference, &node.leavingReason}) {
        MUSTER_TRY(checkLine(*line));
    }
    MUSTER_TRY(checkNotes(node.notes));
    MUSTER_TRY(checkOwnValues(campaign, node));

    MUSTER_TRY(checkParent(campaign, node, node.parent));
    MUSTER_TRY(checkDepth(std::ssize(campaign.roster.path(id))));
    switch (node.kind) {
    case NodeKind::Side:
        return checkSide(campaign.roster, node);
    case NodeKind::Formation:
        return {};
    case NodeKind::Unit:
        MUSTER_TRY(checkUnit(campaign.rules, node));
        break;
    case NodeKind::Detachment:
        break;
    }
    return checkService(campaign, node);
}

Status checkNoChangeAfterLeaving(const Campaign& campaign, NodeId troops) {
    for (const NodeId id : campaign.roster.subtree(troops)) {
        const auto changes = campaign.records<FieldChange>().of(id);
        if (const auto last = campaign.lastDay(id); last && !changes.empty() && changes.back().date > *last) {
            return refuse(Cause::ChangeAfterLeaving, campaign.roster.at(id).name, changes.back().date);
        }
    }
    return {};
}

Status checkStartingCap(const Ruleset& rules, const Node& unit) {
    if (unit.kind == NodeKind::Unit && !unit.pointsSoFar && unit.startingQuality > rules.maxStartingQuality) {
        return refuse(Cause::QualityAboveCap, unit.name, rules.level(unit.startingQuality).name,
                      rules.level(rules.maxStartingQuality).name);
    }
    return {};
}

std::string freePrefix(const Roster& roster, const std::string& sideName) {
    const auto isFree = [&](const std::string& prefix) {
        return otherSideWith(roster, rosterRoot, &Node::prefix, prefix) == nullptr;
    };
    const auto letters = lettersOf(sideName);
    std::string initial = letters.empty() ? "S" : letters.front();
    if (isFree(initial)) {
        return initial;
    }
    for (std::size_t i = 1; i < letters.size(); ++i) {
        if (isFree(initial + letters[i])) {
            return initial + letters[i];
        }
    }
    for (char first = 'A'; first <= 'Z'; ++first) {
        for (char second = 'A'; second <= 'Z'; ++second) {
            if (isFree(initial + first + second)) {
                return initial + first + second;
            }
        }
    }
    return initial;
}

} // namespace muster
