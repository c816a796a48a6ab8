#include "cli/chess/chess_command.h"
#include "cli/chess/entries.h"
#include "cli/common/progress_bar.h"
#include "engines/chess/board/movegen.h"
#include "engines/chess/board/perft/perft.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/notation.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace reckoner::cli {
namespace {

struct PerftOptions {
    int depth = 0;
    InputFile file;
    bool divide = false;
    bool json = false;
};

/// The count after each first move, by its UCI name.
std::map<std::string, std::uint64_t> countByFirstMove(const chess::Position& position, int depth) {
    std::map<std::string, std::uint64_t> counts;
    if (depth > 0) {
        ProgressBar bar("Counting");
        const chess::MoveList moves = chess::legalMoves(position);
        for (const chess::Move move : moves) {
            counts[chess::toUci(move)] = chess::perft(position.after(move), depth - 1);
            bar.show(static_cast<double>(counts.size()) / moves.size());
        }
    }
    return counts;
}

void printPerft(const chess::Entry& entry, const chess::Position& position, const PerftOptions& options) {
    std::uint64_t nodes = options.depth == 0 ? 1 : 0;
    std::vector<std::string> parts;
    for (const auto& [move, count] : countByFirstMove(position, options.depth)) {
        nodes += count;
        if (options.divide) {
            parts.push_back(options.json ? fmt::format(R"("{}":{})", move, count)
                                         : fmt::format("{}: {}\n", move, count));
        }
    }
    if (options.json) {
        const std::string divide = options.divide ? fmt::format(R"(,"divide":{{{}}})", fmt::join(parts, ",")) : "";
        printLine(fmt::format(R"({{"fen":"{}","depth":{},"nodes":{}{},"line":{}}})", chess::toFen(position.setup()),
                              options.depth, nodes, divide, entry.line));
    } else {
        printLine(fmt::format("{}{}", fmt::join(parts, ""), nodes));
    }
}

} // namespace

void addPerftCommand(CLI::App& chess) {
    CLI::App& command = *chess.add_subcommand("perft", "Count the sequences of legal moves of a given length");
    const auto options = std::make_shared<PerftOptions>();
    command.add_option("DEPTH", options->depth, fmt::format("How many half-moves, up to {}", chess::kDeepestPerft))
        ->required()
        ->type_name("")
        ->transform(wholeNumber(0, chess::kDeepestPerft));
    addFileArgument(command, options->file, kChessFileHelp);
    command.add_flag("--divide", options->divide, "Also give the count after each first move");
    addJsonFlag(command, options->json);
    command.footer(R"(Examples:
  reckon chess perft 5 positions.epd
  echo "4k3/8/8/8/8/8/8/4K2R w K -" | reckon chess perft 3 --divide)");
    onRun(command, [options] {
        return forEachPosition(options->file, [&](const chess::Entry& entry, const chess::Position& position) {
            printPerft(entry, position, *options);
            return Result<void>();
        });
    });
}

} // namespace reckoner::cli
