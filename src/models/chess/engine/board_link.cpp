#include "models/chess/engine/board_link.h"

namespace reckoner::models {

void linkToBoard(EngineModel& engine, ChessModel& board) {
    const auto follow = [&engine, &board] {
        const chess::Entry& entry = board.state().entry;
        const std::vector<chess::Move> line = entry.game.mainLine();
        const chess::GameTree::Node node = entry.game.follow(std::span(line).first(board.state().ply));
        engine.setGame(entry.start, entry.game.lineTo(node), !entry.game.next(node));
    };
    follow();
    QObject::connect(&board, &ChessModel::stateChanged, &engine, follow);
    QObject::connect(&engine, &EngineModel::moveChosen, &board, [&board](chess::Move move) { board.play(move); });
}

} // namespace reckoner::models
