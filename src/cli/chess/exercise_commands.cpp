#include "cli/chess/chess_command.h"
#include "cli/chess/entries.h"
#include "engines/chess/explain/verdict.h"

#include <fmt/core.h>

namespace reckoner::cli {
namespace {

/// Nothing is printed unless the whole input is sound, so that a ninth row cannot follow an answer.
Result<Outcome> answerExercise(const InputFile& file, int chess::ExerciseAnswers::* field) {
    std::string answers;
    Result<Outcome> outcome = forEachPosition(file, [&](const chess::Entry&, const chess::Position& position) {
        return chess::exerciseAnswers(position.setup()).map([&](const chess::ExerciseAnswers& answer) {
            answers += fmt::format("{}\n", answer.*field);
        });
    });
    if (outcome == Outcome::Answered) {
        print(answers);
    }
    return outcome;
}

void addExercise(CLI::App& chess, const std::string& name, const std::string& description,
                 int chess::ExerciseAnswers::* field) {
    CLI::App& command = *chess.add_subcommand(name, description);
    const auto file = std::make_shared<InputFile>();
    addFileArgument(command, *file, "A grid");
    command.footer(fmt::format(R"(A grid is eight lines of eight characters, from rank 8 down:
KQRBNP for White, kqrbnp for Black, - for an empty square.

Examples:
  reckon chess {0} board.txt
  reckon chess {0} < board.txt)",
                               name));
    onRun(command, [file, field] { return answerExercise(*file, field); });
}

} // namespace

void addChessExerciseCommands(CLI::App& chess) {
    addExercise(chess, "check", "Print how many white pieces attack the black king", &chess::ExerciseAnswers::check);
    addExercise(chess, "mate", "Print the same as check, or 100 when Black is checkmated",
                &chess::ExerciseAnswers::mate);
}

} // namespace reckoner::cli
