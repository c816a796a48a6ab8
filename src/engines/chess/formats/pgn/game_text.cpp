#include "engines/chess/formats/pgn/game_text.h"

#include "engines/chess/formats/pgn/words.h"
#include "engines/chess/game/limits.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/notation.h"
#include "engines/chess/notation/symbols.h"

#include <fmt/core.h>

namespace reckoner::chess {
namespace {

std::size_t tagNameLength(std::string_view text) {
    return std::ranges::find_if(text, [](char c) { return !isLetter(c) && !isDigit(c) && c != '_' && c != '-'; }) -
           text.begin();
}

/// The length of a tag's quoted value, up to its closing bracket. People leave quotes inside a value unescaped, so
/// only a quote that the bracket follows ends it.
std::optional<std::size_t> readTagValue(std::string_view text, std::string& value) {
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == '"') {
            if (const std::string_view after = skipSpace(text.substr(at + 1)); after.starts_with(']')) {
                return text.size() - after.size() + 1;
            }
        }
        const std::string_view next = text.substr(at + 1);
        const bool endsLine = next.starts_with("\"]") && skipSpace(next.substr(2)).empty();
        if (text[at] == '\\' && (next.starts_with('\\') || (next.starts_with('"') && !endsLine))) {
            ++at;
        }
        value += text[at];
    }
    return std::nullopt;
}

class GameScanner {
public:
    explicit GameScanner(LineCursor& cursor) : cursor_(cursor), lastLine_(cursor.line()) {}

    GameText scan() && {
        while (game_.result.empty() && cursor_.skipBlanks() && scanItem()) {
        }
        if (depth_ > 0) {
            reject("the variation that opens here with '(' is never closed", variationLine_);
        }
        return std::move(game_);
    }

private:
    /// False when the next game, or something else, begins here.
    bool scanItem() {
        const std::string_view text = cursor_.rest();
        const bool afterGap = cursor_.line() > lastLine_ + 1;
        lastLine_ = cursor_.line();
        switch (text[0]) {
        case '[':
            return scanTag(afterGap);
        case '{':
            return skipComment();
        case ';':
        case '%':
            cursor_.consumeLine();
            return true;
        case '(':
        case ')':
        case '}':
            scanBracket(text[0]);
            return true;
        default:
            return !(started() && resemblesFen(text)) && scanWord(afterGap);
        }
    }

    bool started() const { return inMoves_ || !game_.tags.empty(); }

    void reject(std::string message, std::size_t line) {
        if (!game_.error) {
            game_.error = Error{std::move(message), line};
        }
    }

    bool scanTag(bool afterGap) {
        const std::string_view text = cursor_.rest();
        if (inMoves_ && startsWithTag(text)) {
            return false;
        }
        const std::string_view inside = skipSpace(text.substr(1));
        Tag tag{std::string(inside.substr(0, tagNameLength(inside))), {}};
        const std::string_view quoted = skipSpace(inside.substr(tag.name.size()));
        const auto length = startsWithTag(text) ? readTagValue(quoted, tag.value) : std::nullopt;
        if (!length) {
            reject(fmt::format("{} is not a tag of the form [Name \"value\"]", quote(text)), cursor_.line());
            cursor_.consumeLine();
            return true;
        }
        if (beginsNextGame(tag.name, afterGap)) {
            return false;
        }
        cursor_.consume(text.size() - quoted.size() + *length);
        if (game_.tags.size() == limits::kTags) {
            reject(fmt::format("the game has more tags than the limit of {}", limits::kTags), cursor_.line());
        } else if (tag.name.size() + tag.value.size() > limits::kTagBytes) {
            reject(fmt::format("the tag is longer than the limit of {} bytes", grouped(limits::kTagBytes)),
                   cursor_.line());
        } else {
            addTag(std::move(tag));
        }
        return true;
    }

    void addTag(Tag tag) {
        if (tag.name.size() == 3 && uppercase(tag.name) == "FEN") {
            tag.name = "FEN";
            game_.fenLine = cursor_.line();
        }
        game_.tags.push_back(std::move(tag));
    }

