#include "core/campaign/checks.h"
#include "core/campaign/ruleset_change.h"
#include "core/parsing/dates.h"
#include "core/parsing/names.h"
#include "core/parsing/numbers.h"
#include "core/rulesets/ruleset_toml.h"
#include "core/rulesets/setting_keys.h"
#include "core/text/keywords.h"

#include <QLocale>
#include <QRegularExpression>

#include <toml++/toml.h>

#include <map>

namespace muster {
namespace {

using FaultKind = RulesetFault::Kind;

Failure atLine(std::size_t line, const QString& message) {
    return Failure(message).at(formatted(Text::tr("line %1"), line));
}

/// What has been found so far: the first failure, and the line that each possible fault would point to.
struct Findings {
    std::optional<Failure> failure;
    std::map<std::pair<FaultKind, std::size_t>, std::size_t> lines;

    void complain(const toml::node& node, const QString& message) {
        if (!failure) {
            failure = atLine(node.source().begin.line, message);
        }
    }
};

/// Reads the keys of one TOML table into fields. Any key that was not asked for is a fault.
class TomlSection {
public:
    TomlSection(const toml::table& table, Findings& findings, std::size_t index = 0)
        : table_(table), findings_(findings), index_(index) {}

    template <class Field>
    void read(const char* key, Field& field, std::initializer_list<FaultKind> faults = {}) {
        if (const toml::node* node = take(key, faults)) {
            if (const Outcome<> converted = convert(*node, field); !converted) {
                findings_.complain(*node, converted.error().at(key).message);
            }
        }
    }

    /// Those of ruleSettings() whose keys are in this table, which is called `name`.
    void readSettings(const QString& name, Ruleset& rules) {
        for (std::size_t index = 0; index < ruleSettings().size(); ++index) {
            const RuleSetting& setting = ruleSettings()[index];
            const QString key = keyOf(setting);
            if (const toml::node* node = tableOf(setting) == name ? take(key, {}) : nullptr) {
                findings_.lines[{FaultKind::Setting, index}] = node->source().begin.line;
                if (const auto figure = figureIn(*node, setting)) {
                    setting.member.set(rules, *figure);
                } else {
                    findings_.complain(*node, figure.error().at(key).message);
                }
            }
        }
    }

    /// Makes a key's line the place of faults that may also be another key's.
    void blame(const QString& key, std::initializer_list<FaultKind> faults) {
        for (const FaultKind fault : faults) {
            // Where two keys can be at fault, one that is there makes the better place.
            const toml::node* node = table_.get(key.toStdString());
            if (std::size_t& line = findings_.lines[{fault, index_}]; node != nullptr || line == 0) {
                line = (node != nullptr ? node->source() : table_.source()).begin.line;
            }
        }
    }

    void readQuality(const char* key, const Ruleset& rules, Quality& quality, FaultKind fault) {
        if (const toml::node* node = take(key, {fault})) {
            if (const auto parsed = qualityIn(*node, rules)) {
                quality = *parsed;
            } else {
                findings_.complain(*node, parsed.error().at(key).message);
            }
        }
    }

    template <class ReadKeys>
    void readTable(const QString& key, ReadKeys readKeys) {
        if (const toml::node* node = take(key, {})) {
            enter(*node, 0, formatted(Text::tr("%1 must be a table: [%1]."), key), readKeys);
        }
    }

    template <class Item, class ReadKeys>
    void readList(const char* key, std::vector<Item>& items, std::initializer_list<FaultKind> faults,
                  ReadKeys readKeys) {
        const toml::node* node = take(key, faults);
        const QString complaint =
            formatted(Text::tr("Each %1 must be a table of its own: [[%1]]."), QString(key));
        if (node != nullptr && !node->is_array()) {
            findings_.complain(*node, complaint);
        } else if (node != nullptr) {
            items.clear();
            for (const toml::node& element : *node->as_array()) {
                enter(element, items.size(), complaint,
                      [&](TomlSection& item) { readKeys(item, items.emplace_back()); });
            }
        }
    }

    void finish() {
        for (const auto& [key, node] : table_) {
            if (const QString name = toQt(std::string(key.str())); !asked_.contains(name)) {
                findings_.complain(node, formatted(Text::tr("“%1” is an unknown key. The nearest: %2."), name,
                                                   nearestNames(name, asked_).join(", ")));
            }
        }
    }

private:
    const toml::node* take(const QString& key, std::initializer_list<FaultKind> faults) {
        asked_ << key;
        blame(key, faults);
        return table_.get(key.toStdString());
    }

    template <class ReadKeys>
    void enter(const toml::node& node, std::size_t index, const QString& complaint, ReadKeys readKeys) {
        if (!node.is_table()) {
            findings_.complain(node, complaint);
            return;
        }
        TomlSection section(*node.as_table(), findings_, index);
        readKeys(section);
        section.finish();
    }

