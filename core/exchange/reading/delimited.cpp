#include "core/exchange/reading/delimited.h"

#include "core/exchange/formula_guard.h"

namespace muster {
namespace {

std::optional<QChar> declaredSeparator(QStringView text) {
    const QStringView line = text.startsWith('"') ? text.sliced(1) : text;
    return line.size() > 4 && line.startsWith(u"sep=", Qt::CaseInsensitive) ? std::optional(line[4])
                                                                            : std::nullopt;
}

/// Whether a cell holds a line end, and the separators of a whole row of this width.
bool spansRows(const TextCell& cell, QChar separator, std::size_t width) {
    return cell.quoted && (cell.content.contains('\n') || cell.content.contains('\r')) &&
           static_cast<std::size_t>(cell.content.count(separator)) + 1 >= std::max<std::size_t>(width, 2);
}

} // namespace

QString TextCell::value() const {
    return quoted ? content.toString().replace("\"\"", "\"").replace("\r\n", "\n") : content.toString();
}

bool RecordScanner::endsCell(qsizetype index) const {
    return index >= text_.size() || text_[index] == separator_ || text_[index] == '\n' ||
           text_[index] == '\r';
}

qsizetype RecordScanner::afterSpaces(qsizetype index) const {
    while (!endsCell(index) && text_[index].isSpace()) {
        ++index;
    }
    return index;
}

bool RecordScanner::areDittoMarks(qsizetype open, qsizetype close) const {
    const QStringView between = text_.sliced(open + 1, close - open - 1);
    qsizetype before = close - 1;
    while (before > open && text_[before] == ' ') {
        --before;
    }
    return endsCell(afterSpaces(open + 1)) && endsCell(before) &&
           (between.contains(separator_) || isBlank(between));
}

std::optional<TextCell> RecordScanner::quotedCell(bool seeksDittos) {
    const qsizetype open = afterSpaces(at_);
    if (open >= text_.size() || text_[open] != '"') {
        return std::nullopt;
    }
    qsizetype close = text_.indexOf('"', open + 1);
    while (close >= 0 && close + 1 < text_.size() && text_[close + 1] == '"') {
        close = text_.indexOf('"', close + 2);
    }
    const QStringView content = text_.sliced(open + 1, std::max<qsizetype>(close - open - 1, 0));
    if (close < 0 || !endsCell(afterSpaces(close + 1))) {
        const bool standsAlone = endsCell(afterSpaces(open + 1));
        openQuote_ =
            openQuote_ || (!standsAlone && (close < 0 || content.contains('\n') || content.contains('\r')));
        return std::nullopt;
    }
    if (seeksDittos && areDittoMarks(open, close)) {
        sawDittos_ = true;
        return std::nullopt;
    }
    nextLine_ += static_cast<int>(content.count('\n') + content.count('\r') - content.count(u"\r\n"));
    at_ = afterSpaces(close + 1);
    return TextCell{content, true};
}

void RecordScanner::scan(qsizetype from, bool seeksDittos) {
    at_ = from;
    nextLine_ = line_;
    cells_.clear();
    openQuote_ = sawDittos_ = false;
    do {
        auto cell = quotedCell(seeksDittos);
        if (!cell) {
            const qsizetype start = at_;
            while (!endsCell(at_)) {
                ++at_;
            }
            cell = TextCell{text_.sliced(start, at_ - start)};
        }
        if (cells_.size() <= maxSheetColumns) {
            cells_.push_back(*cell);
        }
    } while (at_ < text_.size() && text_[at_++] == separator_);
}

bool RecordScanner::next() {
    if (at_ >= text_.size()) {
        return false;
    }
    const qsizetype start = at_;
    const std::size_t widthAbove = cells_.size();
    line_ = nextLine_;
    scan(start, true);
    // ",a," is one cell after all, if only that makes the row as wide as the one above.
    if (sawDittos_ && cells_.size() != widthAbove) {
        scan(start, false);
        if (cells_.size() != widthAbove) {
            scan(start, true);
        }
    }
    // A file that has passed through two Windows programs may end its lines with CR CR LF.
    for (const QStringView rest : {QStringView(u"\n"), QStringView(u"\r\n")}) {
        if (text_[at_ - 1] == '\r' && text_.sliced(at_).startsWith(rest)) {
            at_ += rest.size();
        }
    }
    ++nextLine_;
    return true;
}

QChar guessSeparator(QStringView text) {
    if (const auto declared = declaredSeparator(text)) {
        return *declared;
    }
    QChar best = ',';
    std::size_t bestFit = 0;
    for (const QChar candidate : QStringView(u"\t;|,")) {
        std::vector<std::size_t> separators;
        RecordScanner scanner(text.left(megabyte), candidate);
        for (int count = 0; count < 500 && scanner.next(); ++count) {
            if (scanner.cells().size() > 1) {
                separators.push_back(scanner.cells().size() - 1);
            }
        }
        // A true separator is in nearly every row. How often it is in a typical one settles a close call.
        std::ranges::sort(separators);
        const std::size_t rows = separators.size();
        const std::size_t fit = rows == 0 ? 0 : rows * rows * std::min<std::size_t>(separators[rows / 2], 3);
        if (fit > bestFit) {
            best = candidate;
            bestFit = fit;
        }
    }
    return best;
}

Outcome<Sheet> readDelimited(QStringView text, QChar separator, Progress* progress) {
    Sheet sheet{.separator = separator};
    CellBudget budget;
    RecordScanner scanner(text, separator);
    if (declaredSeparator(text)) {
        scanner.next();
    }
    while (scanner.next()) {
        MUSTER_TRY(Progress::step(progress, scanner.position(), text.size()));
        const std::vector<TextCell>& cells = scanner.cells();
        if (scanner.hasOpenQuote() && separator != '\t') {
            return failAt(linePlace(scanner.line()),
                          Text::tr("A quotation mark opens a cell, and none closes it."));
        }
        if (std::ranges::all_of(cells, isBlank, &TextCell::content)) {
            continue;
        }
        MUSTER_TRY(budget.spend(scanner.line(), std::ssize(cells) - 1, std::ssize(cells)));
        SheetRow& row = sheet.rows.emplace_back(SheetRow{scanner.line()});
        row.cells.reserve(std::ssize(cells));
        for (const TextCell& cell : cells) {
            MUSTER_TRY(budget.spendText(row.line, cell.content.size()));
            if (spansRows(cell, separator, cells.size())) {
                row.origins.push_back({.column = static_cast<int>(row.cells.size()), .spansRows = true});
            }
            row.cells << (cell.content.isEmpty() ? QString() : budget.shared(unguarded(cell.value())));
        }
    }
    return sheet;
}

} // namespace muster
