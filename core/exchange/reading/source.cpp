#include "core/exchange/reading/source.h"

#include "core/exchange/reading/delimited.h"
#include "core/exchange/reading/encodings.h"
#include "core/exchange/reading/text_shapes.h"
#include "core/exchange/reading/workbook.h"
#include "core/files/held_files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QMimeDatabase>
#include <QRegularExpression>

namespace muster {
namespace {

tl::unexpected<Failure> tooLarge() {
    return fail(formatted(Text::tr("It is too large: the limit is %1 MB."), maxSourceMegabytes));
}

tl::unexpected<Failure> notATable(const QString& what) {
    return fail(
        formatted(Text::tr("This is %1, not a table that Muster can read. Put the table in a spreadsheet, "
                           "and save it as .xlsx, .ods or CSV."),
                  what));
}

Outcome<Source> sourceFromText(QString text, const QString& format, Progress* progress) {
    static const QRegularExpression markup(R"(^\s*<(?:\?xml|!doctype|!--|html|table|meta|svg))",
                                           QRegularExpression::CaseInsensitiveOption);
    // DOS ended a file with Ctrl+Z, and some programs pad one with zeros.
    while (text.endsWith(QChar(0x1A)) || text.endsWith(QChar(0))) {
        text.chop(1);
    }
    if (text.contains(QChar(0))) {
        return fail(
            Text::tr("This is binary data, or UTF-16 text with no mark to say so. Name its encoding, or "
                     "save the table as .xlsx, .ods or CSV."));
    }
    if (markup.match(text.left(200)).hasMatch()) {
        return notATable(Text::tr("a web page or an XML file"));
    }
    // Files that were joined end to end have a byte-order mark in the middle.
    text.remove(QChar(QChar::ByteOrderMark));
    const QChar separator = guessSeparator(text);

    MUSTER_LET(sheet,
               readDelimited(text, isIndentedList(text, separator) ? QChar('\t') : separator, progress));
    Source source{format};
    source.sheets.push_back(std::move(sheet));
    return source;
}

Outcome<Source> tidiedSource(Source source) {
    std::erase_if(source.sheets, [](const Sheet& sheet) { return sheet.rows.empty(); });
    std::ranges::for_each(source.sheets, foldOutline);
    return source.sheets.empty() ? fail(Text::tr("It is empty: there is nothing to import."))
                                 : Outcome<Source>(std::move(source));
}

} // namespace

Outcome<QByteArray> readSourceBytes(const QString& path) {
    const auto read = [&]() -> Outcome<QByteArray> {
        QFile file(path);
        if (QFileInfo(path).isDir()) {
            return fail(Text::tr("This is a folder, not a file."));
        }
        if (!openToRead(file)) {
            return fail(file.exists() ? formatted(Text::tr("It cannot be read: %1."), file.errorString())
                                      : Text::tr("There is no such file."));
        }
        // A pipe has no size, so the limit is kept while reading too.
        QByteArray bytes;
        while (std::max<qint64>(file.size(), bytes.size()) <= maxSourceMegabytes * megabyte) {
            const QByteArray more = file.read(megabyte);
            if (file.error() != QFile::NoError) {
                return fail(formatted(Text::tr("It cannot be read: %1."), file.errorString()));
            }
            if (more.isEmpty()) {
                return bytes;
            }
            bytes += more;
        }
        return tooLarge();
    };
    return at(QDir::toNativeSeparators(path), read());
}

bool isZipArchive(const QByteArray& bytes) {
    return bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06");
}

Outcome<> checkReadable(const QByteArray& bytes) {
    if (QStringConverter::encodingForData(bytes) || bytes.isEmpty()) {
        return {};
    }
    // A table may begin with any letters, such as the BM that marks a bitmap, so text is only ever a
    // document.
    const bool mayBeText = !bytes.left(1000).contains('\0') && bytes.left(100).isValidUtf8();
    if (mayBeText && bytes.front() != '%' && bytes.front() != '{') {
        return {};
    }
    const QMimeType kind = QMimeDatabase().mimeTypeForData(bytes);
    const auto is = [&](const QStringList& names) {
        return std::ranges::any_of(names, [&](const QString& name) { return kind.inherits(name); });
    };
    if (is({"application/x-ole-storage", "application/vnd.ms-excel", "application/msword"})) {
        return fail(Text::tr("This is an old Excel workbook (.xls), or one with a password. Open it in your "
                             "spreadsheet, and save it as .xlsx or CSV with no password."));
    }
    if (is({"application/vnd.sqlite3"})) {
        return fail(Text::tr("This is a campaign file or another database. Open it instead, and export the "
                             "table that you want."));
    }
    if (is({"application/gzip", "application/x-7z-compressed", "application/vnd.rar", "application/x-xz"})) {
        return fail(Text::tr("This is a compressed archive. Unpack it, and import the file inside."));
    }
    if (is({"application/pdf", "application/rtf"})) {
        return notATable(is({"application/pdf"}) ? Text::tr("a PDF document")
                                                 : Text::tr("a word processor's document"));
    }
    return kind.name().startsWith("image/") && !mayBeText ? notATable(Text::tr("a picture")) : Outcome<>();
}

bool needsEncoding(const QByteArray& bytes) {
    return !isZipArchive(bytes) && checkReadable(bytes) && !QStringConverter::encodingForData(bytes) &&
           !bytes.isValidUtf8();
}

Outcome<Source> readSource(const QByteArray& bytes, Progress* progress, const QString& encoding) {
    if (isZipArchive(bytes)) {
        return readWorkbook(bytes, progress).and_then(tidiedSource);
    }
    MUSTER_TRY(checkReadable(bytes));
    const QString used = encodingOf(bytes, encoding);
    MUSTER_LET(text, decodeText(bytes, used));
    MUSTER_LET(source, sourceFromText(std::move(text), formatted(Text::tr("%1 text"), used), progress));
    source.sheets.front().encoding = encoding;
    return tidiedSource(std::move(source));
}

Outcome<Source> readSourceFile(const QString& path, Progress* progress, const QString& encoding) {
    MUSTER_LET(bytes, readSourceBytes(path));
    return at(QDir::toNativeSeparators(path),
              withinMemory([&] { return readSource(bytes, progress, encoding); }));
}

Outcome<Source> readPastedSource(const QString& text, Progress* progress) {
    if (text.size() > maxSourceMegabytes * megabyte) {
        return tooLarge();
    }
    return sourceFromText(text, Text::tr("pasted cells"), progress).and_then(tidiedSource);
}

} // namespace muster
