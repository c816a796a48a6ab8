#include "engines/chess/formats/epd/epd.h"

#include "engines/chess/game/limits.h"
#include "engines/chess/game/problem_tags.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/notation.h"
#include "engines/chess/notation/symbols.h"

#include <fmt/core.h>

namespace reckoner::chess {
namespace {

/// Up to the first semicolon outside quotes.
std::size_t operationLength(std::string_view text) {
    bool inQuotes = false;
    std::size_t length = 0;
    for (; length < text.size() && (inQuotes || text[length] != ';'); ++length) {
        inQuotes = inQuotes != (text[length] == '"');
    }
    return length;
}

std::string_view unquoted(std::string_view text) {
    const bool isQuoted = text.size() >= 2 && text[0] == '"' && text.find('"', 1) == text.size() - 1;
    return isQuoted ? text.substr(1, text.size() - 2) : text;
}

bool isOpcode(std::string_view word) {
    return isLetter(word[0]) && std::ranges::all_of(word, [](char c) { return isLetter(c) || isDigit(c) || c == '_'; });
}

Result<std::vector<Tag>> readOperations(std::string_view text) {
    std::vector<Tag> operations;
    while (!text.empty()) {
        const std::size_t length = operationLength(text);
        const std::string_view operation = trim(text.substr(0, length));
        text.remove_prefix(std::min(length + 1, text.size()));
        if (operation.empty()) {
            continue;
        }
        if (operations.size() == limits::kTags) {
            return fail(fmt::format("the line has more operations than the limit of {}", limits::kTags));
        }
        const std::string_view opcode(operation.begin(), std::ranges::find_if(operation, isSpace));
        if (isOpcode(opcode)) {
            operations.push_back({std::string(opcode), std::string(unquoted(trim(operation.substr(opcode.size()))))});
        } else {
            operations.push_back({"c0", std::string(unquoted(operation))}); // Any other text is kept as a comment.
        }
    }
    return operations;
}

Result<void> playListedMoves(Entry& entry, std::string_view list) {
    Result<Position> position = Position::from(entry.start);
    if (!position) {
        return fail(position.error());
    }
    for (; !list.empty(); list = skipSpace(list.substr(lengthBeforeSpace(list)))) {
        const std::string_view word = list.substr(0, lengthBeforeSpace(list));
        const Result<Move> move = parseSan(*position, word);
        if (!move) {
            return fail(move.error());
        }
        if (entry.moves.size() == limits::kPlies) {
            return fail(fmt::format("the game is longer than the limit of {} moves", grouped(limits::kPlies / 2)));
        }
        entry.moves.push_back(*move);
        position->play(*move);
    }
    return {};
}

Result<void> applyOperations(Entry& entry) {
    const auto counter = [&](std::string_view opcode, int least, int otherwise) {
        const int value = parseInteger<int>(entry.tag(opcode)).value_or(-1);
        if (value >= 0 && value <= kLargestCounter) {
            return value >= least ? value : otherwise;
        }
        if (!entry.tag(opcode).empty()) {
            entry.warnings.push_back({fmt::format("{} is ignored: {} is not a number from 0 to {}", opcode,
                                                  quote(entry.tag(opcode)), grouped(kLargestCounter))});
        }
        return otherwise;
    };
    entry.start.halfmoveClock = counter("hmvc", 0, entry.start.halfmoveClock);
    entry.start.moveNumber = counter("fmvn", 1, entry.start.moveNumber);
    readProblemTags(entry);
    if (!entry.tag("dm").empty()) {
        entry.problem.stipulation = fmt::format("#{}", entry.tag("dm"));
    } else if (entry.problem.stipulation.empty() && entry.tag("bm").starts_with('#')) {
        entry.problem.stipulation = entry.tag("bm");
    }
    return entry.tag("moves").empty() ? Result<void>() : playListedMoves(entry, entry.tag("moves"));
}

Result<void> fillFromFen(Entry& entry, std::string_view text) {
    const Result<FenLine> fen = parseFenLine(text, &entry.warnings);
    if (!fen) {
        return fail(fen.error());
    }
    entry.start = fen->setup;
    if (fen->rest.empty()) {
        return {};
    }
    entry.format = Format::Epd;
    return readOperations(fen->rest).and_then([&](std::vector<Tag> operations) {
        entry.tags = std::move(operations);
        return applyOperations(entry);
    });
}

} // namespace

std::string_view withoutFenLabel(std::string_view text) {
    text = skipSpace(text);
    static constexpr std::array<std::string_view, 5> kLabels{"position ", "fen ", "fen:", "FEN ", "FEN:"};
    for (const std::string_view label : kLabels) {
        if (text.starts_with(label[0]) && text.starts_with(label)) {
            text = skipSpace(text.substr(label.size()));
        }
    }
    return text.starts_with('"') ? unquoted(trim(text)) : text;
}

Entry readFenEntry(std::string_view text, std::size_t line) {
    Entry entry{.line = line};
    const std::string_view fen = withoutFenLabel(text);
    if (const Result<void> filled = fillFromFen(entry, fen); !filled) {
        entry.error = filled.error();
        entry.warnings.clear();
    }
    const auto place = [&](Error& error) {
        error.line = line;
        error.column += error.column == 0 ? 0 : fen.data() - text.data();
    };
    std::ranges::for_each(entry.warnings, place);
    if (entry.error) {
        place(*entry.error);
    }
    return entry;
}

} // namespace reckoner::chess
