#include "engines/chess/formats/pgn/words.h"

#include "engines/chess/game/limits.h"
#include "engines/chess/notation/symbols.h"

#include <algorithm>

namespace reckoner::chess {
namespace {

constexpr std::string_view kEllipsis = "\u2026";

bool endsWord(char c) {
    switch (c) {
    case '(':
    case ')':
    case '{':
    case '}':
    case '[':
    case ';':
    case '$':
    case ',':
    case '*':
        return true;
    default:
        return false;
    }
}

std::size_t wordLength(std::string_view text) {
    std::size_t length = 1;
    while (length < text.size() && !endsWord(text[length]) && spaceLength(text.substr(length)) == 0) {
        ++length;
    }
    // A result may follow the last move's mark without a space.
    if (const std::size_t mark = text.substr(0, length).find_last_of("+#!?");
        mark < length - 1 && isDigit(text[mark + 1])) {
        return mark + 1;
    }
    // A promotion may be written e8(Q).
    const std::string_view rest = text.substr(length);
    if (rest.size() >= 3 && rest[0] == '(' && isLetter(rest[1]) && rest[2] == ')') {
        length += 3;
    }
    return length;
}

/// The marks of chess annotators: ASCII, Latin-1 signs, and the blocks of symbols from U+2000 to U+2FFF.
bool isAnnotationMark(std::string_view character) {
    if (character.size() == 1) {
        return std::string_view("!?+-=/~#.,").find(character[0]) != std::string_view::npos;
    }
    return character[0] == '\xC2' || (character[0] == '\xE2' && !pieceFromFigurine(character));
}

std::string_view withoutMarks(std::string_view word) {
    while (!word.empty() && !isDigit(word.back())) {
        std::size_t last = word.size() - 1;
        while (last > 0 && isContinuationByte(word[last])) {
            --last;
        }
        if (!isAnnotationMark(word.substr(last))) {
            break;
        }
        word = word.substr(0, last);
    }
    return word;
}

/// The novelty mark may follow a move without a space. After a pawn's move to a last rank it is a promotion.
std::string_view withoutNovelty(std::string_view move) {
    if (move.size() < 3 || move.back() != 'N') {
        return move;
    }
    const std::string_view rest = withoutMarks(move.substr(0, move.size() - 1));
    const bool isPieceMove = !rest.empty() && rest[0] >= 'B' && rest[0] <= 'T' && rest[0] != 'P';
    return !rest.empty() && (isPieceMove || (rest.back() > '1' && rest.back() < '8')) ? rest : move;
}

bool isRemarkWord(std::string_view word) {
    constexpr auto kWords = std::to_array<std::string_view>(
        {"e.p", "ep", "ch", "mate", "checkmate", "stalemate", "resigns", "zz", "N", "TN", "RR"});
    return word.empty() || (!isDigit(word.back()) && std::ranges::find(kWords, word) != kWords.end());
}

/// A result with spaces around its dash, as in "1 - 0". `first` is the word that the text begins with.
std::optional<Word> spacedResult(std::string_view text, std::string_view first) {
    const std::string_view middle = skipSpace(text.substr(first.size()));
    if (middle.empty() || !isDash(characterAt(middle, 0))) {
        return std::nullopt;
    }
    const std::string_view rest = skipSpace(middle.substr(characterAt(middle, 0).size()));
    const std::string_view second = rest.empty() ? rest : rest.substr(0, wordLength(rest));
    const std::string_view result = standardResult(std::string(first).append("-").append(second));
    if (result.empty() || result == "0-0") {
        return std::nullopt;
    }
    return Word{WordKind::Result, result, text.size() - rest.size() + second.size()};
}

std::size_t dotsLength(std::string_view text) {
    std::size_t length = 0;
    while (text.substr(length).starts_with('.') || text.substr(length).starts_with(kEllipsis)) {
        length += text[length] == '.' ? 1 : kEllipsis.size();
    }
    return length;
}

std::size_t digitsLength(std::string_view text) {
    return std::ranges::find_if_not(text, isDigit) - text.begin();
}

} // namespace

std::string_view standardResult(std::string_view word) {
    if (word == "1-0" || word == "0-1") {
        return word[0] == '1' ? "1-0" : "0-1";
    }
    std::string plain;
    for (std::size_t at = 0; at < word.size(); at += characterAt(word, at).size()) {
        const std::string_view character = characterAt(word, at);
        if (character != "f" && character != "F") { // For a forfeit.
            plain += isDash(character) || character == ":" ? "-" : character == "\u00BD" ? "1/2" : character;
        }
    }
    plain = replaceAll(plain, "0.5", "1/2");
    for (const std::string_view result : {"1-0", "0-1", "1/2-1/2", "1/2-0", "0-1/2", "0-0", "1-1"}) {
        if (plain == result) {
            return result;
        }
    }
    if (word == "+:-" || word == "-:+" || word == "-:-") {
        return word[0] == '+' ? "1-0" : word[2] == '+' ? "0-1" : "0-0";
    }
    return plain == "1/2" || plain == "=-=" ? "1/2-1/2" : "";
}

Word firstWord(std::string_view text) {
    if (text.empty()) {
        return {};
    }
    text = text.substr(0, 2 * limits::kMoveBytes); // Enough to see that a word is too long.
    if (text[0] == '*') {
        return {WordKind::Result, "*", 1};
    }
    if (text[0] == '$' || text[0] == ',') {
        const std::size_t length = 1 + (text[0] == '$' ? digitsLength(text.substr(1)) : 0);
        return {WordKind::Remark, {}, length, text.substr(0, length)};
    }
    if (const std::size_t dots = dotsLength(text); dots > 0) {
        return {WordKind::Remark, {}, dots};
    }
    const std::size_t digits = digitsLength(text);
    if (const std::size_t dots = dotsLength(text.substr(digits)); dots > 0 && !text.starts_with("0.5")) {
        return {WordKind::Number, text.substr(0, digits), digits + dots};
    }
    const std::string_view word = text.substr(0, wordLength(text));
    if (word == "--" || word == "0000") {
        return {WordKind::Move, word, word.size()};
    }
    if (const std::optional<Word> result = isLetter(word[0]) ? std::nullopt : spacedResult(text, word)) {
        return *result;
    }
    if (digits == word.size() && digits <= limits::kMoveBytes && word != "00" && word != "000") {
        return {WordKind::Number, word, word.size()};
    }
    // Whether "0-0" is castling shows only from the rest of the game.
    if (const std::string_view result = isLetter(word[0]) ? "" : standardResult(word);
        !result.empty() && (result != "0-0" || word.find_first_of("fF:") != std::string_view::npos)) {
        return {WordKind::Result, result, word.size()};
    }
    const std::string_view move = withoutNovelty(withoutMarks(word));
    if (isRemarkWord(move)) {
        return {WordKind::Remark, move, word.size(), word};
    }
    return {WordKind::Move, move, word.size(), word.substr(move.size())};
}

} // namespace reckoner::chess
