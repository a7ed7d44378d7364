#pragma once

#include "core/rules/ruleset.h"

#include <span>

// The one table of a ruleset's single settings. The checks, the TOML file, the editor and the printed
// reference all follow it.
namespace muster {

/// Marks words for Qt's translation tools. This layer has no Qt, so they are translated where they are shown.
struct Label {
    static constexpr const char* tr(const char* english) { return english; }
};

enum class RuleStanding { Author, Ruling, House };

/// Whose rule a setting is, its number in the manual, and what it does.
struct RuleNote {
    RuleStanding standing{};
    const char* rule = "";
    const char* line = "";
};

/// Settings that stand together in the editor, and make one paragraph of the printed reference.
enum class RuleGroup { Quality, Dice, Fights, Rally, AfterBattle, Officers };

struct RuleSetting {
    /// Every value is held as one figure: a score in hundredths, a time in minutes, a choice by its index.
    using Figure = std::int64_t;
    enum class Kind { Number, Score, Time, Choice };

    struct Member {
        Kind kind{};
        Figure (*get)(const Ruleset&) = nullptr;
        void (*set)(Ruleset&, Figure) = nullptr;
    };
    struct Limits {
        Figure least = 0;
        Figure most = 0;
        const char* subject = ""; ///< what "must be from 0 to 100"
    };
    struct Option {
        const char* keyword = "";
        const char* label = "";
        const char* printed = "";
        const char* labelWithoutQuality = nullptr; ///< if it differs
    };

    /// In the TOML file. "dice.faces" is `faces` in the table `[dice]`.
    std::string_view key;
    Member member;
    /// Also that of a ruleset that was written before the setting was, so it must keep the game as it was.
    Figure byDefault = 0;
    Limits limits;               ///< of a number
    std::vector<Option> options; ///< of a choice, in the order of its enumeration
    RuleGroup group{};
    const char* label = "";
    RuleNote note;
    /// A game with no quality does not show it.
    bool needsQuality = false;
    /// Its sentence on the printed reference, in which {key} stands for a value. A choice's is its option's.
    const char* (*printed)(const Ruleset&) = nullptr;

    bool allows(Figure figure) const;
};

std::span<const RuleSetting> ruleSettings();

/// With each of those settings at its default, and nothing else.
Ruleset rulesetOfDefaults();

} // namespace muster