    /// An exact name comes first, so that whatever was written is read back as the same level.
    static Outcome<Quality> qualityIn(const toml::node& node, const Ruleset& rules) {
        if (int level = 0; convert(node, level)) {
            return Quality{level};
        }
        std::string name;
        MUSTER_TRY(convert(node, name));
        const auto exact = std::ranges::find(rules.levels, name, &QualityLevel::name);
        return exact != rules.levels.end() ? Quality{static_cast<int>(exact - rules.levels.begin())}
                                           : parseQuality(rules, toQt(name));
    }

    static Outcome<RuleSetting::Figure> figureIn(const toml::node& node, const RuleSetting& setting) {
        int number = 0;
        Points score;
        TimeOfDay time;
        switch (setting.member.kind) {
        case RuleSetting::Kind::Number:
            return convert(node, number).map([&] { return RuleSetting::Figure{number}; });
        case RuleSetting::Kind::Score:
            return convert(node, score).map([&] { return score.hundredths(); });
        case RuleSetting::Kind::Time:
            return convert(node, time).map([&] { return RuleSetting::Figure{time.minutes}; });
        case RuleSetting::Kind::Choice:
            break;
        }
        return indexAmong(node, keywordsOf(setting));
    }

    static Outcome<RuleSetting::Figure> indexAmong(const toml::node& node, const QStringList& words) {
        const qsizetype index = words.indexOf(toQt(node.value_or(std::string())));
        if (index < 0) {
            return fail(formatted(Text::tr("expected one of: %1."), '"' + words.join("\", \"") + '"'));
        }
        return index;
    }

    static Outcome<> convert(const toml::node& node, std::string& text) {
        text = node.value_or(std::string());
        return node.is_string() ? Outcome<>() : fail(Text::tr("expected text in quotes."));
    }

    static Outcome<> convert(const toml::node& node, bool& flag) {
        flag = node.value_or(false);
        return node.is_boolean() ? Outcome<>() : fail(Text::tr("expected true or false."));
    }

    static Outcome<> convert(const toml::node& node, int& number) {
        const auto value = node.is_integer() ? node.value<int>() : std::nullopt;
        number = value.value_or(0);
        return value ? Outcome<>() : fail(Text::tr("expected a whole number."));
    }

    static Outcome<> convert(const toml::node& node, Efficiency& efficiency) {
        return convert(node, efficiency.value);
    }

    static Outcome<> convert(const toml::node& node, Points& points) {
        if (!node.is_number()) {
            return fail(Text::tr("expected a number."));
        }
        MUSTER_LET(parsed,
                   parsePoints(QString::number(node.value_or(1e300), 'f', QLocale::FloatingPointShortest)));
        points = parsed.points;
        MUSTER_TRY(checkPoints(points));
        return parsed.warning.isEmpty() ? Outcome<>()
                                        : fail(Text::tr("points have two decimal places at most."));
    }

