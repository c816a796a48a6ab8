#pragma once

#include "models/chess/library/library.h"
#include "models/chess/solve/problem_model.h"

namespace reckoner::ui {

/// The models that the parts of the Chess tab share.
struct ChessModels : QObject {
    explicit ChessModels(storage::Store& store)
        : board(store, this), workspace(store, this), library(store, this), problem(board, workspace, this) {}

    models::ChessModel board;
    models::Workspace workspace;
    models::Library library;
    models::ProblemModel problem;
};

} // namespace reckoner::ui
