#include "core/game/game_file.h"

#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace muster;
    static const View view(fuzz::smallCampaign(), Audience::gameMaster());
    const GameFileMapping mapping{"ID", {{"Experience", GameField::Quality}, {"Men", GameField::Strength}}};
    const QByteArray bytes = fuzz::inputOf(data, size);
    if (const auto update = updateGameFile(view, bytes, mapping)) {
        fuzz::require(update->changed.empty() == (update->bytes == bytes));
    }
    return 0;
}
