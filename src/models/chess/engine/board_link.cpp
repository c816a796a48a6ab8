#include "models/chess/engine/board_link.h"

namespace reckoner::models {

void linkToBoard(EngineModel& engine, ChessModel& board) {
    const auto follow = [&engine, &board] {
        const BoardState& state = board.state();
        engine.setGame(state.entry.start, state.entry.game.lineTo(state.node));
    };
    follow();
    QObject::connect(&board, &ChessModel::stateChanged, &engine, follow);
    QObject::connect(&board, &ChessModel::played, &engine, &EngineModel::answer);
    QObject::connect(&engine, &EngineModel::moveChosen, &board, [&board](chess::Move move) { board.play(move); });
}

} // namespace reckoner::models
