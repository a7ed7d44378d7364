#include "core/parsing/roll_line.h"

#include "core/campaign/strength/strength.h"
#include "core/parsing/loss_text.h"
#include "core/parsing/numbers.h"
#include "core/rules/refusal.h"
#include "core/text/keywords.h"
#include "core/text/terms.h"

#include <algorithm>
#include <array>

namespace muster {
namespace {

constexpr std::array kindsOfRoll{EventKind::Check,     EventKind::Square, EventKind::Rally,
                                 EventKind::Firefight, EventKind::Melee,  EventKind::Charge,
                                 EventKind::Shooting};
constexpr std::size_t mostCompletions = 50;
constexpr qsizetype mostUnitsListed = 6;

TextSpan placeOf(Words words) {
    return {words.front().place.start, words.back().place.end};
}

} // namespace

/// One pass over a line, from left to right, that stops at the first fault.
class RollLineReader::Reading {
public:
    Reading(const RollLineReader& reader, const QString& text, Words words, std::optional<EventKind> kind)
        : reader_(reader), text_(text), rest_(words), line_{.kind = kind, .length = text.size()} {}

    RollLine run() && {
        while (!rest_.empty() && !line_.fault) {
            readNext();
        }
        if (!line_.fault) {
            checkComplete();
        }
        return std::move(line_);
    }

private:
    std::vector<RollLine::Unit>& party() { return line_.second.empty() ? line_.first : line_.second; }
    bool needsUnit() const { return line_.first.empty() || joining_; }
    QString typed(std::size_t count) const {
        const TextSpan place = placeOf(rest_.first(count));
        return text_.mid(place.start, std::min<qsizetype>(place.end - place.start, 60));
    }
    void skip(std::size_t count) { rest_ = rest_.subspan(count); }
    void blame(std::size_t count, const QString& message) {
        line_.fault = {message, placeOf(rest_.first(count))};
    }
    void lacks(const QString& message) { line_.fault = {message, {text_.size(), text_.size()}}; }

    /// The longest situation that the words begin with, and how many they are.
    std::pair<const SituationWord*, std::size_t> situationAt(Words words) const {
        std::pair<const SituationWord*, std::size_t> best{nullptr, 0};
        for (const SituationWord& situation : reader_.situations_) {
            const auto count = static_cast<std::size_t>(situation.words.count(' ') + 1);
            if (count > best.second && count <= words.size() &&
                phraseFrom(words.first(count)) == situation.words) {
                best = {&situation, count};
            }
        }
        return best;
    }

    /// A lone v may also begin a name, as in "1st v".
    bool isVersus(Words words) const {
        const QString& word = words.front().text;
        return QStringList{"vs", "vs.", "versus", "against"}.contains(word) ||
               ((word == "v" || word == "v.") && reader_.search_.whole(words.subspan(1)).words > 0 &&
                !words[1].isNumber());
    }

    /// The kind of roll in "p13 charges f1".
    static std::optional<EventKind> kindBetween(const Word& word) {
        const auto* const kind = std::ranges::find_if(kindsOfRoll, [&](EventKind each) {
            return isOpposed(each) && (word.text == keyword(each) || word.text == keyword(each) + 's');
        });
        return kind != kindsOfRoll.end() ? std::optional(*kind) : std::nullopt;
    }

    void readKindBetween(EventKind kind) {
        if (!line_.second.empty() || line_.kind.value_or(kind) != kind) {
            blame(1, Text::tr("The kind of roll comes once: first, or between the two parties."));
            return;
        }
        line_.kind = kind;
        opposing_ = true;
        skip(rest_.size() > 1 && rest_[1].text == "at" ? 2 : 1);
    }

    /// How many words here mean something other than a unit.
    std::size_t otherMeaningAt(Words words) const {
        const Word& word = words.front();
        return word.isNumber() || word.isSign() || word.text == "lost" || word.text == "?" ||
                       word.text == "and" || isVersus(words) || kindBetween(word)
                   ? std::max<std::size_t>(1, situationAt(words).second)
                   : situationAt(words).second;
    }

