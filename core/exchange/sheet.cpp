#include "core/exchange/sheet.h"

#include "core/parsing/numbers.h"

namespace muster {

CellOrigin SheetRow::originOf(int column) const {
    const auto found = std::ranges::lower_bound(origins, column, {}, &CellOrigin::column);
    return found != origins.end() && found->column == column ? *found : CellOrigin{column};
}

void SheetRow::correct(int column, const QString& text) {
    cells.resize(std::max<qsizetype>(cells.size(), column + 1));
    cells[column] = text;
    std::erase_if(origins, [&](const CellOrigin& origin) { return origin.column == column; });
}

qsizetype SheetRow::filledCells() const {
    return cells.size() - std::ranges::count_if(cells, isBlank);
}

int SheetRow::firstFilled() const {
    return static_cast<int>(std::ranges::find_if_not(cells, isBlank) - cells.begin());
}

qsizetype SheetRow::usedWidth() const {
    return cells.rend() - std::find_if_not(cells.rbegin(), cells.rend(), isBlank);
}

std::pair<int, qsizetype> SheetRow::depth() const {
    return {firstFilled(), indentOf(cells.value(firstFilled()))};
}

QString CellBudget::shared(const QString& text) {
    constexpr qsizetype longest = 8;
    constexpr qsizetype most = 50'000;
    return text.size() > longest   ? text
           : texts_.size() < most  ? *texts_.insert(text)
           : texts_.contains(text) ? *texts_.constFind(text)
                                   : text;
}

Outcome<> CellBudget::spend(std::int64_t line, std::int64_t column, std::int64_t count) {
    cells_ += count;
    if (line > maxSheetRows) {
        return fail(
            formatted(Text::tr("There are too many rows: the limit is %1."), formatCount(maxSheetRows)));
    }
    if (column >= maxSheetColumns) {
        return failAt(linePlace(line), formatted(Text::tr("There are too many columns: the limit is %1."),
                                                 formatCount(maxSheetColumns)));
    }
    if (cells_ > maxSourceCells) {
        return fail(
            formatted(Text::tr("There are too many cells: the limit is %1."), formatCount(maxSourceCells)));
    }
    return {};
}

Outcome<> CellBudget::spendText(std::int64_t line, qsizetype characters) {
    characters_ += characters;
    if (characters > maxCellLength) {
        return failAt(linePlace(line), formatted(Text::tr("A cell is too long: the limit is %1 characters."),
                                                 formatCount(maxCellLength)));
    }
    if (characters_ > maxSourceCharacters) {
        return failAt(linePlace(line),
                      formatted(Text::tr("There is too much text: the limit is %1 characters in all."),
                                formatCount(maxSourceCharacters)));
    }
    return {};
}

QString columnLetters(int column) {
    QString letters;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
        letters.prepend(QChar('A' + (rest - 1) % 26));
    }
    return letters;
}

std::optional<int> columnFromLetters(QStringView letters) {
    if (letters.isEmpty() || letters.size() > 3) {
        return std::nullopt;
    }
    int number = 0;
    for (const QChar letter : letters) {
        const int value = letter.toUpper().unicode() - 'A' + 1;
        if (value < 1 || value > 26) {
            return std::nullopt;
        }
        number = number * 26 + value;
    }
    return number - 1;
}

bool isBlank(QStringView cell) {
    return cell.trimmed().isEmpty();
}

qsizetype indentOf(QStringView cell) {
    return std::ranges::find_if_not(cell, [](QChar letter) { return letter.isSpace(); }) - cell.begin();
}

bool hasThreePlaces(QStringView number) {
    return number.size() > 4 && number[number.size() - 4] == '.';
}

QString linePlace(std::int64_t line) {
    return formatted(Text::tr("line %1"), line);
}

QString listOfHeadings(QStringList headings) {
    headings.removeAll(QString());
    return headings.mid(0, 60).join(", ").left(1000);
}

tl::unexpected<Failure> noSuchColumn(const QString& name, const QStringList& headings) {
    return fail(formatted(Text::tr("There is no column “%1”. The headings are: %2."), name,
                          listOfHeadings(headings)));
}

} // namespace muster
