#include "cli/chess/chess_command.h"
#include "cli/chess/entries.h"
#include "engines/chess/formats/writers.h"

#include <map>

namespace reckoner::cli {
namespace {

struct ConvertOptions {
    std::string format;
    InputFile file;
    bool start = false;
};

chess::Entry withoutMoves(chess::Entry entry) {
    entry.moves.clear();
    return entry;
}

Result<Outcome> runConvert(const ConvertOptions& options, chess::Format format) {
    bool first = true;
    return forEachEntry(options.file, [&](const chess::Entry& entry) -> Result<void> {
        if (!entry.problem.boardComplete) {
            return fail(entry.problem.unsupported);
        }
        print(std::exchange(first, false) || format != chess::Format::Grid ? "" : "\n");
        print(options.start ? chess::toText(withoutMoves(entry), format) : chess::toText(entry, format));
        return {};
    });
}

} // namespace

void addConvertCommand(CLI::App& chess) {
    const std::map<std::string, chess::Format> formats{{"grid", chess::Format::Grid},
                                                       {"fen", chess::Format::Fen},
                                                       {"epd", chess::Format::Epd},
                                                       {"pgn", chess::Format::Pgn}};
    CLI::App& command = *chess.add_subcommand("convert", "Print positions and games in another format");
    const auto options = std::make_shared<ConvertOptions>();
    command.add_option("FORMAT", options->format, "The format to print")
        ->required()
        ->type_name("")
        ->transform(CLI::IsMember(formats, CLI::ignore_case));
    addFileArgument(command, options->file, kChessFileHelp);
    command.add_flag("--start", options->start, kStartHelp);
    command.footer(R"(PGN keeps a game's tags and main line. The other formats hold its final position.
PGN and EPD keep a problem's stipulation.

Examples:
  reckon chess convert fen board.txt
  reckon chess convert grid games.pgn
  reckon chess convert epd solutions.pgn --start)");
    onRun(command, [options, formats] { return runConvert(*options, formats.at(options->format)); });
}

} // namespace reckoner::cli
