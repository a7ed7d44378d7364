#pragma once

#include "core/exchange/exporting/export_table.h"
#include "core/text/bulletin.h"

// A table as the bytes of a file. The same table always gives the same bytes.
namespace muster {

/// UTF-8 with a byte-order mark, which Excel needs, and Windows line ends.
QByteArray writeCsv(const ExportTable& table);

Outcome<QByteArray> writeXlsx(const ExportTable& table);

/// One page that needs no other file, with the bulletin above the table.
QByteArray writeHtml(const ExportTable& table, const std::optional<Bulletin>& bulletin = {});

} // namespace muster