    void readNext() {
        const UnitSearch::Match whole = reader_.search_.whole(rest_);
        const std::size_t other = otherMeaningAt(rest_);
        const bool couldBeOpponent = line_.second.empty() && !(line_.kind && isCheck(*line_.kind));
        if (other == 0 || whole.words > other || ((needsUnit() || opposing_) && !rest_.front().isSign())) {
            readUnit(whole);
        } else if (whole.words == other && couldBeOpponent) {
            blame(other,
                  formatted(Text::tr("“%1” is also the name of a unit. Name both units first, by number."),
                            typed(other)));
        } else if (needsUnit() || opposing_) {
            blame(1, Text::tr("A unit must come before this sign."));
        } else if (const auto [situation, count] = situationAt(rest_); situation != nullptr) {
            RollLine::Unit& unit = party().back();
            std::erase(unit.situations, situation->key);
            std::erase(unit.givenUp, situation->key);
            (situation->givesUp ? unit.givenUp : unit.situations).push_back(situation->key);
            skip(count);
        } else if (rest_.front().isSign()) {
            readSign();
        } else if (rest_.front().text == "lost") {
            readLosses();
        } else if (rest_.front().text == "and") {
            joining_ = true;
            skip(1);
        } else if (const auto kind = kindBetween(rest_.front())) {
            readKindBetween(*kind);
        } else if (isVersus(rest_)) {
            line_.saysVersus = opposing_ = true;
            skip(1);
        } else if (const std::size_t words = reader_.search_.partial(nameWords()).words;
                   couldBeOpponent && words > 1) {
            blame(
                words,
                formatted(
                    Text::tr(
                        "“%1” could be a unit, or a die and then a unit. Name both units first, by number."),
                    typed(words)));
        } else {
            readDie();
        }
    }

    void readDie() {
        const Word& word = rest_.front();
        const auto face = parseInt(word.text);
        if (!face && word.isNumber()) {
            blame(1, face.error().message);
            return;
        }
        line_.dice.push_back({face ? std::optional(*face) : std::nullopt, word.place, line_.second.empty()});
        skip(1);
    }

    void readSign() {
        const bool plus = rest_.front().text == "+";
        const Words after = rest_.subspan(1);
        const bool figure = !after.empty() && after.front().isNumber();
        if (plus && (!figure || reader_.search_.whole(after).words > 1)) {
            joining_ = true;
            skip(1);
        } else if (after.empty()) {
            lacks(Text::tr("Type the modifier's figure."));
        } else if (const auto value = parseInt(after.front().text);
                   !figure || !value || *value > maxEfficiency.value) {
            blame(2, formatted(Text::tr("A free modifier is a sign and a figure of at most %1, such as -1."),
                               maxEfficiency.value));
        } else {
            party().back().modifier += plus ? *value : -*value;
            skip(2);
        }
    }

    void readLosses() {
        // Whether a figure was refused would tell the unit's strength.
        if (reader_.strangers_.contains(party().back().unit)) {
            blame(1, Text::tr(
                         "Another side's casualties are secret. Choose Game master under “Shown to” first."));
            return;
        }
        if (rest_.size() == 1) {
            lacks(Text::tr("Type how many men it lost."));
            return;
        }
        // The figure runs to the next space, since it may be written 1,200.
        std::size_t count = 2;
        while (count < rest_.size() && rest_[count].isNumber() &&
               rest_[count].place.start - rest_[count - 1].place.end <= 1 &&
               !text_[rest_[count].place.start - 1].isSpace()) {
            ++count;
        }
        const qsizetype start = rest_[1].place.start;
        const qsizetype kindsEnd = start + lengthOfKinds(reader_.campaign_.rules, text_.mid(start));
        while (count < rest_.size() && rest_[count].place.start < kindsEnd) {
            ++count;
        }
        const TextSpan place = placeOf(rest_.subspan(1, count - 1));
        const auto men =
            parseLossesOf(reader_.campaign_.rules, text_.mid(place.start, place.end - place.start),
                          menBroughtToBattle(reader_.campaign_, party().back().unit));
        if (!men) {
            line_.fault = {men.error().message, place};
        } else if (party().back().lost) {
            blame(count, Text::tr("This unit's casualties are given twice."));
        } else {
            party().back().lost = totalOf(*men);
            party().back().kinds = kindsIn(*men);
            skip(count);
        }
    }

