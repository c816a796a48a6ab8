#include "engines/chess/solver/soundness_map.h"

#include "engines/chess/solver/trials.h"

namespace reckoner::chess {
namespace {

Bitboard& squaresFor(Soundness soundness, SoundnessMap& map) {
    switch (soundness) {
    case Soundness::Sound:
    case Soundness::Several:
        return map.sound;
    case Soundness::Dual:
    case Soundness::Cooked:
    case Soundness::Short:
        return map.cooked;
    default:
        return map.unsolvable;
    }
}

} // namespace

SoundnessMap mapSoundness(const MapQuestion& question, const SolveOptions& options, const JobControl& control,
                          const std::function<void(const SoundnessMap&)>& onGrown) {
    std::vector<Problem> problems;
    std::vector<Square> squares;
    for (const Square square : SquaresOf(question.piece.type == PieceType::Pawn ? ~kBackRanks : kAllSquares)) {
        Setup setup = question.setup;
        setup.board.put(square, question.piece);
        // A king or rook that is put on its home square may castle.
        setup.castling |= kAllCastling & ~kRightsKept[square];
        if (const Result<Problem> problem =
                makeProblem(setup, question.stipulation, question.intendedSolutions, question.intendedKeys)) {
            problems.push_back(*problem);
            squares.push_back(square);
        }
    }
    SoundnessMap map;
    solveTrials(problems, options, control, [&](std::size_t index, const Solution& solution) {
        const bool isQuickest = question.stipulation.shortest && solution.count > 0;
        squaresFor(isQuickest ? Soundness::Sound : solution.soundness, map) |= bit(squares[index]);
        if (onGrown) {
            onGrown(map);
        }
    });
    return map;
}

} // namespace reckoner::chess
