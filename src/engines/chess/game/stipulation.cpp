#include "engines/chess/game/stipulation.h"

#include "engines/common/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace reckoner::chess {
namespace {

/// Lower case, without spaces, and with every way of writing "mate" turned into '#'.
std::string plainStipulation(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kSpellings{{
        {"\u00A0", ""},
        {"\u2021", "#"},
        {"\u2260", "#"},
        {"\uFF03", "#"},
        {"matein", "#"},
        {"mate", "#"},
        {"self", "s"},
        {"help", "h"},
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

std::string_view goalPrefix(Goal goal) {
    if (goal == Goal::Selfmate) {
        return "s#";
    }
    return goal == Goal::Helpmate ? "h#" : "#";
}

} // namespace

Result<Stipulation> parseStipulation(std::string_view text) {
    const std::string plain = plainStipulation(text);
    if (plain == "shortest" || plain == "shortest#") {
        return kShortestMate;
    }
    for (const Goal goal : {Goal::Mate, Goal::Selfmate, Goal::Helpmate}) {
        if (!plain.starts_with(goalPrefix(goal))) {
            continue;
        }
        const std::string digits = plain.substr(goalPrefix(goal).size());
        if (digits.empty() || !std::ranges::all_of(digits, [](char c) { return isDigit(c); })) {
            break;
        }
        const int moves = parseInteger<int>(digits).value_or(0);
        if (moves < 1 || moves > kMostProblemMoves) {
            return fail(fmt::format("the stipulation {} must have from 1 to {} moves", quote(text), kMostProblemMoves));
        }
        return Stipulation{goal, moves};
    }
    if (plain == "+" || plain == "=") {
        return fail(fmt::format("the stipulation {} is a study, which is not solved", quote(text)));
    }
    return fail(fmt::format("the stipulation {} is not #N, s#N, h#N or shortest", quote(text)));
}

std::string toString(Stipulation stipulation) {
    if (stipulation.goal == Goal::ShortestMate) {
        return "shortest";
    }
    return fmt::format("{}{}", goalPrefix(stipulation.goal), stipulation.moves);
}

std::string spelledOut(Stipulation stipulation) {
    switch (stipulation.goal) {
    case Goal::Mate:
        return fmt::format("mate in {}", stipulation.moves);
    case Goal::Selfmate:
        return fmt::format("selfmate in {}", stipulation.moves);
    case Goal::Helpmate:
        return fmt::format("helpmate in {}", stipulation.moves);
    case Goal::ShortestMate:
        break;
    }
    return "shortest mate";
}

} // namespace reckoner::chess
