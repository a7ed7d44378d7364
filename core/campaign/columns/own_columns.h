#pragma once

#include "core/campaign/record.h"
#include "core/rules/date.h"
#include "core/rules/types.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

// The columns that the GM adds to the roster (K1, K2).
namespace muster {

enum class ColumnKind { Text, Number, Choice, Counter };

/// An exact decimal with four places, which is enough for a calibre.
struct OwnNumber {
    static constexpr std::int64_t scale = 10'000;
    /// Either way from zero. A whole roster of such figures adds up without overflow.
    static constexpr std::int64_t mostWhole = 1'000'000'000;

    std::int64_t scaled = 0;
    auto operator<=>(const OwnNumber&) const = default;

    static constexpr OwnNumber whole(std::int64_t number) { return {number * scale}; }
    constexpr double approximate() const { return static_cast<double>(scaled) / scale; }
};

/// What is entered for a node: words, a number, or a counter's full figure. A blank is not kept.
using OwnValue = std::variant<std::string, OwnNumber>;
using OwnValues = std::map<ColumnId, OwnValue>;

inline std::optional<OwnValue> valueIn(const OwnValues& values, ColumnId column) {
    const auto found = values.find(column);
    return found != values.end() ? std::optional(found->second) : std::nullopt;
}

struct OwnColumn {
    ColumnId id{}; ///< columns stand in the order of their ids
    std::string name;
    ColumnKind kind = ColumnKind::Text;
    std::vector<std::string> choices;

    // A counter's alone.
    std::optional<std::int64_t> full; ///< if empty, only a unit with a figure of its own has the counter
    std::set<Arm> refills;
    /// The first evening for which `refills` holds, if the GM changed it in mid-campaign.
    std::optional<Date> refillsFrom;

    bool gmOnly = false;
    bool prints = true;
    bool hasTotal = true; ///< only a number may have none, as fatigue has
    bool operator==(const OwnColumn&) const = default;

    bool isCounter() const { return kind == ColumnKind::Counter; }
    bool isFigure() const { return kind == ColumnKind::Number || isCounter(); }
    /// Whether a formation shows a total, and takes no entry.
    bool addsUp() const { return isFigure() && hasTotal; }
    Secrecy whoMayKnow() const { return gmOnly ? Secrecy::GameMaster : Secrecy::OwnSide; }

    static constexpr RecordTable table{"own_column"};
    void columns(auto& column) {
        column("id", id);
        column("name", name);
        column("kind", kind);
        column("choices", choices);
        column("full_figure", full);
        column("refills", refills);
        column("refills_from", refillsFrom);
        column("gm_only", gmOnly);
        column("prints", prints);
        column("has_total", hasTotal);
    }
};

} // namespace muster
