#include "app/cli/reader_options.h"

#include "core/parsing/names.h"

namespace muster::cli {

ReaderOptions::ReaderOptions(const Command& command, Public offered)
    : side_(command.option("--side", "SIDE", Text::tr("Only what this side may know (default: everything)"))),
      player_(
          command.option("--player", "NAME", Text::tr("Only what this player may know")).excludes(side_)) {
    if (offered == Public::Offered) {
        public_ = excluding(command.flag("--public", Text::tr("Only what every side may know")));
    }
}

Argument ReaderOptions::excluding(Argument other) const {
    return (public_ ? other.excludes(*public_) : other).excludes(side_).excludes(player_);
}

Outcome<Audience> ReaderOptions::readerIn(const Campaign& campaign) const {
    MUSTER_LET(side, side_.parsed([&](const QString& name) { return findSide(campaign.roster, name); }));
    MUSTER_LET(player, player_.parsed([&](const QString& name) { return findPlayer(campaign, name); }));
    if (side || player) {
        return side ? Audience::ofSide(*side) : Audience::ofPlayer(*player);
    }
    return public_ && public_->isGiven() ? Audience::table() : Audience::gameMaster();
}

HandoutOptions::HandoutOptions(const Command& command, const ReaderOptions& reader)
    : eachSide_(reader.excluding(command.flag("--each-side", Text::tr("A copy for each side")))),
      eachPlayer_(
          reader
              .excluding(command.flag("--each-player",
                                      Text::tr("A copy for each player, and for each side that has none")))
              .excludes(eachSide_)) {}

std::optional<Handout> HandoutOptions::handout() const {
    if (eachPlayer_.isGiven()) {
        return Handout::EachPlayer;
    }
    return eachSide_.isGiven() ? std::optional(Handout::EachSide) : std::nullopt;
}

} // namespace muster::cli
