#include "engines/chess/solver/report/solution_text.h"

#include "engines/chess/board/movegen.h"
#include "engines/chess/notation/notation.h"
#include "engines/common/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace reckoner::chess {
namespace {

constexpr std::size_t kMostMovesInASentence = 6;

bool isHelpmate(const Solution& solution) {
    return solution.problem.stipulation.goal == Goal::Helpmate;
}

/// The stipulation with another number of moves.
std::string goalIn(const Solution& solution, int moves) {
    const Goal goal = solution.problem.stipulation.goal;
    return spelledOut({goal == Goal::ShortestMate ? Goal::Mate : goal, moves});
}

std::string countOf(const Solution& solution) {
    const std::string count =
        counted(static_cast<std::int64_t>(solution.count), isHelpmate(solution) ? "solution" : "key");
    return solution.count == Solution::kMostCounted ? "at least " + count : count;
}

std::string listedBriefly(std::vector<std::string> moves) {
    if (moves.size() > kMostMovesInASentence) {
        const std::size_t more = moves.size() - (kMostMovesInASentence - 1);
        moves.resize(kMostMovesInASentence - 1);
        moves.push_back(fmt::format("{} more", more));
    }
    return listed(moves);
}

std::string listedKeys(const Solution& solution) {
    std::vector<std::string> moves;
    moves.reserve(solution.keys.size());
    for (const Move key : solution.keys) {
        moves.push_back("1." + toSan(solution.problem.position, key));
    }
    return listedBriefly(std::move(moves));
}

std::string keyReason(const Solution& solution) {
    const SolutionNode bare{solution.problem.position, solution.keys.front()};
    const SolutionNode& key = solution.play.empty() ? bare : solution.play.front();
    std::vector<std::string> threats;
    for (const SolutionNode& child : key.children) {
        if (child.role == MoveRole::Threat) {
            threats.push_back(moveText(child));
        }
    }
    if (!threats.empty()) {
        return fmt::format("The key {} threatens {}.", moveText(key), listedBriefly(std::move(threats)));
    }
    if (key.zugzwang) {
        return fmt::format("The key {} puts {} in zugzwang.", moveText(key), sideName(key.after().turn()));
    }
    return fmt::format("The key is {}", moveText(key));
}

std::string solvedReason(const Solution& solution) {
    if (isHelpmate(solution)) {
        return solution.count == 1 ? fmt::format("The only solution begins {}.", listedKeys(solution))
                                   : fmt::format("The solutions begin {}.", listedKeys(solution));
    }
    return solution.count == 1 ? keyReason(solution) : fmt::format("The keys are {}.", listedKeys(solution));
}

std::string unsolvedReason(const Solution& solution) {
    const Problem& problem = solution.problem;
    if (!hasLegalMove(problem.position)) {
        return fmt::format("{} has no legal move.", sideName(problem.position.turn()));
    }
    if (lacksMatingMaterial(problem)) {
        return fmt::format("{} has too little material to mate.", sideName(matingSide(problem)));
    }
    const std::string moves = counted(problem.stipulation.moves, "move");
    return isHelpmate(solution) ? fmt::format("No line of play ends in mate within {}.", moves)
                                : fmt::format("No first move forces it within {}.", moves);
}

std::string unknownReason(const Solution& solution) {
    if (solution.outOfMemory) {
        return "There is not enough free memory for the search.";
    }
    const std::string stopped = "The search was stopped before it finished.";
    if (solution.shortest != 0) {
        return fmt::format("{} There is a {}.", stopped, goalIn(solution, solution.shortest));
    }
    return solution.tooFewMoves == 0
               ? stopped
               : fmt::format("{} There is no {}.", stopped, goalIn(solution, solution.tooFewMoves));
}

std::string_view markOf(MoveRole role) {
    if (role == MoveRole::Key || role == MoveRole::Refutation) {
        return "!";
    }
    return role == MoveRole::Try ? "?" : "";
}

/// What follows a move. It stays on the move's line while the play does not branch, or branches only into last moves.
std::string playAfter(const SolutionNode& first, int indent) {
    std::string text;
    const SolutionNode* node = &first;
    while (node->children.size() == 1) {
        const bool isReply = node->children.front().ply == node->ply + 1 && node->ply % 2 == 0 && !node->zugzwang;
        node = &node->children.front();
        text += " " + (isReply && node->role != MoveRole::Refutation ? toSan(node->before, node->move) : label(*node));
    }
    const auto isDualEnding = [](const SolutionNode& child) { return child.dual && child.children.empty(); };
    if (node->children.empty() || !std::ranges::all_of(node->children, isDualEnding)) {
        return text + "\n" + toText(node->children, indent + 3);
    }
    std::vector<std::string> endings;
    endings.reserve(node->children.size());
    for (const SolutionNode& child : node->children) {
        endings.push_back(moveText(child) + (child.cutShort ? " …" : ""));
    }
    const bool areThreats = node->children.front().role == MoveRole::Threat;
    return fmt::format("{} {}{}{}\n", text, areThreats ? "threats: " : "", fmt::join(endings, ", "),
                       areThreats ? "" : " (dual)");
}

} // namespace

