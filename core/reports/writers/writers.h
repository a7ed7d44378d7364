#pragma once

#include "core/reports/article.h"

#include <functional>

// An article as the text of a file. The same article always gives the same text.
namespace muster::reports {

/// One page that needs no other file, with its charts.
QString writeWebPage(const Article& article);

/// Gives a chart as a PNG.
using TrendPainter = std::function<QByteArray(const Trend&)>;
/// HTML for the body of an e-mail, which loses style sheets and SVG on the way. Qt can show it too.
QString writeRichText(const Article& article, const TrendPainter& paint);

QString writeMarkdown(const Article& article);
/// It has no tables, which many forums lack.
QString writeBBCode(const Article& article);
QString writePlainText(const Article& article);
QString writePlainTable(const Grid& grid);

inline constexpr qsizetype longestDiscordMessage = 2000;
/// Numbered messages, each short enough to be sent. Discord has no tables.
QStringList writeDiscordMessages(const Article& article);

} // namespace muster::reports
