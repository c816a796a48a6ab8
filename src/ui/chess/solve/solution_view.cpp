#include "ui/chess/solve/solution_view.h"

#include "ui/chess/solve/row_delegate.h"
#include "ui/common/artwork.h"

#include <QKeyEvent>

namespace reckoner::ui {

SolutionView::SolutionView(models::ProblemModel& problem, QWidget* parent)
    : QTreeView(parent), problem_(problem), tree_(new models::SolutionTree(this)),
      delegate_(new RowDelegate(*tree_, this)) {
    setObjectName("solution");
    setAccessibleName(tr("Solution"));
    setModel(tree_);
    setItemDelegate(delegate_);
    setHeaderHidden(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex& row) {
        opened_[tree_->nameOf(row)] = true;
        noteUnfolded(row);
        fitIndentation();
    });
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& row) { opened_[tree_->nameOf(row)] = false; });
    connect(&problem, &models::ProblemModel::variationChanged, this, [this] {
        if (!problem_.variation()) {
            clearSelection();
        }
    });
}

void SolutionView::refresh(bool hidden) {
    constexpr int kMostRowsUnfolded = 120;
    const std::shared_ptr<const chess::Attempt>& attempt = problem_.attempt();
    if (!tree_->show(hidden ? nullptr : problem_.solution(), attempt, problem_.knight()) || tree_->rowCount() == 0) {
        return;
    }
    deepest_ = 1;
    const QModelIndex first = tree_->index(0, 0);
    const int levelsOfMany = tree_->rowCount(first) == 1 ? 2 : 1;
    for (int row = 0; row < tree_->rowCount(); ++row) {
        const int levels = tree_->descendantCount(first) <= kMostRowsUnfolded ? tree_->depth() : levelsOfMany;
        unfold(tree_->index(row, 0), row == 0 ? levels : 0);
    }
    fitIndentation();
    if (attempt != nullptr) {
        setCurrentIndex(first);
        showPart(first, attempt->result == chess::AttemptResult::Fails ? tree_->partsAt(first).size() - 1 : 0);
    }
}

void SolutionView::unfold(const QModelIndex& parent, int levels) {
    if (!tree_->hasChildren(parent) || !opened_.value(tree_->nameOf(parent), levels > 0)) {
        return;
    }
    {
        const QSignalBlocker notTheUser(this);
        expand(parent);
    }
    noteUnfolded(parent);
    for (int row = 0; row < tree_->rowCount(parent); ++row) {
        unfold(tree_->index(row, 0, parent), levels - 1);
    }
}

void SolutionView::noteUnfolded(QModelIndex row) {
    int depth = 1;
    for (; row.isValid(); row = row.parent()) {
        ++depth;
    }
    deepest_ = std::max(deepest_, depth);
}

void SolutionView::showPart(const QModelIndex& index, std::size_t part) {
    const models::SolutionTree::Parts& parts = tree_->partsAt(index);
    part_ = part;
    delegate_->markPart(part);
    viewport()->update();
    part < parts.size() ? showMove(*parts[part].node) : problem_.showVariation({});
}

// The last move of a long line must still have room.
void SolutionView::fitIndentation() {
    constexpr int kLeast = 2;
    constexpr int kMost = 16;
    const int spare = width() - fontMetrics().horizontalAdvance("threat: 10.Qxa8# …") - 2 * kMost;
    setIndentation(std::clamp(spare / deepest_, kLeast, kMost));
    scheduleDelayedItemsLayout();
}

bool SolutionView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fitIndentation();
    }
    return QTreeView::viewportEvent(event);
}

void SolutionView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (!selected.isEmpty()) {
        showPart(selected.first().topLeft(), 0);
    }
}

void SolutionView::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    const QPoint point = event->pos() - visualRect(index).topLeft();
    QTreeView::mousePressEvent(event);
    if (selectionModel()->isSelected(index) && point.x() >= 0) {
        showPart(index, delegate_->partAt(index, point));
    }
}

// Left and Right go along a row, and fold or unfold it at its ends.
void SolutionView::keyPressEvent(QKeyEvent* event) {
    const QModelIndex row = currentIndex();
    const bool steps = selectionModel()->isSelected(row) && event->modifiers() == Qt::NoModifier;
    if (steps && event->key() == Qt::Key_Right && part_ + 1 < tree_->partsAt(row).size()) {
        showPart(row, part_ + 1);
    } else if (steps && event->key() == Qt::Key_Left && part_ > 0) {
        showPart(row, part_ - 1);
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void SolutionView::drawBranches(QPainter* painter, const QRect& area, const QModelIndex& index) const {
    if (tree_->hasChildren(index)) {
        const int size = std::min(14, area.width());
        const int firstLine = std::min(area.height(), fontMetrics().height() + 8);
        themedIcon(isExpanded(index) ? ":/icons/unfolded.svg" : ":/icons/folded.svg")
            .paint(painter, {area.right() + 1 - size, area.top() + (firstLine - size) / 2, size, size});
    }
}

} // namespace reckoner::ui