    // A game may be tags alone, and some files have a blank line after every tag.
    bool beginsNextGame(std::string_view name, bool afterGap) const {
        const bool opensGames = name == "Event" || name == "FEN";
        if (game_.tags.empty() || !(afterGap || opensGames)) {
            return false;
        }
        return std::ranges::find(game_.tags, name, &Tag::name) != game_.tags.end() ||
               (afterGap && name == "Event" && game_.fenLine != 0);
    }

    bool skipComment() {
        const std::size_t opened = cursor_.line();
        while (true) {
            if (const std::size_t end = cursor_.rest().find('}'); end != std::string_view::npos) {
                cursor_.consume(end + 1);
                lastLine_ = cursor_.line();
                return true;
            }
            if (!cursor_.nextLine() || isNextGameInComment()) {
                reject("the comment that opens here with '{' is never closed", opened);
                return false;
            }
        }
    }

    // A comment may quote tags. It was left open only if another opens, or the file ends, before it closes.
    bool isNextGameInComment() {
        constexpr std::size_t kReach = 4096;
        if (!cursor_.rest().starts_with("[Event \"")) {
            return false;
        }
        const std::string_view ahead = cursor_.lookAhead(kReach).substr(0, kReach);
        const std::size_t brace = ahead.find_first_of("{}");
        return brace == std::string_view::npos || ahead[brace] == '{';
    }

    void scanBracket(char bracket) {
        cursor_.consume(1);
        inMoves_ = true;
        if (bracket == '(') {
            variationLine_ = depth_ == 0 ? cursor_.line() : variationLine_;
            if (++depth_ == limits::kVariationDepth + 1) {
                reject(fmt::format("variations are nested deeper than the limit of {}", limits::kVariationDepth),
                       cursor_.line());
            }
        } else if (bracket == ')' && depth_ > 0) {
            --depth_;
        } else if (!game_.error) {
            reject(fmt::format("'{}' closes nothing", bracket), cursor_.line());
        }
    }

    bool scanWord(bool afterGap) {
        const Word word = firstWord(cursor_.rest());
        if (depth_ == 0 && word.kind == WordKind::Number && word.text == "1" && restartsNumbering(word, afterGap)) {
            return false;
        }
        cursor_.consume(word.length);
        inMoves_ = true;
        if (depth_ == 0 && word.kind == WordKind::Result) {
            game_.result = word.text;
        } else if (depth_ == 0 && word.kind == WordKind::Move && !game_.error) {
            addMove(word.text);
        }
        return true;
    }

    /// A game with no result ends where the next has its move 1, which is not Black's half of this game's.
    bool restartsNumbering(const Word& one, bool afterGap) const {
        const bool isBlacks = one.length > 2 || skipSpace(cursor_.rest().substr(one.length)).starts_with('.');
        return !isBlacks && game_.moves.size() > (afterGap ? 0U : 1U);
    }

    void addMove(std::string_view text) {
        if (text.size() > limits::kMoveBytes) {
            reject(fmt::format("{} is not a move", quote(text)), cursor_.line());
        } else if (game_.moves.size() == limits::kPlies) {
            reject(fmt::format("the game is longer than the limit of {} moves", grouped(limits::kPlies / 2)),
                   cursor_.line());
        } else {
            game_.moves.push_back({std::string(text), cursor_.line()});
        }
    }

    LineCursor& cursor_;
    GameText game_;
    std::size_t lastLine_;
    std::size_t depth_ = 0;
    std::size_t variationLine_ = 0;
    bool inMoves_ = false;
};

} // namespace

GameText scanGame(LineCursor& cursor) {
    return GameScanner(cursor).scan();
}

bool startsWithTag(std::string_view text) {
    if (!text.starts_with('[')) {
        return false;
    }
    text = skipSpace(text.substr(1));
    const std::size_t length = tagNameLength(text);
    return length > 0 && skipSpace(text.substr(length)).starts_with('"');
}

bool startsWithMovetext(std::string_view text) {
    if (text.starts_with('{')) {
        return true;
    }
    Word word = firstWord(text);
    if (word.kind == WordKind::Number) {
        const std::string_view rest = skipSpace(text.substr(word.length));
        if (word.length > word.text.size()) {
            return true;
        }
        word = firstWord(rest);
    }
    return word.kind == WordKind::Move && std::ranges::any_of(kLanguages, [&](Language language) {
               return parseSan(Position(), word.text, language).value_or(Move{}) != Move{};
           });
}

} // namespace reckoner::chess
