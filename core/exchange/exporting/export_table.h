#pragma once

#include "core/text/progress.h"
#include "core/views/view.h"

#include <variant>

// The tables that go out, before they take the form of any file.
namespace muster {

/// Text stays text in a spreadsheet, whatever it looks like. Dates are text: spreadsheets mishandle those
/// before 1900.
using ExportCell = std::variant<QString, std::int64_t, Points, OwnNumber>;

struct ExportTable {
    QString name;    ///< "Roster"
    QString caption; ///< the campaign, the day, and whose eyes it is for
    QStringList headings;
    std::vector<std::vector<ExportCell>> rows;
    /// How many columns at the left name a row's side and formation. A page shows them as headings.
    int groupColumns = 0;

    bool holdsFigures(qsizetype column) const;
};

/// An ExportTable's caption, which names the evening if one is given.
QString captionOf(const View& view, const QString& day);

/// As a file has it: 16.3, -4, 10765.
QString plainText(const ExportCell& cell);

/// What was entered for each node, from which an import makes the same roster.
ExportTable rosterTable(const View& view);
/// Adds the column from which an import knows what kind each own column is, and who may see it.
void addDefinitions(ExportTable& roster, const View& view);
/// Each officer with his posts and fate, and his ratings as they are without a wound.
ExportTable officersTable(const View& view);
/// Every score, loss and reinforcement, by date.
Outcome<ExportTable> scoresTable(const View& view, Progress* progress = nullptr);
/// Now, or after a closed day's upgrade.
ExportTable standingsTable(const View& view, std::optional<Date> asOf = {});

} // namespace muster
