#pragma once

#include "core/exchange/sheet.h"
#include "core/text/progress.h"

// Reading whatever the user brings. A file is known by its content, not by its ending.
namespace muster {

/// A file's bytes, within the limit on size. A failure names the file.
Outcome<QByteArray> readSourceBytes(const QString& path);

/// Refuses what is neither text nor a zipped workbook, saying what it is and what to do.
Outcome<> checkReadable(const QByteArray& bytes);
bool isZipArchive(const QByteArray& bytes);

/// Whether it is text that cannot be read until its encoding is named.
bool needsEncoding(const QByteArray& bytes);

/// `encoding` is a text file's, if the user names one.
Outcome<Source> readSource(const QByteArray& bytes, Progress* progress = nullptr,
                           const QString& encoding = {});
/// A failure names the file.
Outcome<Source> readSourceFile(const QString& path, Progress* progress = nullptr,
                               const QString& encoding = {});
/// Cells from a spreadsheet, or the text of a CSV file.
Outcome<Source> readPastedSource(const QString& text, Progress* progress = nullptr);

} // namespace muster
