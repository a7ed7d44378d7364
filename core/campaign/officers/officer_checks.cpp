#include "core/campaign/officers/officer_checks.h"

#include "core/campaign/checks.h"
#include "core/campaign/officers/careers.h"
#include "core/rules/refusal.h"

namespace muster {
namespace {

Status checkOneForEachAttribute(const OfficerRules& rules, std::size_t count, Cause cause) {
    if (count == rules.attributes.size()) {
        return {};
    }
    std::string names;
    for (const std::string& attribute : rules.attributes) {
        names += (names.empty() ? "" : ", ") + attribute;
    }
    return refuse(cause, static_cast<std::int64_t>(count), std::ssize(rules.attributes), names);
}

Status checkEntriesOf(const Campaign& campaign, OfficerId id) {
    const OfficerRules& rules = campaign.rules.officers;
    for (const OfficerRoll& roll : campaign.records<OfficerRoll>().of(id)) {
        MUSTER_TRY(checkRatedOn(campaign, id, roll.date));
        if (!roll.dice.empty()) {
            MUSTER_TRY(checkOneForEachAttribute(rules, roll.dice.size(), Cause::WrongNumberOfDice));
        }
        for (const int die : roll.dice) {
            if (die != OfficerRules::noDie) {
                MUSTER_TRY(checkDie(die, rules.faces));
            }
        }
    }
    for (const FateEntry& entry : campaign.records<FateEntry>().of(id)) {
        MUSTER_TRY(checkCampaignDate(campaign, entry.date));
        MUSTER_TRY(checkLine(entry.fate));
        if (entry.wound != 0) {
            MUSTER_TRY(checkDie(entry.wound, Dice::maxFaces));
        }
    }
    return {};
}

} // namespace

Status checkOfficerExists(const Campaign& campaign, OfficerId id) {
    return campaign.records<Officer>().find(id) != nullptr ? Status() : refuse(Cause::UnknownOfficer);
}

Status checkRatedOn(const Campaign& campaign, OfficerId id, Date date) {
    MUSTER_TRY(checkOfficerExists(campaign, id));
    const Officer& officer = officerOf(campaign, id);
    if (date < officer.rated || !date.isValid()) {
        MUSTER_TRY(checkCampaignDate(campaign, date));
        return refuse(Cause::BeforeRated, officer.name, date, officer.rated);
    }
    return {};
}

Status checkNotAsFarAs(const Campaign& campaign, OfficerId id, Date date, Whereabouts barred) {
    const FateEntry* absence = fateOn(campaign, id, date).absence;
    if (absence == nullptr || absence->leaves < barred) {
        return {};
    }
    const std::string& name = officerOf(campaign, id).name;
    if (!campaign.uses(Feature::Calendar)) {
        return refuse(Cause::OfficerOutOfTheGame, name, absence->fate);
    }
    return absence->leaves == Whereabouts::Dead
               ? refuse(Cause::OfficerDead, name, absence->date)
               : refuse(Cause::OfficerAbsent, name, absence->fate, absence->date);
}

Status checkRatingCount(const OfficerRules& rules, std::size_t count) {
    return checkOneForEachAttribute(rules, count, Cause::WrongNumberOfRatings);
}

Status checkRating(const OfficerRules& rules, std::size_t attribute, int rating) {
    return rating >= 0 && rating <= rules.faces
               ? Status()
               : refuse(Cause::RatingOutsideDie, rating, rules.attributes.at(attribute), rules.faces);
}

Status checkDie(int die, int faces) {
    return die >= 1 && die <= faces ? Status() : refuse(Cause::ImpossibleOfficerDie, die, faces);
}

Status checkEveningDice(const OfficerRules& rules, const OfficerFigures& dice) {
    MUSTER_TRY(checkOneForEachAttribute(rules, dice.size(), Cause::WrongNumberOfDice));
    for (const int die : dice) {
        MUSTER_TRY(checkDie(die, rules.faces));
    }
    return {};
}

Status checkPostOfSide(const Campaign& campaign, const Officer& officer, NodeId post) {
    const Roster& roster = campaign.roster;
    if (roster.find(post) == nullptr) {
        return refuse(Cause::UnknownNode);
    }
    if (const Node& side = roster.sideOf(post); side.id != officer.side) {
        return refuse(Cause::PostOnAnotherSide, officer.name, roster.at(officer.side).name,
                      roster.at(post).name, side.name);
    }
    return {};
}

Status checkOfficer(const Campaign& campaign, OfficerId id) {
    const Officer& officer = officerOf(campaign, id);
    const OfficerRules& rules = campaign.rules.officers;
    if (id == noOfficer || id > campaign.settings.lastOfficer) {
        return refuse(Cause::UnknownOfficer);
    }
    if (const Node* side = campaign.roster.find(officer.side);
        side == nullptr || side->kind != NodeKind::Side) {
        return refuse(Cause::UnknownNode);
    }
    MUSTER_TRY(checkName(officer.name));
    MUSTER_TRY(checkCampaignDate(campaign, officer.rated));
    MUSTER_TRY(checkRatingCount(rules, officer.ratings.size()));
    for (std::size_t i = 0; i < officer.ratings.size(); ++i) {
        MUSTER_TRY(checkRating(rules, i, officer.ratings[i]));
    }
    if (officer.style < 0 || officer.style >= std::ssize(rules.styles)) {
        return refuse(Cause::UnknownStyle, officer.style, std::ssize(rules.styles) - 1);
    }
    return checkEntriesOf(campaign, id);
}

Status checkAppointments(const Campaign& campaign, NodeId post) {
    for (const FieldChange& change : campaign.records<FieldChange>().of(post)) {
        if (const OfficerId id = change.officer(); id != noOfficer) {
            MUSTER_TRY(checkCampaignDate(campaign, change.date));
            MUSTER_TRY(checkOfficerExists(campaign, id));
            MUSTER_TRY(checkPostOfSide(campaign, officerOf(campaign, id), post));
        } else if (const auto* commander = change.as<Commander>()) {
            MUSTER_TRY(checkLine(commander->name));
        }
    }
    return {};
}

Status checkOfficers(const Campaign& campaign) {
    Status sound;
    campaign.records<Officer>().forEach(
        [&](const Officer& officer) { sound = sound ? checkOfficer(campaign, officer.id) : sound; });
    const auto checkOwners = [&](const auto& ledger, const auto& check) {
        ledger.table().forEach([&](const auto& entries) {
            sound = sound && !entries.empty() ? check(campaign, ownerOf(entries.front())) : sound;
        });
    };
    checkOwners(campaign.records<OfficerRoll>(), checkOfficerExists);
    checkOwners(campaign.records<FateEntry>(), checkOfficerExists);
    checkOwners(campaign.records<Relief>(), checkOfficerExists);
    checkOwners(campaign.records<FieldChange>(), checkAppointments);
    return sound;
}

} // namespace muster
