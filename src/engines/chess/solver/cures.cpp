#include "engines/chess/solver/cures.h"

#include "engines/chess/explain/oddities.h"
#include "engines/chess/solver/trials.h"

#include <fmt/format.h>

namespace reckoner::chess {
namespace {

/// Every change of one piece, in the order in which cures are listed.
class Changes {
public:
    Changes(const Solution& solution, bool onlyRemovals)
        : setup_(solution.problem.position.setup()), oddities_(odditiesOf(setup_).size()),
          stipulation_(solution.problem.stipulation.shortest ? solution.problem.stipulation.in(solution.shortest)
                                                             : solution.problem.stipulation) {
        const Bitboard men = setup_.board.occupied() & ~setup_.board.pieces(PieceType::King);
        for (const Square square : SquaresOf(men)) {
            add(square, kNoSquare, {}, fmt::format("Remove the {} on {}", nameOn(square), squareName(square)));
        }
        removals = cures.size();
        if (!onlyRemovals) {
            addMoves();
            addExchanges(men);
            addAdditions();
        }
    }

    std::vector<Cure> cures;
    std::vector<Problem> problems;
    std::size_t removals = 0;

private:
    static constexpr std::array kMen{PieceType::Pawn, PieceType::Knight, PieceType::Bishop, PieceType::Rook,
                                     PieceType::Queen};

    Piece pieceOn(Square square) const { return setup_.board.at(square).value_or(Piece{}); }
    std::string nameOn(Square square) const { return pieceName(pieceOn(square)); }

    void addMoves() {
        const Bitboard occupied = setup_.board.occupied();
        for (int steps = 1; steps < 8; ++steps) {
            for (const Square from : SquaresOf(occupied)) {
                for (const Square to : SquaresOf(~occupied)) {
                    if (std::max(std::abs(fileOf(to) - fileOf(from)), std::abs(rankOf(to) - rankOf(from))) == steps) {
                        add(from, to, pieceOn(from),
                            fmt::format("Move the {} from {} to {}", nameOn(from), squareName(from), squareName(to)));
                    }
                }
            }
        }
    }

    void addExchanges(Bitboard men) {
        for (const PieceType type : kMen) {
            for (const Square square : SquaresOf(men & ~setup_.board.pieces(type))) {
                add(square, square, {pieceOn(square).color, type},
                    fmt::format("Make the {} on {} a {}", nameOn(square), squareName(square), typeName(type)));
            }
        }
    }

    void addAdditions() {
        for (const PieceType type : kMen) {
            for (const Color color : {Color::Black, Color::White}) {
                for (const Square square : SquaresOf(~setup_.board.occupied())) {
                    add(kNoSquare, square, {color, type},
                        fmt::format("Add a {} on {}", pieceName({color, type}), squareName(square)));
                }
            }
        }
    }

    void add(Square emptied, Square filled, Piece piece, std::string text) {
        Cure cure{setup_, std::move(text)};
        if (emptied != kNoSquare) {
            cure.setup.board.remove(emptied);
            cure.squares |= bit(emptied);
        }
        if (filled != kNoSquare) {
            cure.setup.board.put(filled, piece);
            cure.setup.castling |= kAllCastling & ~kRightsKept[filled];
            cure.squares |= bit(filled);
        }
        cure.setup = normalised(cure.setup);
        const Result<Problem> problem = makeProblem(cure.setup, stipulation_, 1);
        if (problem && odditiesOf(cure.setup).size() <= oddities_) {
            cures.push_back(std::move(cure));
            problems.push_back(*problem);
        }
    }

    Setup setup_;
    std::size_t oddities_;
    Stipulation stipulation_;
};

} // namespace

Cures findCures(const Solution& solution, Move key, const SolveOptions& options, const JobControl& control) {
    const bool isSound = solution.soundness == Soundness::Sound;
    const Changes changes(solution, isSound);
    Cures found;
    std::vector<std::size_t> curing;
    solveTrials(changes.problems, options, control, [&](std::size_t index, const Solution& changed) {
        if (std::ranges::find(changed.keys, key) == changed.keys.end()) {
            return;
        }
        if (!isSound && changed.soundness == Soundness::Sound) {
            curing.push_back(index);
        }
        const auto isOld = [&](Move move) { return std::ranges::find(solution.keys, move) != solution.keys.end(); };
        const bool keepsThePlay = isSound ? changed.count == solution.count : changed.count <= solution.count;
        if (index < changes.removals && keepsThePlay && changed.shortest >= solution.shortest &&
            std::ranges::all_of(changed.keys, isOld)) {
            found.idle |= changes.cures[index].squares;
        }
    });
    std::ranges::sort(curing);
    for (const std::size_t index : curing) {
        found.changes.push_back(changes.cures[index]);
    }
    return found;
}

} // namespace reckoner::chess
