#pragma once

#include "core/text/failure.h"

#include <QStringList>

// What every kind of file is read into: rows of text.
namespace muster {

// These are in the manual too.
inline constexpr std::int64_t maxSourceMegabytes = 100;
inline constexpr std::int64_t maxUnpackedMegabytes = 400;
inline constexpr int maxSheetRows = 1'048'576;
inline constexpr int maxSheetColumns = 4'000;
inline constexpr int maxSourceCells = 12'000'000;
inline constexpr int maxCellLength = 32'767;
inline constexpr int maxRosterRows = 50'000;
inline constexpr std::int64_t megabyte = std::int64_t{1024} * 1024;

struct SheetRow {
    int line = 0; ///< where it begins in the file, or its row in a workbook; from 1
    QStringList cells;
    bool operator==(const SheetRow&) const = default;
};

struct Sheet {
    QString name; ///< empty for a text file
    bool hidden = false;
    std::vector<SheetRow> rows; ///< without the blank ones
};

struct Source {
    /// "Excel workbook", "Windows-1252 text"
    QString format;
    std::vector<Sheet> sheets;
};

/// Holds a source within the limits while it is read, so that a small file cannot unfold into a vast one.
class CellBudget {
public:
    /// Counts `count` more cells, the last of which is in this line and column (from 0).
    Outcome<> spend(std::int64_t line, std::int64_t column, std::int64_t count = 1);
    static Outcome<> checkLength(std::int64_t line, qsizetype characters);

private:
    std::int64_t cells_ = 0;
};

/// A, B, ... Z, AA, from 0.
QString columnLetters(int column);
/// The reverse. Empty unless the text is one to three letters.
std::optional<int> columnFromLetters(QStringView letters);

bool isBlank(QStringView cell);
QString linePlace(std::int64_t line);
/// For a message: those that are not empty, cut short if there are very many.
QString listOfHeadings(QStringList headings);
tl::unexpected<Failure> noSuchColumn(const QString& name, const QStringList& headings);

} // namespace muster
