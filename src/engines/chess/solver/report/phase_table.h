#pragma once

#include "engines/chess/solver/report/solution_rows.h"

namespace reckoner::chess {

/// A twomover's phases side by side: a column for each key, for the set play and for each try. The tries with most
/// changed mates come first.
struct PhaseTable {
    struct Cell {
        /// The mates, the threats or the refutation. Empty if the move is no defence in that phase.
        std::string text = {};
        /// The first of them.
        const SolutionNode* node = nullptr;
        /// The defence is met by none of the mates that follow the key; in the key's column, by none of the set play's.
        bool isChanged = false;
    };

    struct Row {
        /// "Threat", a defence such as "1...Bc7/Bd6", or "But".
        std::string title;
        std::vector<Cell> cells;
    };

    /// "1.Ra6!", "Set" and "1.Ra5?".
    std::vector<std::string> phases = {};
    std::vector<Row> rows = {};
};

/// Whether it is direct, self or reflex play in two, and has a key with its play.
bool hasPhaseTable(const Solution& solution);

/// The cells point into the solution.
PhaseTable phaseTableOf(const Solution& solution, Knight knight = Knight::N);

/// In columns, with a star after each changed mate.
std::string toText(const PhaseTable& table);

} // namespace reckoner::chess
