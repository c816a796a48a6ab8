#include "cli/chess/chess_command.h"
#include "cli/chess/entries.h"
#include "cli/chess/solution_json.h"
#include "cli/common/progress_bar.h"
#include "engines/chess/game/posed_ply.h"
#include "engines/chess/game/puzzle.h"
#include "engines/chess/notation/notation.h"
#include "engines/chess/notation/symbols.h"
#include "engines/chess/solver/endings/endings.h"
#include "engines/chess/solver/report/phase_table.h"
#include "engines/chess/solver/report/solution_pgn.h"
#include "engines/chess/solver/report/solution_text.h"
#include "engines/common/text.h"

#include <fmt/format.h>

namespace reckoner::cli {
namespace {

constexpr std::int64_t kFewestMegabytes = 32;
constexpr std::int64_t kMostMegabytes = 1'000'000;
constexpr double kMostSolveSeconds = 1e7;

struct SolveArguments {
    InputFile file;
    std::optional<std::string> stipulation;
    std::optional<std::string> move;
    std::optional<std::string> seconds;
    unsigned threads = 1;
    std::size_t megabytes = chess::SolveOptions().memoryBytes / chess::kMegabyte;
    bool json = false;
    bool full = false;
    bool brief = false;
    bool check = false;
    bool pgn = false;
    bool start = false;
    bool first = false;
    bool table = false;
    bool sForKnight = false;
};

Result<std::chrono::duration<double>> parseSolveSeconds(const std::string& text) {
    double seconds = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, seconds);
    if (error == std::errc{} && stop == end && seconds > 0 && seconds <= kMostSolveSeconds) {
        return std::chrono::duration<double>(seconds);
    }
    return fail(fmt::format("--time-limit: {} is not a number of seconds above 0 and up to {}", quote(text),
                            grouped(static_cast<std::int64_t>(kMostSolveSeconds))));
}

class SolveRun {
public:
    explicit SolveRun(const SolveArguments& arguments) : arguments_(arguments) {}

    Result<Outcome> run() {
        if (const Result<void> read = readArguments(); !read) {
            return fail(read.error());
        }
        Result<Outcome> outcome = forEachEntry(arguments_.file, [&](const chess::Entry& entry) {
            if (!arguments_.start && chess::posedPly(entry) > 0 && chess::isPuzzle(entry)) {
                warn(describe(Error{"the game is taken at its end; --start takes it as a puzzle", entry.line}));
            }
            return answer(arguments_.start ? chess::posedAtStart(entry) : entry);
        });
        if (!outcome || !arguments_.check) {
            return outcome;
        }
        if (!arguments_.json) {
            printLine(describe(tally_));
        }
        return *outcome == Outcome::Answered && tally_.unsound + tally_.unknown > 0 ? Outcome::No : *outcome;
    }

private:
    Result<void> readArguments() {
        const bool wantsKeysOnly =
            arguments_.json ? !arguments_.full : arguments_.brief || arguments_.check || arguments_.first;
        options_.detail = wantsKeysOnly ? chess::Detail::Keys : chess::Detail::Full;
        options_.endings = std::make_shared<chess::Endings>();
        options_.threads = arguments_.threads;
        options_.memoryBytes = arguments_.megabytes * chess::kMegabyte;
        if (arguments_.seconds) {
            const auto limit = parseSolveSeconds(*arguments_.seconds);
            if (!limit) {
                return fail(limit.error());
            }
            options_.timeLimit = *limit;
        }
        if (!arguments_.stipulation) {
            return {};
        }
        return chess::parseStipulation(*arguments_.stipulation).map([&](auto read) { stipulation_ = read; });
    }

    Result<void> answer(const chess::Entry& entry) {
        for (const chess::Twin& twin : chess::twinsOf(entry, stipulation_)) {
            if (Result<void> answered = answerTwin(entry, twin); !answered) {
                return answered;
            }
            // The next problem may take long.
            prompt("");
        }
        return {};
    }

