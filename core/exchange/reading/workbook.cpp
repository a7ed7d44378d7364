#include "core/exchange/reading/workbook.h"

#include "core/exchange/reading/ods_reader.h"
#include "core/exchange/reading/xlsx_reader.h"

namespace muster {

Outcome<Source> readWorkbook(const QByteArray& bytes, Progress* progress) {
    MUSTER_LET(archive, Archive::open(bytes, progress));
    const auto as = [](const QString& format) {
        return [=](std::vector<Sheet> sheets) { return Source{format, std::move(sheets)}; };
    };
    if (archive.has("xl/workbook.xml")) {
        return readXlsxSheets(archive).map(as(Text::tr("Excel workbook")));
    }
    const QByteArray type = archive.read("mimetype").value_or(QByteArray());
    if (archive.has("content.xml") && (type.isEmpty() || type.contains("spreadsheet"))) {
        return readOdsSheets(archive).map(as(Text::tr("OpenDocument spreadsheet")));
    }
    if (archive.has("word/document.xml") || archive.has("content.xml")) {
        return fail(Text::tr("This is a document, not a spreadsheet. Copy its table into a spreadsheet, and "
                             "save that as .xlsx, .ods or CSV."));
    }
    if (archive.has("xl/workbook.bin") || archive.has("Index/Document.iwa")) {
        return fail(
            Text::tr("This is a binary Excel workbook (.xlsb) or a Numbers file. Save it as .xlsx or CSV."));
    }
    return fail(Text::tr("This is a zip archive, not a workbook. Unpack it, and import the file inside."));
}

} // namespace muster
