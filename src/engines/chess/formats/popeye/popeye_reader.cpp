#include "engines/chess/formats/popeye/popeye_reader.h"

#include "engines/chess/game/composition.h"
#include "engines/chess/game/credits.h"
#include "engines/chess/game/options.h"
#include "engines/chess/notation/symbols.h"

#include <fmt/core.h>

namespace reckoner::chess {
namespace {

enum class PopeyeCommand : std::uint8_t {
    // These take the rest of their line.
    Author,
    Origin,
    Title,
    Award,
    Remark,
    Protocol,
    LaTeX,
    // These take words up to the next command.
    Pieces,
    Forsyth,
    Stipulation,
    StructuredStipulation,
    Option,
    Condition,
    Twin,
    ZeroPosition,
    Begin,
    Next,
    End,
};

/// In the same order.
constexpr auto kPopeyeCommands = std::to_array<std::string_view>(
    {"author", "origin", "title", "award", "remark", "protocol", "latex", "pieces", "forsyth", "stipulation",
     "sstipulation", "option", "condition", "twin", "zeroposition", "beginproblem", "nextproblem", "endproblem"});

bool abbreviates(std::string_view word, std::string_view name) {
    return word.size() >= 3 && word.size() <= name.size() && name.starts_with(lowercase(word));
}

std::optional<PopeyeCommand> commandNamed(std::string_view word) {
    const auto* found = std::ranges::find_if(kPopeyeCommands, [&](auto name) { return abbreviates(word, name); });
    return found == kPopeyeCommands.end() ? std::nullopt
                                          : std::optional(static_cast<PopeyeCommand>(found - kPopeyeCommands.begin()));
}

std::string_view leadingWord(std::string_view text) {
    text = skipSpace(text);
    return text.substr(0, lengthBeforeSpace(text));
}

void appendPart(std::string& text, std::string_view separator, std::string_view part) {
    text.append(text.empty() ? "" : separator).append(part);
}

/// "Deutsche Schachzeitung, 1908-01" has a date.
void splitOffDate(Credits& credits) {
    const std::size_t comma = credits.source.rfind(", ");
    const std::string last = credits.source.substr(comma == std::string::npos ? 0 : comma + 2);
    if (last.size() >= 4 && std::ranges::all_of(last.substr(0, 4), isDigit) &&
        last.find_first_not_of("0123456789-") == std::string::npos) {
        credits.date = last;
        credits.source.erase(comma == std::string::npos ? 0 : comma);
    }
}

class PopeyeParser {
public:
    explicit PopeyeParser(LineCursor& cursor)
        : cursor_(cursor), entry_{.format = Format::Popeye, .line = cursor.line()} {}

    PopeyeProblem parse() && {
        while (command_ != PopeyeCommand::Next && command_ != PopeyeCommand::End && cursor_.skipBlanks()) {
            const std::string_view word = leadingWord(cursor_.rest());
            const std::optional<PopeyeCommand> command = commandAt(word);
            if (command == PopeyeCommand::Begin && hasCommands_) {
                break;
            }
            cursor_.consume(word.size());
            command ? begin(*command) : readArgument(word);
        }
        if (!hasPosition_) {
            refuse("the problem has no Pieces or Forsyth", entry_.line);
        }
        splitOffDate(credits_);
        setCredits(entry_, credits_);
        settleComposition(entry_);
        return {hasCommands_ ? std::optional(std::move(entry_)) : std::nullopt, command_ == PopeyeCommand::Next};
    }

private:
    bool inTwin() const { return command_ == PopeyeCommand::Twin || command_ == PopeyeCommand::ZeroPosition; }

    /// Within a twin some of the same words are its changes: "rem a1" removes a piece.
    std::optional<PopeyeCommand> commandAt(std::string_view word) const {
        const std::optional<PopeyeCommand> command = commandNamed(word);
        const bool removes = abbreviates(word, "remove") &&
                             parseSquare(lowercase(leadingWord(cursor_.rest().substr(word.size())).substr(0, 2)));
        const bool changes = command == PopeyeCommand::Stipulation || command == PopeyeCommand::Condition ||
                             command == PopeyeCommand::StructuredStipulation;
        return inTwin() && (removes || changes) ? std::nullopt : command;
    }

    void refuse(std::string message, std::size_t line) {
        if (!entry_.error) {
            entry_.error = Error{std::move(message), line};
        }
    }

    void begin(PopeyeCommand command) {
        hasCommands_ = hasCommands_ || command < PopeyeCommand::Begin;
        command_ = command;
        argumentCount_ = 0;
        std::vector<Tag>& twins = entry_.problem.twins;
        if (command <= PopeyeCommand::LaTeX) {
            readCredit(trim(cursor_.rest()));
            cursor_.consumeLine();
        } else if (command == PopeyeCommand::ZeroPosition && twins.empty()) {
            twins.push_back({"a", {}});
        } else if (inTwin()) {
            const std::size_t index = twins.size() + (!twins.empty() && twins[0].name == "a" ? 0 : 1);
            twins.push_back(
                {index < 26 ? std::string(1, static_cast<char>('a' + index)) : fmt::format("z{}", index - 25), {}});
        } else if (command == PopeyeCommand::Stipulation || command == PopeyeCommand::StructuredStipulation) {
            entry_.problem.stipulation.clear();
        }
    }

