#include "core/parsing/loss_text.h"

#include "core/campaign/checks.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/parsing/names.h"

#include <QRegularExpression>

namespace muster {
namespace {

Outcome<Men> parseMenLost(const QString& typed, DecimalMark mark) {
    MUSTER_LET(men, parseCount(typed, mark));
    MUSTER_TRY(checkMen(men));
    return men;
}

Outcome<LossesByKind> parseInOrderOfRules(const Ruleset& rules, const QStringList& figures,
                                          DecimalMark mark) {
    if (figures.size() > std::ssize(rules.lossKinds)) {
        return fail(formatted(Text::tr("“%1” has %2 figures, but the rules have %3 kinds of loss."),
                              figures.join('/'), figures.size(), rules.lossKinds.size()));
    }
    LossesByKind losses;
    for (qsizetype i = 0; i < figures.size(); ++i) {
        MUSTER_LET(men, meansNothing(figures[i]) ? Outcome<Men>(0) : parseMenLost(figures[i], mark));
        losses[rules.lossKinds[i].name] = men;
    }
    return losses;
}

QString shortestNameOf(const Ruleset& rules, const std::string& kind) {
    const QString name = toQt(kind);
    qsizetype length = 1;
    while (length < name.size() && parseLossKind(rules, name.left(length)).value_or("") != kind) {
        ++length;
    }
    return name.left(length);
}

bool hasKinds(const LossesByKind& losses) {
    return losses.size() > losses.count(otherLosses) + losses.count(unsortedLosses);
}

} // namespace

Outcome<std::string> parseLossKind(const Ruleset& rules, const QString& typed) {
    const QString wanted = folded(typed);
    QStringList begun;
    for (const LossKind& kind : rules.lossKinds) {
        if (folded(toQt(kind.name)) == wanted) {
            return kind.name;
        }
        if (folded(toQt(kind.name)).startsWith(wanted)) {
            begun << toQt(kind.name);
        }
    }
    if (wanted.isEmpty()) {
        return unsortedLosses;
    }
    if (wanted == otherLosses || (begun.isEmpty() && QString(otherLosses).startsWith(wanted))) {
        return otherLosses;
    }
    if (begun.size() > 1) {
        return fail(
            formatted(Text::tr("“%1” could be any of these kinds of loss: %2."), typed, begun.join(", ")));
    }
    const std::string name = begun.value(0, typed).toStdString();
    MUSTER_TRY(checkLossKind(rules, name));
    return name;
}

Outcome<LossesByKind> parseLosses(const Ruleset& rules, const QString& typed, DecimalMark mark) {
    static const QRegularExpression letter(R"(\p{L})");
    // A comma or a point is part of a figure only between digits.
    static const QRegularExpression part(R"((\d+(?:[.,]\d+)*)\s*(\p{L}[^\d,;/+]*)?[\s,;/+]*)");
    const QString text = typed.trimmed();
    if (meansNothing(text)) {
        return LossesByKind();
    }
    if (!text.contains(letter)) {
        return text.contains('/') ? parseInOrderOfRules(rules, text.split('/'), mark)
                                  : parseMenLost(text, mark).map([](Men men) {
                                        return LossesByKind{{unsortedLosses, men}};
                                    });
    }
    LossesByKind losses;
    for (qsizetype at = 0; at < text.size();) {
        const auto match = part.match(text, at, QRegularExpression::NormalMatch,
                                      QRegularExpression::AnchorAtOffsetMatchOption);
        // In "49 10k", the 49 might be the total or more men; and in "1 200k", a thousand.
        if (!match.hasMatch() || match.captured(2).isEmpty()) {
            return fail(formatted(Text::tr("“%1” is not a number of men lost. %2"), text, lossesHint(rules))
                            .trimmed());
        }
        MUSTER_LET(men, parseMenLost(match.captured(1), mark));
        MUSTER_LET(kind, parseLossKind(rules, match.captured(2).trimmed()));
        if (!losses.emplace(kind, men).second) {
            return fail(formatted(Text::tr("“%1” gives the %2 twice."), text, kind));
        }
        at = match.capturedEnd();
    }
    return losses;
}

Outcome<LossShare> parseLossShare(const QString& typed) {
    const QString text = typed.simplified();
    const auto figure = parsePoints(text.endsWith('%') ? text.chopped(1) : text);
    if (!figure || figure->points < Points() || !figure->warning.isEmpty()) {
        return fail(formatted(Text::tr("“%1” is not a percentage, such as 3% or 2.5%."), text.left(60)));
    }
    if (figure->points.hundredths() > LossShare::whole) {
        return fail(formatted(Text::tr("A loss of %1 is more than all the men."),
                              formatPoints(figure->points) + '%'));
    }
    return LossShare{figure->points.hundredths()};
}

Outcome<QString> withSharesAsMen(const QString& typed, std::optional<Men> men) {
    static const QRegularExpression percentage(R"((?:(?<!\p{L})[.,])?\d+(?:[.,]\d+)*\s*%)");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : percentage.globalMatch(typed)) {
        MUSTER_LET(share, parseLossShare(match.captured()));
        if (!men) {
            return fail(Text::tr("Its strength is unknown, so no loss follows from a percentage."));
        }
        text += typed.mid(done, match.capturedStart() - done) + toQt(share.of(*men));
        done = match.capturedEnd();
    }
    return QString(text + typed.mid(done));
}

