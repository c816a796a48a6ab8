#include "cli/chess/chess_command.h"
#include "cli/chess/entries.h"
#include "engines/chess/diagram/diagram.h"
#include "engines/chess/explain/explanation.h"
#include "engines/common/text.h"

#include <fmt/core.h>

namespace reckoner::cli {
namespace {

struct DiagramRequest {
    InputFile file;
    std::string output = "-";
    std::int64_t number = 0;
    bool start = false;
    bool noArrows = false;
    bool noCoordinates = false;
    chess::DiagramOptions look;
};

Result<Outcome> runDiagram(DiagramRequest request) {
    if (const Result<void> writable = checkOutputPath(request.output); !writable) {
        return fail(writable.error());
    }
    std::int64_t count = 0;
    chess::Setup setup;
    const auto keep = [&](const chess::Entry& entry) -> Result<void> {
        setup = request.start ? entry.start : entry.finalSetup();
        return entry.problem.boardComplete ? Result<void>() : fail(entry.problem.unsupported);
    };
    const auto isChosen = [&] { return ++count == request.number || request.number == 0; };
    Result<Outcome> outcome = forEachEntry(request.file, keep, isChosen);
    if (outcome != Outcome::Answered) {
        return outcome;
    }
    if (request.number > count || (request.number == 0 && count > 1)) {
        return fail(fmt::format("the input holds {}; choose one with --number", counted(count, "position")));
    }
    if (const Result<chess::Position> position = chess::Position::from(setup); position && !request.noArrows) {
        request.look.arrows = chess::checkArrows(*position);
    }
    request.look.coordinates = !request.noCoordinates;
    return writeFile(request.output, chess::toSvg(setup, request.look)).map([] { return Outcome::Answered; });
}

} // namespace

void addDiagramCommand(CLI::App& chess) {
    CLI::App& command = *chess.add_subcommand("diagram", "Draw a position as SVG, with arrows for the checks");
    const auto request = std::make_shared<DiagramRequest>();
    addFileArgument(command, request->file, kChessFileHelp);
    command.add_option("-o,--output", request->output, "The file to write; standard output if left out")
        ->type_name("FILE");
    command.add_option("--number", request->number, "Which position, from 1, when the input holds several")
        ->type_name("N")
        ->transform(wholeNumber(1, std::numeric_limits<int>::max()));
    command.add_option("--size", request->look.size, "The width and height; 480 if left out")
        ->type_name("PIXELS")
        ->transform(wholeNumber(16, 16'384));
    command.add_flag("--start", request->start, kStartHelp);
    command.add_flag("--flip", request->look.flipped, "Put Black at the bottom");
    command.add_flag("--monochrome", request->look.monochrome, "Black and white, with a frame and the piece count");
    command.add_flag("--no-arrows", request->noArrows, "Leave out the arrows");
    command.add_flag("--no-coordinates", request->noCoordinates, "Leave out the letters and numbers");
    command.footer(R"(Examples:
  reckon chess diagram board.txt -o board.svg
  reckon chess diagram games.pgn --number 3 --flip > third.svg
  reckon chess diagram solution.pgn --start -o problem.svg)");
    onRun(command, [request] { return runDiagram(*request); });
}

} // namespace reckoner::cli
