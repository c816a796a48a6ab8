#include "engines/chess/formats/olive/olive_entry.h"

#include "engines/chess/game/limits.h"
#include "engines/chess/game/problem_tags.h"
#include "engines/common/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

namespace reckoner::chess {
namespace {

/// Blanks the fields of free text, line for line. They are most of a file and where its YAML is most often broken.
std::string withoutProse(std::string_view document) {
    std::string kept;
    bool isProse = false;
    for (const std::string_view line : split(document, '\n')) {
        const std::size_t end = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz-");
        if (end != 0 && end != std::string_view::npos && line[end] == ':') {
            isProse = line.starts_with("solution:") || line.starts_with("comments:");
        }
        kept.append(isProse ? "" : line).append("\n");
    }
    return kept;
}

/// A null node if `map` is not a map or lacks the key.
YAML::Node fieldOf(const YAML::Node& map, const char* key) {
    return map.IsMap() && map[key] ? map[key] : YAML::Node();
}

std::string scalarOf(const YAML::Node& node) {
    return node.IsScalar() ? std::string(trim(node.Scalar())) : std::string();
}

/// The items of a list; a lone value counts as a list of one.
std::vector<YAML::Node> itemsOf(const YAML::Node& node) {
    if (node.IsSequence()) {
        return {node.begin(), node.end()};
    }
    return node.IsNull() ? std::vector<YAML::Node>() : std::vector{node};
}

/// Olive has written dates both as text and as a year, a month and a day.
std::string dateOf(const YAML::Node& node) {
    std::string date = scalarOf(node);
    for (const char* part : {"year", "month", "day"}) {
        if (const std::string number = scalarOf(fieldOf(node, part)); !number.empty()) {
            date += fmt::format("{}{:0>2}", date.empty() ? "" : "-", number);
        }
    }
    return date;
}

/// "2", or the branches at each move as in "2.1.1.1". A directmate's later branches are variations. 0 if unclear.
int intendedCount(std::string_view text, bool isHelpmate) {
    int count = 1;
    for (const std::string_view part : split(text, '.')) {
        count *= part.empty() ? 1 : parseInteger<std::uint16_t>(trim(part)).value_or(0);
        count = count > limits::kIntendedSolutions ? 0 : count;
        if (!isHelpmate) {
            break;
        }
    }
    return text.empty() ? 0 : count;
}

/// Popeye's options that change what is printed or how hard it looks, but not the problem.
bool isHarmlessOption(std::string_view name) {
    constexpr std::array<std::string_view, 20> kHarmless{"beep",
                                                         "defence",
                                                         "intelligent",
                                                         "keepmating",
                                                         "maxflightsquares",
                                                         "maxsolutions",
                                                         "maxtime",
                                                         "movenumbers",
                                                         "noboard",
                                                         "nontrivial",
                                                         "noshortvariations",
                                                         "nothreat",
                                                         "setplay",
                                                         "startmovenumber",
                                                         "stoponshortsolutions",
                                                         "threat",
                                                         "try",
                                                         "variation",
                                                         "withoutboard",
                                                         "writegrid"};
    return std::ranges::find(kHarmless, name) != kHarmless.end();
}

/// One item may hold several options, as a line of Popeye's input does, each with its numbers.
bool areHarmlessOptions(std::string_view text) {
    return std::ranges::all_of(words(text), [](std::string_view word) {
        return word.find_first_not_of("0123456789") == std::string_view::npos || isHarmlessOption(word);
    });
}

class OliveEntryReader {
public:
    OliveEntryReader(Entry& entry, std::size_t firstLine) : entry_(entry), firstLine_(firstLine) {}

