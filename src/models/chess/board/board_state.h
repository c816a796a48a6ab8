#pragma once

#include "engines/chess/formats/collection.h"

#include <QJsonObject>

namespace reckoner::models {

/// What is on the board, and the list that it may belong to. Undo restores all of it.
struct BoardState {
    using Node = chess::GameTree::Node;

    enum class Origin {
        Opened,
        Example,  ///< Its name and description do not outlast an edit.
        Composed, ///< The user's own work, of which no list has a copy.
    };

    chess::Entry entry = {};
    /// The move that has just been made.
    Node node = chess::GameTree::kRoot;
    Origin origin = Origin::Opened;
    /// The stipulation for positions along the moves, which is no part of the entry.
    std::string question = {};

    // The Library stores these two.

    chess::Collection list = {};
    /// The entry's place in the list, which then follows its edits.
    std::optional<std::size_t> place = {};

    chess::Setup setup() const { return entry.setupAt(node); }
    /// A pass at the start.
    chess::Move lastMove() const { return isAtStart() ? chess::Move{} : entry.game.move(node); }
    bool isAtStart() const { return node == chess::GameTree::kRoot; }
    bool isAtEnd() const { return !entry.game.next(node); }
    const chess::Annotation& annotation() const { return entry.game.annotation(node); }

    /// Whether the entry's own task is about the position in view.
    bool isPosed() const;
    /// The task for the position in view: the entry's own, the mate that a puzzle implies, or the question.
    chess::ProblemDetails problem() const;

    /// Puts an entry on the board: a puzzle on its diagram, a game on its final position.
    void show(chess::Entry shown, std::optional<std::size_t> listPlace);

    QJsonObject toJson() const;
    /// With no readable position, a sample mate. Of the moves, those before the first illegal one are kept.
    static BoardState fromJson(const QJsonObject& document);

    bool operator==(const BoardState&) const = default;
};

} // namespace reckoner::models
