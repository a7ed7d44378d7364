#include "app/cli/scale_flags.h"

namespace muster::cli {

ScaleFlags::ScaleFlags(const Command& command)
    : quality(command.option("--quality-scale", "LOW-HIGH",
                             Text::tr("A computer game's worst and best quality"))),
      ratings(command.option("--rating-scale", "LOW-HIGH",
                             Text::tr("The same for officers' ratings (default: as for quality)"))),
      styles(command.option("--style-scale", "LOW-HIGH",
                            Text::tr("The same for officers' styles (default: as for quality)"))) {}

Outcome<GameScales> ScaleFlags::read() const {
    for (const Argument& scale : {quality, ratings, styles}) {
        MUSTER_TRY(scale.parsed(parseGameScale));
    }
    return parseGameScales(quality.text(), ratings.text(), styles.text());
}

} // namespace muster::cli
