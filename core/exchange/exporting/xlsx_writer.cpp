#include "core/exchange/exporting/writers.h"
#include "core/exchange/formula_guard.h"
#include "core/exchange/sheet.h"
#include "core/text/numbers.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace muster {
namespace {

constexpr qsizetype widestColumn = 50;
/// 1 January 2000. Left to itself the library writes the present time, and no two exports would be alike.
constexpr time_t fixedCreationTime = 946'684'800;

/// Excel reads _x0041_ as "A", and the library writes text that begins with <r> as markup.
QByteArray xlsxText(QString text) {
    static const QRegularExpression escapeLike("_(?=x[0-9A-Fa-f]{4}_)");
    // A text cell needs no guard, unless an import would take its own beginning for one.
    text = unguarded(text) == text ? text : guardedFromFormula(text);
    text.replace(escapeLike, "_x005F_");
    return (text.startsWith("<r>") ? "_x003C_" + text.sliced(1) : text).toUtf8();
}

lxw_format* addNumberFormat(lxw_workbook* book, const char* code) {
    lxw_format* format = workbook_add_format(book);
    format_set_num_format(format, code);
    return format;
}

lxw_format* addHeadingFormat(lxw_workbook* book, bool figures) {
    lxw_format* format = workbook_add_format(book);
    format_set_bold(format);
    format_set_bg_color(format, 0xE7E6E6);
    format_set_bottom(format, LXW_BORDER_THIN);
    format_set_align(format, figures ? LXW_ALIGN_CENTER : LXW_ALIGN_LEFT);
    return format;
}

lxw_error fillWorksheet(lxw_workbook* book, lxw_worksheet* sheet, const ExportTable& table) {
    lxw_format* text = addNumberFormat(book, "@");
    format_set_text_wrap(text);
    // "_W" leaves the width of a letter between a figure and the next column's text.
    lxw_format* count = addNumberFormat(book, "#,##0_W");
    lxw_format* points = addNumberFormat(book, "0.0#_W");
    const auto columns = static_cast<lxw_col_t>(table.headings.size());
    std::vector<qsizetype> widths;
    for (lxw_col_t column = 0; column < columns; ++column) {
        worksheet_write_string(sheet, 0, column, xlsxText(table.headings[column]).constData(),
                               addHeadingFormat(book, table.holdsFigures(column)));
        widths.push_back(table.headings[column].size() + 4); // the filter's button takes room
    }
    lxw_row_t line = 0;
    for (const std::vector<ExportCell>& row : table.rows) {
        ++line;
        for (lxw_col_t column = 0; column < columns; ++column) {
            const QString plain = plainText(row[column]);
            widths[column] = std::max(widths[column], plain.size());
            const lxw_error error =
                plain.isEmpty() ? LXW_NO_ERROR
                : std::holds_alternative<QString>(row[column])
                    ? worksheet_write_string(sheet, line, column, xlsxText(plain).constData(), text)
                    : worksheet_write_number(sheet, line, column, plain.toDouble(),
                                             std::holds_alternative<Points>(row[column]) ? points : count);
            if (error != LXW_NO_ERROR) {
                return error;
            }
        }
    }
    for (lxw_col_t column = 0; column < columns; ++column) {
        worksheet_set_column(sheet, column, column,
                             static_cast<double>(std::min(widths[column], widestColumn) + 2), nullptr);
    }
    worksheet_freeze_panes(sheet, 1, 0);
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
    worksheet_repeat_rows(sheet, 0, 0);
    return worksheet_autofilter(sheet, 0, 0, line, columns - 1);
}

} // namespace

Outcome<QByteArray> writeXlsx(const ExportTable& table) {
    const auto failed = [](const QString& why) {
        return fail(fill(Text::tr("The workbook could not be made: %1"), why));
    };
    if (table.rows.size() >= maxSheetRows) {
        return fail(fill(Text::tr("A sheet holds %1 rows at most. Export as CSV instead."),
                         formatCount(maxSheetRows)));
    }
    // The library writes only to a named file.
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return failed(folder.errorString());
    }
    QFile file(folder.filePath("export.xlsx"));
    QByteArray scratch = folder.path().toUtf8();
    QByteArray title = table.caption.toUtf8();
    lxw_workbook_options options{.tmpdir = scratch.data()};
    lxw_workbook* book = workbook_new_opt(file.fileName().toUtf8().constData(), &options);
    if (book == nullptr) {
        return failed(lxw_strerror(LXW_ERROR_MEMORY_MALLOC_FAILED));
    }
    lxw_doc_properties properties{.title = title.data(), .created = fixedCreationTime};
    workbook_set_properties(book, &properties);
    lxw_worksheet* sheet = workbook_add_worksheet(book, table.name.toUtf8().constData());
    const lxw_error filled =
        sheet != nullptr ? fillWorksheet(book, sheet, table) : LXW_ERROR_INVALID_SHEETNAME_CHARACTER;
    const lxw_error closed = workbook_close(book);
    if (filled != LXW_NO_ERROR || closed != LXW_NO_ERROR) {
        return failed(lxw_strerror(filled != LXW_NO_ERROR ? filled : closed));
    }
    return file.open(QIODevice::ReadOnly) ? Outcome<QByteArray>(file.readAll()) : failed(file.errorString());
}

} // namespace muster
