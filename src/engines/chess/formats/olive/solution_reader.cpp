#include "engines/chess/formats/olive/solution_reader.h"

#include "engines/chess/formats/pgn/passes.h"
#include "engines/chess/formats/pgn/tree_reader.h"
#include "engines/chess/game/limits.h"
#include "engines/chess/game/options.h"
#include "engines/common/text.h"

namespace reckoner::chess {
namespace {

bool namesASquare(std::string_view word) {
    return std::ranges::adjacent_find(word, [](char file, char rank) { return isOnBoard(file - 'a', rank - '1'); }) !=
               word.end() ||
           word.starts_with("0-0") || word.starts_with("O-O");
}

/// Without remarks in braces and labels such as "[A]", and with spaces around brackets and after move numbers.
std::string spacedOut(std::string_view text) {
    std::string spaced;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (rest[0] == '{') {
            at = std::min(text.find('}', at), text.size());
        } else if (rest.size() > 2 && rest[0] == '[' && isLetter(rest[1]) && rest[2] == ']') {
            at += 2;
        } else if (rest.starts_with("b)") && (at == 0 || isSpace(text[at - 1]) || text[at - 1] == '+')) {
            break;
        } else if (std::string_view("()[],;").find(rest[0]) != std::string_view::npos) {
            spaced += {' ', rest[0], ' '};
        } else {
            spaced += rest[0] == '*' ? 'x' : rest[0];
            const bool endsNumber = rest[0] == '.' && !rest.starts_with("..") && at > 0 && !isLetter(text[at - 1]);
            spaced += endsNumber ? " " : "";
        }
    }
    return replaceAll(spaced, "\u2026", "... ");
}

Result<Move> parseProblemistsMove(const Position& position, std::string_view word) {
    word.remove_prefix(word.starts_with('P') ? 1 : 0);
    return parseSan(position, word,
                    word.find('S') == std::string_view::npos ? Language::English : Language::Problemist);
}

class SolutionTextReader {
public:
    SolutionTextReader(const Position& start, bool numbersFromSecondHalf)
        : firstPly_(numbersFromSecondHalf ? 1 : 0), state_{.levels = {{{GameTree::kRoot, start}}}} {}

    GameTree read(std::string_view text) && {
        const std::string spaced = spacedOut(text);
        for (const std::string_view word : words(spaced)) {
            if (moveCount_ < limits::kPlies) {
                readWord(word);
            }
        }
        for (const GameTree::Node pass : passes_) {
            if (!tree_.next(pass)) {
                tree_.remove(pass);
            }
        }
        return std::move(tree_);
    }

private:
    struct Spot {
        GameTree::Node node;
        Position position;
    };
    /// Several spots, where "1...Ka7/Kb8" gives alternatives that share what follows.
    using Spots = std::vector<Spot>;

    struct State {
        std::vector<Spots> levels; ///< For each half-move of the current line, where it is played from.
        int ply = 0;               ///< Of the next move.
        bool expectsMove = true;   ///< False after prose, where a square is no move.
    };

    void readWord(std::string_view word) {
        constexpr std::size_t kMostOpenBrackets = 20;
        const std::size_t dots = word.find_first_not_of("0123456789");
        if (word == "(" || word == "[") {
            outer_.insert(outer_.end(), outer_.size() < kMostOpenBrackets ? 1 : 0, state_);
            state_.expectsMove = false;
        } else if ((word == ")" || word == "]") && !outer_.empty()) {
            state_ = std::move(outer_.back());
            outer_.pop_back();
        } else if (dots < word.size() && word.find_first_not_of('.', dots) == std::string_view::npos) {
            readNumber(word.substr(0, dots), word.size() - dots);
        } else if (word.find_first_not_of("!?+#=x") == std::string_view::npos || word.starts_with('$')) {
            std::ranges::for_each(state_.levels.back(), [&](const Spot& spot) { mark(spot.node, word); });
        } else if (state_.expectsMove && namesASquare(word)) {
            readMoves(word);
        } else {
            state_.expectsMove = state_.expectsMove && (word == "ep." || word == "e.p.");
        }
    }