    void readCredit(std::string_view text) {
        if (command_ == PopeyeCommand::Author) {
            appendPart(credits_.author, " & ", text);
        } else if (command_ == PopeyeCommand::Origin) {
            appendPart(credits_.source, ", ", text);
        } else if (command_ == PopeyeCommand::Title || command_ == PopeyeCommand::Award) {
            appendPart(command_ == PopeyeCommand::Title ? credits_.title : credits_.award, " ", text);
        } else if (command_ == PopeyeCommand::Remark) {
            appendPart(credits_.notes, "\n", text);
        }
    }

    void readArgument(std::string_view word) {
        ProblemDetails& problem = entry_.problem;
        const bool isFirst = argumentCount_++ == 0;
        Result<void> read;
        if (command_ == PopeyeCommand::Pieces) {
            read = readPieces(word);
        } else if (command_ == PopeyeCommand::Forsyth && isFirst) {
            read = readForsyth(word);
        } else if (command_ == PopeyeCommand::Stipulation || command_ == PopeyeCommand::StructuredStipulation) {
            appendPart(problem.stipulation, isDigit(word[0]) && command_ == PopeyeCommand::Stipulation ? "" : " ",
                       word);
        } else if (command_ == PopeyeCommand::Option || command_ == PopeyeCommand::Condition) {
            if (isFirst || (command_ == PopeyeCommand::Option && isOptionName(word))) {
                problem.options.emplace_back();
            }
            appendPart(problem.options.back(), " ", word);
        } else if (inTwin()) {
            appendPart(problem.twins.back().value, " ", word);
        } else {
            hasCommands_ = true;
            read = fail(fmt::format("{} is not a command of Popeye's English input", quote(word)));
        }
        if (!read) {
            refuse(read.error().message, cursor_.line());
        }
    }

    /// A colour, a property such as Royal, or a kind of piece and its squares, as in "Pa2b2c2".
    Result<void> readPieces(std::string_view word) {
        const auto* side = std::ranges::find_if(kPieceSides, [&](auto name) { return abbreviates(word, name); });
        if (side != kPieceSides.end()) {
            side_ = *side;
            properties_.clear();
            return {};
        }
        if (side_.empty()) {
            return fail(fmt::format("White, Black or Neutral must come before {}", quote(word)));
        }
        if (word.size() > 3 && std::ranges::all_of(word, isLetter)) {
            properties_.append(word).append(" ");
            return {};
        }
        const std::size_t nameSize = word.size() < 3 ? word.size() : 2 - word.size() % 2;
        const std::string name = properties_ + uppercase(word.substr(0, nameSize));
        Result<void> added = addPiece(entry_, side_, name + lowercase(word.substr(nameSize, 2)));
        for (std::size_t at = nameSize + 2; added && at < word.size(); at += 2) {
            added = addPiece(entry_, side_, name + lowercase(word.substr(at, 2)));
        }
        hasPosition_ = true;
        return added;
    }

    Result<void> readForsyth(std::string_view field) {
        hasPosition_ = true;
        int place = 0;
        for (const char c : replaceAll(field, "/", "")) {
            const bool isPiece = isLetter(c) && place < 64;
            if (!isPiece && (!isDigit(c) || place >= 64)) {
                return fail(fmt::format("{} is not 64 squares of one-letter pieces and digits", quote(field)));
            }
            if (isPiece) {
                const std::string piece = uppercase({&c, 1}) + squareName(makeSquare(place % 8, 7 - place / 8));
                if (Result<void> added = addPiece(entry_, c < 'a' ? "white" : "black", piece); !added) {
                    return added;
                }
            }
            place += isPiece ? 1 : c - '0';
        }
        return place == 64 ? Result<void>()
                           : fail(fmt::format("{} has {}, not 64", quote(field), counted(place, "square")));
    }

    LineCursor& cursor_;
    Entry entry_;
    Credits credits_;
    PopeyeCommand command_ = PopeyeCommand::Begin;
    std::size_t argumentCount_ = 0;
    std::string_view side_;
    std::string properties_;
    bool hasCommands_ = false;
    bool hasPosition_ = false;
};

} // namespace

bool isBeginProblem(std::string_view line) {
    const std::string_view word = leadingWord(line);
    // The German and French words, so that the message can say which language is read.
    return commandNamed(word) == PopeyeCommand::Begin || lowercase(word) == "anfangproblem" ||
           lowercase(word) == "debutprobleme";
}

bool beginsPopeyeInput(LineCursor& cursor) {
    constexpr std::size_t kReach = 2048;
    if (isBeginProblem(cursor.rest()) || !commandNamed(leadingWord(cursor.rest()))) {
        return isBeginProblem(cursor.rest());
    }
    const std::vector<std::string_view> ahead = words(cursor.lookAhead(kReach).substr(0, kReach));
    return std::ranges::adjacent_find(ahead, [](std::string_view first, std::string_view second) {
               return (abbreviates(first, "pieces") &&
                       (abbreviates(second, "white") || abbreviates(second, "black"))) ||
                      (abbreviates(first, "forsyth") && second.find('/') != std::string_view::npos);
           }) != ahead.end();
}

PopeyeProblem readPopeyeProblem(LineCursor& cursor) {
    cursor.mark(); // Only for its limit.
    PopeyeProblem problem = PopeyeParser(cursor).parse();
    cursor.takeMarked();
    return problem;
}

} // namespace reckoner::chess
