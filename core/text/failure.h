#pragma once

#include "core/rules/result.h"
#include "core/text/text.h"

#include <optional>

namespace muster {

/// Why a campaign file cannot be used, where a backup would help. One that is only held or full has no fault.
enum class FileFault { Damaged, OutOfReach };

/// Why something could not be done, in words for the user. It is plain text, never markup.
struct Failure {
    QString message;
    /// Set if the rules or the campaign refused, for a caller that can offer a way on.
    std::optional<Cause> cause;
    std::optional<FileFault> fileFault;

    explicit Failure(QString text) : message(std::move(text)) {}
    /// Implicit, so that a Result converts to an Outcome.
    Failure(const Refusal& refusal);

    /// The same failure, with its place in front: "line 3: ...".
    Failure at(const QString& place) const;
};

template <class T = void>
using Outcome = tl::expected<T, Failure>;

inline tl::unexpected<Failure> fail(QString message) {
    return tl::unexpected(Failure(std::move(message)));
}

inline tl::unexpected<Failure> failAt(const QString& place, QString message) {
    return tl::unexpected(Failure(std::move(message)).at(place));
}

/// A Status as an Outcome. Any other Result converts by itself.
inline Outcome<> asOutcome(const Status& status) {
    return status ? Outcome<>() : tl::unexpected(Failure(status.error()));
}

/// Puts a place in front of an outcome's failure, if it has one.
template <class T, class Error>
Outcome<T> at(const QString& place, tl::expected<T, Error> outcome) {
    return std::move(outcome).map_error([&](const Failure& failure) { return failure.at(place); });
}

} // namespace muster
