#include "engines/chess/board/movegen.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/notation.h"

#include <cstdlib>
#include <tuple>

// The input is a FEN, a newline and a move.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace reckoner::chess;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const std::size_t lineEnd = text.find('\n');
    const Position position = parseFen(text.substr(0, lineEnd)).and_then(Position::from).value_or(Position());
    const std::string_view written = text.substr(lineEnd + 1);
    parseUci(position, written);
    std::ignore = parseFirstMove(position, written).map([&](Move move) { falseCapture(position, written, move); });
    for (const Language language : kLanguages) {
        const Move move = parseSan(position, written, language).value_or(Move{});
        if (!move.isPass() &&
            (!legalMoves(position).contains(move) || parseSan(position, toSan(position, move)) != move)) {
            std::abort();
        }
    }
    return 0;
}
