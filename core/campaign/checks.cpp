#include "core/campaign/checks.h"

#include "core/rules/refusal.h"

namespace muster {
namespace {

Status checkText(std::string_view text, int mostCharacters, std::string_view allowedControls) {
    const auto startsCharacter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    if (std::ranges::count_if(text, startsCharacter) > mostCharacters) {
        return refuse(Cause::TextTooLong, mostCharacters);
    }
    const auto isControl = [&](char byte) {
        return (static_cast<unsigned char>(byte) < 0x20 || byte == 0x7F) &&
               allowedControls.find(byte) == std::string_view::npos;
    };
    if (std::ranges::any_of(text, isControl)) {
        return refuse(Cause::ControlCharacter);
    }
    return {};
}

} // namespace

Status checkLine(std::string_view text) {
    return checkText(text, maxNameLength, {});
}

Status checkName(std::string_view name) {
    if (name.find_first_not_of(' ') == std::string_view::npos) {
        return refuse(Cause::EmptyName);
    }
    return checkLine(name);
}

Status checkNotes(std::string_view notes) {
    return checkText(notes, maxNotesLength, "\n\r\t");
}

Status checkPoints(Points points) {
    return isInRange(points) ? Status() : refuse(Cause::PointsOutOfRange, points, maxPoints);
}

Status checkMen(Men men) {
    return men >= 0 && men <= maxMen ? Status() : refuse(Cause::StrengthOutOfRange, men, maxMen);
}

Status checkDepth(std::ptrdiff_t levels) {
    return levels <= maxTreeDepth ? Status() : refuse(Cause::TreeTooDeep, maxTreeDepth);
}

Status checkUses(const Campaign& campaign, Feature feature) {
    if (campaign.uses(feature)) {
        return {};
    }
    return refuse(feature == Feature::Tabletop       ? Cause::TabletopOff
                  : campaign.uses(Feature::Calendar) ? Cause::QualityOff
                                                     : Cause::SingleGame);
}

Status checkCampaignDate(const Campaign& campaign, Date date) {
    if (!date.isValid()) {
        return refuse(Cause::DateOutOfRange);
    }
    if (date < campaign.settings.start) {
        return refuse(Cause::BeforeCampaign, date, campaign.settings.start);
    }
    return {};
}

Status checkTroops(const Campaign& campaign, NodeId id) {
    const Node* node = campaign.roster.find(id);
    if (node == nullptr) {
        return refuse(Cause::UnknownNode);
    }
    if (!node->isTroops()) {
        return refuse(Cause::NotAUnit, node->name);
    }
    return {};
}

Status checkInService(const Campaign& campaign, NodeId id, Date date) {
    MUSTER_TRY(checkTroops(campaign, id));
    MUSTER_TRY(checkCampaignDate(campaign, date));
    const std::string& name = campaign.roster.at(id).name;
    if (const Date first = campaign.firstDay(id); date < first) {
        return refuse(Cause::BeforeJoining, name, date, first);
    }
    if (const auto last = campaign.lastDay(id); last && date > *last) {
        return refuse(Cause::AfterLeaving, name, date, *last);
    }
    return {};
}

} // namespace muster
