#pragma once

#include "models/chess/board/chess_model.h"

#include <QCoreApplication>

namespace reckoner::models {

/// The changes to a game's tree. Each applies to the move that has just been made, and is a step of undo.
class GameEdits {
    Q_DECLARE_TR_FUNCTIONS(GameEdits)

public:
    explicit GameEdits(ChessModel& board) : board_(board) {}

    bool isInVariation() const { return !board_.state().entry.game.isMainLine(board_.state().node); }
    void promote();
    void makeMainLine();
    /// The move, and all that follows it.
    void remove();

    void setComment(const QString& text);
    /// The comment that introduces the move, as at the start of a variation.
    void setIntroduction(const QString& text);
    void toggleGlyph(chess::Glyph glyph);
    void toggleShape(chess::Shape shape);

private:
    void annotate(const QString& what, const std::function<void(chess::Annotation&)>& change,
                  ChessModel::Run run = ChessModel::Run::None);

    ChessModel& board_;
};

} // namespace reckoner::models
