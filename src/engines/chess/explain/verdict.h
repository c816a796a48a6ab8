#pragma once

#include "engines/chess/board/position.h"

namespace reckoner::chess {

/// How the side to move stands.
struct Verdict {
    Color side = Color::White;
    Bitboard attackers = 0; ///< Of its king.
    int moves = 0;          ///< How many are legal.

    bool check() const { return attackers != 0; }
    bool checkmate() const { return check() && moves == 0; }
    bool stalemate() const { return !check() && moves == 0; }

    bool operator==(const Verdict&) const = default;
};

Verdict verdictOf(const Position& position);

/// "Checkmate", "Stalemate", "Check", "Double check", "Check from 5 pieces" or "Not in check".
std::string headline(const Verdict& verdict);

/// One sentence, such as "Black is in check from 1 piece and has 3 ways out."
std::string summary(const Verdict& verdict);

/// The answers of the two chess exercises, in which Black is always the one to move.
struct ExerciseAnswers {
    int check = 0; ///< How many white pieces attack the black king.
    int mate = 0;  ///< The same, or kMateAnswer.
};

inline constexpr int kMateAnswer = 100;

Result<ExerciseAnswers> exerciseAnswers(Setup setup);

} // namespace reckoner::chess
