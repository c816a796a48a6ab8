#include "models/chess/board/game_edits.h"

namespace reckoner::models {

void GameEdits::promote() {
    board_.changeGame(tr("Promote Variation"),
                      [](chess::GameTree& game, BoardState::Node& node) { game.promote(node); });
}

void GameEdits::makeMainLine() {
    board_.changeGame(tr("Make Main Line"),
                      [](chess::GameTree& game, BoardState::Node& node) { game.makeMainLine(node); });
}

void GameEdits::remove() {
    if (!board_.state().isAtStart()) {
        board_.changeGame(tr("Delete Moves"), [](chess::GameTree& game, BoardState::Node& node) {
            const BoardState::Node parent = game.parent(node);
            game.remove(std::exchange(node, parent));
        });
    }
}

void GameEdits::setComment(const QString& text) {
    annotate(
        tr("Comment"), [&](chess::Annotation& annotation) { annotation.setText(text.toStdString()); },
        ChessModel::Run::Commenting);
}

void GameEdits::setIntroduction(const QString& text) {
    annotate(tr("Comment"), [&](chess::Annotation& annotation) {
        annotation.before.clear();
        if (std::string comment = chess::asComment(text.toStdString()); !comment.empty()) {
            annotation.before.push_back(std::move(comment));
        }
    });
}

void GameEdits::toggleGlyph(chess::Glyph glyph) {
    if (!board_.state().isAtStart()) {
        annotate(tr("Mark Move"), [&](chess::Annotation& annotation) { annotation.toggleGlyph(glyph); });
    }
}

void GameEdits::toggleShape(chess::Shape shape) {
    annotate(shape.isCircle() ? tr("Draw Circle") : tr("Draw Arrow"),
             [&](chess::Annotation& annotation) { annotation.toggle(shape); });
}

void GameEdits::annotate(const QString& what, const std::function<void(chess::Annotation&)>& change,
                         ChessModel::Run run) {
    chess::Annotation annotation = board_.state().annotation();
    change(annotation);
    board_.changeGame(
        what, [&](chess::GameTree& game, BoardState::Node& node) { game.annotate(node, annotation); }, run);
}

} // namespace reckoner::models
