#include "ui/chess/solve/phase_view.h"

#include "models/common/strings.h"
#include "ui/common/theme.h"

#include <QHeaderView>

namespace reckoner::ui {

PhaseView::PhaseView(QWidget* parent) : QTableWidget(parent) {
    setObjectName("phases");
    setAccessibleName(tr("Key, set play and tries"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionsClickable(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setSectionsClickable(false);
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    connect(this, &QTableWidget::itemSelectionChanged, this, [this] {
        for (const QTableWidgetItem* chosen : selectedItems()) {
            if (const chess::SolutionNode* node = table_.rows[chosen->row()].cells[chosen->column()].node) {
                emit moveChosen(*node);
            }
        }
    });
}

void PhaseView::showSolution(const std::shared_ptr<const chess::Solution>& solution, chess::Knight knight) {
    if (solution == solution_ && knight == knight_) {
        return;
    }
    clear();
    solution_ = solution;
    knight_ = knight;
    table_ = chess::phaseTableOf(*solution, knight);
    setRowCount(static_cast<int>(table_.rows.size()));
    setColumnCount(static_cast<int>(table_.phases.size()));
    for (int column = 0; column < columnCount(); ++column) {
        setHorizontalHeaderItem(column, new QTableWidgetItem(toQt(table_.phases[column])));
    }
    QFont bold = font();
    bold.setBold(true);
    for (int row = 0; row < rowCount(); ++row) {
        const QString title = toQt(table_.rows[row].title);
        const int room = fontMetrics().horizontalAdvance("1...Qxa8/Qb8…");
        setVerticalHeaderItem(row, new QTableWidgetItem(fontMetrics().elidedText(title, Qt::ElideRight, room)));
        verticalHeaderItem(row)->setToolTip(title);
        for (int column = 0; column < columnCount(); ++column) {
            const chess::PhaseTable::Cell& cell = table_.rows[row].cells[column];
            setItem(row, column, new QTableWidgetItem(toQt(cell.text + (cell.isChanged ? "*" : ""))));
            if (cell.isChanged) {
                item(row, column)->setFont(bold);
                item(row, column)->setToolTip(tr("A changed mate"));
            }
        }
    }
}

} // namespace reckoner::ui
