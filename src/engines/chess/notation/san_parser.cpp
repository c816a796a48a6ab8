#include "engines/chess/board/movegen.h"
#include "engines/chess/notation/notation.h"
#include "engines/chess/notation/symbols.h"
#include "engines/common/text.h"

#include <fmt/format.h>

namespace reckoner::chess {
namespace {

/// What a written move says about the move it means.
struct MovePattern {
    std::optional<PieceType> type; ///< Any piece, when only two squares are given.
    Bitboard from = kAllSquares;
    Bitboard to = kAllSquares;
    std::optional<PieceType> promotion;
    bool castling = false;
};

/// The Cyrillic letters that a Russian keyboard puts into squares and castling; 0 for any other character.
char latinLookalike(std::string_view character) {
    constexpr std::string_view kCyrillic = "\u0430\u0441\u0435\u041E";
    const std::size_t place = character.size() == 2 ? kCyrillic.find(character) : std::string_view::npos;
    return place == std::string_view::npos ? '\0' : "aceO"[place / 2];
}

/// A move without its punctuation. A figurine becomes the byte 1 + indexOf(type), which no letter can be.
std::string bareMove(std::string_view text) {
    std::string bare;
    while (!text.empty()) {
        if (isDigit(text[0]) || (text[0] >= 'A' && text[0] <= 'W') || (text[0] >= 'a' && text[0] <= 'w')) {
            bare += text[0];
            text.remove_prefix(1);
            continue;
        }
        const std::string_view character = characterAt(text, 0);
        text.remove_prefix(character.size());
        if (character.size() == 1) {
            const char c = character[0];
            if (std::string_view("x:-=+#!?()/. X").find(c) == std::string_view::npos) {
                bare += c < ' ' ? '?' : c;
            }
        } else if (const std::optional<Piece> piece = pieceFromFigurine(character)) {
            bare += static_cast<char>(1 + indexOf(piece->type));
        } else if (const char letter = latinLookalike(character)) {
            bare += letter;
        } else if (!isDash(character) && character != "\u0445" && character != "\u00D7" && character != "\u2020" &&
                   character != "\u2021" && character != "\uFE0E" && character != "\uFE0F") {
            bare += '?';
        }
    }
    if (bare.ends_with("ep")) {
        bare.resize(bare.size() - 2);
    }
    return bare;
}

bool isFileLetter(char c) {
    return c >= 'a' && c <= 'h';
}

bool isRankDigit(char c) {
    return c >= '1' && c <= '8';
}

std::optional<PieceType> typeFromSymbol(char symbol, Language language) {
    if (symbol >= 1 && symbol <= 6) {
        return kPieceTypes[symbol - 1];
    }
    return typeFromLetter(symbol >= 'a' ? static_cast<char>(symbol - 'a' + 'A') : symbol, language);
}

std::optional<MovePattern> readMovePattern(std::string_view bare, Language language) {
    MovePattern pattern;
    if ((bare.size() == 2 || bare.size() == 3) && bare.find_first_not_of("O0o") == std::string_view::npos) {
        return MovePattern{PieceType::King, kAllSquares, fileMask(bare.size() == 2 ? 6 : 2), std::nullopt, true};
    }
    if (bare.size() > 2 && !isDigit(bare.back())) {
        pattern.promotion = typeFromSymbol(bare.back(), language);
        if (!pattern.promotion) {
            return std::nullopt;
        }
        bare.remove_suffix(1);
    }
    const std::optional<Square> to = bare.size() < 2 ? std::nullopt : parseSquare(bare.substr(bare.size() - 2));
    if (!to) {
        return std::nullopt;
    }
    pattern.to = bit(*to);
    bare.remove_suffix(2);
    if (!bare.empty() && !isFileLetter(bare[0])) {
        pattern.type = typeFromSymbol(bare[0], language);
        if (!pattern.type) {
            return std::nullopt;
        }
        bare.remove_prefix(1);
    } else if (bare.size() < 2) {
        pattern.type = PieceType::Pawn;
    }
    if (pattern.type == PieceType::Pawn && bare.size() == 1 && bare[0] - 'a' == fileOf(*to)) {
        return std::nullopt; // "cc3" and "bb5" are a piece's move in small letters, not a pawn's.
    }
    if (!bare.empty() && isFileLetter(bare[0])) {
        pattern.from &= fileMask(bare[0] - 'a');
        bare.remove_prefix(1);
    } else if (pattern.type == PieceType::Pawn) {
        pattern.from &= fileMask(fileOf(*to));
    }
    if (!bare.empty() && isRankDigit(bare[0])) {
        pattern.from &= rankMask(bare[0] - '1');
        bare.remove_prefix(1);
    }
    return bare.empty() ? std::optional(pattern) : std::nullopt;
}

/// A sink for MoveGenerator that keeps only the moves between the pattern's squares.
struct PatternSink {
    const MovePattern& pattern;
    sinks::Collector collector;

