#include "core/exchange/exporting/writers.h"
#include "core/exchange/paths.h"
#include "core/parsing/numbers.h"
#include "core/reports/writers/writers.h"

namespace muster {
namespace {

using reports::Grid;

QString readableText(const ExportCell& cell) {
    if (const auto* points = std::get_if<Points>(&cell)) {
        return formatPointsAligned(*points);
    }
    if (const auto* number = std::get_if<OwnNumber>(&cell)) {
        return formatOwnNumber(*number);
    }
    const auto* count = std::get_if<std::int64_t>(&cell);
    return count != nullptr ? formatCount(*count) : plainText(cell);
}

Outcome<Grid> gridOfTable(const ExportTable& table, Progress* progress) {
    Grid grid{.wide = true};
    for (qsizetype column = table.groupColumns; column < table.headings.size(); ++column) {
        grid.fields.push_back(
            {table.headings[column], table.holdsFigures(column) ? Grid::Role::Figure : Grid::Role::Term});
    }
    QStringList group;
    Steps steps(progress, table.rows.size());
    for (const std::vector<ExportCell>& row : table.rows) {
        MUSTER_TRY(steps.next());
        QStringList path;
        for (int column = 0; column < table.groupColumns; ++column) {
            path << splitPath(plainText(row[column]));
        }
        if (std::exchange(group, path) != path) {
            grid.rows.push_back({.cells = {path.join(" › ")}, .weight = Grid::Weight::Band});
        }
        std::transform(row.begin() + table.groupColumns, row.end(),
                       std::back_inserter(grid.rows.emplace_back().cells), readableText);
    }
    grid.dropEmptyFields();
    return grid;
}

} // namespace

Outcome<QByteArray> writeHtml(const ExportTable& table, const std::optional<reports::Article>& bulletin,
                              Progress* progress) {
    MUSTER_LET(grid, gridOfTable(table, progress));
    reports::Article page{.title = table.name, .dateline = table.caption};
    if (bulletin) {
        page.include(*bulletin, bulletin->title);
        page.blocks.emplace_back(reports::Heading{Text::tr("All units")});
    }
    if (table.rows.empty()) {
        page.blocks.emplace_back(reports::Paragraph{Text::tr("There is nothing to list yet.")});
    } else {
        page.blocks.emplace_back(std::move(grid));
    }
    return reports::writeWebPage(page).toUtf8();
}

} // namespace muster