    void read(const YAML::Node& root, std::string_view document) {
        readCredits(root);
        readStipulation(root, document);
        const YAML::Node pieces = fieldOf(root, "algebraic");
        if (!pieces.IsMap()) {
            refuse(root, "the entry has no \"algebraic\" lists of white and black pieces");
            return;
        }
        for (const auto& side : pieces) {
            readPieces(side.first, side.second);
        }
        entry_.start.castling = possibleCastling(entry_.start.board);
        for (const char* key : {"options", "conditions"}) {
            for (const YAML::Node& option : itemsOf(fieldOf(root, key))) {
                readOption(option.IsScalar() || option.IsNull() ? scalarOf(option) : std::string(key));
            }
        }
        readTwins(fieldOf(root, "twins"));
        if (!fairyPieces_.empty()) {
            entry_.problem.boardComplete = false;
            reasons_.insert(reasons_.begin(), fmt::format("fairy pieces ({})", fmt::join(fairyPieces_, ", ")));
        }
        entry_.problem.unsupported = reasons_.empty() ? "" : "it has " + listed(reasons_);
    }

private:
    void refuse(const YAML::Node& node, std::string message) {
        if (!entry_.error) {
            entry_.error = Error{std::move(message), firstLine_ + std::max(node.Mark().line, 0)};
        }
    }

    void readCredits(const YAML::Node& root) {
        ProblemDetails& problem = entry_.problem;
        constexpr std::size_t kMostCreditBytes = 2000;
        for (const YAML::Node& author : itemsOf(fieldOf(root, "authors"))) {
            if (problem.authors.size() < kMostCreditBytes) {
                problem.authors += (problem.authors.empty() ? "" : " & ") + scalarOf(author);
            }
        }
        const YAML::Node source = fieldOf(root, "source");
        problem.source = scalarOf(source.IsMap() ? fieldOf(source, "name") : source);
        problem.date = dateOf(fieldOf(root, "date"));
        if (problem.date.empty()) {
            problem.date = dateOf(fieldOf(source, "date"));
        }
    }

    void readStipulation(const YAML::Node& root, std::string_view document) {
        std::string& stipulation = entry_.problem.stipulation;
        stipulation = scalarOf(fieldOf(root, "stipulation"));
        // To YAML a bare #2 is a comment, but whoever typed it meant no such thing.
        constexpr std::string_view kBare = "stipulation: #";
        if (const std::size_t place = document.find(kBare); stipulation.empty() && place != std::string_view::npos) {
            const std::string_view rest = document.substr(place + kBare.size() - 1);
            stipulation = trim(rest.substr(0, rest.find('\n')));
        }
        const std::string plain = lowercase(stipulation);
        const bool isHelpPlay = plain.starts_with('h') && !plain.starts_with("hs");
        entry_.start.turn = isHelpPlay ? Color::Black : Color::White;
        const std::string intended = scalarOf(fieldOf(root, "intended-solutions"));
        entry_.problem.intendedSolutions = intendedCount(intended, isHelpPlay);
        entry_.problem.intendedKeys = intended.find('.') == std::string::npos ? 0 : intendedCount(intended, false);
        if (!intended.empty() && entry_.problem.intendedSolutions == 0) {
            entry_.warnings.push_back({unreadSolutionCount(intended), firstLine_});
        }
    }

    void readTwins(const YAML::Node& twins) {
        if (twins.IsMap()) {
            for (const auto& twin : twins) {
                entry_.problem.twins.push_back({scalarOf(twin.first), scalarOf(twin.second)});
            }
        } else if (twins.size() > 0 || !scalarOf(twins).empty()) {
            reasons_.emplace_back("twins");
        }
    }

    void readPieces(const YAML::Node& name, const YAML::Node& list) {
        const std::string side = lowercase(scalarOf(name));
        if (side != "white" && side != "black" && side != "neutral") {
            refuse(name, fmt::format("{} is not white, black or neutral", quote(side)));
            return;
        }
        for (const YAML::Node& item : itemsOf(list)) {
            const std::string text = scalarOf(item);
            const std::size_t nameSize = text.size() - std::min<std::size_t>(text.size(), 2);
            const std::optional<Square> square = parseSquare(lowercase(text).substr(nameSize));
            const bool isOnePiece = text.size() <= kMostPieceBytes && text.find(',') == std::string::npos;
            if (!square || nameSize == 0 || !isOnePiece) {
                refuse(item, fmt::format("{} is not a piece and its square, such as Ke1", quote(text)));
            } else if (contains(taken_, *square)) {
                refuse(item, fmt::format("two pieces stand on {}", squareName(*square)));
            } else {
                place(side, text, *square);
            }
        }
    }

