#include "engines/chess/game/options.h"

#include "engines/common/text.h"

#include <fmt/format.h>

namespace reckoner::chess {
namespace {

enum class OptionEffect : std::uint8_t {
    Harmless, ///< It changes what Popeye prints or how hard it looks, but not the problem.
    Honoured,
    Unsupported
};

struct KnownOption {
    std::string_view name;
    OptionEffect effect = OptionEffect::Harmless;
};

constexpr auto kKnownOptions = std::to_array<KnownOption>({
    {"beep"},
    {"defence"},
    {"intelligent"},
    {"keepmatingpiece"},
    {"maxflightsquares"},
    {"maxsolutions"},
    {"maxtime"},
    {"movenumbers"},
    {"noboard"},
    {"nontrivial"},
    {"noshortvariations"},
    {"nothreat"},
    {"setplay"},
    {"startmovenumber"},
    {"stoponshortsolutions"},
    {"suppressgrid"},
    {"threat"},
    {"try"},
    {"uptomovenumber"},
    {"variations"},
    {"withoutboard"},
    {"writegrid"},
    {"duplex", OptionEffect::Honoured},
    {"enpassant", OptionEffect::Honoured},
    {"halfduplex", OptionEffect::Honoured},
    {"nocastling", OptionEffect::Honoured},
    {"castlingmutuallyexclusive", OptionEffect::Unsupported},
    {"goalisend", OptionEffect::Unsupported},
    {"lastcapture", OptionEffect::Unsupported},
    {"nobk", OptionEffect::Unsupported},
    {"nowk", OptionEffect::Unsupported},
    {"postkeyplay", OptionEffect::Unsupported},
    {"quodlibet", OptionEffect::Unsupported},
    {"whitetoplay", OptionEffect::Unsupported},
});

/// Nothing unless the word begins exactly one name.
std::optional<KnownOption> optionNamed(std::string_view word) {
    const std::string start = replaceAll(lowercase(word), "defense", "defence");
    const auto fits = [&](const KnownOption& option) { return option.name.starts_with(start); };
    if (start.size() < 3 || std::ranges::count_if(kKnownOptions, fits) != 1) {
        return std::nullopt;
    }
    return *std::ranges::find_if(kKnownOptions, fits);
}

/// Squares written without spaces between; none if there is anything else.
std::vector<Square> squaresIn(std::string_view word) {
    std::vector<Square> squares;
    for (std::size_t at = 0; at < word.size(); at += 2) {
        const std::optional<Square> square = parseSquare(lowercase(word.substr(at, 2)));
        if (!square) {
            return {};
        }
        squares.push_back(*square);
    }
    return squares;
}

struct GivenOption {
    KnownOption option = {"", OptionEffect::Unsupported};
    std::vector<Square> squares = {};
    std::string text = {};
};

/// One item may hold several options, as a line of Popeye's input does, each with its numbers or squares.
std::vector<GivenOption> optionsIn(std::string_view item) {
    std::vector<GivenOption> given;
    for (const std::string_view word : words(item)) {
        const std::optional<KnownOption> known = optionNamed(word);
        const std::vector<Square> squares = squaresIn(word);
        if (!known && !given.empty() && (!squares.empty() || std::ranges::all_of(word, isDigit))) {
            given.back().squares.insert(given.back().squares.end(), squares.begin(), squares.end());
            given.back().text.append(" ").append(word);
        } else {
            given.push_back({known.value_or(GivenOption().option), {}, std::string(word)});
        }
    }
    return given;
}

std::vector<GivenOption> optionsIn(const ProblemDetails& problem, std::string_view name) {
    std::vector<GivenOption> found;
    for (const std::string& item : problem.options) {
        std::ranges::copy_if(optionsIn(item), std::back_inserter(found),
                             [&](const GivenOption& given) { return given.option.name == name; });
    }
    return found;
}

/// The option gives the square passed over, or that square between the pawn's start and end.
Square passedSquare(const GivenOption& given, const Setup& setup) {
    const std::vector<Square>& squares = given.squares;
    const bool isPossible = (squares.size() == 1 || squares.size() == 3) &&
                            contains(possibleEnPassant(setup.board, setup.turn), squares[squares.size() / 2]);
    return isPossible ? squares[squares.size() / 2] : kNoSquare;
}

bool isSupported(const GivenOption& given, const Setup& setup) {
    if (given.option.name == "enpassant") {
        return passedSquare(given, setup) != kNoSquare;
    }
    return given.option.name == "nocastling" ? !given.squares.empty()
                                             : given.option.effect != OptionEffect::Unsupported;
}

std::string fairyName(const Tag& piece) {
    if (piece.name == "neutral") {
        return "neutral " + piece.value;
    }
    return piece.value.size() == 3 && piece.value.front() == 'N' ? "nightrider " + piece.value : piece.value;
}

void removeOption(std::vector<std::string>& items, std::string_view name) {
    for (std::string& item : items) {
        std::string rest;
        for (const GivenOption& given : optionsIn(item)) {
            rest += given.option.name == name ? "" : " " + given.text;
        }
        item = trim(rest);
    }
    std::erase(items, "");
}

} // namespace

bool isOptionName(std::string_view word) {
    return optionNamed(word).has_value();
}

bool hasOption(const ProblemDetails& problem, std::string_view name) {
    return !optionsIn(problem, name).empty();
}

void setDuplex(ProblemDetails& problem, bool duplex) {
    removeOption(problem.options, "duplex");
    if (duplex) {
        problem.options.emplace_back("Duplex");
    }
}

Setup withOptions(Setup setup, const ProblemDetails& problem) {
    setup.castling = possibleCastling(setup.board);
    for (const GivenOption& given : optionsIn(problem, "nocastling")) {
        for (const Square square : given.squares) {
            setup.castling &= kRightsKept[square];
        }
    }
    setup.enPassant = kNoSquare;
    for (const GivenOption& given : optionsIn(problem, "enpassant")) {
        setup.enPassant = passedSquare(given, setup);
    }
    return setup;
}

// By its letters, since it must also hold for the many stipulations that are not solved here.
Color customaryTurn(const ProblemDetails& problem) {
    std::string plain = replaceAll(lowercase(problem.stipulation), "helpself", "hs");
    std::erase_if(plain, [](char c) { return isSpace(c) || c == '-'; });
    const bool isHelpPlay = (plain.starts_with('h') && !plain.starts_with("hs") && !plain.starts_with("hr")) ||
                            (plain.starts_with("serh") && !plain.starts_with("serhs"));
    const bool hasHalfMove = plain.ends_with(".5") || plain.ends_with(",5") || plain.ends_with("½");
    const Color side = isHelpPlay && !hasHalfMove && !hasOption(problem, "whitetoplay") ? Color::Black : Color::White;
    return hasOption(problem, "halfduplex") ? opposite(side) : side;
}

std::string whyUnsupported(const Entry& entry) {
    constexpr std::size_t kMostConditions = 8;
    std::vector<std::string> reasons;
    const auto supported = [&](const GivenOption& given) { return isSupported(given, entry.start); };
    for (const std::string& item : entry.problem.options) {
        if (reasons.size() < kMostConditions && !std::ranges::all_of(optionsIn(item), supported)) {
            reasons.push_back("the condition " + quote(item));
        }
    }
    std::vector<std::string> pieces;
    std::ranges::transform(entry.problem.fairyPieces, std::back_inserter(pieces), fairyName);
    if (!pieces.empty()) {
        reasons.insert(reasons.begin(), fmt::format("fairy pieces ({})", fmt::join(pieces, ", ")));
    }
    return reasons.empty() ? "" : "it has " + listed(reasons);
}

std::vector<std::string> optionsForPosition(const Entry& entry) {
    const Setup& setup = entry.start;
    const Setup implied = withOptions(setup, entry.problem);
    std::vector<std::string> items = entry.problem.options;
    if (implied.castling != setup.castling) {
        removeOption(items, "nocastling");
        std::string rooks;
        for (const Castling& castling : kCastlings) {
            if ((possibleCastling(setup.board) & ~setup.castling & castling.right) != 0) {
                rooks += " " + squareName(castling.rookFrom);
            }
        }
        items.insert(items.end(), rooks.empty() ? 0 : 1, "NoCastling" + rooks);
    }
    if (implied.enPassant != setup.enPassant) {
        removeOption(items, "enpassant");
        if (const Square passed = setup.enPassant; passed != kNoSquare) {
            items.push_back(fmt::format("EnPassant {}{}{}", squareName(passed + pawnStep(setup.turn)),
                                        squareName(passed), squareName(passed - pawnStep(setup.turn))));
        }
    }
    if (customaryTurn(entry.problem) != setup.turn && hasOption(entry.problem, "halfduplex")) {
        removeOption(items, "halfduplex");
    }
    return items;
}

} // namespace reckoner::chess
