#include "engines/chess/notation/fen.h"

#include "engines/chess/notation/placement.h"
#include "engines/chess/notation/symbols.h"
#include "engines/common/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace reckoner::chess {
namespace {

class FenParser {
public:
    FenParser(std::string_view text, Warnings* warnings) : text_(text), rest_(text), warnings_(warnings) { advance(); }

    Result<FenLine> parse() {
        using Step = Result<void> (FenParser::*)();
        constexpr std::array<Step, 6> kSteps{&FenParser::readBoard,     &FenParser::readTurn,
                                             &FenParser::readCastling,  &FenParser::readEnPassant,
                                             &FenParser::readHalfmoves, &FenParser::readMoveNumber};
        if (field_.empty()) {
            return fail("there is no position");
        }
        std::size_t read = 0;
        for (; read < kSteps.size() && (read == 0 || !atOperations(read)); ++read) {
            if (const Result<void> step = (this->*kSteps[read])(); !step) {
                return fail(step.error());
            }
        }
        if (read == 1) {
            warn("the side to move is not given, so White moves");
        }
        return FenLine{setup_, rest_};
    }

private:
    void advance() {
        rest_ = skipSpace(rest_.substr(field_.size()));
        field_ = rest_.substr(0, lengthBeforeSpace(rest_));
        field_ = field_.substr(0, field_.find(';'));
    }

    bool atOperations(std::size_t fieldsRead) const {
        if (field_.empty() || field_[0] == '#') {
            return true;
        }
        if (isDigit(field_[0]) || field_[0] == '-') {
            return false;
        }
        return (field_.size() > 1 && isCommonOpcode(field_)) ||
               (fieldsRead >= 4 && rest_.find(';') != std::string_view::npos);
    }

    std::size_t column() const { return text_.size() - rest_.size() + 1; }

    void warn(std::string message) {
        if (warnings_ != nullptr) {
            warnings_->push_back({std::move(message), 0, column()});
        }
    }

    Result<void> readBoard() {
        Result<Board> board = parsePlacement(field_);
        // Problemists write S for the knight. Beside it, their N would be a nightrider.
        if (!board && field_.find_first_of("Ss") != std::string_view::npos) {
            board = parsePlacement(replaceAll(replaceAll(field_, "S", "N"), "s", "n"));
            if (const std::size_t rider = field_.find_first_of("Nn"); board && rider != std::string_view::npos) {
                return fail("the board has both S and N; if S is the knight, N is a nightrider, which is not supported",
                            0, column() + rider);
            }
        }
        if (!board) {
            return fail(board.error().message, 0, column() + board.error().column - 1);
        }
        setup_.board = *board;
        advance();
        return {};
    }

    Result<void> readTurn() {
        const std::string word = lowercase(field_);
        if (word == "b" || word == "black") {
            setup_.turn = Color::Black;
        } else if (word != "w" && word != "white") {
            return fail(fmt::format("the side to move is {}, not w or b", quote(field_)), 0, column());
        }
        advance();
        return {};
    }

    Result<void> readCastling() {
        if (parseSquare(field_) || std::ranges::all_of(field_, isDigit)) {
            return {}; // The field was left out.
        }
        for (const char letter : isDash(field_) ? std::string_view() : field_) {
            if (letter != '-' && !grantCastling(letter)) {
                return fail(fmt::format("the castling rights are {}, not letters from KQkq or '-'", quote(field_)), 0,
                            column());
            }
        }
        advance();
        return {};
    }

    // Shredder-FEN names the rook's file instead of its side.
    bool grantCastling(char letter) {
        const Color color = letter < 'a' ? Color::White : Color::Black;
        const int small = letter < 'a' ? letter - 'A' + 'a' : letter;
        if (small > 'a' && small < 'h') {
            warn(fmt::format("castling right {} is dropped: Chess960 castling is not supported", letter));
            return true;
        }
        if (small != 'k' && small != 'q' && small != 'h' && small != 'a') {
            return false;
        }
        const Castling& castling = castlingOf(color, small == 'k' || small == 'h');
        if ((possibleCastling(setup_.board) & castling.right) != 0) {
            setup_.castling |= castling.right;
        } else {
            warn(fmt::format("castling right {} is dropped: it needs the {} king on {} and a rook on {}", letter,
                             colorName(color), squareName(castling.kingFrom), squareName(castling.rookFrom)));
        }
        return true;
    }

