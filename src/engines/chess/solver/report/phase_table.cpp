#include "engines/chess/solver/report/phase_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>

namespace reckoner::chess {
namespace {

struct Phase {
    const SolutionNodes* play;
    bool zugzwang = false;
    bool isSetPlay = false;
};

using Cell = PhaseTable::Cell;

Cell cellOf(const SolutionNodes& nodes, MoveRole role, Knight knight) {
    Cell cell;
    for (const SolutionNode& node : nodes) {
        if (node.role == role) {
            cell.text +=
                (cell.node == nullptr ? "" : "/") + sanOf(node, knight) + (role == MoveRole::Refutation ? "!" : "");
            cell.node = cell.node == nullptr ? &node : cell.node;
        }
    }
    return cell;
}

const SolutionNode* defenceIn(const Phase& phase, Move move) {
    const auto found = std::ranges::find_if(
        *phase.play, [&](const SolutionNode& node) { return node.role == MoveRole::Defence && node.move == move; });
    return found == phase.play->end() ? nullptr : &*found;
}

/// A mate is the same if the same kind of piece lands on the same square, though the first move has shifted it.
std::pair<PieceType, Square> identityOf(const SolutionNode& mate) {
    return {mate.after().board().typeAt(mate.move.to()), mate.move.to()};
}

/// Whether a defence is met in both phases, and by no mate in common: a dual is no change.
bool isChanged(const SolutionNode& defence, const Phase& other) {
    const SolutionNode* there = defenceIn(other, defence.move);
    return defence.role == MoveRole::Defence && there != nullptr && !defence.children.empty() &&
           !there->children.empty() &&
           std::ranges::find_first_of(defence.children, there->children, {}, identityOf, identityOf) ==
               defence.children.end();
}

std::vector<Cell> cellsAfter(Move move, const std::vector<Phase>& phases, Knight knight) {
    std::vector<Cell> cells;
    for (const Phase& phase : phases) {
        const SolutionNode* defence = defenceIn(phase, move);
        cells.push_back(defence == nullptr ? Cell{} : cellOf(defence->children, MoveRole::Continuation, knight));
        if (defence != nullptr && isChanged(*defence, phases.front())) {
            cells.back().isChanged = true;
            cells.front().isChanged = cells.front().isChanged || phase.isSetPlay;
        }
    }
    return cells;
}

void addDefences(const std::vector<Phase>& phases, Knight knight, PhaseTable& table) {
    std::set<std::uint16_t> seen;
    const auto first = std::ssize(table.rows);
    for (const Phase& phase : phases) {
        for (const SolutionNode& node : *phase.play) {
            if (node.role != MoveRole::Defence || node.children.empty() || !seen.insert(node.move.bits()).second) {
                continue;
            }
            std::vector<Cell> cells = cellsAfter(node.move, phases, knight);
            const auto same =
                std::find_if(table.rows.begin() + first, table.rows.end(), [&](const PhaseTable::Row& row) {
                    return std::ranges::equal(row.cells, cells, {}, &Cell::text, &Cell::text);
                });
            if (same == table.rows.end()) {
                table.rows.push_back({moveText(node, knight), std::move(cells)});
            } else {
                same->title += "/" + sanOf(node, knight);
            }
        }
    }
}

} // namespace

bool hasPhaseTable(const Solution& solution) {
    const Stipulation task = solution.problem.stipulation;
    return !isCooperative(task) && (task.shortest ? solution.shortest : task.moves) == 2 && !solution.play.empty();
}

PhaseTable phaseTableOf(const Solution& solution, Knight knight) {
    PhaseTable table;
    std::vector<Phase> phases;
    const auto addPhase = [&](const SolutionNode& firstMove) {
        table.phases.push_back(moveText(firstMove, knight));
        phases.push_back({&firstMove.children, firstMove.zugzwang});
    };
    std::ranges::for_each(solution.play, addPhase);
    if (!solution.setPlay.empty()) {
        table.phases.emplace_back("Set");
        phases.push_back({.play = &solution.setPlay, .isSetPlay = true});
    }
    std::vector<std::reference_wrapper<const SolutionNode>> tries(solution.tries.begin(), solution.tries.end());
    std::ranges::stable_sort(tries, std::greater(), [&](const SolutionNode& attempt) {
        return std::ranges::count_if(attempt.children,
                                     [&](const SolutionNode& defence) { return isChanged(defence, phases.front()); });
    });
    std::ranges::for_each(tries, addPhase);

    PhaseTable::Row threats{"Threat", {}};
    PhaseTable::Row refutations{"But", {}};
    for (const Phase& phase : phases) {
        threats.cells.push_back(phase.zugzwang ? Cell{"zugzwang"} : cellOf(*phase.play, MoveRole::Threat, knight));
        refutations.cells.push_back(cellOf(*phase.play, MoveRole::Refutation, knight));
    }
    table.rows.push_back(std::move(threats));
    addDefences(phases, knight, table);
    if (!solution.tries.empty()) {
        table.rows.push_back(std::move(refutations));
    }
    return table;
}

std::string toText(const PhaseTable& table) {
    std::vector<std::vector<std::string>> lines{{""}};
    lines.front().insert(lines.front().end(), table.phases.begin(), table.phases.end());
    for (const PhaseTable::Row& row : table.rows) {
        lines.push_back({row.title});
        for (const Cell& cell : row.cells) {
            lines.back().push_back(cell.text + (cell.isChanged ? "*" : ""));
        }
    }
    std::vector<std::size_t> widths(lines.front().size());
    for (const auto& line : lines) {
        for (std::size_t column = 0; column < line.size(); ++column) {
            widths[column] = std::max(widths[column], line[column].size() + 2);
        }
    }
    std::string text;
    for (const auto& line : lines) {
        for (std::size_t column = 0; column < line.size(); ++column) {
            text += fmt::format("{:{}}", line[column], widths[column]);
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

} // namespace reckoner::chess
