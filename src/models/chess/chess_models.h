#pragma once

#include "models/chess/chess_mode.h"
#include "models/chess/engine/engine_model.h"
#include "models/chess/library/library.h"
#include "models/chess/print/worksheet_model.h"

namespace reckoner::models {

/// The models of the Chess tab, joined to each other.
class ChessModels : public QObject {
    Q_OBJECT

public:
    explicit ChessModels(storage::Store& store);

    /// On the open collection; on the board alone if that is only the examples, and they are not in view.
    void openWorksheet();

    ChessModel board;
    Workspace workspace;
    Library library;
    ProblemModel problem;
    ChessMode mode;
    EngineModel engine;
    WorksheetModel worksheet;

signals:
    /// Something new is to be worked on there, so the page should take the keyboard.
    void pageSummoned(reckoner::models::Activity activity);

private:
    void showOpened(const chess::Entry& entry, bool hasMore);
};

} // namespace reckoner::models
