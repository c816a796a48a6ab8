#include "ui/vectors/input/cell_picker.h"

#include "ui/common/colors.h"
#include "ui/vectors/plot/plot_marks.h"
#include "ui_cell_picker.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace reckoner::ui {
namespace {

/// Taken cells are tinted as their arrows are coloured, and the rest are muted.
class MarkedCellDelegate : public QStyledItemDelegate {
    using Marking = models::TablePreview::Marking;

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto marking = static_cast<Marking>(index.data(models::TablePreview::kMarkingRole).toInt());
        const QColor color = marking == Marking::Mistake ? colors().bad
                             : marking == Marking::First ? colors().firstSeries
                                                         : colors().secondSeries;
        QStyleOptionViewItem styled = option;
        styled.palette.setColor(QPalette::Text, marking == Marking::None ? colors().muted : colors().text);
        styled.font.setBold(marking != Marking::None);
        QStyledItemDelegate::paint(painter, styled, index);
        if (marking != Marking::None) {
            painter->fillRect(option.rect, withOpacity(color, 0.16));
        }
        if (marking == Marking::Mistake) {
            painter->save();
            painter->setPen(QPen(color, 2));
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
            painter->restore();
        }
    }
};

} // namespace

CellPicker::CellPicker(QWidget* parent)
    : QWidget(parent), form_(std::make_unique<Ui::CellPicker>()), preview_(new models::TablePreview(this)) {
    form_->setupUi(this);
    form_->cells->setModel(preview_);
    form_->cells->setItemDelegate(new MarkedCellDelegate(this));
    setFocusProxy(form_->cells);
    connect(form_->cells->selectionModel(), &QItemSelectionModel::selectionChanged, this, &CellPicker::offerPicks);
    offerPicks();
}

CellPicker::~CellPicker() = default;

void CellPicker::bind(models::VectorsModel& model) {
    connect(&model, &models::VectorsModel::importChanged, this, [this, &model] { showImport(model.import()); });
    for (const int side : {0, 1}) {
        connect(side == 0 ? form_->pickA : form_->pickB, &QPushButton::clicked, this, [this, &model, side] {
            model.pickCells(side, preview_->rangeOf(selectedBlock()));
            form_->cells->setFocus();
            form_->cells->clearSelection();
        });
    }
}

void CellPicker::showImport(const models::VectorImport& import) {
    preview_->show(import);
    if (!import.isPicked || import.mistake) {
        // The rows above it, such as the header, are needed to make sense of it.
        constexpr int kRowsAbove = 3;
        const QModelIndex cell = preview_->cellOfInterest();
        form_->cells->scrollTo(cell.siblingAtRow(std::max(cell.row() - kRowsAbove, 0)), QTableView::PositionAtTop);
    }
    form_->advice->setText(
        preview_->isCutShort()
            ? tr("Only the first %L1 rows and columns are shown. Click a heading to pick all of one.")
                  .arg(models::TablePreview::kMostShown)
            : tr("To take other cells, select a column, a row or part of one."));
    offerPicks();
}

QRect CellPicker::selectedBlock() const {
    QRect block;
    for (const QItemSelectionRange& range : form_->cells->selectionModel()->selection()) {
        block |= QRect(range.left(), range.top(), range.width(), range.height());
    }
    return block;
}

void CellPicker::offerPicks() {
    const QRect block = selectedBlock();
    for (QPushButton* button : {form_->pickA, form_->pickB}) {
        button->setEnabled(block.width() == 1 || block.height() == 1);
    }
}

} // namespace reckoner::ui
