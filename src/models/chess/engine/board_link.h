#pragma once

#include "models/chess/board/chess_model.h"
#include "models/chess/engine/engine_model.h"

namespace reckoner::models {

/// From now on the engine follows the board's game, and its moves are played there.
void linkToBoard(EngineModel& engine, ChessModel& board);

} // namespace reckoner::models
