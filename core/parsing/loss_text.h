#pragma once

#include "core/parsing/numbers.h"
#include "core/rules/ruleset.h"

// Losses by kind, as people type and read them.
namespace muster {

/// The kind's name in the rules, from that name or its first letters; or `otherLosses`.
Outcome<std::string> parseLossKind(const Ruleset& rules, const QString& typed);

/// "47"; "10k 30w 9m" or "10 killed, 30 wounded"; or "10/30/9", in the order of the rules. Nothing is no
/// loss.
Outcome<LossesByKind> parseLosses(const Ruleset& rules, const QString& typed,
                                  DecimalMark mark = DecimalMark::Unknown);

/// "3%" or "2.5", from 0 to 100.
Outcome<LossShare> parseLossShare(const QString& typed);

/// L5: the text with each percentage turned into that share of the men, so "3% sick" of 650 is "20 sick".
Outcome<QString> withSharesAsMen(const QString& typed, std::optional<Men> men);

/// parseLosses for troops of that strength, so that any figure may be a percentage.
Outcome<LossesByKind> parseLossesOf(const Ruleset& rules, const QString& typed, std::optional<Men> men);

/// Whether a cell holds losses by kind, rather than one figure or a sum.
bool givesKinds(const QString& typed);

/// How much of the text's beginning gives losses by kind, in a line that goes on with other things. There a
/// kind is written in full, or else against its figure.
qsizetype lengthOfKinds(const Ruleset& rules, const QString& text);

/// The kinds that have men, in the order of the rules, and then the others.
std::vector<std::pair<std::string, Men>> inOrderOfRules(const Ruleset& rules, const LossesByKind& losses);

/// "10 killed, 30 wounded, 9 missing", or "47" if none has a kind. parseLosses reads it back.
QString describeLosses(const Ruleset& rules, const LossesByKind& losses);

/// "10k 30w 9m", to edit in a cell.
QString abbreviateLosses(const Ruleset& rules, const LossesByKind& losses);

/// A sentence on how to type losses under these rules. Empty if they have no kinds.
QString lossesHint(const Ruleset& rules);

/// "25% after 7 days, 25% after 30 days"; "never".
QString describeReturningShares(const std::vector<ReturningShare>& shares);
/// The same text, or just its figures: "25 7, 25 30".
Outcome<std::vector<ReturningShare>> parseReturningShares(const QString& typed);

} // namespace muster
