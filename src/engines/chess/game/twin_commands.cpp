#include "engines/chess/game/twin_commands.h"

#include "engines/chess/game/printed_twin.h"
#include "engines/common/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace reckoner::chess {
namespace {

/// As in Popeye, S is the knight; N would be the nightrider.
std::optional<PieceType> twinPieceType(std::string_view letter) {
    const std::size_t index = letter.size() == 1 ? std::string_view("psbrqk").find(letter) : std::string_view::npos;
    return index == std::string_view::npos ? std::nullopt : std::optional(kPieceTypes[index]);
}

/// Squares written in a row, such as "a1b2"; none if there is anything else.
Bitboard twinSquares(std::string_view word) {
    Bitboard squares = 0;
    for (; !word.empty(); word.remove_prefix(2)) {
        const std::optional<Square> square = parseSquare(word.substr(0, 2));
        if (!square) {
            return 0;
        }
        squares |= bit(*square);
    }
    return squares;
}

class TwinMaker {
public:
    explicit TwinMaker(std::string_view commands)
        : text_(replaceAll(lowercase(commands), ",", " ")), words_(words(text_)) {}

    bool takeContinued() { return takeShortFor("continued"); }

    Result<TwinDiagram> run(const TwinDiagram& start) {
        twin_ = start;
        while (next_ < words_.size()) {
            const std::string_view word = take();
            const std::optional<PrintedChange> printed = parsePrintedChange(word);
            if (const Result<void> done = printed ? obey(*printed) : obey(word); !done) {
                return fail(done.error());
            }
        }
        return twin_;
    }

private:
    struct Command {
        std::string_view name;
        Result<void> (TwinMaker::*obey)();
    };

    Result<void> obey(std::string_view word) {
        static constexpr std::array<Command, 10> kCommands{{
            {"add", &TwinMaker::add},
            {"exchange", &TwinMaker::exchange},
            {"mirror", &TwinMaker::mirror},
            {"move", &TwinMaker::move},
            {"polishtype", &TwinMaker::swapColors},
            {"remove", &TwinMaker::remove},
            {"rotate", &TwinMaker::rotate},
            {"shift", &TwinMaker::shift},
            {"stipulation", &TwinMaker::stipulate},
            {"substitute", &TwinMaker::substitute},
        }};
        const auto fits = [&](const Command& command) { return command.name.starts_with(word); };
        const auto fitting = std::ranges::count_if(kCommands, fits);
        if (fitting != 1) {
            return fail(fmt::format("{} {}", quote(word),
                                    fitting == 0 ? "is not a command such as Move, Add or Remove"
                                                 : "is short for more than one command"));
        }
        return (this->*std::ranges::find_if(kCommands, fits)->obey)();
    }

    Result<void> obey(const PrintedChange& change) {
        for (const PrintedChange::Man& man : change.lifted) {
            if (const std::optional<Piece> piece = twin_.board.at(man.square); piece && !man.mayBe(*piece)) {
                return fail(fmt::format("the piece on {} is a {}", squareName(man.square), pieceName(*piece)));
            }
        }
        return TwinMaker(change.command).run(twin_).map([&](const TwinDiagram& changed) { twin_ = changed; });
    }

    std::string_view peek() const { return next_ < words_.size() ? words_[next_] : std::string_view(); }
    std::string_view take() {
        const std::string_view word = peek();
        ++next_;
        return word;
    }

    bool takeShortFor(std::string_view name) {
        const bool fits = !peek().empty() && name.starts_with(peek());
        next_ += fits ? 1 : 0;
        return fits;
    }

    std::optional<Color> takeColor() {
        for (const Color color : kColors) {
            if (takeShortFor(colorName(color))) {
                return color;
            }
        }
        return std::nullopt;
    }

    /// "e3 f2", or in one word with or without a sign between, as in "e3f2" and "a1<-->h1".
    std::optional<std::pair<Square, Square>> takeTwoSquares() {
        std::string both(take());
        both += both.size() == 2 ? take() : "";
        std::erase_if(both, [](char c) { return std::string_view("<-=>").find(c) != std::string_view::npos; });
        const std::optional<Square> from = parseSquare(both.substr(0, 2));
        const std::optional<Square> to = from ? parseSquare(both.substr(2)) : std::nullopt;
        return to ? std::optional(std::pair(*from, *to)) : std::nullopt;
    }

    Result<Piece> lift(Square square) {
        const std::optional<Piece> piece = twin_.board.at(square);
        if (!piece) {
            return fail(fmt::format("there is no piece on {}", squareName(square)));
        }
        twin_.board.remove(square);
        return *piece;
    }

