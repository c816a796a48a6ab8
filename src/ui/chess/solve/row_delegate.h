#pragma once

#include "models/chess/solve/solution_tree.h"

#include <QStyledItemDelegate>

class QTreeView;

namespace reckoner::ui {

/// Sets the moves of a row one after another, on as many lines as they need. Keys, threats, refutations and duals stand
/// apart, as they do in words, and the move that is on the board is underlined.
class RowDelegate : public QStyledItemDelegate {
public:
    RowDelegate(const models::SolutionTree& tree, QTreeView* view);

    void markPart(std::size_t part) { marked_ = part; }
    /// The move nearest to a point, which is measured from the row's corner.
    std::size_t partAt(const QModelIndex& index, QPoint point) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    struct Word {
        QString text; ///< The move, and the sign that parts it from the next.
        QFont font;
        QRect area;
    };

    std::vector<Word> wordsOf(const QModelIndex& index) const;

    const models::SolutionTree& tree_;
    const QTreeView& view_;
    std::size_t marked_ = 0;
};

} // namespace reckoner::ui
