#include "core/exchange/reading/archive.h"

#include "core/exchange/sheet.h"

#include <QBuffer>

#include <zip.h>

namespace muster {

tl::unexpected<Failure> damagedWorkbook() {
    return fail(
        Text::tr("This workbook is damaged or cut short. Copy or download it again, or open it in your "
                 "spreadsheet and save it afresh."));
}

Archive::Archive(zip* handle, Progress* progress) : handle_(handle, zip_discard), progress_(progress) {}

Outcome<Archive> Archive::open(const QByteArray& bytes, Progress* progress) {
    zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
    zip_t* handle = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (handle == nullptr) {
        zip_source_free(source);
        return damagedWorkbook();
    }
    return Archive(handle, progress);
}

QStringList Archive::names() const {
    QStringList all;
    for (zip_int64_t index = 0; index < zip_get_num_entries(handle_.get(), 0); ++index) {
        all << QString::fromUtf8(zip_get_name(handle_.get(), index, 0));
    }
    return all;
}

bool Archive::has(const QString& name) const {
    return zip_name_locate(handle_.get(), name.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

Outcome<QByteArray> Archive::read(const QString& name) {
    zip_stat_t stated;
    if (zip_stat(handle_.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &stated) != 0) {
        return damagedWorkbook();
    }
    if (stated.size > static_cast<zip_uint64_t>(maxUnpackedMegabytes * megabyte - unpacked_)) {
        return fail(formatted(Text::tr("The workbook is too large when unpacked: the limit is %1 MB."),
                              maxUnpackedMegabytes));
    }
    unpacked_ += static_cast<std::int64_t>(stated.size);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(handle_.get(), stated.index, 0), zip_fclose);
    QByteArray bytes;
    QByteArray chunk(megabyte / 16, Qt::Uninitialized);
    // The stated size may be a lie, so no more than that is taken. Reading to the end checks the CRC.
    while (file && static_cast<zip_uint64_t>(bytes.size()) <= stated.size) {
        const zip_int64_t count = zip_fread(file.get(), chunk.data(), chunk.size());
        if (count <= 0) {
            return count == 0 ? Outcome<QByteArray>(bytes) : damagedWorkbook();
        }
        bytes.append(chunk.constData(), count);
    }
    return damagedWorkbook();
}

Outcome<> Archive::forEachElement(const QString& name, const Visit& visit) {
    MUSTER_LET(bytes, read(name));
    // From a device the reader decodes a little at a time, instead of the whole part at once.
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&buffer);
    while (!xml.atEnd()) {
        // No spreadsheet writes a DTD, and one can declare entities that expand without end.
        if (xml.readNext() == QXmlStreamReader::DTD) {
            return damagedWorkbook();
        }
        if (xml.isStartElement()) {
            MUSTER_TRY(Progress::step(progress_, buffer.pos(), buffer.size()));
            MUSTER_TRY(visit(xml));
        }
    }
    return xml.hasError() ? damagedWorkbook() : Outcome<>();
}

QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

} // namespace muster
