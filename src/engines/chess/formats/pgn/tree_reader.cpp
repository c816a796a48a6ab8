#include "engines/chess/formats/pgn/tree_reader.h"

#include "engines/chess/formats/pgn/comment_commands.h"
#include "engines/chess/formats/pgn/game_text.h"
#include "engines/chess/formats/pgn/words.h"
#include "engines/common/text.h"

#include <fmt/core.h>

#include <map>
#include <utility>

namespace reckoner::chess {
namespace {

class TreeBuilder {
public:
    TreeBuilder(std::span<const Token> tokens, Language language) : tokens_(tokens), language_(language) {}

    GameTree build(const Setup& start) {
        readLine({.start = GameTree::kRoot, .owner = GameTree::kRoot, .position = Position::from(start)});
        for (auto& [node, annotation] : annotations_) {
            tree_.annotate(node, std::move(annotation));
        }
        return tree_;
    }

    /// One for each line that breaks off at a move that cannot be played. Lines count from the start of the game.
    const Warnings& brokenVariations() const { return warnings_; }
    bool isFlawless() const { return isFlawless_; }

private:
    using Node = GameTree::Node;

    /// The main line or one variation, as far as it has been read.
    struct Line {
        Node start = GameTree::kRoot;
        Node owner = GameTree::kRoot; ///< Takes the comments: the last move, or the one that the variation replaces.
        Result<Position> position = {};
        bool isVariation = false;
        std::optional<Position> beforeLastMove = {};
        /// At the start of a variation and after one, comments wait for the next move.
        bool introduces = false;
        std::vector<std::string> waiting = {};
    };

    void readLine(Line line) {
        while (!tokens_.empty() && tokens_.front().kind != Token::Kind::Close) {
            const Token& token = tokens_.front();
            if (token.kind == Token::Kind::Move && !playMove(line, token)) {
                keepRestAsComment(line);
                break;
            }
            tokens_ = tokens_.subspan(1);
            if (token.kind == Token::Kind::Number) {
                number_ = token.text;
            } else if (token.kind == Token::Kind::Marks) {
                readMarks(line, token.text);
            } else if (token.kind == Token::Kind::Comment) {
                readComment(line, token.text);
            } else if (token.kind == Token::Kind::Open) {
                readVariation(line);
            }
        }
        for (const std::string& comment : line.waiting) {
            addComment(annotations_[line.owner], comment);
        }
    }

    void readVariation(Line& line) {
        readLine({.start = tree_.parent(line.owner),
                  .owner = line.owner,
                  .position = line.beforeLastMove ? Result<Position>(*line.beforeLastMove)
                                                  : fail("no move comes before the variation"),
                  .isVariation = true,
                  .introduces = true});
        tokens_ = tokens_.subspan(tokens_.empty() ? 0 : 1);
        line.introduces = line.beforeLastMove || line.isVariation;
    }

    bool playMove(Line& line, const Token& token) {
        const Result<Move> move = line.position.and_then([&](const Position& position) -> Result<Move> {
            Result<Move> read = parseSan(position, token.text, language_);
            return read && read->isPass() && position.inCheck() ? fail("a side in check cannot pass") : read;
        });
        if (!move) {
            if (line.isVariation) {
                warnings_.push_back(
                    {fmt::format("{}, so the rest of its variation is kept as a comment", move.error().message),
                     token.line});
            }
            return isFlawless_ = false;
        }
        const Setup& setup = line.position->setup();
        isFlawless_ = isFlawless_ && (number_.empty() || number_ == std::to_string(setup.moveNumber) +
                                                                        (setup.turn == Color::White ? "." : "..."));
        number_.clear();
        line.owner = tree_.add(line.beforeLastMove ? line.owner : line.start, *move);
        line.beforeLastMove = *line.position;
        line.position->play(*move);
        line.introduces = false;
        if (!line.waiting.empty()) {
            annotations_[line.owner].before = std::exchange(line.waiting, {});
        }
        return true;
    }

    void readMarks(Line& line, std::string_view marks) {
        const std::vector<Glyph> glyphs = glyphsIn(marks);
        const bool hasMove = line.beforeLastMove.has_value();
        if (hasMove && !glyphs.empty()) {
            std::ranges::copy(glyphs, std::back_inserter(annotations_[line.owner].glyphs));
        } else if (marks.find_first_not_of("+#,.ep") != std::string_view::npos) {
            readComment(line, marks);
        }
    }

    void readComment(Line& line, std::string_view text) {
        if (!line.introduces) {
            addComment(annotations_[line.owner], text);
        } else if (!trim(text).empty()) {
            line.waiting.push_back(asComment(text));
        }
    }

    void keepRestAsComment(Line& line) {
        std::string text = std::exchange(number_, {});
        for (int depth = 0; !tokens_.empty(); tokens_ = tokens_.subspan(1)) {
            const Token& token = tokens_.front();
            depth += token.kind == Token::Kind::Open ? 1 : 0;
            if (token.kind == Token::Kind::Close && depth-- == 0) {
                break;
            }
            const bool isJoined = token.kind == Token::Kind::Close || text.ends_with('(') ||
                                  (token.kind == Token::Kind::Marks && !token.text.starts_with('$'));
            text.append(isJoined ? "" : " ").append(trim(token.text));
        }
        line.waiting.push_back(asComment(text));
    }

    std::span<const Token> tokens_;
    Language language_;
    GameTree tree_;
    std::map<Node, Annotation> annotations_;
    std::string number_; ///< That of the move to come, if it has one.
    Warnings warnings_;
    bool isFlawless_ = true;
};

} // namespace

void readAnnotations(Entry& entry, Language language) {
    std::vector<Token> tokens;
    TextCursor text(entry.original);
    const GameText game = scanGame(text.cursor, &tokens);
    // The light reading has settled whether a last "0-0" is castling or the result.
    if (!entry.error && game.moves.size() == entry.game.ply(entry.game.endOfLine()) + 1 &&
        standardResult(game.moves.back().text) == "0-0") {
        const auto last = std::ranges::find(tokens.rbegin(), tokens.rend(), Token::Kind::Move, &Token::kind);
        tokens.erase(std::prev(last.base()));
    }
    TreeBuilder builder(tokens, language);
    entry.game = builder.build(entry.start);
    for (const Error& warning : builder.brokenVariations()) {
        entry.warnings.push_back({warning.message, entry.line + warning.line - 1});
    }
    if (!entry.error) {
        entry.original.clear();
    }
}

GameTree treeOfMovetext(const Setup& start, std::string_view text) {
    std::vector<Token> tokens;
    TextCursor source(text);
    scanGame(source.cursor, &tokens);
    return TreeBuilder(tokens, Language::English).build(start);
}

std::optional<GameTree> parseMovetext(const Setup& start, std::string_view text) {
    std::vector<Token> tokens;
    TextCursor source(text);
    const GameText game = scanGame(source.cursor, &tokens);
    if (game.error || !game.tags.empty() || source.cursor.skipBlanks() || source.cursor.fault()) {
        return std::nullopt;
    }
    TreeBuilder builder(tokens, Language::English);
    GameTree tree = builder.build(start);
    return builder.isFlawless() ? std::optional(std::move(tree)) : std::nullopt;
}

} // namespace reckoner::chess
