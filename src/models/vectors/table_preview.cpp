#include "models/vectors/table_preview.h"

#include "models/common/strings.h"

#include <QRect>

namespace reckoner::models {

void TablePreview::show(const VectorImport& import) {
    cells_ = import.cells;
    mistake_ = import.mistake;
    if (import.table != table_) {
        beginResetModel();
        table_ = import.table;
        endResetModel();
    } else if (table_) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
}

std::size_t TablePreview::sheetRows() const {
    return table_ ? table_->grid->sheetRow(table_->grid->rowCount() - 1) + 1 : 0;
}

bool TablePreview::isCutShort() const {
    return table_ && std::max(sheetRows(), table_->grid->columnCount()) > kMostShown;
}

QModelIndex TablePreview::cellOfInterest() const {
    const vectors::CellRange cell = mistake_.value_or(cells_[0].value_or(vectors::CellRange()));
    return index(static_cast<int>(cell.firstRow), static_cast<int>(cell.firstColumn));
}

vectors::CellRange TablePreview::rangeOf(const QRect& block) const {
    if (block.width() == 1 && block.height() == rowCount()) {
        return vectors::CellRange::column(block.left());
    }
    if (block.height() == 1 && block.width() == columnCount()) {
        return vectors::CellRange::row(block.top());
    }
    const auto place = [](int index) { return static_cast<std::size_t>(index); };
    return {place(block.top()), place(block.bottom()), place(block.left()), place(block.right())};
}

int TablePreview::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(std::min<std::size_t>(sheetRows(), kMostShown));
}

int TablePreview::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !table_
               ? 0
               : static_cast<int>(std::min<std::size_t>(table_->grid->columnCount(), kMostShown));
}

TablePreview::Marking TablePreview::markingAt(std::size_t row, std::size_t column) const {
    const auto holds = [&](const std::optional<vectors::CellRange>& range) {
        return range && range->contains(row, column);
    };
    if (holds(mistake_)) {
        return Marking::Mistake;
    }
    if (holds(cells_[0])) {
        return Marking::First;
    }
    return holds(cells_[1]) ? Marking::Second : Marking::None;
}

QVariant TablePreview::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const vectors::Grid& grid = *table_->grid;
    const auto sheetRow = static_cast<std::size_t>(index.row());
    const auto column = static_cast<std::size_t>(index.column());
    const std::size_t row = grid.rowFrom(sheetRow);
    const bool isBlank = grid.sheetRow(row) != sheetRow;
    const Marking marking = isBlank ? Marking::None : markingAt(sheetRow, column);
    constexpr std::size_t kLongestCell = 200;
    switch (role) {
    case Qt::DisplayRole:
        return isBlank ? QString() : toQt(grid.cell(row, column).substr(0, kLongestCell));
    case Qt::TextAlignmentRole:
        return ((!isBlank && grid.kind(row, column) == vectors::CellKind::Text ? Qt::AlignLeft : Qt::AlignRight) |
                Qt::AlignVCenter)
            .toInt();
    case Qt::AccessibleDescriptionRole:
        return QStringList{tr("Left out"), tr("Taken for a"), tr("Taken for b"), tr("Refused")}.at(
            static_cast<int>(marking));
    case kMarkingRole:
        return static_cast<int>(marking);
    default:
        return {};
    }
}

// The headings name what was taken, so that colour is not its only sign.
QVariant TablePreview::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    const auto line = static_cast<std::size_t>(section);
    const bool isColumn = orientation == Qt::Horizontal;
    QString heading = isColumn ? toQt(vectors::columnLetters(line)) : QString::number(section + 1);
    for (std::size_t side = 0; side < cells_.size(); ++side) {
        const std::optional<vectors::CellRange>& range = cells_.at(side);
        if (range && (range->firstColumn == range->lastColumn) == isColumn &&
            (isColumn ? range->firstColumn : range->firstRow) == line) {
            heading += side == 0 ? " → a" : " → b";
        }
    }
    return heading;
}

} // namespace reckoner::models
