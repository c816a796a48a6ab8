#include "engines/chess/game/stipulation.h"

#include "engines/common/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace reckoner::chess {
namespace {

struct PlayName {
    std::string_view letters;
    std::string_view words;
};

/// In the order of Play.
constexpr std::array<PlayName, kPlays.size()> kPlayNames{{
    {"", ""},
    {"s", "self"},
    {"r", "reflex"},
    {"h", "help"},
    {"hs", "help-self"},
    {"ser-", "series "},
    {"ser-s", "series self"},
    {"ser-h", "series help"},
}};

const PlayName& playNameOf(Play play) {
    return kPlayNames[static_cast<std::size_t>(play)];
}

/// Lower case, without spaces, and with every word and sign turned into the one that toString() writes.
std::string plainStipulation(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 18> kSpellings{{
        {"\u00A0", ""},
        {"\u2021", "#"},
        {"\u2260", "#"},
        {"\uFF03", "#"},
        {"stalematein", "="},
        {"stalemate", "="},
        {"matein", "#"},
        {"mate", "#"},
        {"self", "s"},
        {"reflex", "r"},
        {"help-", "h"},
        {"help", "h"},
        {"series", "ser"},
        {"ser-", "ser"},
        {"ser.", "ser"},
        {"ser", "ser-"},
        {"\u00BD", ".5"},
        {",", "."},
    }};
    std::string plain = lowercase(text);
    std::erase_if(plain, isSpace);
    for (const auto& [written, meant] : kSpellings) {
        plain = replaceAll(plain, written, meant);
    }
    // A star only points out that there is set play.
    while (plain.ends_with('*')) {
        plain.pop_back();
    }
    if (plain.size() > 1 && plain.ends_with('#') && isDigit(plain.front())) {
        std::ranges::rotate(plain, plain.end() - 1);
    }
    return plain;
}

/// The length is left as written, which may be out of range.
std::optional<Stipulation> stipulationIn(std::string_view plain) {
    const std::size_t sign = plain.find_first_of("#=");
    const auto* const name = std::ranges::find(kPlayNames, plain.substr(0, sign), &PlayName::letters);
    if (sign == std::string_view::npos || name == kPlayNames.end()) {
        return std::nullopt;
    }
    const Play play = kPlays[name - kPlayNames.begin()];
    std::string_view digits = plain.substr(sign + 1);
    const bool halfMove = allowsHalfMove(play) && digits.ends_with(".5");
    if (halfMove || digits.ends_with(".0")) {
        digits.remove_suffix(2);
    }
    if (digits.empty() || !std::ranges::all_of(digits, [](char c) { return isDigit(c); })) {
        return std::nullopt;
    }
    const int whole = parseInteger<std::uint8_t>(digits).value_or(kMostProblemMoves + 1);
    return Stipulation{play, plain[sign] == '#' ? Aim::Mate : Aim::Stalemate, whole + (halfMove ? 1 : 0), halfMove};
}

std::string writtenLength(Stipulation stipulation) {
    return stipulation.halfMove ? fmt::format("{}.5", stipulation.moves - 1) : std::to_string(stipulation.moves);
}

} // namespace

Result<Stipulation> parseStipulation(std::string_view text) {
    const std::string plain = plainStipulation(text);
    if (plain == "shortest" || plain == "shortest#") {
        return kShortestMate;
    }
    if (plain == "+" || plain == "=") {
        return fail(fmt::format("the stipulation {} is a study, which is not solved", quote(text)));
    }
    const std::optional<Stipulation> read = stipulationIn(plain);
    if (!read) {
        return fail(fmt::format("the stipulation {} is not one such as #2, =2, s#3, r#2, h#2.5, hs#3, ser-h#9 or "
                                "shortest",
                                quote(text)));
    }
    // In hs#0.5 nobody would help.
    const int fewest = read->play == Play::HelpSelf && read->halfMove ? 2 : 1;
    if (read->moves < fewest || read->moves > kMostProblemMoves) {
        return fail(fmt::format("the stipulation {} must have from 1 to {} moves", quote(text), kMostProblemMoves));
    }
    return *read;
}

std::string toString(Stipulation stipulation) {
    if (stipulation.shortest) {
        return "shortest";
    }
    return fmt::format("{}{}{}", playNameOf(stipulation.play).letters, stipulation.aim == Aim::Mate ? '#' : '=',
                       writtenLength(stipulation));
}

std::string_view aimName(Aim aim) {
    return aim == Aim::Mate ? "mate" : "stalemate";
}

std::string spelledOut(Stipulation stipulation) {
    if (stipulation.shortest) {
        return "shortest mate";
    }
    return fmt::format("{}{} in {}", playNameOf(stipulation.play).words, aimName(stipulation.aim),
                       writtenLength(stipulation));
}

} // namespace reckoner::chess
