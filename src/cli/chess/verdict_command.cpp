#include "cli/chess/chess_command.h"
#include "cli/chess/entries.h"
#include "engines/chess/explain/account.h"
#include "engines/chess/explain/verdict.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/grid.h"
#include "engines/common/text.h"

#include <fmt/format.h>

namespace reckoner::cli {
namespace {

struct VerdictOptions {
    InputFile file;
    bool json = false;
};

// Written by hand: nothing in it needs escaping, and building a document would take longer than the verdict.
void writeVerdictJson(const chess::Entry& entry, const chess::Position& position, std::string& json) {
    using namespace std::string_view_literals;
    const chess::Verdict verdict = chess::verdictOf(position);
    json.assign(R"({"fen":")"sv).append(chess::toFen(position.setup())).append(R"(","attackers":[)"sv);
    for (int file = 0; file < 8; ++file) {
        for (const chess::Square square : chess::SquaresOf(verdict.attackers & chess::fileMask(file))) {
            json.append(json.back() == '[' ? "\""sv : ",\""sv).append(chess::squareName(square)).push_back('"');
        }
    }
    json.append(verdict.check() ? R"(],"check":true)"sv : R"(],"check":false)"sv);
    json.append(verdict.checkmate() ? R"(,"checkmate":true)"sv : R"(,"checkmate":false)"sv);
    json.append(verdict.stalemate() ? R"(,"stalemate":true)"sv : R"(,"stalemate":false)"sv);
    json.append(R"(,"moves":)"sv).append(std::to_string(verdict.moves));
    json.append(R"(,"line":)"sv).append(std::to_string(entry.line)).append("}\n"sv);
}

void printVerdict(const chess::Entry& entry, const chess::Position& position) {
    if (const std::string title = entry.title(); title != chess::toShortFen(position.setup())) {
        printLine(title);
    }
    print(fmt::format("{}\n\n{}\n", chess::toFen(position.setup()), chess::toTextDiagram(position.board())));
    print(chess::accountOf(position));
}

Result<Outcome> runVerdict(const VerdictOptions& options) {
    std::string json;
    bool first = true;
    return forEachPosition(options.file, [&](const chess::Entry& entry, const chess::Position& position) {
        if (options.json) {
            writeVerdictJson(entry, position, json);
            print(json);
        } else {
            print(std::exchange(first, false) ? "" : "\n");
            printVerdict(entry, position);
        }
        return Result<void>();
    });
}

} // namespace

void addVerdictCommand(CLI::App& chess) {
    CLI::App& command = *chess.add_subcommand("verdict", "Say whether it is check, mate or stalemate, and why");
    const auto options = std::make_shared<VerdictOptions>();
    addFileArgument(command, options->file, kChessFileHelp);
    addJsonFlag(command, options->json);
    command.footer(R"(A game stands for its final position.

Examples:
  reckon chess verdict board.txt
  reckon chess verdict --json games.pgn
  echo "1. f3 e5 2. g4 Qh4#" | reckon chess verdict)");
    onRun(command, [options] { return runVerdict(*options); });
}

} // namespace reckoner::cli
