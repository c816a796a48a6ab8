#include "engines/chess/formats/popeye/popeye_writer.h"

#include "engines/chess/game/composition.h"
#include "engines/chess/game/credits.h"
#include "engines/chess/game/options.h"
#include "engines/chess/game/puzzle.h"
#include "engines/chess/notation/symbols.h"

#include <fmt/format.h>

namespace reckoner::chess {
namespace {

std::string popeyeLine(std::string_view command, std::string_view text) {
    return trim(text).empty() ? "" : fmt::format("{} {}\n", command, onOneLine(text));
}

std::string popeyeCredits(const Credits& credits) {
    const std::string_view comma = credits.source.empty() || credits.date.empty() ? "" : ", ";
    std::string text = popeyeLine("Title", credits.title) + popeyeLine("Author", credits.author) +
                       popeyeLine("Origin", fmt::format("{}{}{}", credits.source, comma, credits.date)) +
                       popeyeLine("Award", credits.award);
    for (const std::string_view note : split(credits.notes, '\n')) {
        text += popeyeLine("Remark", note);
    }
    return text;
}

std::string popeyePieces(const Entry& entry) {
    std::string text = "Pieces\n";
    for (const std::string_view side : kPieceSides) {
        const std::string command = "  " + capitalised(std::string(side));
        std::string plain;
        std::string special; // A property such as Royal holds until the next colour.
        for (const std::string& piece : pieceList(entry, side)) {
            const bool hasProperty = piece.find(' ') != std::string::npos;
            (hasProperty ? special : plain) += hasProperty ? popeyeLine(command, piece) : " " + piece;
        }
        text += popeyeLine(command, trim(plain)) + special;
    }
    return text;
}

} // namespace

std::string toPopeyeCommands(const Entry& entry) {
    Entry posed = isPuzzle(entry) ? posedAtStart(entry) : withSetup(entry, entry.finalSetup());
    ProblemDetails& problem = posed.problem;
    problem.options = optionsForPosition(posed);
    if (customaryTurn(problem) != posed.start.turn) {
        problem.options.emplace_back("HalfDuplex");
    }
    std::string text =
        popeyeCredits(creditsOf(posed)) + popeyePieces(posed) + popeyeLine("Stipulation", problem.stipulation);
    for (const std::string& option : problem.options) {
        text += popeyeLine(isOptionName(option.substr(0, option.find(' '))) ? "Option" : "Condition", option);
    }
    for (const auto& [letter, commands] : problem.twins) {
        text += popeyeLine(letter == "a" ? "ZeroPosition" : "Twin", commands);
    }
    return text;
}

} // namespace reckoner::chess
