#include "core/text/dates.h"
#include "core/text/keywords.h"
#include "core/text/numbers.h"
#include "core/text/ruleset_toml.h"

// toml++ drops comments and writes 16.3 as 16.300000000000001, so the text is put together here.
namespace muster {
namespace {

QString tomlValue(const QString& text) {
    QString escaped;
    for (const QChar letter : text) {
        if (letter.unicode() < 0x20 || letter.unicode() == 0x7F) {
            escaped += "\\u" + QString::number(letter.unicode(), 16).rightJustified(4, '0');
        } else {
            escaped += letter == '"' || letter == '\\' ? '\\' + QString(letter) : QString(letter);
        }
    }
    return '"' + escaped + '"';
}
QString tomlValue(const std::string& text) {
    return tomlValue(toQt(text));
}
QString tomlValue(bool flag) {
    return flag ? "true" : "false";
}
QString tomlValue(int number) {
    return toQt(number);
}
QString tomlValue(Points points) {
    return plainPoints(points);
}
template <class Enum>
    requires std::is_enum_v<Enum>
QString tomlValue(Enum choice) {
    return tomlValue(keyword(choice));
}

class TomlText {
public:
    TomlText& comment(const QString& lines) {
        text_ += "\n# " + QString(lines).replace('\n', "\n# ") + '\n';
        return *this;
    }
    TomlText& heading(const QString& line) {
        text_ += line + '\n';
        return *this;
    }
    template <class Value>
    TomlText& set(const QString& key, const Value& value) {
        return heading(key + " = " + tomlValue(value));
    }
    QString text() const { return text_.trimmed() + '\n'; }

private:
    QString text_;
};

void writeSettings(TomlText& out, const Ruleset& rules) {
    out.comment(
           "A Muster ruleset. Each setting names its rule in the manual, and its standing: [source] is the\n"
           "author's rule, [ruling] our reading where he is silent, [house] our own addition.")
        .set("format", rulesetFormat)
        .set("name", rules.name)
        .set("description", rules.description);
    out.comment("Q2 [source] No unit starts above this quality.")
        .set("max_starting_quality", rules.level(rules.maxStartingQuality).name);
    out.comment("[house] The quality of a unit that is given none.")
        .set("default_quality", rules.level(rules.defaultQuality).name);
    out.comment("Q5 [source] Quality changes at this time. A later score belongs to the next day (Q6).")
        .set("upgrade_time", isoTime(rules.upgradeTime));
    out.comment("Q4 [ruling] A negative figure counts as zero: for the sum of each day, or for each action.")
        .set("floor_scores", rules.flooring);
    out.comment("The troop type of a unit that is given none.").set("default_type", rules.defaultType);
    out.comment("U3 [ruling] What follows equal totals: both_stand, reroll or both_retreat.")
        .set("tie", rules.tie);
    out.comment("U3 [source] The UE that the loser of a fight loses, and [ruling] that the winner gains.")
        .set("loser_loses", rules.loserLoses)
        .set("winner_gains", rules.winnerGains);
    out.comment("U5 [source] A unit not rallied in so many moves loses so much more UE.")
        .set("rally_moves", rules.rallyMoves)
        .set("rally_loss", rules.rallyLoss);
    out.comment("B1 [house] A troop type's UE rises by 1 for each so many levels gained. 0 is off.")
        .set("promotions_per_ue", rules.promotionsPerEfficiency);
    out.comment(
           "B3 [house] Lost UE comes back at the next upgrade (day), when the battle ends (battle), or when\n"
           "the game master says so (manual).")
        .set("ue_recovers", rules.recovery);
    if (rules.situations.empty()) {
        out.comment("U7 There are no situations.").heading("situation = []");
    }
    out.comment("U11 [source] A die of so many faces; or, if there are copies, a deck with so many cards of "
                "each number.")
        .heading("[dice]")
        .set("faces", rules.dice.faces)
        .set("copies", rules.dice.copies);
    out.comment("B3 [house] The scores proposed when a battle ends.")
        .heading("[battle_scores]")
        .set("fight_won", rules.battleScores.fightWon)
        .set("fight_lost", rules.battleScores.fightLost)
        .set("square_formed", rules.battleScores.squareFormed)
        .set("rally", rules.battleScores.rally);
}

void writeLists(TomlText& out, const Ruleset& rules) {
    out.comment(
        "[source] The qualities, lowest first, with the points that reach each. A second level at 0 points "
        "is\n"
        "reached by being engaged (Q7). [house] The UE is for troop types with none of their own (B1).");
    for (const QualityLevel& level : rules.levels) {
        out.heading("\n[[quality]]")
            .set("name", level.name)
            .set("points", level.threshold)
            .set("ue", level.efficiency.value);
    }
    out.comment("[source] The troop types. The arm is infantry, cavalry or artillery. Elite companies add "
                "their figure\n"
                "while they are with the unit (U8).");
    for (const TroopType& type : rules.troopTypes) {
        out.heading("\n[[troop_type]]").set("name", type.name).set("arm", type.arm);
        if (type.efficiency) {
            out.set("ue", type.efficiency->value);
        }
        if (type.eliteCompanyBonus != 0) {
            out.set("elite_companies", type.eliteCompanyBonus);
        }
    }
    if (!rules.situations.empty()) {
        out.comment("U7 [source] The situations. One that is lasting changes current UE, once a move at "
                    "most. One that is\n"
                    "held stays ticked for its unit. One marked in_square applies by itself to a square, and "
                    "one with\n"
                    "an arm to be against counts only against that arm.");
    }
    for (const Situation& situation : rules.situations) {
        out.heading("\n[[situation]]")
            .set("key", situation.key)
            .set("name", situation.name)
            .set("modifier", situation.modifier)
            .set("lasting", situation.lasting)
            .set("held", situation.held);
        if (situation.inSquare) {
            out.set("in_square", true);
        }
        if (situation.against) {
            out.set("against", *situation.against);
        }
    }
}

} // namespace

QString writeRuleset(const Ruleset& rules) {
    TomlText out;
    writeSettings(out, rules);
    writeLists(out, rules);
    return out.text();
}

} // namespace muster
