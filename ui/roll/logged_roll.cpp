#include "ui/roll/logged_roll.h"

#include "core/campaign/battles/battle_requests.h"
#include "core/wording/log_lines.h"

namespace muster {
namespace {

/// What the odds were. With cards they hung on what was then left in the deck, so none are given.
std::vector<OddsShare> sharesOfResult(const RollPicture& picture) {
    std::vector<Efficiency> first;
    std::vector<Efficiency> second;
    for (const CardFace& card : picture.cards) {
        if (card.sum) {
            (card.party == Party::First ? first : second).push_back(card.sum->roll.effective);
        }
    }
    const bool triedForSquare =
        std::ranges::any_of(picture.cards, [](const CardFace& card) { return card.square.has_value(); });
    if (picture.dice.isDeck() || triedForSquare || (first.empty() && second.empty())) {
        return {};
    }
    if (!isFight(*picture.kind)) {
        return sharesOfCheck(picture.cards.back(),
                             checkOdds(picture.dice, picture.cards.back().sum->roll.effective));
    }
    if (first.empty() || second.empty()) {
        return {};
    }
    const auto odds = fightOdds(DiceStream(picture.dice, {}, 0), first, second);
    return odds ? sharesOfFight(picture.cards, *odds) : std::vector<OddsShare>();
}

void layPartOver(CardFace& face, const Part& part, EventKind kind, bool inCharge) {
    const int full = face.unit.efficiency.value + face.unit.efficiencyLost;
    face.unit.efficiency = part.after.efficiency;
    face.unit.efficiencyLost = std::max(0, full - part.after.efficiency.value);
    face.unit.state = part.after.state;
    if (face.unit.secrets) {
        face.unit.secrets->strength = part.after.strength;
        face.lost = face.lost.value_or(0) + part.after.casualties - part.before.casualties;
    }
    face.verdict = part.verdict != Verdict::None ? part.verdict : face.verdict;
    if (part.roll) {
        (inCharge && kind == EventKind::Square ? face.square : face.sum) =
            Sum{kind, *part.roll, part.verdict};
        tickWhatCounts(face, *part.roll);
    }
}

} // namespace

std::span<const LogEntry> linesOfRoll(const Battle& battle, int index) {
    const auto end = battle.log.begin() + index + 1;
    auto losses = end;
    while (losses != battle.log.begin() && (losses - 1)->event.kind == EventKind::Casualties &&
           !(losses - 1)->struck) {
        --losses;
    }
    if (losses != end && losses != battle.log.begin()) {
        const LogEntry& roll = *(losses - 1);
        const auto tookPart = [&](const LogEntry& loss) {
            return std::ranges::count(roll.event.parts, loss.event.parts.front().unit, &Part::unit) > 0;
        };
        if (!roll.struck && isRolled(roll.event.kind) && std::all_of(losses, end, tookPart)) {
            return {battle.log.begin() + linesMadeWith(battle, roll.index).front().index, end};
        }
    }
    return linesMadeWith(battle, index);
}

RollPicture pictureOfLog(const Campaign& campaign, const Battle& battle, std::span<const LogEntry> lines,
                         Audience audience) {
    std::vector<std::pair<const LogEntry*, LineView>> known;
    for (const LogEntry& line : lines) {
        if (auto view = viewLine(campaign, battle, line, audience)) {
            known.emplace_back(&line, std::move(*view));
        }
    }
    if (known.empty()) {
        return {};
    }
    const auto main = std::ranges::find_if(known, [](const auto& line) { return isFight(line.second.kind); });
    const auto& [roll, told] = main != known.end() ? *main : known.front();
    RollPicture picture{
        .kind = told.kind, .dice = battle.heading.rules.dice, .rolled = true, .words = describeResult(told)};
    if (told.kind == EventKind::MoveEnds) {
        picture.words = describeNewMove(told);
        return picture;
    }
    if (told.kind == EventKind::Fall) {
        return picture;
    }
    for (const auto& [line, view] : known) {
        if (line != roll && view.kind == EventKind::Casualties && view.parts.front().standsRemoved > 0) {
            picture.words += ". " + describeResult(view);
        }
    }
    const auto tellsOf = [](const LineView& line, const UnitView& unit) {
        return std::ranges::count(line.parts, unit.number, &PartView::number) > 0;
    };
    for (const Part& part : roll->event.parts) {
        if (const auto unit = viewUnit(campaign, battle, part.unit, audience); unit && tellsOf(told, *unit)) {
            picture.cards.push_back(plainFace(campaign, battle, part.unit, part.party, audience));
        }
    }
    for (const auto& [line, view] : known) {
        for (const Part& part : line->event.parts) {
            if (const auto face = std::ranges::find(picture.cards, part.unit, &CardFace::id);
                face != picture.cards.end() && tellsOf(view, face->unit)) {
                layPartOver(*face, part, line->event.kind, told.kind == EventKind::Charge);
            }
        }
    }
    picture.odds = sharesOfResult(picture);
    return picture;
}

} // namespace muster
