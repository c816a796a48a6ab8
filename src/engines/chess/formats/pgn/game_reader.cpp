#include "engines/chess/formats/pgn/game_reader.h"

#include "engines/chess/formats/pgn/words.h"
#include "engines/chess/game/credits.h"
#include "engines/chess/game/problem_tags.h"
#include "engines/chess/notation/fen.h"
#include "engines/common/text.h"

#include <fmt/core.h>

namespace reckoner::chess {
namespace {

/// A game's moves in one language, as far as they make sense.
struct Reading {
    Language language = Language::English;
    std::vector<Move> moves = {};
    std::optional<Error> error = {};
    std::optional<Error> firstFalseCapture = {};
};

Reading readIn(Language language, Position position, const std::vector<WrittenMove>& written) {
    Reading reading{language};
    reading.moves.reserve(written.size());
    for (const auto& [text, line, followsNumber, followsLoneN] : written) {
        Result<Move> move = parseSan(position, text, language);
        if (followsLoneN && parseSan(position, "N" + text)) {
            move = fail(fmt::format("the N before {} may be a knight or a novelty mark", quote(text)));
        }
        if (!move || (move->isPass() && position.inCheck())) {
            const std::string why = move ? "a side in check cannot pass" : move.error().message;
            reading.error = Error{fmt::format("move {}: {}", position.setup().moveNumber, why), line};
            break;
        }
        if (const auto doubt = reading.firstFalseCapture ? std::nullopt : falseCapture(position, text, *move)) {
            reading.firstFalseCapture = Error{fmt::format("move {}: {}", position.setup().moveNumber, *doubt), line};
        }
        reading.moves.push_back(*move);
        position.play(*move);
    }
    return reading;
}

/// The capitals that can only be piece letters, each once.
std::string pieceLettersOf(const std::vector<WrittenMove>& moves) {
    std::string letters;
    for (const WrittenMove& move : moves) {
        for (const char c : move.text) {
            if (c >= 'A' && c < 'X' && c != 'O' && letters.find(c) == std::string::npos) {
                letters += c;
            }
        }
    }
    return letters;
}

/// "D queen, S knight"
std::string glossary(std::string_view letters, Language language) {
    std::string text;
    for (const char letter : letters) {
        if (const std::optional<PieceType> type = typeFromLetter(letter, language)) {
            text += fmt::format("{}{} {}", text.empty() ? "" : ", ", letter, typeName(*type));
        }
    }
    return text;
}

/// Federations write 0-0 when both players default. It is castling unless the tag or the numbering says otherwise.
bool endsInDoubleDefault(const GameText& game, const Entry& entry) {
    if (!game.result.empty() || game.moves.empty() || standardResult(game.moves.back().text) != "0-0" ||
        game.moves.back().followsNumber) {
        return false;
    }
    const bool isWhitesMove = (game.moves.size() + indexOf(entry.start.turn)) % 2 == 1;
    const bool lacksItsNumber = isWhitesMove && game.moves.size() > 2 && (game.moves.end() - 3)->followsNumber;
    return standardResult(entry.tag("Result")) == "0-0" || lacksItsNumber ||
           (game.moves.size() == 1 && entry.start == startSetup());
}

/// Our own writer fills two of the seven standard tags from a problem's credits, for other programs to show.
void dropEchoedCredits(Entry& entry) {
    for (const auto& [echo, credit] : {std::pair{"White", "Composer"}, {"Event", "Source"}}) {
        if (!entry.tag(credit).empty() && entry.tag(echo) == entry.tag(credit)) {
            entry.setTag(echo, "");
        }
    }
}

Result<Setup> startOf(const Entry& entry, std::size_t fenLine, Warnings& warnings) {
    if (!isOrthodox(entry.tag("Variant"))) {
        return fail(fmt::format("the variant {} is not supported", quote(entry.tag("Variant"))), entry.line);
    }
    if (trim(entry.tag("FEN")).empty()) {
        return startSetup();
    }
    const Result<Setup> setup = parseFen(entry.tag("FEN"), &warnings);
    for (Error& warning : warnings) {
        warning = {warning.message, fenLine};
    }
    return setup ? setup : fail(fmt::format("in the FEN tag, {}", setup.error().message), fenLine);
}

} // namespace

bool isOrthodox(std::string_view variant) {
    constexpr auto kNames = std::to_array<std::string_view>(
        {"",         "standard", "normal",    "regular",      "orthodox", "classic", "classical",
         "fide",     "western",  "none",      "fromposition", "setup",    "custom",  "odds",
         "thematic", "bullet",   "lightning", "blitz",        "rapid",    "untimed", "correspondence"});
    std::string name = replaceAll(lowercase(variant), "chess", "");
    std::erase_if(name, [](char c) { return std::string_view(" _-?*").find(c) != std::string_view::npos; });
    return std::ranges::find(kNames, name) != kNames.end();
}

Entry GameReader::read(GameText game, std::size_t line, std::string_view text) {
    Entry entry{.format = Format::Pgn, .line = line, .tags = std::move(game.tags), .error = game.error};
    const Result<Setup> start = startOf(entry, game.fenLine, entry.warnings);
    entry.start = start.value_or(Setup());
    readProblemTags(entry);
    entry.problem.solution = linesOfTag(entry.tag(kSolutionTag));
    dropEchoedCredits(entry);
    if (endsInDoubleDefault(game, entry)) {
        game.moves.pop_back();
        game.result = "0-0";
    }
    if (entry.tag("Result").empty() && game.result.size() > 1) {
        entry.setTag("Result", game.result);
    }
    if (game.doubtfulComment != 0) {
        entry.warnings.push_back(
            {"the comment that opens here holds another '{'; if a '}' is missing, the moves between are not played",
             game.doubtfulComment});
    }
    Language language = Language::English;
    if (!start) {
        entry.error = start.error();
    } else if (!game.moves.empty()) {
        if (const Result<Position> position = Position::from(*start)) {
            language = playMoves(*position, game, entry);
        } else {
            entry.error = Error{position.error().message, game.fenLine};
        }
    }
    if (game.isAnnotated || entry.error) {
        entry.original = trim(text);
        entry.unread = language;
    }
    return entry;
}

Language GameReader::playMoves(const Position& start, const GameText& game, Entry& entry) {
    const std::string letters = pieceLettersOf(game.moves);
    // R is a rook in English and a king in French and Spanish; P is a knight in Dutch, but some write it for a pawn.
    const bool doubtful = letters == "R" || letters == "P";
    Reading best = readIn(language_.value_or(Language::English), start, game.moves);
    for (const Language language : kLanguages) {
        if (best.error && !(doubtful && language_)) {
            Reading other = readIn(language, start, game.moves);
            if (other.moves.size() > best.moves.size()) {
                best = std::move(other);
            }
        }
    }
    const bool foreign = best.language != Language::English;
    const auto warn = [&](std::string_view preface) {
        entry.warnings.push_back({fmt::format("{}the piece letters are read as {} ({})", preface,
                                              languageName(best.language), glossary(letters, best.language)),
                                  game.moves.front().line});
    };
    if (doubtful && !language_) {
        if (foreign || (!best.error && !readIn(Language::French, start, game.moves).error)) {
            warn("the language is in doubt; ");
        }
    } else if (!letters.empty()) {
        if (foreign && best.language != language_) {
            warn("");
        }
        language_ = best.error ? language_ : best.language;
    }
    if (best.firstFalseCapture) {
        entry.warnings.push_back(*best.firstFalseCapture);
    }
    entry.game = GameTree(best.moves);
    if (best.error) {
        entry.error = std::move(best.error);
    }
    return best.language;
}

} // namespace reckoner::chess
