#include "engines/chess/uci/uci.h"

#include "engines/chess/notation/notation.h"

// Whatever an engine says, the moves that come of it can be played and written.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace reckoner::chess;
    const uci::Message message = uci::parseMessage({reinterpret_cast<const char*>(data), size}, Position());
    if (const auto* line = std::get_if<uci::Line>(&message)) {
        toSanLine(Position(), line->moves);
        toString(line->score);
        describe(line->score);
    }
    return 0;
}
