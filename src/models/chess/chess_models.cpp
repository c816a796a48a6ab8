#include "models/chess/chess_models.h"

#include "models/chess/engine/board_link.h"

namespace reckoner::models {

ChessModels::ChessModels(storage::Store& store)
    : board(store, this), workspace(store, this), library(store, this), problem(board, workspace, this),
      mode(board, workspace, problem, this), engine(store, this), worksheet(store, this) {
    linkToBoard(engine, board);
    connect(&engine, &EngineModel::changed, this, [this] { mode.advise(engine.arrows()); });
    connect(&library, &Library::opened, this, &ChessModels::showOpened);
    connect(&library, &Library::chosen, this,
            [this](const chess::Entry& entry) { board.open(entry, ChessModel::Run::Browsing); });
}

void ChessModels::openWorksheet() {
    if (library.collection() == nullptr || (library.showsExamples() && workspace.activity() != Activity::Library)) {
        worksheet.open(board.state().entry);
    } else {
        const int row = library.chosenRow();
        worksheet.open(*library.collection(), row < 0 ? 0 : library.entries().placeOf(row), library.name());
    }
}

void ChessModels::showOpened(const chess::Entry& entry, bool hasMore) {
    board.open(entry);
    const bool isPlain = !entry.game.hasMoves() && entry.problem.stipulation.empty();
    if (hasMore) {
        workspace.setActivity(Activity::Library);
        emit pageSummoned(Activity::Library);
    } else if (!isPlain || workspace.activity() == Activity::Library) {
        mode.workOnEntry();
    }
}

} // namespace reckoner::models
