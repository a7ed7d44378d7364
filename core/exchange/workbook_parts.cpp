#include "core/exchange/workbook_parts.h"

#include "core/exchange/delimited.h"
#include "core/text/dates.h"

#include <QBuffer>
#include <QLocale>
#include <QTime>

#include <zip.h>

#include <cmath>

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

bool Archive::has(const QString& name) const {
    return zip_name_locate(handle_.get(), name.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

Outcome<QByteArray> Archive::read(const QString& name) {
    zip_stat_t stated;
    if (zip_stat(handle_.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &stated) != 0) {
        return damagedWorkbook();
    }
    if (stated.size > static_cast<zip_uint64_t>(maxUnpackedMegabytes * megabyte - unpacked_)) {
        return fail(fill(Text::tr("The workbook is too large when unpacked: the limit is %1 MB."),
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
    auto bytes = read(name);
    MUSTER_TRY(bytes);
    // From a device the reader decodes a little at a time, instead of the whole part at once.
    QBuffer buffer(&*bytes);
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

Outcome<> SheetBuilder::put(std::int64_t line, std::int64_t column, const QString& text) {
    if (isBlank(text)) {
        return {};
    }
    if (line < 1 || column < 0) {
        return damagedWorkbook();
    }
    MUSTER_TRY(CellBudget::checkLength(line, text.size()));
    QStringList& cells = rows_[line];
    MUSTER_TRY(budget_.spend(line, column, std::max<std::int64_t>(column + 1 - cells.size(), 1)));
    cells.resize(std::max<qsizetype>(cells.size(), column + 1));
    cells[column] = text;
    return {};
}

Outcome<> SheetBuilder::fillDown(std::int64_t line, std::int64_t column, std::int64_t lastLine) {
    auto row = rows_.find(line);
    const QString text = row != rows_.end() ? row->second.value(column) : QString();
    while (!text.isEmpty() && ++row != rows_.end() && row->first <= lastLine) {
        MUSTER_TRY(put(row->first, column, text));
    }
    return {};
}

std::vector<SheetRow> SheetBuilder::takeRows() {
    std::vector<SheetRow> rows;
    rows.reserve(rows_.size());
    for (auto& [line, cells] : rows_) {
        // The workbook may have been saved from an exported CSV file.
        std::ranges::transform(cells, cells.begin(), unguarded);
        rows.push_back({static_cast<int>(line), std::move(cells)});
    }
    rows_.clear();
    return rows;
}

QString numberCellText(const QString& stored) {
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number) || std::abs(number) >= 1e15) {
        return stored;
    }
    const double shown = std::abs(number) < 1e-9 ? 0 : QString::number(number, 'g', 14).toDouble();
    const QString text = QString::number(shown, 'f', QLocale::FloatingPointShortest);
    // A fourth place keeps 1.234 from being read as a thousand and more.
    return text.size() > 4 && text[text.size() - 4] == '.' ? text + '0' : text;
}

QString dateCellText(Date date, YearShown year) {
    switch (year) {
    case YearShown::None:
        return formatDayAndMonth(date);
    case YearShown::TwoDigits:
        return formatDayAndMonth(date) + ' ' + isoDate(date).chopped(6).last(2);
    case YearShown::Full:
        break;
    }
    return isoDate(date);
}

QString timeCellText(std::int64_t seconds) {
    return QTime(0, 0)
        .addSecs(static_cast<int>(seconds % 86'400))
        .toString(seconds % 60 == 0 ? "HH:mm" : "HH:mm:ss");
}

} // namespace muster
