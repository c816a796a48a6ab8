#include "engines/chess/game/game_tree.h"

#include <map>

namespace reckoner::chess {

struct GameTree::Storage {
    std::vector<Links> nodes;
    std::map<Node, Annotation> annotations;
};

GameTree::GameTree(std::span<const Move> line) {
    if (line.empty()) {
        return;
    }
    storage_ = std::make_shared<Storage>();
    std::vector<Links>& nodes = storage_->nodes;
    nodes.resize(line.size() + 1);
    for (Node node = 1; node < nodes.size(); ++node) {
        nodes[node].move = line[node - 1];
        nodes[node].parent = node - 1;
        nodes[node - 1].firstChild = nodes[node - 1].lastChild = node;
    }
}

bool GameTree::isBare() const {
    for (std::optional<Node> node = kRoot; node; node = next(*node)) {
        if (links(*node).nextSibling != kRoot || (storage_ && storage_->annotations.contains(*node))) {
            return false;
        }
    }
    return true;
}

std::optional<GameTree::Node> GameTree::next(Node node) const {
    const Node child = links(node).firstChild;
    return child == kRoot ? std::nullopt : std::optional(child);
}

std::vector<GameTree::Node> GameTree::children(Node node) const {
    std::vector<Node> nodes;
    for (Node child = links(node).firstChild; child != kRoot; child = links(child).nextSibling) {
        nodes.push_back(child);
    }
    return nodes;
}

const Annotation& GameTree::annotation(Node node) const {
    static const Annotation kNone;
    return storage_ && storage_->annotations.contains(node) ? storage_->annotations.at(node) : kNone;
}

std::size_t GameTree::ply(Node node) const {
    std::size_t plies = 0;
    for (; node != kRoot; node = parent(node)) {
        ++plies;
    }
    return plies;
}

bool GameTree::isMainLine(Node node) const {
    while (node != kRoot && next(parent(node)) == node) {
        node = parent(node);
    }
    return node == kRoot;
}

GameTree::Node GameTree::endOfLine(Node node) const {
    while (links(node).firstChild != kRoot) {
        node = links(node).firstChild;
    }
    return node;
}

std::vector<Move> GameTree::lineTo(Node node) const {
    std::vector<Move> moves(ply(node));
    for (auto place = moves.rbegin(); place != moves.rend(); ++place, node = parent(node)) {
        *place = move(node);
    }
    return moves;
}

std::optional<GameTree::Node> GameTree::find(Node node, Move move) const {
    for (Node child = links(node).firstChild; child != kRoot; child = links(child).nextSibling) {
        if (links(child).move == move) {
            return child;
        }
    }
    return std::nullopt;
}

GameTree::Node GameTree::follow(std::span<const Move> moves) const {
    Node node = kRoot;
    for (const Move played : moves) {
        const std::optional<Node> child = find(node, played);
        if (!child) {
            break;
        }
        node = *child;
    }
    return node;
}

GameTree::Node GameTree::play(Node node, Move move) {
    const std::optional<Node> child = find(node, move);
    return child ? *child : add(node, move);
}

GameTree::Node GameTree::add(Node node, Move move) {
    std::vector<Links>& nodes = ownStorage().nodes;
    const auto child = static_cast<Node>(nodes.size());
    nodes.push_back({.move = move, .parent = node});
    Links& above = nodes.at(node);
    (above.lastChild == kRoot ? above.firstChild : nodes[above.lastChild].nextSibling) = child;
    above.lastChild = child;
    return child;
}

void GameTree::promote(Node node) {
    while (node != kRoot && next(parent(node)) == node) {
        node = parent(node);
    }
    moveToFront(node);
}

void GameTree::makeMainLine(Node node) {
    for (; node != kRoot; node = parent(node)) {
        moveToFront(node);
    }
}

void GameTree::remove(Node node) {
    std::vector<Node> siblings = children(parent(node));
    if (std::erase(siblings, node) > 0) {
        setChildren(parent(node), siblings);
    }
}

void GameTree::annotate(Node node, Annotation annotation) {
    if (annotation.empty()) {
        ownStorage().annotations.erase(node);
    } else {
        ownStorage().annotations[node] = std::move(annotation);
    }
}

bool GameTree::operator==(const GameTree& other) const {
    std::vector<std::pair<Node, Node>> waiting{{kRoot, kRoot}};
    while (storage_ != other.storage_ && !waiting.empty()) {
        const auto [ours, theirs] = waiting.back();
        waiting.pop_back();
        if (move(ours) != other.move(theirs) || annotation(ours) != other.annotation(theirs)) {
            return false;
        }
        for (const auto link : {&Links::firstChild, &Links::nextSibling}) {
            const std::pair linked{links(ours).*link, other.links(theirs).*link};
            if ((linked.first == kRoot) != (linked.second == kRoot)) {
                return false;
            }
            if (linked.first != kRoot) {
                waiting.push_back(linked);
            }
        }
    }
    return true;
}

const GameTree::Links& GameTree::links(Node node) const {
    static const Links kLoneRoot;
    return storage_ ? storage_->nodes.at(node) : kLoneRoot;
}

GameTree::Storage& GameTree::ownStorage() {
    if (storage_.use_count() != 1) {
        storage_ = std::make_shared<Storage>(storage_ ? *storage_ : Storage{{Links()}, {}});
    }
    return *storage_;
}

void GameTree::setChildren(Node node, const std::vector<Node>& nodes) {
    std::vector<Links>& all = ownStorage().nodes;
    Node* link = &all[node].firstChild;
    for (const Node child : nodes) {
        *link = child;
        link = &all[child].nextSibling;
    }
    *link = kRoot;
    all[node].lastChild = nodes.empty() ? kRoot : nodes.back();
}

void GameTree::moveToFront(Node node) {
    std::vector<Node> siblings = children(parent(node));
    const auto place = std::ranges::find(siblings, node);
    if (place != siblings.begin() && place != siblings.end()) {
        std::rotate(siblings.begin(), place, place + 1);
        setChildren(parent(node), siblings);
    }
}

} // namespace reckoner::chess
