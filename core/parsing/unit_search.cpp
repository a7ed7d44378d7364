#include "core/parsing/unit_search.h"

#include "core/parsing/names.h"

#include <QRegularExpression>

#include <algorithm>

namespace muster {
namespace {

QStringList wordsOfName(const std::string& name) {
    QStringList words;
    for (const Word& word : splitIntoWords(toQt(name))) {
        words << word.text;
    }
    return words;
}

/// How many of the typed words begin words of the name, in order. The last must be at `from` or later.
std::size_t wordsBegun(Words typed, const QStringList& name, qsizetype from = 0) {
    std::size_t count = 0;
    std::size_t taken = 0;
    for (qsizetype i = 0; i < name.size() && taken < typed.size(); ++i) {
        if (name[i].startsWith(typed[taken].text)) {
            ++taken;
            count = i >= from ? taken : count;
        }
    }
    return count;
}

} // namespace

bool Word::isNumber() const {
    return std::ranges::all_of(text, [](QChar digit) { return digit >= '0' && digit <= '9'; });
}

std::vector<Word> splitIntoWords(const QString& text) {
    // A hyphen inside a word, as in Hesse-Kassel, only divides it. Any other is a minus sign.
    static const QRegularExpression word(R"re(\+|(?<!\w)[-−–—]|[-−–—](?!\p{L})|[^\s,>/()"“”+−–—-]+)re",
                                         QRegularExpression::UseUnicodePropertiesOption);
    std::vector<Word> words;
    for (auto matches = word.globalMatch(text); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        const QString plain = searchable(match.captured());
        words.push_back(
            {plain.isEmpty() ? match.captured() : plain, {match.capturedStart(), match.capturedEnd()}});
    }
    return words;
}

QString phraseFrom(Words words) {
    QStringList texts;
    for (const Word& word : words) {
        texts << word.text;
    }
    return texts.join(' ');
}

UnitSearch::UnitSearch(const Roster& roster, const std::optional<NamableTroops>& namable) {
    QHash<int, QStringList> parents;
    for (const NodeId id : roster.troops()) {
        const bool own = !namable || namable->own.contains(id);
        if (!own && !namable->revealed.contains(id)) {
            continue;
        }
        const Node& node = roster.at(id);
        QStringList& parent = parents[static_cast<int>(node.parent)];
        if (parent.isEmpty() && own) {
            parent = wordsOfName(roster.at(node.parent).name);
        }
        Entry entry{.unit = id,
                    .name = wordsOfName(node.name),
                    .commander = own ? wordsOfName(node.commander) : QStringList()};
        entry.path = parent + entry.name;
        const QString number = searchable(toQt(roster.numberOf(id)));
        const QString name = entry.name.join(' ');
        const QStringList reference = own ? wordsOfName(node.reference) : QStringList();
        byNumber_[number].push_back(id);
        byNumber_[number + ' ' + name].push_back(id);
        byName_[name].push_back(id);
        byOtherName_[entry.path.join(' ')].push_back(id);
        // A reference that is a bare number would be taken from the dice.
        if (!reference.isEmpty() && !Word{reference.first()}.isNumber()) {
            byOtherName_[reference.join(' ')].push_back(id);
        }
        mostWords_ = std::max<std::size_t>(mostWords_, std::max(entry.path.size() + 1, reference.size()));
        entries_.push_back(std::move(entry));
    }
}

UnitSearch::Match UnitSearch::whole(Words words) const {
    for (std::size_t count = std::min(words.size(), mostWords_); count > 0; --count) {
        const QString key = phraseFrom(words.first(count));
        for (const auto* names : {&byNumber_, &byName_, &byOtherName_}) {
            if (const auto found = names->constFind(key); found != names->constEnd()) {
                return {count, *found};
            }
        }
    }
    return {};
}

UnitSearch::Match UnitSearch::partial(Words words) const {
    Match best;
    const auto consider = [&](auto wordsTaken) {
        const std::size_t closer = best.words;
        for (const Entry& entry : entries_) {
            const std::size_t count = wordsTaken(entry);
            if (count > best.words) {
                best = {count, {entry.unit}};
            } else if (count == best.words && count > closer) {
                best.units.push_back(entry.unit);
            }
        }
    };
    consider([&](const Entry& entry) { return wordsBegun(words, entry.name); });
    consider([&](const Entry& entry) {
        return wordsBegun(words, entry.path, entry.path.size() - entry.name.size());
    });
    consider([&](const Entry& entry) { return wordsBegun(words, entry.commander); });
    return best;
}

} // namespace muster
