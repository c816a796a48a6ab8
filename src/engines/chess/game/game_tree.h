#pragma once

#include "engines/chess/board/move.h"
#include "engines/chess/game/annotation.h"

#include <memory>

namespace reckoner::chess {

/// Moves, their variations, and what is said about them. It knows no board: whoever adds a move has checked it.
/// Copies share their storage until one is changed.
class GameTree {
public:
    /// Names a move, and the position after it. It stays valid through every edit, and in copies.
    using Node = std::uint32_t;
    /// The starting position.
    static constexpr Node kRoot = 0;

    GameTree() = default;
    explicit GameTree(std::span<const Move> line);

    bool hasMoves() const { return next(kRoot).has_value(); }
    /// One line of moves, or none, about which nothing is said.
    bool isBare() const;

    Move move(Node node) const { return links(node).move; }
    /// The root is its own parent.
    Node parent(Node node) const { return links(node).parent; }
    /// The main continuation.
    std::optional<Node> next(Node node) const;
    /// The main continuation, then its variations.
    std::vector<Node> children(Node node) const;
    const Annotation& annotation(Node node) const;

    /// How many moves lead to the node.
    std::size_t ply(Node node) const;
    bool isMainLine(Node node) const;
    /// Where the main continuations lead.
    Node endOfLine(Node node = kRoot) const;
    std::vector<Move> lineTo(Node node) const;
    std::vector<Move> mainLine() const { return lineTo(endOfLine()); }
    /// The child with that move.
    std::optional<Node> find(Node node, Move move) const;
    /// As far along these moves as the tree goes.
    Node follow(std::span<const Move> moves) const;

    /// The child with that move, which is added as the last variation if there is none.
    Node play(Node node, Move move);
    /// Adds a child even if another has the same move, as files may.
    Node add(Node node, Move move);
    /// The variation that the node is in takes the place of the line that it branches from.
    void promote(Node node);
    void makeMainLine(Node node);
    /// Removes the move and all that follows it.
    void remove(Node node);
    void annotate(Node node, Annotation annotation);

    /// By content, however the nodes are numbered.
    bool operator==(const GameTree& other) const;

private:
    /// The root is nobody's child, so here it stands for none.
    struct Links {
        Move move{};
        Node parent = kRoot;
        Node firstChild = kRoot;
        Node lastChild = kRoot;
        Node nextSibling = kRoot;
    };
    struct Storage;

    const Links& links(Node node) const;
    Storage& ownStorage();
    void setChildren(Node node, const std::vector<Node>& nodes);
    void moveToFront(Node node);

    std::shared_ptr<Storage> storage_;
};

} // namespace reckoner::chess