    /// "2." and "2...", or the dots alone of "2. ...".
    void readNumber(std::string_view digits, std::size_t dots) {
        if (const int number = parseInteger<std::uint8_t>(digits).value_or(0); number > 0) {
            state_.ply = 2 * (number - 1) + (dots > 1 ? 1 : 0) - firstPly_;
            state_.expectsMove = true;
        } else if (digits.empty() && (state_.ply + firstPly_) % 2 == 0) {
            ++state_.ply;
        }
    }

    void readMoves(std::string_view word) {
        constexpr std::size_t kMostSpots = 64;
        std::vector<Spots>& levels = state_.levels;
        if (state_.ply == std::ssize(levels)) {
            levels.push_back(afterPasses(levels.back()));
        }
        if (state_.ply < 0 || state_.ply >= std::ssize(levels) || state_.ply > 2 * UINT8_MAX) {
            state_.expectsMove = false;
            return;
        }
        levels.resize(++state_.ply);
        levels.emplace_back();
        for (const Spot& from : levels[levels.size() - 2]) {
            for (const std::string_view choice : split(word.substr(0, kMostSpots * 8), '/')) {
                Result<Move> move = parseProblemistsMove(from.position, choice);
                // "Qe6/f2" names the piece once.
                move = move ? move : parseProblemistsMove(from.position, word.front() + std::string(choice));
                if (move && !move->isPass() && levels.back().size() < kMostSpots) {
                    levels.back().push_back({tree_.play(from.node, *move), from.position.after(*move)});
                    mark(levels.back().back().node, choice.substr(std::min(choice.find_first_of("!?"), choice.size())));
                    ++moveCount_;
                }
            }
        }
    }

    Spots afterPasses(const Spots& spots) {
        Spots passed;
        for (const Spot& spot : spots) {
            if (!spot.position.inCheck()) {
                passes_.push_back(tree_.play(spot.node, Move{}));
                passed.push_back({passes_.back(), spot.position.after(Move{})});
            }
        }
        return passed;
    }

    /// The key, and a try's refutation, lead the other moves from their position.
    void mark(GameTree::Node node, std::string_view marks) {
        std::vector<Glyph> glyphs = glyphsIn(marks);
        std::erase_if(glyphs, [](Glyph glyph) { return !judgesMove(glyph); });
        if (glyphs.empty() || node == GameTree::kRoot) {
            return;
        }
        tree_.annotate(node, {.glyphs = {glyphs.front()}});
        const GameTree::Node first = tree_.next(tree_.parent(node)).value_or(node);
        const auto isPraised = [&](GameTree::Node move) {
            const std::vector<Glyph>& given = tree_.annotation(move).glyphs;
            return !given.empty() && glyphSymbol(given.front()).find('?') == std::string::npos;
        };
        if (outer_.empty() && state_.levels.size() <= 3 && isPraised(node) && !isPraised(first)) {
            tree_.promote(node);
        }
    }

    int firstPly_;
    State state_;
    std::vector<State> outer_;
    GameTree tree_;
    std::vector<GameTree::Node> passes_;
    std::size_t moveCount_ = 0;
};

} // namespace

GameTree movesOfSolution(const Entry& entry) {
    const std::string& text = entry.problem.solution;
    if (std::optional<GameTree> tree = parseMovetext(entry.start, text)) {
        return *std::move(tree);
    }
    const Result<Position> start = Position::from(entry.start);
    if (!start || !entry.problem.unsupported.empty()) {
        return {};
    }
    // Black's move is the first half of a helpmate's move, and the second half of any other.
    const std::string_view stipulation = entry.problem.stipulation;
    const Color firstHalf = customaryTurn({.stipulation = std::string(stipulation.substr(0, stipulation.find('.')))});
    const bool fromSecondHalf = start->turn() != firstHalf && !hasOption(entry.problem, "halfduplex");
    return withPassesInVariations(*start, SolutionTextReader(*start, fromSecondHalf).read(text));
}

} // namespace reckoner::chess