Outcome<LossesByKind> parseLossesOf(const Ruleset& rules, const QString& typed, std::optional<Men> men) {
    return withSharesAsMen(typed, men).and_then([&](const QString& text) {
        return parseLosses(rules, text);
    });
}

bool givesKinds(const QString& typed) {
    static const QRegularExpression shape(R"(^[^=]*\d\s*[\p{L}/]|^\s*/)");
    return typed.contains(shape);
}

qsizetype lengthOfKinds(const Ruleset& rules, const QString& text) {
    QStringList names{otherLosses};
    for (const LossKind& kind : rules.lossKinds) {
        names << QRegularExpression::escape(toQt(kind.name));
    }
    std::ranges::sort(names, std::greater(), [](const QString& name) { return name.size(); });
    const QRegularExpression part(R"(\d+(?:/\d*)+|\d+(?:[.,]\d+)*%?(?:\s*(?:)" + names.join('|') +
                                      R"()(?!\p{L})|(\p{L}+))[\s,]*)",
                                  QRegularExpression::CaseInsensitiveOption);
    qsizetype length = 0;
    while (true) {
        const auto match = part.match(text, length, QRegularExpression::NormalMatch,
                                      QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch() || !parseLossKind(rules, match.captured(1))) {
            return length;
        }
        length = match.capturedEnd();
    }
}

std::vector<std::pair<std::string, Men>> inOrderOfRules(const Ruleset& rules, const LossesByKind& losses) {
    std::vector<std::pair<std::string, Men>> parts;
    Men others = totalOf(losses);
    for (const LossKind& kind : rules.lossKinds) {
        if (const auto found = losses.find(kind.name); found != losses.end() && found->second != 0) {
            parts.emplace_back(*found);
            others -= found->second;
        }
    }
    if (others != 0) {
        parts.emplace_back(otherLosses, others);
    }
    return parts;
}

QString describeLosses(const Ruleset& rules, const LossesByKind& losses) {
    QStringList parts;
    for (const auto& [kind, men] : inOrderOfRules(rules, losses)) {
        parts << formatted("%1 %2", formatCount(men), kind);
    }
    return hasKinds(losses) && !parts.isEmpty() ? parts.join(", ") : formatCount(totalOf(losses));
}

QString abbreviateLosses(const Ruleset& rules, const LossesByKind& losses) {
    QStringList parts;
    for (const auto& [kind, men] : inOrderOfRules(rules, losses)) {
        parts << toQt(men) + shortestNameOf(rules, kind);
    }
    return hasKinds(losses) && !parts.isEmpty() ? parts.join(' ') : toQt(totalOf(losses));
}

QString lossesHint(const Ruleset& rules) {
    LossesByKind example;
    for (const Men men : {10, 30, 9}) {
        if (example.size() < rules.lossKinds.size()) {
            const std::string& kind = rules.lossKinds[example.size()].name;
            example[kind] = men;
        }
    }
    return example.empty() ? QString()
                           : formatted(Text::tr("Type one number, or %1 for %2."),
                                       abbreviateLosses(rules, example), describeLosses(rules, example));
}

QString describeReturningShares(const std::vector<ReturningShare>& shares) {
    QStringList steps;
    for (const ReturningShare& share : shares) {
        steps << toQt(share.percent) + "% " + Text::tr("after %n day|after %n days", nullptr, share.days);
    }
    return steps.isEmpty() ? Text::tr("never") : steps.join(", ");
}

Outcome<std::vector<ReturningShare>> parseReturningShares(const QString& typed) {
    static const QRegularExpression step(
        R"(^\s*(\d{1,9})\s*(?:%|\s)\s*(?:after|in)?\s*(\d{1,9})\s*(?:d|days?)?\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression separator("[,;]");
    std::vector<ReturningShare> shares;
    if (meansNothing(typed) || folded(typed) == folded(describeReturningShares({}))) {
        return shares;
    }
    for (const QString& text : typed.split(separator, Qt::SkipEmptyParts)) {
        const auto match = step.match(text);
        if (!match.hasMatch()) {
            return fail(formatted(Text::tr("“%1” is not a share and its days. Write it as “%2”."),
                                  text.trimmed(), describeReturningShares({{25, 7}})));
        }
        shares.push_back({match.captured(1).toInt(), match.captured(2).toInt()});
    }
    return shares;
}

} // namespace muster
