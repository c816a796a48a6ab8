#include "engines/chess/formats/epd/epd_writer.h"

#include "engines/chess/formats/epd/epd.h"
#include "engines/chess/game/problem_tags.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/symbols.h"

#include <fmt/format.h>

namespace reckoner::chess {
namespace {

bool isEpdNumber(std::string_view word) {
    word.remove_prefix(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
    return !word.empty() && isDigit(word[0]) && word.find_first_not_of("0123456789.") == std::string_view::npos &&
           std::ranges::count(word, '.') <= 1;
}

/// In standard notation; nothing unless all the words are legal moves. Only a variation's follow each other.
std::optional<std::string> movesOperand(const Tag& operation, const Setup& setup) {
    Result<Position> position = Position::from(setup);
    std::vector<std::string> names;
    for (std::string_view word : words(operation.value)) {
        word.remove_suffix(word.ends_with(',') ? 1 : 0);
        const Result<Move> move = position.and_then([&](const Position& at) { return parseSan(at, word); });
        if (!move) {
            return std::nullopt;
        }
        names.push_back(toSan(*position, *move));
        if (operation.name == "pv" || operation.name == "sv") {
            position->play(*move);
        }
    }
    return fmt::to_string(fmt::join(names, " "));
}

/// Strict readers take whatever has no quotes for one number or for moves.
std::string epdOperation(const Tag& operation, const Setup& setup) {
    const auto& [opcode, operand] = operation;
    const bool isListOfStrings = operand.starts_with('"') && operand.ends_with('"') &&
                                 operand.find("\" \"") != std::string::npos &&
                                 std::ranges::count(operand, '"') % 2 == 0 && operand.find('\\') == std::string::npos;
    if (isListOfStrings || (!isTextOpcode(opcode) && isEpdNumber(operand))) {
        return fmt::format(" {} {};", opcode, onOneLine(operand));
    }
    if (const auto moves = isTextOpcode(opcode) ? std::nullopt : movesOperand(operation, setup)) {
        return fmt::format(" {}{}{};", opcode, moves->empty() ? "" : " ", *moves);
    }
    // Not every reader knows an escape for the quote.
    return fmt::format(" {} \"{}\";", opcode, replaceAll(replaceAll(onOneLine(operand), "\\", "\\\\"), "\"", "'"));
}

/// A plain directmate has EPD's own "dm", which other programs know.
std::vector<Tag> problemOperations(const Entry& entry) {
    const ProblemDetails& problem = entry.problem;
    std::vector<Tag> operations = problemTags(problem);
    if (problem.stipulation.starts_with('#') && isEpdNumber(problem.stipulation.substr(1)) &&
        problem.unsupported.empty() && problem.twins.empty()) {
        operations.front() = {"dm", problem.stipulation.substr(1)};
    }
    if (!operations.empty() && entry.format != Format::Epd && entry.title() != toShortFen(entry.start)) {
        operations.push_back({"id", entry.title()});
    }
    return operations;
}

bool isWrittenAfresh(const Tag& tag) {
    return tag.name == "hmvc" || tag.name == "fmvn" || tag.name == "dm" || isProblemTag(tag.name) ||
           (tag.name == "bm" && tag.value.starts_with('#'));
}

} // namespace

std::string toEpd(const Entry& entry) {
    const Setup setup = entry.finalSetup();
    std::vector<Tag> operations;
    // Operations speak of the position that they were written for.
    if (!entry.game.hasMoves() || entry.followsProblemConventions()) {
        if (entry.format == Format::Epd) {
            std::ranges::remove_copy_if(entry.tags, std::back_inserter(operations), isWrittenAfresh);
        }
        std::ranges::move(problemOperations(entry), std::back_inserter(operations));
    }
    if (setup.halfmoveClock != 0 || setup.moveNumber != 1) {
        operations.push_back({"hmvc", std::to_string(std::min(setup.halfmoveClock, kLargestCounter))});
        operations.push_back({"fmvn", std::to_string(std::min(setup.moveNumber, kLargestCounter))});
    }
    std::string epd = toShortFen(setup);
    for (const Tag& operation : operations) {
        epd += epdOperation(operation, setup);
    }
    return epd + '\n';
}

} // namespace reckoner::chess
