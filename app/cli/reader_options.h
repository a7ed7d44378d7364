#pragma once

#include "app/cli/command.h"
#include "core/views/readers.h"

namespace muster::cli {

/// --side and --player, and for some commands --public. With none of them, the reader is the GM.
class ReaderOptions {
public:
    enum class Public { NotOffered, Offered };

    explicit ReaderOptions(const Command& command, Public offered = Public::NotOffered);

    /// Makes it wrong usage to give that option beside any of these.
    Argument excluding(Argument other) const;
    Outcome<Audience> readerIn(const Campaign& campaign) const;

private:
    Argument side_;
    Argument player_;
    std::optional<Argument> public_;
};

/// --each-side and --each-player.
class HandoutOptions {
public:
    HandoutOptions(const Command& command, const ReaderOptions& reader);

    std::optional<Handout> handout() const;

private:
    Argument eachSide_;
    Argument eachPlayer_;
};

} // namespace muster::cli
