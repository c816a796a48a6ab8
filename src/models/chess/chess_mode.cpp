#include "models/chess/chess_mode.h"

#include "models/chess/board/game_edits.h"

namespace reckoner::models {

ChessMode::ChessMode(ChessModel& board, Workspace& workspace, ProblemModel& problem, PuzzleRun& puzzle, QObject* parent)
    : QObject(parent), board_(board), workspace_(workspace), problem_(problem), puzzle_(puzzle) {
    connect(&puzzle, &PuzzleRun::changed, this, &ChessMode::follow);
    connect(&board, &ChessModel::stateChanged, this, &ChessMode::follow);
    connect(&workspace, &Workspace::changed, this, &ChessMode::follow);
    // changed() ends a drag and the choice of a promotion, so it must not come for nothing.
    connect(&problem, &ProblemModel::variationChanged, this, [this] {
        if (allowsEdits() && problem_.exhibit() != exhibit_) {
            follow();
        }
    });
    follow();
}

ChessMode::Rules ChessMode::rules() const {
    if (exhibit_) {
        return exhibit_->takesMoves ? Rules::LegalMoves : Rules::LookOnly;
    }
    return triesKeys() || workspace_.activity() == Activity::Play ? Rules::LegalMoves : Rules::AnythingGoes;
}

chess::Move ChessMode::lastMove() const {
    return exhibit_ ? exhibit_->lastMove : board_.state().lastMove();
}

std::vector<chess::Shape> ChessMode::shapes() const {
    if (exhibit_) {
        return exhibit_->shapes;
    }
    return triesKeys() ? std::vector<chess::Shape>() : board_.state().annotation().shapes;
}

void ChessMode::advise(std::vector<chess::Arrow> arrows) {
    if (arrows != advice_) {
        advice_ = std::move(arrows);
        emit adviceChanged();
    }
}

void ChessMode::touch() {
    problem_.goBack();
    if (puzzle_.stage() == PuzzleRun::Stage::Refuted) {
        puzzle_.retry();
    }
}

void ChessMode::hold(const std::optional<Hand>& hand) {
    const Assessment& current = board_.current();
    std::optional<chess::Setup> preview;
    if (hand && hand->dragging && rules() == Rules::AnythingGoes) {
        preview = afterDrop(current.setup, *hand);
    } else if (hand && !exhibit_ && workspace_.activity() == Activity::Play) {
        if (const QList<chess::Move> moves = current.movesBetween(hand->from, hand->over); !moves.isEmpty()) {
            preview = current.position->after(moves.first()).setup();
        }
    }
    board_.setHand(rules() == Rules::AnythingGoes ? hand : std::nullopt);
    board_.preview(preview);
}

void ChessMode::play(chess::Move move) {
    if (!allowsEdits()) {
        puzzle_.play(move);
    } else {
        triesKeys() ? problem_.tryMove(move) : board_.play(move);
    }
}

void ChessMode::draw(chess::Shape shape) {
    if (!exhibit_ && !triesKeys()) {
        GameEdits(board_).toggleShape(shape);
    }
}

void ChessMode::step(int plies) {
    if (!exhibit_ && !triesKeys()) {
        board_.step(plies);
    }
}

bool ChessMode::triesKeys() const {
    return workspace_.activity() == Activity::Solve && workspace_.hidesSolution();
}

void ChessMode::follow() {
    exhibit_ = allowsEdits() ? problem_.exhibit() : puzzle_.exhibit();
    exhibited_ = exhibit_ ? std::optional(Assessment(exhibit_->setup)) : std::nullopt;
    emit changed();
}

} // namespace reckoner::models
