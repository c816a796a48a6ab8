#include "cli/chess/chess_command.h"
#include "cli/chess/entries.h"
#include "engines/chess/files/writers.h"

#include <map>

namespace reckoner::cli {
namespace {

struct ConvertOptions {
    std::string format;
    std::string path;
};

Result<Outcome> runConvert(const std::string& path, chess::Format format) {
    bool first = true;
    return forEachEntry(path, [&](const chess::Entry& entry) -> Result<void> {
        if (!entry.problem.boardComplete) {
            return fail(entry.problem.unsupported);
        }
        print(std::exchange(first, false) || format != chess::Format::Grid ? "" : "\n");
        print(chess::toText(entry, format));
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
    addFileArgument(command, options->path, kChessFileHelp);
    command.footer(R"(PGN keeps a game's tags and main line. The other formats hold its final position.

Examples:
  reckon chess convert fen board.txt
  reckon chess convert grid games.pgn)");
    onRun(command, [options, formats] { return runConvert(options->path, formats.at(options->format)); });
}

} // namespace reckoner::cli