    /// The words from here that can be part of a name typed in short.
    Words nameWords() const {
        std::size_t count = 1;
        while (count < rest_.size() && otherMeaningAt(rest_.subspan(count)) == 0) {
            ++count;
        }
        return rest_.first(count);
    }

    /// A whole name wins, unless the word after it can only be more of a longer name.
    bool goesOn(const UnitSearch::Match& whole, const UnitSearch::Match& partial) const {
        if (whole.words == 0 || partial.words <= whole.words) {
            return whole.words == 0;
        }
        const Words after = rest_.subspan(whole.words);
        return reader_.search_.whole(after).words == 0 &&
               std::ranges::all_of(reader_.search_.partial(after.first(1)).units,
                                   [&](NodeId unit) { return std::ranges::count(partial.units, unit) > 0; });
    }

    /// An ally is of its party's side, and an opponent is not.
    std::vector<NodeId> thatFit(const std::vector<NodeId>& units) {
        if (line_.first.empty() || units.size() < 2) {
            return units;
        }
        const Roster& roster = reader_.campaign_.roster;
        const NodeId side = roster.sideOf(party().front().unit).id;
        std::vector<NodeId> fitting = units;
        std::erase_if(fitting, [&](NodeId unit) {
            return (roster.sideOf(unit).id == side) != joining_ || line_.find(unit) != nullptr;
        });
        return fitting.empty() ? units : fitting;
    }

    void readUnit(const UnitSearch::Match& whole) {
        const UnitSearch::Match partial = reader_.search_.partial(nameWords());
        const bool inShort = goesOn(whole, partial);
        const std::size_t count = std::max<std::size_t>(1, (inShort ? partial : whole).words);
        const std::vector<NodeId> units = thatFit((inShort ? partial : whole).units);
        // One letter, or a figure that may be a stray die, is too little to roll on.
        const bool tooShort =
            inShort && count == 1 && (rest_.front().text.size() < 2 || rest_.front().isNumber());
        const bool settled = units.size() == 1 && !tooShort;
        if (!settled || (inShort && placeOf(rest_.first(count)).end == text_.size())) {
            offer(count, units);
        }
        if (!settled) {
            blameName(count, tooShort ? std::vector<NodeId>() : units);
        } else if (!needsUnit() && line_.kind && isCheck(*line_.kind)) {
            blame(count, Text::tr("This kind of roll is for one unit."));
        } else if (!needsUnit() && !line_.second.empty()) {
            blame(count, Text::tr("A fight has two parties. Join the units of one with +, as in f1+f2 p4."));
        } else if (line_.find(units.front()) != nullptr) {
            blame(count,
                  Failure(refuse(Cause::NamedTwice, reader_.campaign_.roster.at(units.front()).name).value())
                      .message);
        } else {
            (needsUnit() ? party() : line_.second).push_back({units.front()});
            joining_ = opposing_ = false;
            skip(count);
        }
    }

