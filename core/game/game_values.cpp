#include "core/game/game_values.h"

#include "core/campaign/officers/careers.h"
#include "core/parsing/names.h"

namespace muster {
namespace {

/// The attributes in their order, and then the style.
QStringList officerKeywords(const Campaign& campaign) {
    QStringList all;
    for (const QString& name : toQtList(campaign.rules.officers.attributes)) {
        all << "officer_" + folded(name);
    }
    return all << "officer_style";
}

} // namespace

QStringList gameFieldKeywords() {
    return {"quality", "formation", "loading", "melee", "strength"};
}

QStringList otherGameKeywords(const Campaign& campaign) {
    QStringList own;
    QStringList builtIn{"name", "number"};
    for (const RosterField& field : rosterFields(campaign)) {
        if (field.own() != nullptr) {
            own << field.keyword();
        } else if (field.builtIn()->isUsedIn(campaign) && !gameFieldKeywords().contains(field.keyword())) {
            builtIn << field.keyword();
        }
    }
    return own + (hasOfficers(campaign) ? officerKeywords(campaign) : QStringList()) + builtIn;
}

Outcome<GameValue> parseGameValue(const Campaign& campaign, const QString& keyword) {
    // The GM may have a column of his own called Melee, which he then means.
    if (const qsizetype index = gameFieldKeywords().indexOf(folded(keyword));
        index >= 0 && !findOwnColumn(campaign, keyword)) {
        return static_cast<GameField>(index);
    }
    for (const QString& known : otherGameKeywords(campaign)) {
        if (folded(known) == folded(keyword)) {
            return known;
        }
    }
    for (const QString& known : officerKeywords(campaign)) {
        if (known == folded(keyword) || known == "officer_" + folded(keyword)) {
            return known;
        }
    }
    return fail(formatted(Text::tr("There is no field “%1”. The fields are: %2."), keyword,
                          (gameFieldKeywords() + otherGameKeywords(campaign)).join(", ")));
}

bool isOfficerValue(const Campaign& campaign, const GameValue& value) {
    const auto* keyword = std::get_if<QString>(&value);
    return keyword != nullptr && officerKeywords(campaign).contains(*keyword);
}

std::optional<OfficerFigure> commandersFigure(const Campaign& campaign, NodeId post, const QString& keyword) {
    const OfficerId id = holderOn(campaign, post, campaign.today());
    if (id == noOfficer) {
        return {};
    }
    const OfficerRules& rules = campaign.rules.officers;
    const OfficerFigures ratings = officerOn(campaign, id, campaign.today()).ratings;
    const qsizetype index = officerKeywords(campaign).indexOf(keyword);
    return index < std::ssize(ratings) ? OfficerFigure{ratings[index], rules.faces}
                                       : OfficerFigure{officerOf(campaign, id).style,
                                                       static_cast<int>(rules.styles.size()) - 1, true};
}

Outcome<QString> gameText(const Campaign& campaign, const Node& troops, const Standing& standing,
                          const QString& keyword) {
    if (keyword == "name" || keyword == "number") {
        return toQt(keyword == "name" ? troops.name : campaign.roster.numberOf(troops.id));
    }
    return findRosterField(campaign, keyword).map([&](const RosterField& field) {
        if (field.own() != nullptr) {
            return plainReading(readingOf(campaign, troops.id, *field.own())).simplified();
        }
        if (field.is(&Node::pointsSoFar)) {
            return plainPoints(standing.experience.points);
        }
        if (field.is(&Node::engagedSoFar)) {
            return QString(standing.experience.engaged ? "yes" : "no");
        }
        if (field.is(&Node::efficiency)) {
            return toQt(standing.efficiency.value);
        }
        return field
            .text(field.appliesTo(troops.kind) ? troops : campaign.roster.unitOf(troops.id), campaign.rules)
            .simplified();
    });
}

} // namespace muster
