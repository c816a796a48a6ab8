#include "engines/chess/formats/pgn/game_reader.h"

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
    for (const auto& [text, line] : written) {
        const Result<Move> move = parseSan(position, text, language);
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

bool isOrthodox(std::string_view variant) {
    const std::string name = lowercase(variant);
    return name.empty() || name == "standard" || name == "from position" || name == "chess" || name == "normal" ||
           name == "classical" || name == "?";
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

Entry GameReader::read(GameText game, std::size_t line) {
    Entry entry{.format = Format::Pgn, .line = line, .tags = std::move(game.tags), .error = game.error};
    if (entry.tag("Result").empty() && game.result.size() > 1) {
        entry.tags.push_back({"Result", std::string(game.result)});
    }
    const Result<Setup> start = startOf(entry, game.fenLine, entry.warnings);
    readProblemTags(entry);
    if (!start) {
        entry.error = start.error();
        return entry;
    }
    entry.start = *start;
    if (game.moves.empty()) {
        return entry;
    }
    if (const Result<Position> position = Position::from(*start)) {
        playMoves(*position, game, entry);
    } else {
        entry.error = Error{position.error().message, game.fenLine};
    }
    return entry;
}

void GameReader::playMoves(const Position& start, const GameText& game, Entry& entry) {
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
    entry.moves = std::move(best.moves);
    if (best.error) {
        entry.error = std::move(best.error);
    }
}

} // namespace reckoner::chess
