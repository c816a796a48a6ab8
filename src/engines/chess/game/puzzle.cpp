#include "engines/chess/game/puzzle.h"

#include "engines/chess/board/movegen.h"
#include "engines/chess/game/posed_ply.h"
#include "engines/chess/notation/notation.h"
#include "engines/common/text.h"

#include <algorithm>

namespace reckoner::chess {
namespace {

/// Endgame studies run to twenty moves or so; a game at odds is longer.
constexpr std::size_t kMostPuzzlePlies = 50;
constexpr Glyph kBrilliantMove = 3;
constexpr Glyph kBlunder = 4;

/// Collections of puzzles say "mate in 2" in Termination.
std::optional<int> taggedMate(const Entry& entry) {
    const std::string text = lowercase(trim(entry.tag("Termination")));
    constexpr std::string_view kWords = "mate in ";
    return text.starts_with(kWords) ? parseInteger<int>(std::string_view(text).substr(kWords.size())) : std::nullopt;
}

bool isMarked(const GameTree& tree, GameTree::Node move, std::array<Glyph, 2> marks) {
    const std::vector<Glyph>& glyphs = tree.annotation(move).glyphs;
    return std::ranges::find_first_of(glyphs, marks) != glyphs.end();
}

GameTree withBestMoves(GameTree tree, const Entry& entry) {
    const Result<Position> position = Position::from(entry.start);
    const std::string written = replaceAll(entry.tag("bm"), ",", " ");
    for (const std::string_view word : words(written)) {
        if (const Result<Move> move = position.and_then([&](const Position& at) { return parseSan(at, word); })) {
            tree.annotate(tree.play(GameTree::kRoot, *move), {.glyphs = {kGoodMove}});
        }
    }
    return tree;
}

} // namespace

bool isPuzzle(const Entry& entry) {
    const std::size_t posed = posedPly(entry);
    if (!entry.game.hasMoves() || posed == 0) {
        return entry.game.hasMoves() || !entry.problem.stipulation.empty() || taggedMate(entry);
    }
    return entry.start.board != startSetup().board && posed <= kMostPuzzlePlies;
}

std::string impliedStipulation(const Entry& entry) {
    if (!entry.problem.stipulation.empty()) {
        return entry.problem.stipulation;
    }
    if (const std::optional<int> moves = taggedMate(entry)) {
        return "#" + std::to_string(*moves);
    }
    const GameTree::Node end = entry.game.endOfLine();
    const std::size_t plies = entry.game.ply(end);
    const Result<Position> position = Position::from(entry.setupAt(end));
    return plies % 2 == 1 && position && isCheckmate(*position) ? "#" + std::to_string(plies / 2 + 1) : "";
}

Entry posedAtStart(Entry entry) {
    entry.problem.stipulation = impliedStipulation(entry);
    entry.game = {};
    entry.unread.reset();
    return entry;
}

std::string_view studyAim(std::string_view stipulation) {
    return stipulation == "+" ? "win" : stipulation == "=" ? "draw" : "";
}

GameTree answerOf(const Entry& entry) {
    GameTree answer = entry.game.hasMoves() ? entry.game : withBestMoves(entry.game, entry);
    const auto isMistake = [&](GameTree::Node move) { return isMarked(answer, move, {kMistake, kBlunder}); };
    const auto mayAnswer = [&](GameTree::Node move) { return !isMistake(move) && !answer.move(move).isPass(); };
    for (std::optional<GameTree::Node> node = GameTree::kRoot; node && answer.next(*node);) {
        const std::vector<GameTree::Node> moves = answer.children(*node);
        const auto chosen = isMistake(moves.front()) ? std::ranges::find_if(moves, mayAnswer) : moves.begin();
        if (chosen == moves.end()) {
            std::ranges::for_each(moves, [&](GameTree::Node move) { answer.remove(move); });
            break;
        }
        if (chosen != moves.begin()) {
            answer.promote(*chosen);
        }
        node = answer.next(*chosen);
    }
    return answer;
}

bool isApproved(const GameTree& answer, GameTree::Node move) {
    return answer.next(answer.parent(move)) == move || isMarked(answer, move, {kGoodMove, kBrilliantMove});
}

} // namespace reckoner::chess
