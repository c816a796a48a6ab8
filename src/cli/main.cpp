#include "cli/blackjack/blackjack_command.h"
#include "cli/change/change_command.h"
#include "cli/chess/chess_command.h"
#include "cli/common/command.h"
#include "cli/common/console.h"
#include "cli/judge/grade_command.h"
#include "cli/judge/judge_command.h"
#include "cli/vectors/vectors_command.h"
#include "engines/common/version.h"

#include <fmt/core.h>

namespace reckoner::cli {
namespace {

constexpr const char* kExamples = R"(Examples:
  reckon chess mate board.txt
  reckon change --amount 4.35
  reckon vectors -a "1 2 3" -b "3 0 -1"
  reckon blackjack ev --rules casino --hand T,6 --up T
  reckon judge mate solution.c
  reckon grade vectors-and-chess submissions.zip

Exit status: 0 answered, 1 the answer is no, 2 bad usage or input.
Each command has its own --help.)";

void addCommands(CLI::App& app) {
    addBlackjackCommand(app);
    addChangeCommand(app);
    addVectorsCommand(app);
    addChessCommand(app);
    addJudgeCommand(app);
    addGradeCommand(app);
}

/// The command as far as it was understood, such as "reckon chess perft".
std::string commandTyped(const CLI::App& app) {
    const auto inner = app.get_subcommands();
    return inner.empty() ? app.get_name() : app.get_name() + " " + commandTyped(*inner.front());
}

int parseAndRun(CLI::App& app, int argc, char** argv) {
    try {
        app.parse(argc, argv);
        if (!app.get_subcommands().empty()) {
            return static_cast<int>(Outcome::Answered);
        }
        complain("name a command\n\n" + app.help());
    } catch (const CLI::RuntimeError& outcome) {
        return outcome.get_exit_code();
    } catch (const CLI::Success& helpOrVersion) {
        return app.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        complain(fmt::format("{}\nSee: {} --help", error.what(), commandTyped(app)));
    } catch (const std::bad_alloc&) {
        complain("out of memory");
    } catch (const std::exception& error) {
        complain(error.what());
    }
    return static_cast<int>(Outcome::BadInput);
}

int run(int argc, char** argv) {
    prepareConsole();
    CLI::App app("Blackjack, change, vectors and chess, with exact answers and their reasons.", "reckon");
    app.set_version_flag("--version", fmt::format("reckon {}", kVersion));
    app.allow_windows_style_options(false); // A path may begin with a slash there too.
    app.require_subcommand(0, 1);
    addCommands(app);
    // Set last, since commands inherit the footer that their parent has when they are added.
    app.footer(kExamples);

    const int status = parseAndRun(app, argc, argv);
    if (const auto written = finishOutput(); !written) {
        complain(describe(written.error()));
        return static_cast<int>(Outcome::BadInput);
    }
    return status;
}

} // namespace
} // namespace reckoner::cli

int main(int argc, char** argv) {
    return reckoner::cli::run(argc, argv);
}
