#include "engines/chess/formats/epd/epd.h"

#include "engines/chess/game/limits.h"
#include "engines/chess/game/problem_tags.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/notation.h"
#include "engines/chess/notation/symbols.h"

#include <fmt/core.h>

namespace reckoner::chess {
namespace {

/// The length of the quoted string that the text begins with. A backslash escapes a quote, unless it is the last one.
std::size_t stringLength(std::string_view text) {
    for (std::size_t at = 1; at < text.size(); ++at) {
        const std::string_view next = text.substr(at + 1);
        if (text[at] == '"') {
            return at + 1;
        }
        const bool isLastQuote = next == "\"" || next.starts_with("\";");
        at += text[at] == '\\' && !isLastQuote ? 1 : 0;
    }
    return text.size();
}

bool beginsWithCommonOperation(std::string_view text) {
    const std::string_view word = text.substr(0, lengthBeforeSpace(text));
    const std::string_view operand = skipSpace(text.substr(word.size()));
    // c1 to c8 are also squares.
    return !operand.empty() && (isCommonOpcode(word) || (isTextOpcode(word) && operand.starts_with('"')));
}

/// Up to the first semicolon outside quotes or, where that was left out, up to a well-known opcode.
std::size_t operationLength(std::string_view text) {
    std::size_t length = text.size() - skipSpace(text).size();
    const std::string_view opcode = text.substr(length, lengthBeforeSpace(text.substr(length)));
    bool mayEnd = isCommonOpcode(opcode) && !isTextOpcode(opcode); // Text without quotes may hold any words.
    while (length < text.size() && text[length] != ';') {
        if (text[length] == '"') {
            length += stringLength(text.substr(length));
            mayEnd = true;
        } else if (isSpace(text[length++]) && mayEnd && beginsWithCommonOperation(text.substr(length, 64))) {
            return length - 1;
        }
    }
    return length;
}

std::string_view unquoted(std::string_view text) {
    const bool isQuoted = text.size() >= 2 && text[0] == '"' && text.back() == '"' && stringLength(text) == text.size();
    return isQuoted ? text.substr(1, text.size() - 2) : text;
}

std::string operandOf(std::string_view text) {
    const std::string_view inside = unquoted(text);
    std::string operand;
    for (std::size_t at = 0; at < inside.size(); ++at) {
        const bool isEscape = inside.substr(at).starts_with("\\\\") || inside.substr(at).starts_with("\\\"");
        at += isEscape && inside.size() < text.size() ? 1 : 0;
        operand += inside[at];
    }
    return operand;
}

/// Text copied from a page may have no-break spaces between its words. Those within quotes stay.
std::string withPlainSpaces(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::size_t space = spaceLength(text);
        const std::size_t length = text[0] == '"' ? stringLength(text) : std::max<std::size_t>(space, 1);
        plain += space > 0 ? " " : text.substr(0, length);
        text.remove_prefix(length);
    }
    return plain;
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
            operations.push_back({std::string(opcode), operandOf(trim(operation.substr(opcode.size())))});
        } else {
            operations.push_back({"c0", operandOf(operation)}); // Any other text is kept as a comment.
        }
    }
    return operations;
}

Result<void> playListedMoves(Entry& entry, std::string_view list) {
    Result<Position> position = Position::from(entry.start);
    if (!position) {
        return fail(position.error());
    }
    for (GameTree::Node last = GameTree::kRoot; !list.empty(); list = skipSpace(list.substr(lengthBeforeSpace(list)))) {
        const std::string_view word = list.substr(0, lengthBeforeSpace(list));
        const Result<Move> move = parseSan(*position, word);
        if (!move) {
            return fail(move.error());
        }
        if (last == limits::kPlies) {
            return fail(fmt::format("the game is longer than the limit of {} moves", grouped(limits::kPlies / 2)));
        }
        last = entry.game.add(last, *move);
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
    constexpr std::string_view kStart = "startpos";
    const Result<FenLine> fen = text.starts_with(kStart) ? FenLine{startSetup(), skipSpace(text.substr(kStart.size()))}
                                                         : parseFenLine(text, &entry.warnings);
    if (!fen) {
        return fail(fen.error());
    }
    entry.start = fen->setup;
    if (fen->rest.empty()) {
        return {};
    }
    entry.format = Format::Epd;
    return readOperations(withPlainSpaces(fen->rest)).and_then([&](std::vector<Tag> operations) {
        entry.tags = std::move(operations);
        return applyOperations(entry);
    });
}

} // namespace

bool isTextOpcode(std::string_view opcode) {
    const bool isNumbered = opcode.size() == 2 && (opcode[0] == 'c' || opcode[0] == 'v') && isDigit(opcode[1]);
    return isNumbered || opcode == "id" || opcode == "eco" || opcode == "nic";
}

std::string_view withoutFenLabel(std::string_view text) {
    text = skipSpace(text);
    for (const std::string_view label : {"position ", "fen ", "fen:", "fen=", "epd ", "epd:", "setboard "}) {
        if (text.size() > label.size() && text[label.size() - 1] == label.back() &&
            lowercase(text.substr(0, label.size())) == label) {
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
