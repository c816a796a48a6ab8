#pragma once

#include "engines/chess/board/arrow.h"
#include "engines/chess/explain/verdict.h"

#include <vector>

namespace reckoner::chess {

/// The question that a reason answers. Reasons come in this order.
enum class Topic : std::uint8_t { Attack, KingMove, Capture, Block, OtherPiece };

enum class Finding : std::uint8_t {
    Attacks,     ///< `from` attacks the king on `to`.
    Works,       ///< The move is legal.
    OwnPiece,    ///< The king's own side stands on `to`.
    Covered,     ///< `causes` attack the empty square `to`.
    Protected,   ///< `causes` protect the piece on `to`.
    Pinned,      ///< Moving `from` would expose the king to `causes`.
    OtherCheck,  ///< The move meets one check and leaves those of `causes`.
    NoCastling,  ///< A king in check may not castle.
    NoCandidate, ///< No piece can even try to capture or block `causes`.
    Stuck        ///< In stalemate, `from` has nowhere to go.
};

/// One sentence of an explanation, with what to show while it is pointed at.
struct Reason {
    Topic topic = Topic::Attack;
    Finding finding = Finding::Attacks;
    Square from = kNoSquare;
    Square to = kNoSquare;
    Bitboard causes = 0; ///< The enemy pieces to blame.
    std::string text = {};
    Bitboard squares = 0; ///< All that the sentence speaks of.
    std::vector<Arrow> arrows = {};
    std::vector<Move> moves = {}; ///< For Finding::Works: one move, or the four promotions, queen first.
};

struct Explanation {
    Verdict verdict;
    /// In check: one for each attacker, each square around the king, and each capture or block that looks possible.
    /// In stalemate: one for each square around the king and each other piece. Otherwise none.
    std::vector<Reason> reasons;
    /// Every legal move, when in check.
    std::vector<Move> waysOut;
};

Explanation explain(const Position& position);

/// "Attackers", "King moves", "Captures", "Blocks" or "Other pieces".
std::string_view topicTitle(Topic topic);

/// From each attacker to the king of the side to move.
std::vector<Arrow> checkArrows(const Position& position);

} // namespace reckoner::chess