std::string_view soundnessName(Soundness soundness) {
    constexpr std::array<std::string_view, 6> kNames{"sound",       "cooked", "short", "too few solutions",
                                                     "no solution", "unknown"};
    return kNames[static_cast<std::size_t>(soundness)];
}

std::string headline(const Solution& solution) {
    const bool wantsShortest = solution.problem.stipulation.goal == Goal::ShortestMate;
    const std::string shortest = goalIn(solution, solution.shortest);
    switch (solution.soundness) {
    case Soundness::Sound:
        return wantsShortest ? capitalised(shortest)
                             : fmt::format("Sound {}{}", shortest, solution.count > 1 ? ", " + countOf(solution) : "");
    case Soundness::Cooked:
        if (wantsShortest) {
            return fmt::format("{}, {}", capitalised(shortest), countOf(solution));
        }
        return "Cooked: " + countOf(solution);
    case Soundness::Short:
        return "Short: " + shortest;
    case Soundness::TooFew:
        return fmt::format("Only {} of {} intended", countOf(solution), solution.problem.intendedSolutions);
    case Soundness::NoSolution:
        return wantsShortest ? "No forced mate" : "No solution";
    case Soundness::Unknown:
        break;
    }
    return "Unknown";
}

std::string reason(const Solution& solution) {
    switch (solution.soundness) {
    case Soundness::NoSolution:
        return unsolvedReason(solution);
    case Soundness::Unknown:
        return unknownReason(solution);
    case Soundness::Short:
        if (isHelpmate(solution)) {
            return fmt::format("The full length has {}.", countOf(solution));
        }
        return fmt::format("Within {} it is solved by {}.", counted(solution.problem.stipulation.moves, "move"),
                           listedKeys(solution));
    default:
        return solvedReason(solution);
    }
}

std::string moveText(const SolutionNode& node) {
    return fmt::format("{}{}{}{}", node.ply / 2 + 1, node.ply % 2 == 0 ? "." : "...", toSan(node.before, node.move),
                       markOf(node.role));
}

std::string label(const SolutionNode& node) {
    const bool isThreat = node.role == MoveRole::Threat;
    return fmt::format("{}{}{}{}{}{}", isThreat ? "threat: " : "", node.role == MoveRole::Refutation ? "but " : "",
                       moveText(node), node.dual && !isThreat ? " (dual)" : "", node.zugzwang ? " zugzwang" : "",
                       node.cutShort ? " …" : "");
}

std::string toText(const SolutionNodes& nodes, int indent) {
    struct Line {
        std::string moves;
        std::string play;
        bool isDefence;
    };
    std::vector<Line> lines;
    for (const SolutionNode& node : nodes) {
        Line line{label(node), playAfter(node, indent), node.role == MoveRole::Defence};
        const auto same = std::ranges::find_if(
            lines, [&](const Line& other) { return line.isDefence && other.isDefence && other.play == line.play; });
        if (same == lines.end()) {
            lines.push_back(std::move(line));
        } else {
            same->moves += "/" + toSan(node.before, node.move);
        }
    }
    std::string text;
    for (const Line& line : lines) {
        text.append(static_cast<std::size_t>(indent), ' ').append(line.moves).append(line.play);
    }
    return text;
}

std::string toText(const Solution& solution) {
    std::string text = fmt::format("{}. {}\n", headline(solution), reason(solution));
    const auto addSection = [&](std::string_view title, const SolutionNodes& nodes) {
        text += nodes.empty() ? "" : fmt::format("\n{}\n{}", title, toText(nodes, 3));
    };
    addSection(solution.play.size() > 1 ? "Solutions" : "Solution", solution.play);
    addSection("Tries", solution.tries);
    addSection("Set play", solution.setPlay);
    if (!solution.listedInFull && solution.soundness != Soundness::Unknown) {
        text += "\nThere is more play than is listed.\n";
    }
    return text;
}

std::string describe(const Attempt& attempt) {
    const SolutionNode& node = attempt.node;
    const std::string move = moveText(node);
    if (attempt.result == AttemptResult::Unknown) {
        return attempt.outOfMemory ? "There is not enough free memory to judge the move."
                                   : "The search was stopped before it could judge the move.";
    }
    if (attempt.result == AttemptResult::Solves) {
        return fmt::format("{} {}.", move, node.role == MoveRole::Help ? "begins a solution" : "solves it");
    }
    if (!node.children.empty()) {
        return fmt::format("{} is refuted by {}", move, moveText(node.children.front()));
    }
    if (const Position next = node.after(); !hasLegalMove(next)) {
        return fmt::format("{} {}.", move, next.inCheck() ? "mates the wrong king" : "is stalemate");
    }
    return fmt::format("{} leads to no {}.", move, spelledOut(attempt.stipulation));
}

} // namespace reckoner::chess
