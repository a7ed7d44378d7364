#pragma once

#include "core/campaign/roster/roster.h"

#include <QHash>
#include <QStringList>

#include <optional>
#include <set>
#include <span>
#include <vector>

namespace muster {

/// A stretch of a typed line.
struct TextSpan {
    qsizetype start = 0;
    qsizetype end = 0;
    bool operator==(const TextSpan&) const = default;
};

/// A word, a number, or a plus or minus sign, in the form in which it is compared.
struct Word {
    QString text;
    TextSpan place;

    bool isNumber() const;
    bool isSign() const { return text == "+" || text == "-"; }
};

using Words = std::span<const Word>;

std::vector<Word> splitIntoWords(const QString& text);
/// With a space between each two.
QString phraseFrom(Words words);

/// The troops that one side's eyes may see named (U10).
struct NamableTroops {
    std::set<NodeId> own;
    /// Those of other sides, of which it knows only the number and the name.
    std::set<NodeId> revealed;
};

/// Finds troops by the words at the start of what remains of a line.
class UnitSearch {
public:
    /// Among them all, unless `namable` is given.
    explicit UnitSearch(const Roster& roster, const std::optional<NamableTroops>& namable = {});

    struct Match {
        std::size_t words = 0; ///< how many it took; 0 if nothing matches
        std::vector<NodeId> units;
    };

    /// The longest unit number, whole name, game reference, or name after its parent's.
    Match whole(Words words) const;
    /// The most words that begin, in their order, words of a name. A unit's own name comes before its
    /// parent's with it, and that before its commander's.
    Match partial(Words words) const;

private:
    struct Entry {
        NodeId unit{};
        QStringList name;
        QStringList path; ///< its parent's words, then its own
        QStringList commander;
    };

    std::vector<Entry> entries_;
    QHash<QString, std::vector<NodeId>> byNumber_;
    QHash<QString, std::vector<NodeId>> byName_;
    QHash<QString, std::vector<NodeId>> byOtherName_;
    std::size_t mostWords_ = 1;
};

} // namespace muster