    void piece(Square from, Bitboard targets) {
        if (!pattern.castling && contains(pattern.from, from)) {
            collector.piece(from, targets & pattern.to);
        }
    }
    void pawns(int step, Bitboard targets) {
        collector.pawns(step, targets & pattern.to & std::rotl(pattern.from, step));
    }
    void special(Move move) {
        // "Kg1" is not castling, but "e1g1" is.
        const bool allowed = move.kind() != MoveKind::Castling || pattern.castling || !pattern.type;
        if (allowed && contains(pattern.from, move.from()) && contains(pattern.to, move.to())) {
            collector.special(move);
        }
    }
    static bool satisfied() { return false; }
};

/// Lichess and Chess960 engines write castling as the king taking its own rook.
void redirectToCastling(const Position& position, MovePattern& pattern) {
    for (const bool kingside : {true, false}) {
        const Castling& castling = castlingOf(position.turn(), kingside);
        if (pattern.to == bit(castling.rookFrom) && (position.castling() & castling.right) != 0 &&
            (pattern.type ? pattern.type == PieceType::King : pattern.from == bit(castling.kingFrom))) {
            pattern.to = bit(castling.kingTo);
            pattern.castling = true;
        }
    }
}

} // namespace

Result<Move> parseSan(const Position& position, std::string_view text, Language language) {
    if (text == "--" || text == "Z0" || text == "@@@@" || text == "0000") {
        return Move{};
    }
    std::optional<MovePattern> pattern = readMovePattern(bareMove(text), language);
    if (!pattern) {
        return fail(fmt::format("{} is not a move", quote(text)));
    }
    if ((pattern->to & kBackRanks) != 0) {
        redirectToCastling(position, *pattern);
    }
    if (pattern->type) {
        pattern->from &= position.board().pieces(*pattern->type);
    }
    MoveList candidates;
    PatternSink sink{*pattern, {candidates}};
    MoveGenerator(position, sink).run();

    MoveList matches;
    for (const Move move : candidates) {
        if (!pattern->promotion || (move.kind() == MoveKind::Promotion && move.promotion() == pattern->promotion)) {
            matches.push_back(move);
        }
    }
    if (matches.empty()) {
        return fail(fmt::format("{} is not a legal move for {}", quote(text), sideName(position.turn())));
    }
    if (matches.size() > 1) {
        std::vector<std::string> names;
        for (const Move move : matches) {
            names.push_back(toSan(position, move));
        }
        return fail(fmt::format("{} is ambiguous: it could be {}", quote(text), listed(names, "or")));
    }
    return matches[0];
}

Result<Move> parseFirstMove(const Position& position, std::string_view text) {
    if (text.starts_with("1.")) {
        text.remove_prefix(std::min(text.find_first_not_of(". ", 1), text.size()));
    }
    const bool isProblemist = text.find('S') != std::string_view::npos;
    return parseSan(position, text, isProblemist ? Language::Problemist : Language::English);
}

std::optional<std::string> falseCapture(const Position& position, std::string_view text, Move move) {
    // Some problemists end a mating move with an x, so that is no capture sign.
    const bool hasSign = text.substr(0, text.size() - 1).find_first_of("xX") != std::string_view::npos ||
                         text.find(':') != std::string_view::npos || text.find("\u00D7") != std::string_view::npos;
    if (!hasSign || position.isCapture(move) || move.kind() == MoveKind::Castling) {
        return std::nullopt;
    }
    return fmt::format("{} captures nothing, and is read as {}", quote(text), toSan(position, move));
}

} // namespace reckoner::chess
