#include "core/parsing/names.h"

#include "core/campaign/players/players.h"
#include "core/parsing/numbers.h"
#include "core/rules/refusal.h"
#include "core/text/keywords.h"
#include "core/text/terms.h"

#include <QRegularExpression>

#include <map>
#include <numeric>

namespace muster {
namespace {

qsizetype editDistance(QStringView one, QStringView other) {
    std::vector<qsizetype> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : one) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 1; j <= other.size(); ++j) {
            const qsizetype replace = diagonal + (letter == other[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replace, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

/// ">a>b", for comparing paths.
QString tidyPath(const QString& path) {
    static const QRegularExpression separator(" ?> ?");
    return '>' + folded(path).replace(separator, ">");
}

QString lastTwoSteps(const QString& tidy) {
    return tidy.section('>', -2);
}

template <class Items>
QStringList namesOf(const Items& items) {
    QStringList names;
    for (const auto& item : items) {
        names << toQt(item.name);
    }
    return names;
}

} // namespace

QString folded(const QString& name) {
    QString text = name.normalized(QString::NormalizationForm_C).simplified().toCaseFolded();
    for (QChar& letter : text) {
        if (letter.unicode() < 0x60) {
            continue;
        }
        if (QStringView(u"‘’‛ʼ′`´").contains(letter)) {
            letter = '\'';
        } else if (QStringView(u"“”„″").contains(letter)) {
            letter = '"';
        } else if (QStringView(u"‐‑‒–—−").contains(letter)) {
            letter = '-';
        }
    }
    return text;
}

QString searchable(const QString& text) {
    // Unicode does not take these apart into a letter and a mark.
    static const QHash<QChar, QString> spellings{{u'ł', "l"},  {u'ø', "o"}, {u'æ', "ae"}, {u'œ', "oe"},
                                                 {u'ß', "ss"}, {u'đ', "d"}, {u'ð', "d"},  {u'þ', "th"},
                                                 {u'ħ', "h"},  {u'ı', "i"}, {u'ĳ', "ij"}};
    QString plain;
    for (const QChar letter : folded(text).normalized(QString::NormalizationForm_D)) {
        if (letter.unicode() < 0x80) {
            plain += letter;
        } else if (!letter.isMark()) {
            plain += spellings.value(letter, letter);
        }
    }
    return plain;
}

std::optional<qsizetype> matchWord(const QString& typed, const QStringList& names) {
    QString word = searchable(typed);
    if (word.endsWith('.')) {
        word.chop(1);
    }
    std::vector<qsizetype> partial;
    for (qsizetype i = 0; i < names.size(); ++i) {
        const QString name = searchable(names[i]);
        if (name == word || folded(names[i]) == folded(typed)) {
            return i;
        }
        if ((word.size() >= 3 && name.startsWith(word)) || word == name + 's') {
            partial.push_back(i);
        }
    }
    return partial.size() == 1 ? std::optional(partial.front()) : std::nullopt;
}

QStringList nearestNames(const QString& typed, const QStringList& names) {
    const QString wanted = searchable(typed.left(300));
    std::multimap<qsizetype, QString> ranked;
    for (const QString& name : names) {
        const QString candidate = searchable(name);
        ranked.emplace(candidate.contains(wanted) ? 1 : editDistance(wanted, candidate), name);
    }
    QStringList nearest;
    for (const auto& [distance, name] : ranked) {
        if (nearest.size() < 3 && distance <= ranked.begin()->first + 1 && !nearest.contains(name)) {
            nearest << name;
        }
    }
    return nearest;
}

NodeFinder::NodeFinder(const Roster& roster) : roster_(roster) {
    for (const NodeId id : roster.subtree()) {
        const Node& node = roster.at(id);
        byName_[folded(toQt(node.name))].push_back(id);
        if (node.parent != rosterRoot) {
            byLastTwoSteps_[lastTwoSteps(tidyPath(toQt(roster.at(node.parent).name + '>' + node.name)))]
                .push_back(id);
        }
        if (node.isTroops()) {
            byNumber_[folded(toQt(roster.numberOf(id)))].push_back(id);
        }
        if (!node.reference.empty()) {
            byReference_[folded(toQt(node.reference))].push_back(id);
        }
    }
}

std::vector<NodeId> NodeFinder::endingPath(const QString& path) const {
    if (!path.contains('>')) {
        return {};
    }
    const QString wanted = tidyPath(path);
    std::vector<NodeId> found = byLastTwoSteps_.value(lastTwoSteps(wanted));
    std::erase_if(found, [&](NodeId id) { return !tidyPath(pathText(roster_, id)).endsWith(wanted); });
    return found;
}

Outcome<NodeId> NodeFinder::lookUp(const QString& typed, std::optional<NodeId> side, bool troopsOnly) const {
    const QString key = folded(typed);
    const QString shown = typed.simplified().left(300);
    const auto isElsewhere = [&](NodeId id) { return side && roster_.sideOf(id).id != *side; };
    std::optional<NodeId> formation;
    for (std::vector<NodeId> found :
         {byNumber_.value(key), byName_.value(key), byReference_.value(key), endingPath(key)}) {
        std::erase_if(found, isElsewhere);
        if (troopsOnly && !found.empty()) {
            formation = found.front();
            std::erase_if(found, [&](NodeId id) { return !roster_.at(id).isTroops(); });
        }
        if (found.size() == 1) {
            return found.front();
        }
        if (found.size() > 1) {
            QStringList paths;
            for (std::size_t i = 0; i < std::min<std::size_t>(found.size(), 10); ++i) {
                const std::string number = roster_.numberOf(found[i]);
                paths << pathText(roster_, found[i]) +
                             (number.empty() ? QString() : toQt(" (" + number + ")"));
            }
            return fail(
                formatted(Text::tr("“%1” matches %2 entries. Give its number, or more of its path: %3."),
                          shown, found.size(), paths.join("; ")));
        }
    }
    if (formation) {
        return refuse(Cause::NotAUnit, roster_.at(*formation).name);
    }
    QStringList names;
    for (const NodeId id : troopsOnly ? roster_.troops() : roster_.subtree()) {
        if (!isElsewhere(id)) {
            names << toQt(roster_.at(id).name);
        }
    }
    const QStringList nearest = nearestNames(typed.section('>', -1), names);
    return fail(nearest.isEmpty() ? formatted(Text::tr("There is no unit “%1”: the roster has none."), shown)
                                  : formatted(Text::tr("There is no unit “%1”. The nearest: %2."), shown,
                                              nearest.join("; ")));
}

Outcome<NodeId> NodeFinder::find(const QString& typed, std::optional<NodeId> side) const {
    return lookUp(typed, side, false);
}

Outcome<NodeId> NodeFinder::findTroops(const QString& typed, std::optional<NodeId> side) const {
    return lookUp(typed, side, true);
}

Outcome<Player> findPlayer(const Campaign& campaign, const QString& typed) {
    QStringList names;
    for (const Player* player : playersOf(campaign)) {
        names << toQt(player->name);
        if (folded(names.last()) == folded(typed)) {
            return *player;
        }
    }
    return fail(
        names.isEmpty()
            ? formatted(Text::tr("There is no player “%1”: the campaign has none."), typed)
            : formatted(Text::tr("There is no player “%1”. The players are: %2."), typed, names.join(", ")));
}

Outcome<NodeId> findSide(const Roster& roster, const QString& typed) {
    QStringList names;
    for (const NodeId id : roster.sides()) {
        names << toQt(roster.at(id).name);
        if (folded(names.last()) == folded(typed)) {
            return id;
        }
    }
    return fail(names.isEmpty() ? formatted(Text::tr("There is no side “%1”: the campaign has none."), typed)
                                : formatted(Text::tr("There is no side “%1”. The sides are: %2."), typed,
                                            names.join(", ")));
}

Outcome<BattleId> findBattle(const Campaign& campaign, const QString& typed) {
    const Battle* best = nullptr;
    QStringList names;
    for (const Battle* battle : campaign.allBattles()) {
        names << toQt(battle->heading.name);
        if (folded(names.last()) == folded(typed) &&
            (best == nullptr || battle->heading.open || !best->heading.open)) {
            best = battle;
        }
    }
    if (best != nullptr) {
        return best->heading.id;
    }
    return fail(names.isEmpty()
                    ? formatted(Text::tr("There is no battle “%1”: none has been started."), typed)
                    : formatted(Text::tr("There is no battle “%1”. The nearest: %2."), typed,
                                nearestNames(typed, names).join("; ")));
}

Outcome<Quality> parseQuality(const Ruleset& rules, const QString& typed) {
    static const QRegularExpression numberAndName(
        R"(^(?:([0-9]{1,4})(?:[ :=(–-]+([^()]+)\)?)?|(.+?)[ :=(–-]+([0-9]{1,4})\)?)$)");
    const QStringList names = namesOf(rules.levels);
    const QString text = typed.simplified();
    if (const auto index = matchWord(text, names)) {
        return Quality{static_cast<int>(*index)};
    }
    // A bare figure may be written in any way that a number can: 4.0, 4.0E+00.
    const auto figure = parsePoints(text);
    if (const auto match = numberAndName.match(figure ? plainPoints(figure->points) : text);
        match.hasMatch()) {
        const Quality number{(match.captured(1) + match.captured(4)).toInt()};
        const QString name = match.captured(2) + match.captured(3);
        if (name.isEmpty() && number > rules.topQuality()) {
            return refuse(Cause::UnknownQuality, number.level, rules.topQuality().level);
        }
        const auto index = matchWord(name, names);
        if (name.isEmpty() || index == number.level) {
            return number;
        }
        if (index) {
            return fail(formatted(Text::tr("“%1” disagrees with itself: %2 is quality %3."), text,
                                  names[*index], *index));
        }
    }
    return fail(formatted(Text::tr("“%1” is an unknown quality. The qualities are: %2."), text.left(60),
                          names.join(", ")));
}

Outcome<std::string> parseTroopType(const Ruleset& rules, const QString& typed) {
    const QStringList names = namesOf(rules.troopTypes);
    if (const auto index = matchWord(typed, names)) {
        return rules.troopTypes[*index].name;
    }
    return fail(formatted(Text::tr("“%1” is an unknown troop type. This ruleset has: %2."),
                          typed.simplified().left(60), names.join(", ")));
}

std::optional<Arm> armCalled(const QString& typed) {
    static const QHash<QString, std::optional<Arm>> words{
        {"i", Arm::Infantry},     {"foot", Arm::Infantry},    {"c", Arm::Cavalry},
        {"horse", Arm::Cavalry},  {"a", Arm::Artillery},      {"arty", Arm::Artillery},
        {"guns", Arm::Artillery}, {"battery", Arm::Artillery}};
    return words.value(searchable(typed));
}

std::optional<std::string> typeSuggestedBy(const Ruleset& rules, const QString& unitName) {
    static const QRegularExpression artillery(R"(\b(artillery|batter(y|ies|ie)|guns)\b)");
    static const QRegularExpression cavalry(
        R"(\b(cavalry|horse|hussars|dragoons|lancers|uhlans|cuirassiers)\b)");
    const QString name = searchable(unitName);
    if (!name.contains(artillery) && !name.contains(cavalry)) {
        return std::nullopt;
    }
    const TroopType* type =
        rules.findType(keyword(name.contains(artillery) ? Arm::Artillery : Arm::Cavalry).toStdString());
    return type != nullptr ? std::optional(type->name) : std::nullopt;
}

std::string situationKey(const Ruleset& rules, const QString& typed) {
    for (const auto field : {&Situation::key, &Situation::name}) {
        for (const Situation& situation : rules.situations) {
            if (folded(toQt(situation.*field)) == folded(typed)) {
                return situation.key;
            }
        }
    }
    return typed.toStdString();
}

} // namespace muster
