#include "models/chess/solve/solution_tree.h"

#include "models/common/strings.h"

namespace reckoner::models {
namespace {

/// Puts the moves from one of `nodes` down to `wanted` in front of `moves`; false if it is not below them.
bool traceMoves(const chess::SolutionNodes& nodes, const chess::SolutionNode& wanted, chess::Knight knight,
                QStringList& moves) {
    for (const chess::SolutionNode& node : nodes) {
        if (&node == &wanted || traceMoves(node.children, wanted, knight, moves)) {
            const QString text = toQt(chess::moveText(node, knight));
            moves.prepend(node.role == chess::MoveRole::Threat ? SolutionTree::tr("threat %1").arg(text) : text);
            return true;
        }
    }
    return false;
}

} // namespace

bool SolutionTree::show(const std::shared_ptr<const chess::Solution>& solution,
                        const std::shared_ptr<const chess::Attempt>& attempt, chess::Knight knight) {
    std::shared_ptr<const void> source = attempt != nullptr ? std::shared_ptr<const void>(attempt) : solution;
    if (source == source_ && knight == knight_) {
        return false;
    }
    beginResetModel();
    source_ = std::move(source);
    knight_ = knight;
    items_.assign(1, {});
    roots_.clear();
    if (attempt != nullptr) {
        attempted_ = {attempt->node};
        roots_ = {&attempted_};
        add(0, chess::rowsOf(attempted_, knight).front());
    } else if (solution != nullptr) {
        roots_ = {&solution->play, &solution->tries, &solution->setPlay};
        const QStringList headings{solution->play.size() > 1 ? tr("Solutions") : tr("Solution"),
                                   tr("Tries (%1)").arg(solution->tries.size()),
                                   tr("Set play (%1)").arg(solution->setPlay.size())};
        for (int section = 0; section < headings.size(); ++section) {
            if (!roots_[section]->empty()) {
                add(0, {QString::number(section), headings[section]}, chess::rowsOf(*roots_[section], knight));
            }
        }
    }
    endResetModel();
    return true;
}

QString SolutionTree::lineTo(const chess::SolutionNode& node) const {
    QStringList moves;
    for (const chess::SolutionNodes* nodes : roots_) {
        traceMoves(*nodes, node, knight_, moves);
    }
    return moves.join(' ');
}

QModelIndex SolutionTree::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, itemAt(parent).children[row]) : QModelIndex();
}

QModelIndex SolutionTree::parent(const QModelIndex& child) const {
    const std::size_t parent = itemAt(child).parent;
    return parent == 0 ? QModelIndex() : createIndex(items_[parent].row, 0, parent);
}

int SolutionTree::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(itemAt(parent).children.size());
}

int SolutionTree::columnCount(const QModelIndex& /*parent*/) const {
    return 1;
}

QVariant SolutionTree::data(const QModelIndex& index, int role) const {
    return role == Qt::DisplayRole ? itemAt(index).text : QVariant();
}

void SolutionTree::add(std::size_t parent, chess::SolutionRow row) {
    // A try's refutation joins its row, so that it shows while the try is folded.
    if (!row.children.empty() && row.children.back().parts.front().node->role == chess::MoveRole::Refutation) {
        row.parts.push_back(row.children.back().parts.front());
        row.parts.back().gap = " ";
        row.children.pop_back();
    }
    const QString name = items_[parent].name + ' ' + QString::number(row.parts.front().node->move.bits());
    add(parent, {name, toQt(row.text()), row.parts}, std::move(row.children));
}

void SolutionTree::add(std::size_t parent, Item item, chess::SolutionRows children) {
    const std::size_t place = items_.size();
    item.parent = parent;
    item.row = static_cast<int>(items_[parent].children.size());
    items_[parent].children.push_back(place);
    items_.push_back(std::move(item));
    for (chess::SolutionRow& child : children) {
        add(place, std::move(child));
    }
    items_[place].descendants = static_cast<int>(items_.size() - place - 1);
    items_[parent].levelsBelow = std::max(items_[parent].levelsBelow, items_[place].levelsBelow + 1);
}

} // namespace reckoner::models
