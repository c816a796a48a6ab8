#include "engines/chess/board/perft/perft.h"

#include "engines/chess/board/cpu.h"
#include "engines/chess/board/movegen.h"
#include "engines/chess/board/perft/two_plies.h"

namespace reckoner::chess {

std::uint64_t perft(const Position& position, int depth, Instructions instructions) {
    if (depth <= 1) {
        return depth == 1 ? countLegalMoves(position) : 1;
    }
#if defined(__x86_64__)
    if (depth == 2 && instructions == Instructions::BestAvailable && hasModernCpu()) {
        return countTwoPlies(position);
    }
#endif
    std::uint64_t nodes = 0;
    for (const Move move : legalMoves(position)) {
        nodes += perft(position.after(move), depth - 1, instructions);
    }
    return nodes;
}

} // namespace reckoner::chess
