#include "engines/chess/formats/writers.h"

#include "engines/chess/game/problem_tags.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/grid.h"
#include "engines/chess/notation/notation.h"
#include "engines/chess/notation/symbols.h"
#include "engines/common/text.h"

#include <fmt/core.h>

namespace reckoner::chess {
namespace {

std::string epdOperation(std::string_view opcode, std::string_view operand) {
    const bool isText =
        opcode == "id" || opcode == "eco" || (opcode.size() == 2 && opcode[0] == 'c' && isDigit(opcode[1]));
    // An operand with quotes of its own is a list of strings. EPD has no way to escape a quote.
    const bool isList = operand.starts_with('"') && std::ranges::count(operand, '"') % 2 == 0;
    if (!isList && (isText || operand.find_first_of(";\"") != std::string_view::npos)) {
        return fmt::format(" {} \"{}\";", opcode, replaceAll(onOneLine(operand), "\"", "'"));
    }
    return fmt::format(" {}{}{};", opcode, operand.empty() ? "" : " ", onOneLine(operand));
}

/// A plain directmate has EPD's own "dm", which other programs know.
std::string problemOperations(const Entry& entry) {
    const ProblemDetails& problem = entry.problem;
    std::vector<Tag> operations = problemTags(problem);
    if (problem.stipulation.starts_with('#') && problem.unsupported.empty() && problem.twins.empty()) {
        operations.front() = {"dm", problem.stipulation.substr(1)};
    }
    if (!operations.empty() && entry.tag("id").empty() && entry.title() != toShortFen(entry.start)) {
        operations.push_back({"id", entry.title()});
    }
    std::string text;
    for (const Tag& operation : operations) {
        text += epdOperation(operation.name, replaceAll(operation.value, "\"", "'"));
    }
    return text;
}

/// "1908-01" as "1908.01.??". What is no date of that form is unknown.
std::string pgnDate(std::string_view date) {
    std::string written = "????.??.??";
    for (const std::size_t end : {4U, 7U, 10U}) {
        const std::size_t start = end == 4 ? 0 : end - 2;
        const std::string_view part = date.substr(std::min(start, date.size()), end - start);
        if (part.size() < end - start || !std::ranges::all_of(part, isDigit) ||
            (end < date.size() && isDigit(date[end]))) {
            break;
        }
        written.replace(start, part.size(), part);
    }
    return written;
}

std::string pgnTag(std::string_view name, std::string_view value) {
    return fmt::format("[{} \"{}\"]\n", name, replaceAll(replaceAll(onOneLine(value), "\\", "\\\\"), "\"", "\\\""));
}

std::string wrapped(std::string_view text) {
    constexpr std::size_t kWidth = 79;
    std::string lines;
    std::size_t column = 0;
    for (const std::string_view word : words(text)) {
        if (column > 0) {
            const bool fits = column + 1 + word.size() <= kWidth;
            lines += fits ? ' ' : '\n';
            column = fits ? column + 1 : 0;
        }
        lines += word;
        column += word.size();
    }
    return lines + '\n';
}

std::string_view resultOf(const Entry& entry) {
    const std::string_view tagged = entry.tag("Result");
    if (tagged == "1-0" || tagged == "0-1" || tagged == "1/2-1/2") {
        return tagged;
    }
    return "*";
}

} // namespace

std::string toEpd(const Entry& entry) {
    const Setup setup = entry.finalSetup();
    std::string epd = toShortFen(setup);
    // Operations speak of the position that they were written for.
    const bool keepsOperations = entry.format == Format::Epd && entry.moves.empty();
    for (const Tag& tag : entry.tags) {
        if (keepsOperations && tag.name != "hmvc" && tag.name != "fmvn" && tag.name != "dm" &&
            !isProblemTag(tag.name)) {
            epd += epdOperation(tag.name, tag.value);
        }
    }
    if (entry.moves.empty()) {
        epd += problemOperations(entry);
    }
    if (setup.halfmoveClock != 0 || setup.moveNumber != 1) {
        epd += fmt::format(" hmvc {}; fmvn {};", std::min(setup.halfmoveClock, kLargestCounter),
                           std::min(setup.moveNumber, kLargestCounter));
    }
    return epd + '\n';
}

std::string toPgn(const Entry& entry) {
    const Result<Position> start = Position::from(entry.start);
    return toPgn(entry, start ? toSanLine(*start, entry.moves) : "");
}

std::string toPgn(const Entry& entry, std::string_view movetext) {
    const ProblemDetails& problem = entry.problem;
    const auto either = [](std::string_view a, std::string_view b) { return std::string(a.empty() ? b : a); };
    std::vector<Tag> tags{{"Event", either(entry.tag("Event"), either(entry.tag("id"), either(problem.source, "?")))},
                          {"Site", either(entry.tag("Site"), "?")},
                          {"Date", either(entry.tag("Date"), pgnDate(problem.date))},
                          {"Round", either(entry.tag("Round"), "?")},
                          {"White", either(entry.tag("White"), either(problem.authors, "?"))},
                          {"Black", either(entry.tag("Black"), "?")},
                          {"Result", std::string(resultOf(entry))}};
    if (entry.start != startSetup() || (!problem.stipulation.empty() && !entry.tag("FEN").empty())) {
        tags.push_back({"SetUp", "1"});
        tags.push_back({"FEN", toFen(entry.start)});
    }
    std::ranges::move(problemTags(problem), std::back_inserter(tags));
    for (const Tag& tag : entry.tags) {
        const bool isWritten = std::ranges::find(tags, tag.name, &Tag::name) != tags.end();
        const bool isOutdated = tag.name == "FEN" || tag.name == "SetUp" || isProblemTag(tag.name);
        if (entry.format != Format::Epd && !isWritten && !isOutdated) {
            tags.push_back(tag);
        }
    }
    std::string pgn;
    for (const Tag& tag : tags) {
        pgn += pgnTag(tag.name, tag.value);
    }
    return fmt::format("{}\n{}\n", pgn, wrapped(fmt::format("{} {}", movetext, resultOf(entry))));
}

std::string toText(const Entry& entry, Format format) {
    switch (format) {
    case Format::Grid:
        return toGrid(entry.finalSetup().board);
    case Format::Epd:
        return toEpd(entry);
    case Format::Pgn:
        return toPgn(entry);
    default:
        return toFen(entry.finalSetup()) + '\n';
    }
}

} // namespace reckoner::chess
