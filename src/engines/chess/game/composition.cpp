#include "engines/chess/game/composition.h"

#include "engines/chess/game/options.h"
#include "engines/chess/notation/symbols.h"

#include <fmt/format.h>

namespace reckoner::chess {
namespace {

constexpr std::string_view kProblemistLetters = "PSBRQK";

std::optional<Square> squareOfPiece(std::string_view piece) {
    return piece.size() < 3 ? std::nullopt : parseSquare(lowercase(piece.substr(piece.size() - 2)));
}

/// "=, Black to move" becomes "=", but "#2 b) Black to move" speaks of a twin.
std::optional<Color> takeNamedTurn(std::string& stipulation) {
    constexpr std::string_view kAround = " ,;:.()[]\"";
    const std::string plain = lowercase(stipulation);
    for (const Color side : kColors) {
        const std::string name(colorName(side));
        for (const std::string& phrase :
             {name + " to move", name + " to play", name + " moves", name + " plays", name + " begins",
              name + " starts", "by " + name, name.front() + std::string("tm")}) {
            const std::size_t place = plain.find(phrase);
            if (place == std::string::npos || plain.find("b)") < place) {
                continue;
            }
            stipulation.erase(place, phrase.size());
            stipulation.erase(stipulation.find_last_not_of(kAround) + 1);
            stipulation.erase(0, stipulation.find_first_not_of(kAround));
            return side;
        }
    }
    return std::nullopt;
}

} // namespace

Result<void> addPiece(Entry& entry, std::string_view side, const std::string& piece) {
    constexpr std::size_t kMostPieceBytes = 80;
    const std::optional<Square> square = squareOfPiece(piece);
    if (!square || piece.size() > kMostPieceBytes || piece.find(',') != std::string::npos) {
        return fail(fmt::format("{} is not a piece and its square, such as Ke1", quote(piece)));
    }
    std::vector<Tag>& fairies = entry.problem.fairyPieces;
    if (entry.start.board.at(*square) ||
        std::ranges::any_of(fairies, [&](const Tag& other) { return squareOfPiece(other.value) == square; })) {
        return fail(fmt::format("two pieces stand on {}", squareName(*square)));
    }
    const std::size_t type = piece.size() == 3 ? kProblemistLetters.find(uppercase(piece).front()) : std::string::npos;
    if (side == "neutral" || type == std::string::npos) {
        fairies.push_back({std::string(side), onOneLine(piece)});
    } else {
        entry.start.board.put(*square, {side == "white" ? Color::White : Color::Black, kPieceTypes[type]});
    }
    return {};
}

std::vector<std::string> pieceList(const Entry& entry, std::string_view side) {
    const Board& board = entry.start.board;
    const Bitboard ours = side == "neutral" ? 0 : board.pieces(side == "white" ? Color::White : Color::Black);
    std::vector<std::string> pieces;
    for (std::size_t type = kPieceTypes.size(); type-- > 0;) {
        for (const Square square : SquaresOf(ours & board.pieces(kPieceTypes[type]))) {
            pieces.push_back(kProblemistLetters[type] + squareName(square));
        }
    }
    for (const Tag& fairy : entry.problem.fairyPieces) {
        if (const std::optional<Square> square = squareOfPiece(fairy.value);
            fairy.name == side && square && !board.at(*square)) {
            pieces.push_back(fairy.value);
        }
    }
    return pieces;
}

void settleComposition(Entry& entry) {
    ProblemDetails& problem = entry.problem;
    const std::optional<Color> named = takeNamedTurn(problem.stipulation);
    entry.start.turn = named.value_or(customaryTurn(problem));
    entry.start = withOptions(entry.start, problem);
    problem.boardComplete = problem.fairyPieces.empty();
    problem.unsupported = whyUnsupported(entry);
}

} // namespace reckoner::chess