    static Outcome<> convert(const toml::node& node, TimeOfDay& time) {
        if (const auto clock = node.value<toml::time>()) {
            time = TimeOfDay::at(clock->hour, clock->minute);
            return {};
        }
        std::string text;
        MUSTER_TRY(convert(node, text));
        return parseTime(toQt(text)).map([&](TimeOfDay parsed) { time = parsed; });
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    static Outcome<> convert(const toml::node& node, Enum& choice) {
        return indexAmong(node, keywords<Enum>()).map([&](auto index) { choice = static_cast<Enum>(index); });
    }

    static Outcome<> convert(const toml::node& node, std::vector<std::string>& names) {
        if (!node.is_array()) {
            return fail(Text::tr(R"(expected a list of names, such as ["One", "Two"].)"));
        }
        names.clear();
        for (const toml::node& element : *node.as_array()) {
            MUSTER_TRY(convert(element, names.emplace_back()));
        }
        return {};
    }

    template <class Value>
    static Outcome<> convert(const toml::node& node, std::optional<Value>& value) {
        return convert(node, value.emplace());
    }

    const toml::table& table_;
    Findings& findings_;
    std::size_t index_;
    QStringList asked_;
};

void readLists(TomlSection& top, Ruleset& rules) {
    top.readList(
        "quality", rules.levels, {FaultKind::LevelCount}, [](TomlSection& keys, QualityLevel& level) {
            keys.read("name", level.name, {FaultKind::LevelName});
            keys.read("points", level.threshold, {FaultKind::FirstThreshold, FaultKind::ThresholdOrder});
            keys.read("ue", level.efficiency, {FaultKind::LevelEfficiency});
        });
    top.readList("troop_type", rules.troopTypes, {FaultKind::DefaultType},
                 [](TomlSection& keys, TroopType& type) {
                     keys.read("name", type.name, {FaultKind::TypeName});
                     keys.read("arm", type.arm);
                     keys.read("ue", type.efficiency, {FaultKind::TypeEfficiency});
                     keys.read("elite_companies", type.eliteCompanyBonus, {FaultKind::EliteCompanyBonus});
                     keys.read("forms_square", type.formsSquare);
                 });
    top.readList("situation", rules.situations, {}, [](TomlSection& keys, Situation& situation) {
        keys.read("key", situation.key, {FaultKind::SituationKey});
        situation.name = situation.key;
        keys.read("name", situation.name, {FaultKind::SituationName});
        keys.read("modifier", situation.modifier, {FaultKind::SituationModifier});
        keys.read("lasting", situation.lasting);
        keys.read("held", situation.held);
        keys.read("in_square", situation.inSquare);
        keys.read("against", situation.against);
    });
    top.readList("loss_kind", rules.lossKinds, {FaultKind::LossKindCount},
                 [](TomlSection& keys, LossKind& kind) {
                     keys.read("name", kind.name, {FaultKind::LossKindName});
                     keys.read("split", kind.split, {FaultKind::LossSplit});
                     keys.read("engages", kind.engages);
                     keys.readList("returns", kind.returns, {FaultKind::LossReturns},
                                   [](TomlSection& step, ReturningShare& share) {
                                       step.read("share", share.percent);
                                       step.read("days", share.days);
                                   });
                 });
}

/// What a file leaves out is the base's, as far as the file's own levels and types allow.
void fitInheritedChoices(const Ruleset& base, Ruleset& rules) {
    if (!base.levels.empty()) {
        rules.maxStartingQuality = counterpartOf(base.maxStartingQuality, base, rules);
        rules.defaultQuality = counterpartOf(base.defaultQuality, base, rules);
    }
    if (rules.findType(rules.defaultType) == nullptr && !rules.troopTypes.empty()) {
        rules.defaultType = rules.troopTypes.front().name;
    }
}

void readSettings(TomlSection& top, Ruleset& rules) {
    top.read("name", rules.name, {FaultKind::NoName});
    top.read("description", rules.description);
    top.readQuality("max_starting_quality", rules, rules.maxStartingQuality, FaultKind::StartingCap);
    rules.defaultQuality = std::min(rules.defaultQuality, rules.maxStartingQuality);
    top.readQuality("default_quality", rules, rules.defaultQuality, FaultKind::DefaultQuality);
    top.read("default_type", rules.defaultType, {FaultKind::DefaultType});
    top.readSettings({}, rules);
    for (const QString& name : tablesOfSettings()) {
        top.readTable(name, [&](TomlSection& keys) { keys.readSettings(name, rules); });
    }
}

void readOfficerRules(TomlSection& top, OfficerRules& rules) {
    top.read("attributes", rules.attributes, {FaultKind::AttributeCount, FaultKind::AttributeName});
    top.read("styles", rules.styles, {FaultKind::StyleCount, FaultKind::StyleName});
    top.blame("fate_die", {FaultKind::FaceWithoutFate, FaultKind::FateFaces});
    top.readList("fate", rules.fates, {FaultKind::FaceWithoutFate}, [](TomlSection& keys, Fate& fate) {
        keys.read("name", fate.name, {FaultKind::FateName});
        keys.read("from", fate.from, {FaultKind::FateFaces});
        fate.to = fate.from;
        keys.read("to", fate.to);
        keys.read("wound", fate.wound, {FaultKind::FateWound});
        keys.read("leaves", fate.leaves);
    });
}

} // namespace

Outcome<Ruleset> parseRuleset(const QString& toml, const Ruleset& base) {
    // The parser would use a frame of the stack for each part, without limit.
    static const QRegularExpression deepKey(
        R"((?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){16}[=\]])");
    if (const auto found = deepKey.match(toml); found.hasMatch()) {
        return tl::unexpected(
            atLine(static_cast<std::size_t>(toml.first(found.capturedStart()).count('\n')) + 1,
                   Text::tr("This key has too many dotted parts: the limit is 16.")));
    }
    toml::table table;
    try {
        table = toml::parse(toml.toStdString());
    } catch (const toml::parse_error& error) {
        return tl::unexpected(
            atLine(error.source().begin.line,
                   formatted(Text::tr("This is not valid TOML. %1."), std::string(error.description()))));
    }
    Findings findings;
    TomlSection top(table, findings);
    int format = 0;
    top.read("format", format);
    if (!findings.failure && format < 1) {
        return tl::unexpected(
            atLine(1, Text::tr("This is not a Muster ruleset: one begins with “format = 3”.")));
    }
    if (format > rulesetFormat) {
        findings.complain(
            *table.get("format"),
            formatted(
                Text::tr(
                    "This ruleset is in format %1, from a newer Muster. This one reads up to format %2."),
                format, rulesetFormat));
    }
    Ruleset rules = base;
    readLists(top, rules);
    fitInheritedChoices(base, rules);
    readSettings(top, rules);
    readOfficerRules(top, rules.officers);
    top.finish();
    if (findings.failure) {
        return tl::unexpected(*findings.failure);
    }
    if (const auto fault = firstFaultOf(rules)) {
        // A plain list has one place for all its names.
        const auto own = findings.lines.find({fault->kind, fault->index});
        const std::size_t line = own != findings.lines.end() ? own->second : findings.lines[{fault->kind, 0}];
        return tl::unexpected(atLine(std::max<std::size_t>(line, 1), describeFault(rules, *fault)));
    }
    return rules;
}

} // namespace muster
