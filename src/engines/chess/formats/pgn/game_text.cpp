#include "engines/chess/formats/pgn/game_text.h"

#include "engines/chess/formats/pgn/words.h"
#include "engines/chess/game/limits.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/notation.h"
#include "engines/chess/notation/symbols.h"

#include <fmt/core.h>

namespace reckoner::chess {
namespace {

class GameScanner {
public:
    GameScanner(LineCursor& cursor, std::vector<Token>* tokens)
        : cursor_(cursor), tokens_(tokens), lastLine_(cursor.line()) {}

    GameText scan() && {
        constexpr std::size_t kUsualTags = 16;
        game_.tags.reserve(kUsualTags);
        while (game_.result.empty() && cursor_.skipBlanks() && scanItem()) {
        }
        // A comment on the result's line is the game's too.
        while (!game_.result.empty() && skipSpace(cursor_.rest()).starts_with('{') && cursor_.skipBlanks() &&
               scanComment()) {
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
            return scanComment();
        case ';':
            game_.isAnnotated = true;
            keep(Token::Kind::Comment, text.substr(1));
            [[fallthrough]];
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

    void keep(Token::Kind kind, std::string_view text) {
        if (tokens_ != nullptr && !game_.error) {
            tokens_->push_back({kind, std::string(text), cursor_.line()});
        }
    }

    bool scanTag(bool afterGap) {
        const std::string_view text = cursor_.rest();
        if (inMoves_ && startsWithTag(text)) {
            return false;
        }
        Tag tag;
        const std::optional<std::size_t> length = readTagPair(text, tag);
        if (!length) {
            reject(fmt::format("{} is not a tag of the form [Name \"value\"]", quote(text)), cursor_.line());
            cursor_.consumeLine();
            return true;
        }
        if (beginsNextGame(tag.name, afterGap)) {
            return false;
        }
        cursor_.consume(*length);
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

    bool scanComment() {
        const std::size_t opened = cursor_.line();
        game_.isAnnotated = true;
        cursor_.consume(1);
        std::string comment;
        for (bool afterResult = false;;) {
            const std::string_view rest = cursor_.rest();
            const std::size_t end = rest.find('}');
            const std::string_view inside = rest.substr(0, end);
            comment += tokens_ == nullptr ? "" : inside;
            if (game_.doubtfulComment == 0 && inside.find('{') != std::string_view::npos) {
                game_.doubtfulComment = opened;
            }
            if (end != std::string_view::npos) {
                keep(Token::Kind::Comment, comment);
                cursor_.consume(end + 1);
                lastLine_ = cursor_.line();
                return true;
            }
            comment += tokens_ == nullptr ? "" : "\n";
            afterResult = trim(rest).empty() ? afterResult : endsInResult(trim(rest));
            if (!cursor_.nextLine() || isNextGameInComment(afterResult)) {
                reject("the comment that opens here with '{' is never closed", opened);
                return false;
            }
        }
    }

    static bool endsInResult(std::string_view text) {
        const std::string_view last = text.substr(text.find_last_of(" \t") + 1);
        return !isLetter(last[0]) && (last == "*" || !standardResult(last).empty());
    }

    // A comment may quote a game. It was left open only if another opens, or the file ends, before it closes.
    bool isNextGameInComment(bool afterResult) {
        constexpr std::size_t kReach = 4096;
        const std::string_view line = skipSpace(cursor_.rest());
        if (!startsWithTag(line) && !(afterResult && line.starts_with("1."))) {
            return false;
        }
        const std::string_view ahead = cursor_.lookAhead(kReach).substr(0, kReach);
        const std::size_t brace = ahead.find_first_of("{}");
        return brace == std::string_view::npos || ahead[brace] == '{';
    }

    void scanBracket(char bracket) {
        cursor_.consume(1);
        inMoves_ = true;
        game_.isAnnotated = true;
        if (bracket == '(') {
            variationLine_ = depth_ == 0 ? cursor_.line() : variationLine_;
            if (++depth_ == limits::kVariationDepth + 1) {
                reject(fmt::format("variations are nested deeper than the limit of {}", limits::kVariationDepth),
                       cursor_.line());
            }
            keep(Token::Kind::Open, "(");
        } else if (bracket == ')' && depth_ > 0) {
            keep(Token::Kind::Close, ")");
            --depth_;
        } else if (!game_.error) {
            reject(fmt::format("'{}' closes nothing", bracket), cursor_.line());
        }
    }

    bool scanWord(bool afterGap) {
        Word word = firstWord(cursor_.rest());
        if (depth_ == 0 && word.kind == WordKind::Number && word.text == "1" && restartsNumbering(word, afterGap)) {
            return false;
        }
        if (word.text == "N" && lastWord_ == WordKind::Number) {
            word = {WordKind::Move, word.text, word.length}; // No move is there for it to mark.
        }
        keepWord(word);
        cursor_.consume(word.length);
        inMoves_ = true;
        game_.isAnnotated = game_.isAnnotated || word.marks.find_first_not_of("+#,") != std::string_view::npos;
        if (depth_ == 0 && word.kind == WordKind::Result) {
            game_.result = word.text;
        } else if (depth_ == 0 && word.kind == WordKind::Move && !game_.error) {
            addMove(word.text);
        } else if (depth_ == 0 && word.kind == WordKind::Number) {
            countsFromZero_ = word.text == "0";
        }
        lastWord_ = word.kind;
        afterLoneN_ = word.text == "N";
        return true;
    }

    void keepWord(const Word& word) {
        if (tokens_ == nullptr) {
            return;
        }
        if (word.kind == WordKind::Number) {
            keep(Token::Kind::Number, fmt::format("{}{}", word.text, isBlacksNumber(word) ? "..." : "."));
        } else if (word.kind == WordKind::Move) {
            keep(Token::Kind::Move, word.text);
        }
        if (!word.marks.empty()) {
            keep(Token::Kind::Marks, word.marks);
        }
    }

    bool isBlacksNumber(const Word& number) const {
        return number.length > number.text.size() + 1 ||
               skipSpace(cursor_.rest().substr(number.length)).starts_with('.');
    }

    /// A game with no result ends where the next has its move 1, which is not Black's half of this game's.
    bool restartsNumbering(const Word& one, bool afterGap) const {
        return !isBlacksNumber(one) && !countsFromZero_ && game_.moves.size() > (afterGap ? 0U : 1U);
    }

    void addMove(std::string_view text) {
        if (text.size() > limits::kMoveBytes) {
            reject(fmt::format("{} is not a move", quote(text)), cursor_.line());
        } else if (game_.moves.size() == limits::kPlies) {
            reject(fmt::format("the game is longer than the limit of {} moves", grouped(limits::kPlies / 2)),
                   cursor_.line());
        } else {
            constexpr std::size_t kUsualPlies = 128;
            game_.moves.reserve(kUsualPlies);
            game_.moves.push_back({std::string(text), cursor_.line(), lastWord_ == WordKind::Number, afterLoneN_});
        }
    }

    LineCursor& cursor_;
    std::vector<Token>* tokens_;
    GameText game_;
    std::size_t lastLine_;
    std::size_t depth_ = 0;
    std::size_t variationLine_ = 0;
    WordKind lastWord_ = WordKind::Remark;
    bool afterLoneN_ = false;
    bool countsFromZero_ = false;
    bool inMoves_ = false;
};

} // namespace

GameText scanGame(LineCursor& cursor, std::vector<Token>* tokens) {
    return GameScanner(cursor, tokens).scan();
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
