#include "cli/chess/chess_command.h"
#include "cli/chess/entries.h"
#include "cli/chess/solution_json.h"
#include "cli/common/progress_bar.h"
#include "engines/chess/game/puzzle.h"
#include "engines/chess/notation/notation.h"
#include "engines/chess/notation/symbols.h"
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
        const bool wantsKeysOnly = arguments_.json ? !arguments_.full : arguments_.brief || arguments_.check;
        options_.detail = wantsKeysOnly ? chess::Detail::Keys : chess::Detail::Full;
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
        const Result<chess::Problem> problem = chess::problemOf(entry, stipulation_);
        // A collection may rightly hold problems of other kinds; any other position was put there to be solved.
        const bool mayBeUnsupported = entry.followsProblemConventions() || !entry.problem.unsupported.empty();
        if (!problem && (!mayBeUnsupported || arguments_.move)) {
            const bool lacksStipulation = !stipulation_ && entry.problem.stipulation.empty();
            return fail(problem.error().message + (lacksStipulation ? "; add one, such as --stipulation '#2'" : ""));
        }
        if (arguments_.move) {
            return answerAttempt(entry, *problem);
        }
        const chess::EntryCheck check = problem.map([&](const chess::Problem& posed) {
            ProgressBar bar("Solving");
            return chess::solve(posed, options_, bar.control());
        });
        if (check && check->outOfMemory) {
            return fail("out of memory");
        }
        tally_.add(check);
        if (!arguments_.check || !check || check->soundness != chess::Soundness::Sound) {
            show(entry, check);
        }
        return {};
    }

    Result<void> answerAttempt(const chess::Entry& entry, const chess::Problem& problem) {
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
            printLine(attemptJson(entry, attempt));
        } else {
            const bool solves = attempt.result == chess::AttemptResult::Solves;
            print(fmt::format("{}\n{}", describe(attempt), solves ? chess::toText({attempt.node}, 3) : ""));
        }
        return {};
    }

    void show(const chess::Entry& entry, const chess::EntryCheck& check) {
        const std::string stipulation = check ? toString(check->problem.stipulation) : entry.problem.stipulation;
        if (arguments_.json) {
            printLine(solutionJson(entry, check, options_.detail));
        } else if (arguments_.pgn && !check) {
            warn(describe(Error{"not solved: " + check.error().message, entry.line}));
        } else if (arguments_.pgn) {
            print(gap() + chess::toPgn(*check, entry));
        } else if (!check) {
            printLine(fmt::format("{}{}Unsupported: {}.", gap(), heading(entry, stipulation), check.error().message));
        } else {
            print(gap() + heading(entry, stipulation) + chess::toText(*check));
        }
        // The next problem may take long.
        prompt("");
    }

    /// A blank line between results that take more than a line.
    std::string gap() {
        return std::exchange(hasShownAny_, true) && options_.detail == chess::Detail::Full ? "\n" : "";
    }

    std::string heading(const chess::Entry& entry, std::string_view stipulation) const {
        return fmt::format("line {}: {}  {}{}", entry.line, entry.title(), chess::onOneLine(stipulation),
                           options_.detail == chess::Detail::Full ? "\n" : "  ");
    }

    const SolveArguments& arguments_;
    chess::SolveOptions options_;
    std::optional<chess::Stipulation> stipulation_;
    chess::CheckTally tally_;
    bool hasShownAny_ = false;
};

} // namespace

void addSolveCommand(CLI::App& chess) {
    CLI::App& command = *chess.add_subcommand("solve", "Solve directmates, selfmates and helpmates exhaustively");
    const auto arguments = std::make_shared<SolveArguments>();
    addFileArgument(command, arguments->file, kChessFileHelp);
    command.add_option("--stipulation", arguments->stipulation, "#N, s#N, h#N or shortest; the file's own if left out")
        ->type_name("S");
    auto* move = command.add_option("--try", arguments->move, "Judge one first move, and show what refutes it");
    move->type_name("MOVE");
    auto* brief = command.add_flag("--brief", arguments->brief, "One line a problem, without the variations");
    auto* check = command.add_flag("--check", arguments->check, "List only the problems that are not proved sound");
    auto* pgn = command.add_flag("--pgn", arguments->pgn, "Write each solution as a game with variations");
    command.add_flag("--start", arguments->start,
                     "Solve a game where it starts, as a puzzle whose moves are its answer");
    addJsonFlag(command, arguments->json);
    command.add_flag("--full", arguments->full, "With --json, add the variations, the tries and the set play")
        ->needs("--json")
        ->excludes(brief, move);
    pgn->excludes(brief, check, move, "--json");
    move->excludes(brief, check);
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
