#include "engines/chess/files/writers.h"

#include "engines/chess/formats/fen.h"
#include "engines/chess/formats/grid.h"
#include "engines/chess/formats/notation.h"
#include "engines/common/text.h"

#include <fmt/core.h>

namespace reckoner::chess {
namespace {

std::string onOneLine(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(line, [](char c) { return c >= 0 && c < ' '; }, ' ');
    return line;
}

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
        if (keepsOperations && tag.name != "hmvc" && tag.name != "fmvn" && tag.name != "dm") {
            epd += epdOperation(tag.name, tag.value);
        }
    }
    if (entry.moves.empty() && entry.problem.stipulation.starts_with('#')) {
        epd += epdOperation("dm", entry.problem.stipulation.substr(1));
    }
    if (setup.halfmoveClock != 0 || setup.moveNumber != 1) {
        epd += fmt::format(" hmvc {}; fmvn {};", setup.halfmoveClock, setup.moveNumber);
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
                          {"Date", either(entry.tag("Date"), "????.??.??")},
                          {"Round", either(entry.tag("Round"), "?")},
                          {"White", either(entry.tag("White"), either(problem.authors, "?"))},
                          {"Black", either(entry.tag("Black"), "?")},
                          {"Result", std::string(resultOf(entry))}};
    if (entry.start != startSetup()) {
        tags.push_back({"SetUp", "1"});
        tags.push_back({"FEN", toFen(entry.start)});
    }
    if (!problem.stipulation.empty()) {
        tags.push_back({"Stipulation", problem.stipulation});
    }
    if (problem.intendedSolutions > 1) {
        tags.push_back({"IntendedSolutions", std::to_string(problem.intendedSolutions)});
    }
    for (const Tag& tag : entry.tags) {
        const bool isWritten = std::ranges::find(tags, tag.name, &Tag::name) != tags.end();
        const bool isOutdated = tag.name == "FEN" || tag.name == "SetUp" || tag.name == "IntendedSolutions";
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
