#include "engines/chess/game/puzzle.h"

#include "engines/chess/board/movegen.h"
#include "engines/chess/game/posed_ply.h"
#include "engines/common/text.h"

namespace reckoner::chess {
namespace {

/// Endgame studies run to twenty moves or so; a game at odds is longer.
constexpr std::size_t kMostPuzzlePlies = 50;

/// Collections of puzzles say "mate in 2" in Termination.
std::optional<int> taggedMate(const Entry& entry) {
    const std::string text = lowercase(trim(entry.tag("Termination")));
    constexpr std::string_view kWords = "mate in ";
    return text.starts_with(kWords) ? parseInteger<int>(std::string_view(text).substr(kWords.size())) : std::nullopt;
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

} // namespace reckoner::chess
