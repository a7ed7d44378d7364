#pragma once

#include <QByteArray>

#include <zip.h>

#include <map>
#include <stdexcept>
#include <string>

// Workbooks made from their XML, for tests and for fuzzing.
namespace muster::test {

inline QByteArray zipped(const std::map<std::string, QByteArray>& parts) {
    zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(buffer);
    zip_t* archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : parts) {
        const zip_int64_t index = zip_file_add(
            archive, name.c_str(), zip_source_buffer(archive, bytes.constData(), bytes.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    }
    zip_stat_t stat;
    if (zip_close(archive) != 0 || zip_source_stat(buffer, &stat) != 0 || zip_source_open(buffer) != 0) {
        throw std::runtime_error("cannot make a zip archive");
    }
    QByteArray bytes(static_cast<qsizetype>(stat.size), '\0');
    zip_source_read(buffer, bytes.data(), stat.size);
    zip_source_close(buffer);
    zip_source_free(buffer);
    return bytes;
}

/// Each argument is what stands inside its part's outermost element.
inline QByteArray xlsxOf(const QByteArray& sheet, const QByteArray& styles = {},
                         const QByteArray& strings = {}, const QByteArray& properties = {}) {
    return zipped(
        {{"xl/workbook.xml", "<workbook>" + properties + R"(<sheet name="One" id="r1"/></workbook>)"},
         {"xl/_rels/workbook.xml.rels", R"(<Relationship Id="r1" Type="x/worksheet" Target="one.xml"/>)"},
         {"xl/one.xml", "<worksheet>" + sheet + "</worksheet>"},
         {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"},
         {"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"}});
}

inline QByteArray odsOf(const QByteArray& rows, const QByteArray& styles = {}) {
    return zipped({{"content.xml", "<document-content>" + styles + R"(<table name="One">)" + rows +
                                       "</table></document-content>"}});
}

} // namespace muster::test
