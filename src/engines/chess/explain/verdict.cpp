#include "engines/chess/explain/verdict.h"

#include "engines/chess/board/cpu.h"
#include "engines/chess/board/movegen.h"
#include "engines/common/text.h"

#include <fmt/core.h>

namespace reckoner::chess {
namespace {

RECKONER_MODERN_CPU int countMovesOnModernCpu(const Position& position) {
    return countLegalMoves(position);
}

} // namespace

Verdict verdictOf(const Position& position) {
    const int moves = hasModernCpu() ? countMovesOnModernCpu(position) : countLegalMoves(position);
    return {position.turn(), position.checkers(), moves};
}

std::string headline(const Verdict& verdict) {
    if (verdict.moves == 0) {
        return verdict.check() ? "Checkmate" : "Stalemate";
    }
    switch (const int attackers = countSquares(verdict.attackers)) {
    case 0:
        return "Not in check";
    case 1:
        return "Check";
    case 2:
        return "Double check";
    default:
        return fmt::format("Check from {} pieces", attackers);
    }
}

std::string summary(const Verdict& verdict) {
    const std::string_view side = sideName(verdict.side);
    if (verdict.check()) {
        return fmt::format("{} is in check from {} and has {}.", side,
                           counted(countSquares(verdict.attackers), "piece"),
                           verdict.moves == 0 ? "no way out" : counted(verdict.moves, "way out", "ways out"));
    }
    if (verdict.moves == 0) {
        return fmt::format("{} is not in check but has no legal move.", side);
    }
    return fmt::format("{} is to move and has {}.", side, counted(verdict.moves, "legal move"));
}

Result<ExerciseAnswers> exerciseAnswers(Setup setup) {
    setup.turn = Color::Black;
    return Position::from(setup).map([](const Position& position) {
        const int attackers = countSquares(position.checkers());
        return ExerciseAnswers{attackers, isCheckmate(position) ? kMateAnswer : attackers};
    });
}

} // namespace reckoner::chess
