#include "engines/chess/solver/report/solution_pgn.h"

#include "engines/chess/formats/pgn/passes.h"
#include "engines/chess/formats/pgn/pgn_writer.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/solver/report/solution_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace reckoner::chess {
namespace {

/// The moves from one position as PGN sees them: threats hang under a pass, which comes last.
SolutionNodes withPasses(const SolutionNodes& nodes, const Position& position) {
    SolutionNodes direct;
    SolutionNode pass{position, Move{}, MoveRole::Defence};
    for (SolutionNode node : nodes) {
        node.children = withPasses(node.children, node.after());
        (node.before.turn() == position.turn() ? direct : pass.children).push_back(std::move(node));
    }
    // A try's main line is its refutation.
    std::ranges::rotate(direct, std::ranges::find(direct, MoveRole::Refutation, &SolutionNode::role));
    if (!pass.children.empty()) {
        direct.push_back(std::move(pass));
    }
    return direct;
}

Annotation annotationOf(const SolutionNode& node) {
    Annotation annotation;
    if (node.role == MoveRole::Key || node.role == MoveRole::Refutation || node.role == MoveRole::Try) {
        annotation.glyphs = {node.role == MoveRole::Try ? kMistake : kGoodMove};
    }
    std::vector<std::string_view> remarks;
    if (node.move.isPass()) {
        remarks.emplace_back(node.children.front().role == MoveRole::Threat ? "threat" : "set play");
    }
    if (node.dual && node.role != MoveRole::Threat) {
        remarks.emplace_back("dual");
    }
    if (node.zugzwang) {
        remarks.emplace_back("zugzwang");
    }
    if (node.cutShort) {
        remarks.emplace_back("and so on");
    }
    annotation.setText(fmt::to_string(fmt::join(remarks, ", ")));
    return annotation;
}

void addToTree(const SolutionNodes& choices, GameTree::Node parent, GameTree& tree) {
    for (const SolutionNode& choice : choices) {
        const GameTree::Node node = tree.add(parent, choice.move);
        tree.annotate(node, annotationOf(choice));
        addToTree(choice.children, node, tree);
    }
}

} // namespace

GameTree solutionTree(const Solution& solution) {
    const Position& position = solution.problem.position;
    SolutionNodes all = solution.play;
    all.insert(all.end(), solution.tries.begin(), solution.tries.end());
    all.insert(all.end(), solution.setPlay.begin(), solution.setPlay.end());
    GameTree tree;
    tree.annotate(GameTree::kRoot, {.comments = {headline(solution)}});
    addToTree(withPasses(all, position), GameTree::kRoot, tree);
    return withPassesInVariations(position, tree);
}

std::string toPgn(const Solution& solution, const Entry& source) {
    Entry entry = withSetup(source, solution.problem.position.setup());
    entry.setTag("FEN", toFen(entry.start)); // Even for the initial array: see posedPly().
    entry.game = solutionTree(solution);
    entry.problem.solution.clear();
    // The game is this one twin, or this half of a duplex.
    entry.problem.twins.clear();
    entry.problem.options.clear();
    entry.problem.stipulation = toString(solution.problem.stipulation);
    entry.problem.intendedSolutions = solution.problem.intendedSolutions;
    return toPgn(entry);
}

} // namespace reckoner::chess