    void blameName(std::size_t count, const std::vector<NodeId>& units) {
        QStringList names;
        for (qsizetype i = 0; i < std::min<qsizetype>(std::ssize(units), mostUnitsListed); ++i) {
            names << numberedName(reader_.campaign_.roster, units[i]);
        }
        if (std::ssize(units) > mostUnitsListed) {
            names << formatted(Text::tr("%1 more"), std::ssize(units) - mostUnitsListed);
        }
        blame(count, !units.empty() ? formatted(Text::tr("“%1” could be %2."), typed(count), names.join(", "))
                     : needsUnit() || opposing_
                         ? formatted(Text::tr("“%1” names no unit, and a unit must come here."), typed(count))
                         : formatted(Text::tr("“%1” names no unit and no situation."), typed(count)));
    }

    void offer(std::size_t count, const std::vector<NodeId>& units) {
        const Roster& roster = reader_.campaign_.roster;
        line_.completed = placeOf(rest_.first(count));
        line_.completions.clear();
        const QString begun = phraseFrom(rest_.first(count));
        for (const SituationWord& situation : reader_.situations_) {
            const QString word = (situation.givesUp ? "no" : "") + toQt(situation.key);
            if (!needsUnit() && !opposing_ && situation.words.startsWith(begun) &&
                std::ranges::count(line_.completions, word, &RollLine::Completion::text) == 0) {
                line_.completions.push_back({word});
            }
        }
        for (const NodeId unit : std::span(units).first(std::min(units.size(), mostCompletions))) {
            const QString name = toQt(roster.at(unit).name);
            const std::vector<Word> words = splitIntoWords(name);
            const bool isPlain = !words.empty() && otherMeaningAt(words) == 0 &&
                                 reader_.search_.whole(words).units == std::vector{unit};
            line_.completions.push_back({isPlain ? name : toQt(roster.numberOf(unit)), unit});
        }
    }

    void checkComplete() {
        const bool onlyLosses =
            !line_.kind && line_.dice.empty() &&
            std::ranges::all_of(line_.first, [](const auto& unit) { return unit.lost.has_value(); });
        if (needsUnit() || opposing_) {
            lacks(Text::tr("Type a unit's number or name."));
        } else if (line_.kind && isCheck(*line_.kind) && line_.first.size() > 1) {
            line_.fault = {Text::tr("This kind of roll is for one unit."), {0, text_.size()}};
        } else if (line_.second.empty() &&
                   (line_.kind ? isOpposed(*line_.kind) : line_.first.size() > 1 && !onlyLosses)) {
            lacks(line_.kind == EventKind::Charge     ? Text::tr("Type the unit that is charged.")
                  : line_.kind == EventKind::Shooting ? Text::tr("Type the unit that is shot at.")
                                                      : Text::tr("Type the opponent."));
        } else if (line_.couldBeCasualtiesAlone()) {
            line_.fault = {Text::tr("This could be a firefight, or casualties alone. Write “firefight” "
                                    "first, or join the two with +."),
                           {0, text_.size()}};
        }
    }

