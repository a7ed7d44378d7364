#include "core/exchange/importing/remembered_layout.h"

#include "core/exchange/importing/layout_guess.h"
#include "core/exchange/reading/source.h"
#include "core/parsing/names.h"

namespace muster {

namespace {

/// A game may end its headings with the time of day, which is no part of them.
std::vector<std::string> lastingHeadings(const QStringList& cells) {
    std::vector<std::string> headings;
    for (const QString& cell : cells) {
        const bool hasLetters = std::ranges::any_of(cell, [](QChar letter) { return letter.isLetter(); });
        headings.push_back(hasLetters ? folded(cell).toStdString() : std::string());
    }
    while (!headings.empty() && headings.back().empty()) {
        headings.pop_back();
    }
    return headings;
}

std::optional<Layout> layoutAs(const AfterBattleFile& file, const Campaign& campaign, const Sheet& sheet) {
    constexpr std::size_t rowsNearTheTop = 100;
    const auto top = std::span(sheet.rows).first(std::min(sheet.rows.size(), rowsNearTheTop));
    const auto header =
        std::ranges::find(top, file.headings, [](const SheetRow& row) { return lastingHeadings(row.cells); });
    LayoutHints hints;
    if (!file.headings.empty()) {
        if (header == top.end()) {
            return std::nullopt;
        }
        hints.headerLine = header->line;
    }
    Layout layout = *guessLayout(sheet, TableKind::Results, hints);
    // A table with no headings is known only by its width.
    if (file.headings.empty() &&
        (layout.headerLine > 0 || layout.headings.size() != std::ssize(file.meanings))) {
        return std::nullopt;
    }
    layout.uses.clear();
    const QStringList meanings = toQtList(file.meanings);
    const std::vector<NamedColumn> named = namedColumnsOf(campaign);
    for (int column = 0; column < layout.headings.size(); ++column) {
        if (const QString meaning = meanings.value(column); meaning.isEmpty()) {
            layout.assign(column, std::nullopt);
        } else if (const auto use = parseMeaning(TableKind::Results, named, meaning)) {
            layout.assign(column, use->field, use->which);
        } else {
            layout.questions[column] = formatted(
                Text::tr("It was read as “%1”, which the campaign no longer has. Say what it is now."),
                meaning);
        }
    }
    for (ColumnUse& use : layout.uses) {
        use.chosen = true;
    }
    return layout;
}

} // namespace

void rememberLayout(Campaign& campaign, const Sheet& sheet, const Layout& layout) {
    AfterBattleFile file{.headings = lastingHeadings(layout.headings),
                         .encoding = sheet.encoding.toStdString()};
    for (int column = 0; column < layout.headings.size(); ++column) {
        const ColumnUse* use = layout.useOf(column);
        file.meanings.push_back(use != nullptr ? use->meaning().toStdString() : std::string());
    }
    remember(campaign.records<AfterBattleFile>(), file,
             [&](const AfterBattleFile& known) { return known.headings == file.headings; });
}

std::optional<Layout> rememberedLayout(const Campaign& campaign, const Sheet& sheet) {
    std::optional<Layout> found;
    campaign.records<AfterBattleFile>().forEach(
        [&](const AfterBattleFile& file) { found = found ? found : layoutAs(file, campaign, sheet); });
    return found;
}

QString rememberedEncoding(const Campaign& campaign, const QByteArray& bytes) {
    QString found;
    campaign.records<AfterBattleFile>().forEach([&](const AfterBattleFile& file) {
        if (!file.encoding.empty() && needsEncoding(bytes)) {
            const auto source = readSource(bytes, nullptr, toQt(file.encoding));
            found = source && layoutAs(file, campaign, source->sheets.front()) ? toQt(file.encoding) : found;
        }
    });
    return found;
}

} // namespace muster