    Result<void> answerTwin(const chess::Entry& entry, const chess::Twin& twin) {
        // A collection may rightly hold problems of other kinds; any other position was put there to be solved.
        const bool mayBeUnsupported = entry.followsProblemConventions() || !entry.problem.unsupported.empty() ||
                                      !twin.name.empty() || twin.duplex;
        if (!twin.problem && (!mayBeUnsupported || arguments_.move)) {
            const bool lacksStipulation = !stipulation_ && entry.problem.stipulation.empty();
            return fail(twin.problem.error().message +
                        (lacksStipulation ? "; add one, such as --stipulation '#2'" : ""));
        }
        if (arguments_.move) {
            return answerAttempt(entry, twin);
        }
        if (arguments_.first && twin.problem) {
            return answerFirst(entry, twin);
        }
        const chess::EntryCheck check = twin.problem.map([&](const chess::Problem& posed) {
            ProgressBar bar("Solving");
            return chess::solve(posed, options_, bar.control());
        });
        if (check && check->outOfMemory) {
            return fail("out of memory");
        }
        tally_.add(check);
        if (!arguments_.check || !check || check->soundness != chess::Soundness::Sound) {
            show(entry, twin, check);
        }
        return {};
    }

    Result<void> answerFirst(const chess::Entry& entry, const chess::Twin& twin) {
        const chess::FirstKey first = chess::findKey(*twin.problem, options_);
        if (first.outOfMemory) {
            return fail("out of memory");
        }
        printLine(arguments_.json ? firstKeyJson(entry, twin, first)
                                  : heading(entry, twin) + describe(first, knight()));
        return {};
    }

    Result<void> answerAttempt(const chess::Entry& entry, const chess::Twin& twin) {
        const chess::Problem& problem = *twin.problem;
        const Result<chess::Move> move = chess::parseFirstMove(problem.position, *arguments_.move);
        if (!move) {
            return fail(move.error());
        }
        if (move->isPass() && problem.position.inCheck()) {
            return fail("a side in check cannot pass");
        }
        if (const auto doubt = chess::falseCapture(problem.position, *arguments_.move, *move)) {
            warn(describe(Error{*doubt, entry.line}));
        }
        ProgressBar bar("Solving");
        chess::SolveOptions options = options_;
        options.mostListedMoves = arguments_.json ? 0 : options.mostListedMoves;
        const chess::Attempt attempt = chess::tryMove(problem, *move, options, bar.control());
        bar.clear();
        if (attempt.outOfMemory) {
            return fail("out of memory");
        }
        if (arguments_.json) {
            printLine(attemptJson(entry, twin, attempt));
            return {};
        }
        const std::string label = chess::onOneLine(labelOf(twin));
        printLine(label + (label.empty() ? "" : "  ") + describe(attempt, knight()));
        if (attempt.result == chess::AttemptResult::Solves) {
            print(chess::toText(chess::rowsOf({attempt.node}, knight()), 3));
        }
        return {};
    }

    void show(const chess::Entry& entry, const chess::Twin& twin, const chess::EntryCheck& check) {
        if (arguments_.json) {
            printLine(solutionJson(entry, twin, check, options_.detail));
        } else if (arguments_.pgn && !check) {
            warn(describe(Error{"not solved: " + check.error().message, entry.line}));
        } else if (arguments_.pgn) {
            print(gap() + chess::toPgn(*check, entry));
        } else if (!check) {
            printLine(fmt::format("{}{}Unsupported: {}.", gap(), heading(entry, twin), check.error().message));
        } else if (arguments_.table && hasPhaseTable(*check)) {
            print(fmt::format("{}{}{}. {}\n\n{}", gap(), heading(entry, twin), headline(*check),
                              reason(*check, knight()), toText(phaseTableOf(*check, knight()))));
        } else {
            print(gap() + heading(entry, twin) + chess::toText(*check, knight()));
        }
    }

