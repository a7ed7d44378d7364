#include "core/exchange/reading/pasted_cells.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes = muster::fuzz::inputOf(data, size);
    muster::fuzz::importEverySheet(bytes);
    for (const QStringList& row : muster::parsePastedCells(QString::fromUtf8(bytes))) {
        muster::fuzz::require(!row.isEmpty());
    }
    return 0;
}
