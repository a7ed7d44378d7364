#pragma once

#include "core/text/failure.h"

#include <QSet>
#include <QStringList>

#include <new>
#include <set>

// What every kind of file is read into: rows of text.
namespace muster {

// These are in the manual too.
inline constexpr std::int64_t maxSourceMegabytes = 100;
inline constexpr std::int64_t maxUnpackedMegabytes = 400;
inline constexpr int maxSheetRows = 1'048'576;
inline constexpr int maxSheetColumns = 4'000;
inline constexpr int maxSourceCells = 12'000'000;
inline constexpr int maxSourceCharacters = 100'000'000;
inline constexpr int maxCellLength = 32'767;
inline constexpr int maxRosterRows = 50'000;
inline constexpr std::int64_t megabyte = std::int64_t{1024} * 1024;

/// What a file says of a cell, beyond the text that it shows.
struct CellOrigin {
    int column = 0;
    bool isDateOrTime = false;
    bool isMergedFromAbove = false;
    /// It is in quotation marks, between which stand what look like whole rows.
    bool spansRows = false;
    /// A workbook's own number, where the text does not give it plainly.
    std::optional<double> number;
    bool operator==(const CellOrigin&) const = default;
};

struct SheetRow {
    int line = 0; ///< where it begins in the file, or its row in a workbook; from 1
    QStringList cells;
    std::vector<CellOrigin> origins; ///< by column, of the few cells that have one
    bool hidden = false;
    bool operator==(const SheetRow&) const = default;

    CellOrigin originOf(int column) const;
    /// Puts typed text in place of a cell, and of all that the file said of it.
    void correct(int column, const QString& text);
    qsizetype filledCells() const;
    /// The column of its first cell that is not blank.
    int firstFilled() const;
    /// Its cells up to the last that is not blank.
    qsizetype usedWidth() const;
    /// How far in it begins: the column, and then the spaces in that cell.
    std::pair<int, qsizetype> depth() const;
};

struct Sheet {
    QString name; ///< empty for a text file
    bool hidden = false;
    std::vector<SheetRow> rows; ///< without the blank ones
    std::set<int> hiddenColumns;
    QChar separator;  ///< null for a workbook
    QString encoding; ///< if the user named one
    /// It is a list of names, whose indents make a tree, and it needs no headings.
    bool isOutline = false;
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
    /// Counts the characters of one more cell.
    Outcome<> spendText(std::int64_t line, qsizetype characters);
    /// The same text, stored once if it is short: a large grid has the same few figures in every row.
    QString shared(const QString& text);

private:
    std::int64_t cells_ = 0;
    std::int64_t characters_ = 0;
    QSet<QString> texts_;
};

/// What `work` gives, unless a table within the limits proves too much for this computer.
template <class Work>
auto withinMemory(Work work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return fail(Text::tr("There is not enough memory for a table this large. Split it, and import the "
                             "parts one at a time."));
    }
}

/// A, B, ... Z, AA, from 0.
QString columnLetters(int column);
/// The reverse. Empty unless the text is one to three letters.
std::optional<int> columnFromLetters(QStringView letters);

bool isBlank(QStringView cell);
qsizetype indentOf(QStringView cell);
/// Such as 1.234, which some write for a thousand and more.
bool hasThreePlaces(QStringView number);
QString linePlace(std::int64_t line);
/// For a message: those that are not empty, cut short if there are very many.
QString listOfHeadings(QStringList headings);
tl::unexpected<Failure> noSuchColumn(const QString& name, const QStringList& headings);

} // namespace muster
