#pragma once

#include "core/campaign/campaign.h"
#include "core/parsing/unit_search.h"

#include <optional>
#include <string>
#include <vector>

// A roll in one line: "f1 flank p4 wall 5 2". See docs/manual/battles.md.
namespace muster {

/// Why a line cannot be rolled.
struct LineFault {
    QString message;
    /// What is to be typed again. Empty, and at the end, if the line only lacks something.
    TextSpan place;

    bool isUnfinished() const { return place.start == place.end; }
};

/// What was typed, as far as it was understood.
struct RollLine {
    struct Unit {
        NodeId unit{};
        std::vector<std::string> situations; ///< their keys
        std::vector<std::string> givenUp;    ///< the keys after "no"
        int modifier = 0;
        std::optional<Men> lost;
        LossesByKind kinds; ///< of the men lost
    };
    struct Die {
        std::optional<int> face; ///< empty for "?", which Muster rolls
        TextSpan place;
        bool beforeOpponent = false; ///< typed before the second party was named
    };
    /// Something that the words at `completed` may be the beginning of.
    struct Completion {
        QString text;
        std::optional<NodeId> unit; ///< empty for a kind of roll or a situation
    };

    std::optional<EventKind> kind;
    std::vector<Unit> first;
    std::vector<Unit> second;
    std::vector<Die> dice;
    bool saysVersus = false;
    qsizetype length = 0;
    std::optional<LineFault> fault;
    std::vector<Completion> completions;
    TextSpan completed;

    /// In the order typed.
    std::vector<NodeId> units() const;
    /// Whether it gives nothing but casualties for both parties, as "f1 lost 2 p4 lost 1" does.
    bool couldBeCasualtiesAlone() const;
    /// Null if the line does not name the unit.
    Unit* find(NodeId unit);
};

/// Make one and use it for many lines. It holds its own copy of the campaign.
class RollLineReader {
public:
    /// With `namable`, it knows of no other troops, and takes no casualties for another side's.
    explicit RollLineReader(const Campaign& campaign, const std::optional<NamableTroops>& namable = {});

    RollLine read(const QString& text) const;

private:
    class Reading;
    struct SituationWord {
        QString words;
        std::string key;
        bool givesUp = false;
    };

    Campaign campaign_;
    UnitSearch search_;
    std::set<NodeId> strangers_;
    std::vector<SituationWord> situations_;
};

} // namespace muster
