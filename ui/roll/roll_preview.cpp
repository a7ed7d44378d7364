#include "ui/roll/roll_preview.h"

#include "core/campaign/battles/line_up.h"
#include "core/rules/refusal.h"
#include "core/text/terms.h"
#include "core/wording/battle_names.h"
#include "ui/roll/forecast_words.h"

namespace muster {
namespace {

Sum sumWith(EventKind kind, Roll roll, std::optional<int> die, Dice dice) {
    if (die && (isFight(kind) || !foregoneCheck(roll.effective, dice).has_value())) {
        roll.dice = {*die};
    }
    return {kind, roll};
}

CardFace previewFace(const Campaign& trial, const Battle& battle, CardFace face, const RollLine::Unit& typed,
                     const RollRequest& request, const std::optional<Forecast>& forecast) {
    const Orders& orders = *request.ordersFor(typed.unit);
    const Dice dice = battle.heading.rules.dice;
    face.modifier = typed.modifier;
    face.lost = typed.lost;
    for (CardFace::Choice& choice : face.situations) {
        const auto isIn = [&](const std::vector<std::string>& keys) {
            return std::ranges::count(keys, choice.situation.key) > 0;
        };
        choice.held = isIn(battle.conditionOf(typed.unit).held);
        choice.on = isIn(typed.situations) || (choice.held && !isIn(typed.givenUp));
    }
    const bool leads = face.party == Party::First;
    const bool shoots = leads && request.kind == EventKind::Shooting;
    std::erase_if(face.situations, [&](const CardFace::Choice& choice) {
        return shoots || (leads && request.kind == EventKind::Charge && choice.situation.held);
    });
    if (shoots || !isRolled(request.kind)) {
        return face;
    }
    // Until the whole roll can be foreseen, a unit is weighed as for a check.
    const Forecast weighed =
        forecast ? *forecast
                 : forecastRoll(trial, battle.heading.id, {EventKind::Check, {orders}}).value_or(Forecast());
    if (const auto check = std::ranges::find(weighed.checks, typed.unit, &Forecast::Check::unit);
        check != weighed.checks.end()) {
        if (forecast && request.kind == EventKind::Charge) {
            face.square = sumWith(EventKind::Square, check->roll, orders.squareDie, dice);
        } else {
            face.sum = sumWith(request.kind, check->roll, orders.die, dice);
        }
    }
    if (const auto fighter = std::ranges::find(weighed.fighters, typed.unit, &Forecast::Unit::unit);
        fighter != weighed.fighters.end()) {
        face.sum = sumWith(request.kind, fighter->roll, orders.die, dice);
        tickWhatCounts(face, fighter->roll);
    }
    return face;
}

/// U19: whether the line would bring on a reserve, or troops that are outside a line-up which the GM chose.
bool isUnexpected(const Campaign& campaign, BattleId id, NodeId troops, EventKind kind) {
    const Battle* battle = campaign.battles.find(id);
    if (battle == nullptr) {
        return false;
    }
    for (const NodeId member : {troops, campaign.roster.unitOf(troops).id}) {
        if (battle->lineUp.find(member) != nullptr) {
            return isRolled(kind) && battle->conditionOf(member).reserve;
        }
    }
    return battle->heading.lineUpChosen;
}

} // namespace

Result<BattleId> RollScene::enlist(Campaign& draft, const std::vector<NodeId>& units) const {
    const std::string name =
        draft.openBattles().empty() ? defaultBattleName(draft).toStdString() : std::string();
    auto id = battleFor(draft, battleFixed ? std::optional(battle) : std::nullopt, units, name);
    if (!id && id.error().cause == Cause::SeveralOpenBattles && checkOpen(draft, battle)) {
        return battleFor(draft, battle, units, name);
    }
    return id;
}

RollPreview previewRoll(const RollScene& scene, const RollLine& line) {
    RollPreview preview{.line = line, .made = {.fault = line.fault}, .picture = {.kind = line.kind}};
    if (line.first.empty()) {
        return preview;
    }
    std::optional<LineFault>& fault = preview.made.fault;
    const auto refused = [&](const Refusal& refusal) {
        if (!fault || fault->isUnfinished()) {
            fault = {Failure(refusal).message, {0, line.length}};
        }
    };
    Campaign trial = scene.campaign;
    const auto id = scene.enlist(trial, line.units());
    if (!id) {
        refused(id.error());
        return preview;
    }
    preview.made = requestOf(line, trial, *id, HeldPositions::Count);
    const RollRequest& request = preview.made.request;
    std::optional<Forecast> forecast;
    if (isOpposed(request.kind) ? !request.second.empty()
                                : isCheck(request.kind) && request.first.size() == 1) {
        forecastRoll(trial, *id, request)
            .map([&](const Forecast& foreseen) { forecast = foreseen; })
            .map_error(refused);
    }

    const Battle& battle = *trial.battles.find(*id);
    RollPicture& picture = preview.picture;
    picture.kind = request.kind;
    picture.dice = battle.heading.rules.dice;
    for (const Party party : {Party::First, Party::Second}) {
        for (const RollLine::Unit& unit : party == Party::First ? line.first : line.second) {
            picture.cards.push_back(previewFace(trial, battle,
                                                plainFace(trial, battle, unit.unit, party, scene.audience),
                                                unit, request, forecast));
            preview.nodes.push_back(trial.roster.at(unit.unit));
            if (isUnexpected(scene.campaign, *id, unit.unit, request.kind)) {
                preview.unexpected << numberedName(trial.roster, unit.unit);
            }
        }
    }
    if (forecast && picture.dice.isDeck() && !scene.audience.isGameMaster()) {
        picture.words = Text::tr("The odds would tell which cards hidden units have drawn.");
    } else if (forecast) {
        picture.words = describeOdds(trial, battle.heading.rules, request.kind, *forecast);
        if (forecast->odds) {
            picture.odds = sharesOfFight(picture.cards, *forecast->odds);
        } else if (!isFight(request.kind) && !forecast->checks.empty()) {
            picture.odds = sharesOfCheck(picture.cards.back(), forecast->checks.front().pass);
        }
    } else {
        picture.words = request.kind == EventKind::Position
                            ? Text::tr("It gives up its position. Nothing is rolled.")
                            : Text::tr("Casualties alone. Nothing is rolled.");
    }
    if (!fault) {
        play(trial, *id, request).map_error(refused);
    }
    return preview;
}

} // namespace muster
