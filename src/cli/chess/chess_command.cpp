#include "cli/chess/chess_command.h"

namespace reckoner::cli {

void addChessCommand(CLI::App& app) {
    CLI::App& chess = *app.add_subcommand("chess", "Check, mate and more, on any board");
    chess.require_subcommand(1);
    chess.footer(R"(FILE holds grids, FEN, EPD, PGN, lichess addresses, Popeye's input or an Olive collection.

Examples:
  reckon chess mate board.txt
  reckon chess verdict games.pgn
  echo "7k/5Q2/8/8/8/8/8/K7 b" | reckon chess verdict)");
    addChessExerciseCommands(chess);
    addVerdictCommand(chess);
    addPerftCommand(chess);
    addDiagramCommand(chess);
    addConvertCommand(chess);
    addSolveCommand(chess);
}

} // namespace reckoner::cli
