#include "tests/core/exchange/workbooks.h"
#include "tests/fuzz/fuzzing.h"

// A changed byte in an archive only fails its checksum, so the input is also tried as the XML inside one:
// the sheet, the styles and the strings, with a tilde between them.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace muster;
    const QByteArray bytes = fuzz::inputOf(data, size);
    const QList<QByteArray> parts = bytes.split('~');
    fuzz::importEverySheet(isZipArchive(bytes) ? bytes
                           : bytes.contains("table")
                               ? test::odsOf(parts.value(0), parts.value(1))
                               : test::xlsxOf(parts.value(0), parts.value(1), parts.value(2)));
    return 0;
}