    void place(std::string_view side, const std::string& text, Square square) {
        // Olive follows Popeye, where S is the knight and N the nightrider.
        constexpr std::string_view kLetters = "PSBRQK";
        const std::size_t type = text.size() == 3 ? kLetters.find(uppercase(text).front()) : std::string_view::npos;
        taken_ |= bit(square);
        if (side == "neutral") {
            fairyPieces_.push_back("neutral " + text);
        } else if (type == std::string_view::npos) {
            fairyPieces_.push_back(text.size() == 3 && text.front() == 'N' ? "nightrider " + text : text);
        } else {
            entry_.start.board.put(square, {side == "white" ? Color::White : Color::Black, kPieceTypes[type]});
        }
    }

    void readOption(std::string_view option) {
        entry_.problem.options.emplace_back(option);
        const std::string plain = lowercase(option);
        const std::string_view name = std::string_view(plain).substr(0, plain.find(' '));
        const std::vector<Square> squares = squaresIn(std::string_view(plain).substr(name.size()));
        if (name == "nocastling" && !squares.empty()) {
            for (const Square square : squares) {
                entry_.start.castling &= kRightsKept[square];
            }
        } else if (name == "enpassant" && allowEnPassant(squares)) {
            return;
        } else if (!areHarmlessOptions(plain) && reasons_.size() < kMostConditions) {
            reasons_.push_back("the condition " + quote(option));
        }
    }

    /// The option gives the square passed over, or that square between the pawn's start and end.
    bool allowEnPassant(const std::vector<Square>& squares) {
        const bool isPossible =
            (squares.size() == 1 || squares.size() == 3) &&
            contains(possibleEnPassant(entry_.start.board, entry_.start.turn), squares[squares.size() / 2]);
        entry_.start.enPassant = isPossible ? squares[squares.size() / 2] : kNoSquare;
        return isPossible;
    }

    /// Squares written with or without spaces between; none if there is anything else.
    static std::vector<Square> squaresIn(std::string_view text) {
        std::vector<Square> squares;
        for (text = trim(text); !text.empty(); text = trim(text.substr(2))) {
            const std::optional<Square> square = parseSquare(text.substr(0, 2));
            if (!square) {
                return {};
            }
            squares.push_back(*square);
        }
        return squares;
    }

    static constexpr std::size_t kMostPieceBytes = 80;
    static constexpr std::size_t kMostConditions = 8;

    Entry& entry_;
    std::size_t firstLine_;
    Bitboard taken_ = 0;
    std::vector<std::string> fairyPieces_;
    std::vector<std::string> reasons_;
};

} // namespace

std::optional<Entry> readOliveEntry(std::string_view document, std::size_t firstLine) {
    Entry entry{.format = Format::Olive, .line = firstLine};
    if (document.size() > limits::kOliveEntryBytes) {
        entry.error =
            Error{fmt::format("the entry is longer than the limit of {} bytes", grouped(limits::kOliveEntryBytes)),
                  firstLine};
        return entry;
    }
    try {
        const std::string text = withoutProse(document);
        const YAML::Node root = YAML::Load(text);
        if (root.IsNull()) {
            return std::nullopt;
        }
        if (root.IsMap() && std::count_if(root.begin(), root.end(),
                                          [](const auto& field) { return scalarOf(field.first) == "algebraic"; }) > 1) {
            entry.error = Error{"the entry has two positions; a line of --- must come between problems", firstLine};
            return entry;
        }
        OliveEntryReader(entry, firstLine).read(root, text);
    } catch (const YAML::Exception& fault) {
        entry.error =
            Error{fmt::format("the entry is not valid YAML: {}", fault.msg), firstLine + std::max(fault.mark.line, 0)};
    }
    return entry;
}

} // namespace reckoner::chess
