#pragma once

#include "models/chess/library/library.h"
#include "models/chess/solve/problem_model.h"

namespace reckoner::ui {

/// The models that the parts of the Chess tab share.
struct ChessModels {
    explicit ChessModels(storage::Store& store)
        : board(store), workspace(store), library(store), problem(board, workspace) {}

    models::ChessModel board;
    models::Workspace workspace;
    models::Library library;
    models::ProblemModel problem;
};

} // namespace reckoner::ui