    chess::Knight knight() const { return arguments_.sForKnight ? chess::Knight::S : chess::Knight::N; }

    /// A blank line between results that take more than a line.
    std::string gap() {
        return std::exchange(hasShownAny_, true) && options_.detail == chess::Detail::Full ? "\n" : "";
    }

    std::string heading(const chess::Entry& entry, const chess::Twin& twin) const {
        const std::string stipulation = twin.problem ? toString(twin.problem->stipulation) : entry.problem.stipulation;
        const std::string label = chess::onOneLine(labelOf(twin));
        return fmt::format("line {}: {}  {}{}{}", entry.line, entry.title(), label.empty() ? "" : label + "  ",
                           chess::onOneLine(stipulation), options_.detail == chess::Detail::Full ? "\n" : "  ");
    }

    const SolveArguments& arguments_;
    chess::SolveOptions options_;
    std::optional<chess::Stipulation> stipulation_;
    chess::CheckTally tally_;
    bool hasShownAny_ = false;
};

} // namespace

void addSolveCommand(CLI::App& chess) {
    CLI::App& command = *chess.add_subcommand("solve", "Solve orthodox chess problems exhaustively");
    const auto arguments = std::make_shared<SolveArguments>();
    addFileArgument(command, arguments->file, kChessFileHelp);
    command
        .add_option("--stipulation", arguments->stipulation,
                    "Such as #2, s=3, h#2.5 or shortest; the file's own if left out")
        ->type_name("S");
    auto* move = command.add_option("--try", arguments->move, "Judge one first move, and show what refutes it");
    move->type_name("MOVE");
    auto* brief = command.add_flag("--brief", arguments->brief, "One line a problem, without the variations");
    auto* check = command.add_flag("--check", arguments->check, "List only the problems that are not proved sound");
    auto* pgn = command.add_flag("--pgn", arguments->pgn, "Write each solution as a game with variations");
    command.add_flag("--start", arguments->start,
                     "Solve a game where it starts, as a puzzle whose moves are its answer");
    auto* first =
        command.add_flag("--first", arguments->first, "Stop at the first key, which finds long mates far sooner");
    auto* table =
        command.add_flag("--table", arguments->table, "Show a twomover's key, set play and tries side by side");
    command.add_flag("--s-for-knight", arguments->sForKnight, "Write the knight as problemists do");
    addJsonFlag(command, arguments->json);
    command.add_flag("--full", arguments->full, "With --json, add the variations, the tries and the set play")
        ->needs("--json")
        ->excludes(brief, move, first);
    pgn->excludes(brief, check, move, "--json");
    move->excludes(brief, check);
    first->excludes(check, move, pgn);
    table->excludes(brief, check, move, pgn, first, "--json");
    addThreadsOption(command, arguments->threads);
    command.add_option("--time-limit", arguments->seconds, "For each problem; past it the answer is unknown")
        ->type_name("SECONDS");
    command
        .add_option("--memory-limit", arguments->megabytes,
                    fmt::format("Less is slower, never wrong; {} if left out", arguments->megabytes))
        ->type_name("MB")
        ->transform(wholeNumber(kFewestMegabytes, kMostMegabytes));
    command.footer(R"(The side to move begins. With --check the status is 1 if any problem is unsound or unknown.

Examples:
  echo "kbK5/pp6/1P6/8/8/8/8/R7 w" | reckon chess solve --stipulation '#2'
  echo "kbK5/pp6/1P6/8/8/8/8/R7 w" | reckon chess solve --stipulation '#2' --try Rxa7+
  reckon chess solve puzzles.epd --stipulation shortest --time-limit 10 --json
  reckon chess solve collection.olv --check)");
    onRun(command, [arguments] { return SolveRun(*arguments).run(); });
}

} // namespace reckoner::cli
