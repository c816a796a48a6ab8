#include "models/chess/chess_models.h"

#include "models/chess/engine/board_link.h"

namespace reckoner::models {

ChessModels::ChessModels(storage::Store& store)
    : board(store, this), workspace(store, this), library(store, board, this), files(library, this),
      problem(board, workspace, this), practice(store, board, workspace, library, this),
      mode(board, workspace, problem, practice.run(), this), engine(store, this), worksheet(store, this) {
    linkToBoard(engine, board);
    connect(&engine, &EngineModel::changed, this, [this] { mode.advise(engine.arrows()); });
    connect(&files, &LibraryFiles::opened, this, &ChessModels::showOpened);
    connect(&library, &Library::added, this, [this] { workspace.setShowsList(true); });
}

void ChessModels::openWorksheet() {
    if (library.collection()->size() == 0 ||
        (library.source().kind == Library::Kind::Examples && !workspace.showsList())) {
        worksheet.open(board.state().entry);
    } else {
        worksheet.open(*library.collection(), library.currentPlace().value_or(0), library.name());
    }
}

void ChessModels::showList(void (Library::*show)()) {
    (library.*show)();
    workspace.setShowsList(true);
}

void ChessModels::workOnEntry() {
    if (workspace.activity() == Activity::Library) {
        workspace.setActivity(suitableActivity());
    }
    emit pageSummoned(workspace.activity());
}

bool ChessModels::isOutsideList() const {
    return workspace.showsList() && library.source().kind != Library::Kind::Examples &&
           board.state().origin == BoardState::Origin::Composed;
}

void ChessModels::showOpened(bool hasMore) {
    if (hasMore) {
        workspace.setShowsList(true);
    }
    if (workspace.activity() == Activity::Practise) {
        return;
    }
    if (hasMore) {
        workspace.setActivity(Activity::Library);
        emit pageSummoned(Activity::Library);
    } else if (suitableActivity() != Activity::Edit || workspace.activity() == Activity::Library) {
        workspace.setActivity(suitableActivity());
    }
}

Activity ChessModels::suitableActivity() const {
    const chess::Entry& entry = board.state().entry;
    const Activity plain = entry.game.hasMoves() ? Activity::Play : Activity::Edit;
    return entry.problem.stipulation.empty() ? plain : Activity::Solve;
}

} // namespace reckoner::models
