#pragma once

#include "models/chess/chess_mode.h"
#include "models/chess/engine/engine_model.h"
#include "models/chess/library/library_files.h"
#include "models/chess/practice/practice_model.h"
#include "models/chess/print/worksheet_model.h"
#include "models/chess/solve/cure_model.h"
#include "models/chess/solve/map_model.h"

namespace reckoner::models {

/// The models of the Chess tab, joined to each other.
class ChessModels : public QObject {
    Q_OBJECT

public:
    explicit ChessModels(storage::Store& store);

    /// On the open collection; on the board alone if that is only the examples, and they are not in view.
    void openWorksheet();
    /// Brings the list into view with one of the library's show functions.
    void showList(void (Library::*show)());
    /// Leaves the Library page for the one that suits what is on the board.
    void workOnEntry();

    /// Whether the user has made something while a list of their own is in view, and has not added it.
    bool isOutsideList() const;

    ChessModel board;
    Workspace workspace;
    Library library;
    LibraryFiles files;
    ProblemModel problem;
    MapModel map{board, workspace, problem, this};
    CureModel cures{board, workspace, problem, this};
    PracticeModel practice;
    ChessMode mode;
    EngineModel engine;
    WorksheetModel worksheet;

signals:
    /// Something new is to be worked on there, so the page should take the keyboard.
    void pageSummoned(reckoner::models::Activity activity);

private:
    void showOpened(bool hasMore);
    Activity suitableActivity() const;
};

} // namespace reckoner::models