    Result<void> readEnPassant() {
        if (std::ranges::all_of(field_, isDigit)) {
            return {}; // The field was left out.
        }
        if (!isDash(field_)) {
            const std::optional<Square> square = parseSquare(lowercase(field_));
            if (!square) {
                return fail(fmt::format("the en-passant square is {}, not a square or '-'", quote(field_)), 0,
                            column());
            }
            if (contains(possibleEnPassant(setup_.board, setup_.turn), *square)) {
                setup_.enPassant = *square;
            } else {
                warn(fmt::format("the en-passant square {} is dropped: no {} pawn can just have passed it",
                                 squareName(*square), colorName(opposite(setup_.turn))));
            }
        }
        advance();
        return {};
    }

    Result<void> readCounter(std::string_view name, int least, int& counter) {
        if (!isDash(field_)) {
            const int value = parseInteger<int>(field_).value_or(-1);
            if (value < 0 || value > kLargestCounter) {
                return fail(fmt::format("the {} is {}, not a number from 0 to {}", name, quote(field_),
                                        grouped(kLargestCounter)),
                            0, column());
            }
            counter = std::max(value, least);
        }
        advance();
        return {};
    }

    Result<void> readHalfmoves() { return readCounter("halfmove clock", 0, setup_.halfmoveClock); }
    Result<void> readMoveNumber() { return readCounter("move number", 1, setup_.moveNumber); }

    std::string_view text_;
    std::string_view rest_;  ///< From the current field on.
    std::string_view field_; ///< Empty at the end of the line and at a semicolon.
    Warnings* warnings_;
    Setup setup_;
};

} // namespace

Result<FenLine> parseFenLine(std::string_view text, Warnings* warnings) {
    return FenParser(text, warnings).parse();
}

Result<Setup> parseFen(std::string_view text, Warnings* warnings) {
    return parseFenLine(text, warnings).map([](const FenLine& line) { return line.setup; });
}

bool isCommonOpcode(std::string_view word) {
    constexpr std::array<std::string_view, 14> kOpcodes{"acd", "acn",  "acs",  "am", "bm", "c0",    "ce",
                                                        "dm",  "fmvn", "hmvc", "id", "pv", "moves", "sm"};
    return std::ranges::find(kOpcodes, word) != kOpcodes.end();
}

bool resemblesFen(std::string_view text) {
    constexpr std::size_t kReach = 64;
    text = text.substr(0, kReach);
    int slashes = 0;
    for (std::size_t at = 0; at < text.size() && slashes < 3; ++at) {
        if (text[at] == '/') {
            ++slashes;
        } else if (isSpace(text[at]) || text[at] == '.' || text[at] == '{' || text[at] == '(' || text[at] == '$') {
            break;
        }
    }
    return slashes == 3;
}

std::string toShortFen(const Setup& setup) {
    constexpr std::size_t kRoomForAllFields = 104;
    std::string fen;
    fen.reserve(kRoomForAllFields);
    appendPlacement(setup.board, fen);
    fen += setup.turn == Color::White ? " w " : " b ";
    for (const Castling& castling : kCastlings) {
        if ((setup.castling & castling.right) != 0) {
            fen += castling.letter;
        }
    }
    fen += setup.castling == 0 ? "- " : " ";
    fen += setup.enPassant == kNoSquare ? "-" : squareName(setup.enPassant);
    return fen;
}

std::string toFen(const Setup& setup) {
    std::string fen = toShortFen(setup);
    for (const int counter : {setup.halfmoveClock, setup.moveNumber}) {
        fen += ' ';
        fen += std::to_string(std::min(counter, kLargestCounter)); // Or it could not be read back.
    }
    return fen;
}

} // namespace reckoner::chess
