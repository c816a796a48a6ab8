#pragma once

#include "engines/chess/solver/report/solution_rows.h"

#include <QAbstractItemModel>

#include <memory>

namespace reckoner::models {

/// The rows of a solution under their headings, or those of one attempt.
class SolutionTree : public QAbstractItemModel {
    Q_OBJECT

public:
    using Parts = std::vector<chess::SolutionRow::Part>;

    using QAbstractItemModel::QAbstractItemModel;

    /// Either may be null; an attempt comes before a solution. False if the tree shows that already.
    bool show(const std::shared_ptr<const chess::Solution>& solution,
              const std::shared_ptr<const chess::Attempt>& attempt, chess::Knight knight);

    /// The moves of a row; none for a heading.
    const Parts& partsAt(const QModelIndex& index) const { return itemAt(index).parts; }
    /// The moves that lead to one of them, and itself.
    QString lineTo(const chess::SolutionNode& node) const;
    /// The same for the row of the same moves in another solution.
    QString nameOf(const QModelIndex& index) const { return itemAt(index).name; }
    /// How many rows lie below it, at any depth.
    int descendantCount(const QModelIndex& index) const { return itemAt(index).descendants; }
    /// How many levels of rows there are.
    int depth() const { return items_.front().levelsBelow; }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Item {
        QString name = {};
        QString text = {};
        Parts parts = {};
        std::size_t parent = 0;
        int row = 0;
        int descendants = 0;
        int levelsBelow = 0;
        std::vector<std::size_t> children = {};
    };

    const Item& itemAt(const QModelIndex& index) const { return items_[index.isValid() ? index.internalId() : 0]; }
    void add(std::size_t parent, Item item, chess::SolutionRows children);
    void add(std::size_t parent, chess::SolutionRow row);

    std::shared_ptr<const void> source_; ///< Owns the nodes.
    chess::Knight knight_ = chess::Knight::N;
    std::vector<const chess::SolutionNodes*> roots_;
    chess::SolutionNodes attempted_;
    std::vector<Item> items_{1}; ///< The first is the root.
};

} // namespace reckoner::models