    Result<void> move() {
        const auto squares = takeTwoSquares();
        if (!squares) {
            return fail("Move takes two squares, as in Move e3 f2");
        }
        return lift(squares->first).map([&](Piece piece) { twin_.board.put(squares->second, piece); });
    }

    Result<void> exchange() {
        const auto squares = takeTwoSquares();
        if (!squares) {
            return fail("Exchange takes two squares, as in Exchange e3 f2");
        }
        return lift(squares->first).and_then([&](Piece one) {
            return lift(squares->second).map([&](Piece other) {
                twin_.board.put(squares->first, other);
                twin_.board.put(squares->second, one);
            });
        });
    }

    Result<void> remove() {
        if (twinSquares(peek()) == 0) {
            return fail("Remove takes a square, as in Remove e3");
        }
        while (twinSquares(peek()) != 0) {
            for (const Square square : SquaresOf(twinSquares(take()))) {
                if (const Result<Piece> lifted = lift(square); !lifted) {
                    return fail(lifted.error());
                }
            }
        }
        return {};
    }

    bool takePieces(Color color) {
        const std::string_view word = peek();
        const std::optional<PieceType> type = twinPieceType(word.substr(0, 1));
        if (!type || twinSquares(word.substr(1)) == 0) {
            return false;
        }
        for (const Square square : SquaresOf(twinSquares(take().substr(1)))) {
            twin_.board.put(square, {color, *type});
        }
        return true;
    }

    Result<void> add() {
        int added = 0;
        while (const std::optional<Color> color = takeColor()) {
            for (added = 0; takePieces(*color);) {
                ++added;
            }
            if (added == 0) {
                break;
            }
        }
        if (added == 0) {
            return fail("Add takes a colour and orthodox pieces, as in Add white Sd6");
        }
        return {};
    }

    Result<void> substitute() {
        const std::optional<PieceType> from = twinPieceType(take());
        const std::optional<PieceType> to = twinPieceType(take());
        if (!from || !to) {
            return fail("Substitute takes the letters of two orthodox pieces, as in Substitute R S");
        }
        for (const Color color : kColors) {
            for (const Square square : SquaresOf(twin_.board.pieces(color, *from))) {
                twin_.board.put(square, {color, *to});
            }
        }
        return {};
    }

    Result<void> rotate() {
        const int degrees = parseInteger<int>(take()).value_or(0);
        if (degrees != 90 && degrees != 180 && degrees != 270) {
            return fail("Rotate takes 90, 180 or 270");
        }
        twin_.board = rotated({twin_.board}, -degrees / 90).board;
        return {};
    }

    Result<void> shift() {
        const auto squares = takeTwoSquares();
        if (!squares) {
            return fail("Shift takes two squares, as in Shift a1 b2");
        }
        const auto [from, to] = *squares;
        const Board moved = shifted({twin_.board}, fileOf(to) - fileOf(from), rankOf(to) - rankOf(from)).board;
        if (countSquares(moved.occupied()) != countSquares(twin_.board.occupied())) {
            return fail("the shift takes a piece off the board");
        }
        twin_.board = moved;
        return {};
    }

    Result<void> mirror() {
        constexpr Bitboard kCorners = kBackRanks & (fileMask(0) | fileMask(7));
        const auto [one, other] = takeTwoSquares().value_or(std::pair(0, 0));
        if (one == other || !contains(kCorners, one) || !contains(kCorners, other)) {
            return fail("Mirror takes the two corners that swap, as in Mirror a1<-->h1");
        }
        const Setup setup{twin_.board};
        if (rankOf(one) == rankOf(other)) {
            twin_.board = mirroredLeftRight(setup).board;
        } else if (fileOf(one) == fileOf(other)) {
            twin_.board = mirroredTopBottom(setup).board;
        } else {
            twin_.board = rotated(mirroredLeftRight(setup), fileOf(one) == rankOf(one) ? -1 : 1).board;
        }
        return {};
    }

    Result<void> swapColors() {
        twin_.board = withColorsSwapped({twin_.board}).board;
        return {};
    }

    Result<void> stipulate() {
        return parseStipulation(take()).map([&](Stipulation read) { twin_.stipulation = read; });
    }

    std::string text_;
    std::vector<std::string_view> words_;
    std::size_t next_ = 0;
    TwinDiagram twin_;
};

} // namespace

Result<TwinDiagram> twinnedBy(std::string_view commands, const TwinDiagram& diagram,
                              const Result<TwinDiagram>& previous) {
    TwinMaker maker(commands);
    if (!maker.takeContinued()) {
        return maker.run(diagram);
    }
    return previous ? maker.run(*previous) : fail("it continues a twin that cannot be made");
}

} // namespace reckoner::chess