    const RollLineReader& reader_;
    const QString& text_;
    Words rest_;
    RollLine line_;
    bool joining_ = false;
    /// After "vs".
    bool opposing_ = false;
};

std::vector<NodeId> RollLine::units() const {
    std::vector<NodeId> ids;
    std::ranges::transform(first, std::back_inserter(ids), &Unit::unit);
    std::ranges::transform(second, std::back_inserter(ids), &Unit::unit);
    return ids;
}

bool RollLine::couldBeCasualtiesAlone() const {
    const auto onlyLost = [](const Unit& unit) {
        return unit.lost && unit.situations.empty() && unit.givenUp.empty() && unit.modifier == 0;
    };
    return !kind && !saysVersus && dice.empty() && !second.empty() && std::ranges::all_of(first, onlyLost) &&
           std::ranges::all_of(second, onlyLost);
}

RollLine::Unit* RollLine::find(NodeId unit) {
    for (auto* party : {&first, &second}) {
        if (const auto found = std::ranges::find(*party, unit, &Unit::unit); found != party->end()) {
            return &*found;
        }
    }
    return nullptr;
}

RollLineReader::RollLineReader(const Campaign& campaign, const std::optional<NamableTroops>& namable)
    : campaign_(campaign), search_(campaign.roster, namable),
      strangers_(namable ? namable->revealed : std::set<NodeId>()) {
    // Which battle's rules apply is known only once the units are, and that battle refuses what it lacks.
    std::vector<const Ruleset*> rulesets;
    for (const Battle* battle : campaign.openBattles()) {
        rulesets.push_back(&battle->heading.rules);
    }
    rulesets.push_back(&campaign.rules);
    const auto add = [&](const std::string& words, const Situation& situation, bool givesUp) {
        situations_.push_back({phraseFrom(splitIntoWords(toQt(words))), situation.key, givesUp});
    };
    for (const Ruleset* rules : rulesets) {
        for (const Situation& situation : rules->situations) {
            add(situation.key, situation, false);
        }
        for (const Situation& situation : rules->situations) {
            add(situation.name, situation, false);
            if (situation.held) {
                add("no" + situation.key, situation, true);
                add("no " + situation.key, situation, true);
            }
        }
    }
    // One word of a name will do, unless it is too slight, or could mean anything else.
    const std::vector<SituationWord> whole = situations_;
    for (const SituationWord& situation : whole) {
        for (const Word& word : situation.givesUp ? std::vector<Word>() : splitIntoWords(situation.words)) {
            const bool isShared = std::ranges::any_of(whole, [&](const SituationWord& other) {
                return other.key != situation.key && other.words.split(' ').contains(word.text);
            });
            if (word.text.size() > 2 && word.text != "and" && !word.isNumber() && !isShared &&
                search_.partial({&word, 1}).words == 0) {
                situations_.push_back({word.text, situation.key});
            }
        }
    }
}

RollLine RollLineReader::read(const QString& text) const {
    const std::vector<Word> words = splitIntoWords(text);
    RollLine plain = Reading(*this, text, words, std::nullopt).run();
    std::vector<EventKind> kinds;
    std::ranges::copy_if(kindsOfRoll, std::back_inserter(kinds), [&](EventKind kind) {
        // S alone is for square.
        return !words.empty() && keyword(kind).startsWith(words.front().text) &&
               (kind != EventKind::Shooting || words.front().text.size() > 1);
    });
    const std::size_t nameWords = search_.whole(words).words;
    if (kinds.empty() || (nameWords > 1 && !plain.fault)) {
        return plain;
    }
    // The first word may be the beginning of a kind of roll, or of a name. It is whichever makes sense.
    const Word& lead = words.front();
    const bool mayBeName = !plain.fault && (nameWords > 0 || keyword(kinds.front()) != lead.text);
    std::vector<RollLine> readings;
    readings.reserve(kinds.size());
    for (const EventKind kind : kinds) {
        readings.push_back(Reading(*this, text, Words(words).subspan(1), kind).run());
    }
    if (mayBeName &&
        std::ranges::all_of(readings, [](const RollLine& line) { return line.fault.has_value(); })) {
        return plain;
    }
    if (!mayBeName && kinds.size() == 1 && (words.size() > 1 || lead.place.end < text.size())) {
        return readings.front();
    }
    RollLine unsure{.length = text.size(), .completed = lead.place};
    QStringList meanings;
    for (const EventKind kind : kinds) {
        unsure.completions.push_back({keyword(kind)});
        meanings << keyword(kind);
    }
    if (mayBeName) {
        const NodeId unit = plain.first.front().unit;
        unsure.completions.push_back({toQt(campaign_.roster.numberOf(unit)), unit});
        meanings << numberedName(campaign_.roster, unit);
    } else if (plain.completed == lead.place) {
        std::ranges::copy(plain.completions, std::back_inserter(unsure.completions));
    }
    unsure.fault =
        meanings.size() == 1
            ? readings.front().fault
            : LineFault{formatted(Text::tr("“%1” could be %2."), lead.text, meanings.join(", ")), lead.place};
    return unsure;
}

} // namespace muster
