#pragma once

#include "models/chess/solve/problem_model.h"
#include "models/chess/solve/solution_tree.h"

#include <QTreeView>

namespace reckoner::ui {

class RowDelegate;

/// The rows of a solution or an attempt. One move of the selected row is shown on the board.
class SolutionView : public QTreeView {
    Q_OBJECT

public:
    SolutionView(models::ProblemModel& problem, QWidget* parent);

    /// Leaves out the solution, but not an attempt, if `hidden`.
    void refresh(bool hidden);
    /// Shows any move of the solution, such as one that is chosen in its table.
    void showMove(const chess::SolutionNode& node) { problem_.showMove(node, tree_->lineTo(node)); }

protected:
    bool viewportEvent(QEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void drawBranches(QPainter* painter, const QRect& area, const QModelIndex& index) const override;

private:
    void unfold(const QModelIndex& parent, int levels);
    void noteUnfolded(QModelIndex row);
    void showPart(const QModelIndex& index, std::size_t part);
    void fitIndentation();

    models::ProblemModel& problem_;
    models::SolutionTree* tree_;
    RowDelegate* delegate_;
    int deepest_ = 1; ///< The level of the deepest row that has been unfolded.
    std::size_t part_ = 0;
    /// The rows that the user has opened or closed, by name. It outlasts an edit.
    QHash<QString, bool> opened_;
};

} // namespace reckoner::ui
