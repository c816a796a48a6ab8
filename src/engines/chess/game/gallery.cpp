#include "engines/chess/game/gallery.h"

#include "engines/chess/notation/fen.h"

namespace reckoner::chess {
namespace {

constexpr std::string_view kMates = "Named mates";
constexpr std::string_view kTraps = "Cases that trip programs up";

constexpr std::array kExamples{
    Example{kMates, "Supported queen", "The queen stands next to the king, and the rook protects her.",
            "3r3k/pp4Qn/2p5/8/8/P5RP/1PP3PK/8 b - - 0 1"},
    Example{kMates, "Back-rank mate", "The king's own pawns shut it in.", "3R2k1/1p3ppp/p7/8/8/7P/r4PP1/6K1 b - - 0 1"},
    Example{kMates, "Smothered mate", "A knight needs no open line, and the king has no room.",
            "r5rk/pp3Npp/8/8/8/8/PP3PPP/6K1 b - - 0 1"},
    Example{kMates, "Fool's mate", "The shortest game: 1. f3 e5 2. g4 Qh4#.",
            "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3"},
    Example{kMates, "Scholar's mate", "Queen and bishop meet on f7, which only the king protects.",
            "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4"},
    Example{kMates, "Anastasia's mate", "The knight closes the g-file while the rook checks on the edge.",
            "5r2/pp2Nppk/8/7R/8/8/PP3PP1/6K1 b - - 0 1"},
    Example{kMates, "Arabian mate", "The knight protects the rook and covers the last square.",
            "7k/p6R/5N2/8/8/8/r4PP1/6K1 b - - 0 1"},
    Example{kMates, "Boden's mate", "Two bishops cross over a king that has castled long.",
            "2kr3r/p2n1ppp/B1p5/8/5B2/8/PPP2PPP/6K1 b - - 0 1"},
    Example{kMates, "Epaulette mate", "The king's own rooks sit on its shoulders.",
            "3rkr2/pp5p/4Q3/8/8/8/PP4PP/7K b - - 0 1"},
    Example{kMates, "Opera mate", "The bishop protects the rook and covers the way out.",
            "3Rk2r/p4ppp/8/6B1/8/8/PPP2PPP/2K5 b k - 0 1"},
    Example{kTraps, "A pinned defender", "Mate: the pawn could take the knight, but the queen pins it.",
            "3qkb2/3npp2/3N4/8/8/8/4Q3/6K1 b - - 0 1"},
    Example{kTraps, "The square behind the king", "Mate: h8 looks sheltered, but only by the king that would leave.",
            "R5k1/8/6K1/8/8/8/8/8 b - - 0 1"},
    Example{kTraps, "Double check", "Mate: either attacker can be taken, but not both.",
            "3qkb2/3p1p2/5N2/r3R3/8/8/8/6K1 b - - 0 1"},
    Example{kTraps, "A block by a double step", "Not mate: the pawn goes from d7 to d5.",
            "5bkr/3p2pp/8/8/8/8/B7/6K1 b - - 0 1"},
    Example{kTraps, "En passant is the only way out", "Not mate: the pawn that has just given check can be taken.",
            "8/8/6pp/6pk/5pP1/7K/8/8 b - g3 0 1"},
    Example{kTraps, "A pinned attacker", "Mate: the queen's protector is pinned, and protects her all the same.",
            "7k/6Q1/8/8/8/8/r5RK/8 b - - 0 1"},
    Example{kTraps, "No castling out of check", "Mate: g8 would be safe, but a king in check may not castle.",
            "4k2r/4Q3/3P4/8/8/8/8/4K3 b k - 0 1"},
    Example{kTraps, "Stalemate with a pinned piece", "Not mate: Black has no move, but is not in check.",
            "R5bk/8/7K/8/8/8/8/8 b - - 0 1"},
    Example{kTraps, "Sixteen checks at once", "No game leads here, but the rules still give an answer.",
            "K7/8/2QNRNQ1/2N3N1/2R1k1R1/2N3N1/2QNRNQ1/8 b - - 0 1"},
};

} // namespace

Setup Example::setup() const {
    return parseFen(fen).value();
}

std::span<const Example> gallery() {
    return kExamples;
}

Setup sampleMate() {
    return kExamples.front().setup();
}

} // namespace reckoner::chess
