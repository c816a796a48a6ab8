#include "engines/chess/formats/pgn/passes.h"

#include "engines/chess/board/movegen.h"
#include "engines/chess/formats/pgn/pgn_writer.h"

namespace reckoner::chess {
namespace {

/// Adds a reply beside the pass, and after it one of the threats, which must still mate.
bool addIdleReply(GameTree& tree, GameTree::Node pass, const Position& position) {
    for (const Move reply : legalMoves(position)) {
        const Position next = position.after(reply);
        for (const GameTree::Node threat : tree.children(pass)) {
            const Move mate = tree.move(threat);
            if (legalMoves(next).contains(mate) && isCheckmate(next.after(mate))) {
                tree.makeMainLine(tree.add(tree.add(tree.parent(pass), reply), mate));
                return true;
            }
        }
    }
    return false;
}

} // namespace

GameTree withPassesInVariations(const Position& start, GameTree solution) {
    Position position = start;
    for (GameTree::Node node = GameTree::kRoot;;) {
        const std::vector<GameTree::Node> choices = solution.children(node);
        const auto real = std::ranges::find_if(choices, [&](auto choice) { return !solution.move(choice).isPass(); });
        if (real != choices.end()) {
            solution.promote(*real);
            node = *real;
            position.play(solution.move(node));
        } else if (choices.empty() || (node != GameTree::kRoot && addIdleReply(solution, choices.front(), position))) {
            return solution;
        } else if (node == GameTree::kRoot) {
            // Set play alone has no move to be a variation of.
            Annotation introduction = solution.annotation(node);
            solution.annotate(node, {});
            introduction.comments.push_back(asComment(toMovetext(start.setup(), solution)));
            GameTree words;
            words.annotate(node, introduction);
            return words;
        } else {
            const GameTree::Node copy = solution.add(solution.parent(node), solution.move(node));
            solution.annotate(copy, {.glyphs = solution.annotation(node).glyphs});
            solution.makeMainLine(copy);
            return solution;
        }
    }
}

} // namespace reckoner::chess
