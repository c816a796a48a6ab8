#pragma once

#include "models/vectors/vector_import.h"

#include <QAbstractTableModel>

namespace reckoner::models {

/// The cells of an open table as a spreadsheet would number them, and which of them were taken.
class TablePreview : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Rows, and columns. A pick of a whole one still runs to its end.
    static constexpr int kMostShown = 2'000;

    enum class Marking { None, First, Second, Mistake };
    static constexpr int kMarkingRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void show(const VectorImport& import);
    bool isCutShort() const;
    /// The mistake, or else the first cell that was taken.
    QModelIndex cellOfInterest() const;
    /// The range for a selected block that is one cell wide or high.
    vectors::CellRange rangeOf(const QRect& block) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::size_t sheetRows() const;
    Marking markingAt(std::size_t row, std::size_t column) const;

    std::shared_ptr<const OpenTable> table_;
    MarkedCells cells_;
    std::optional<vectors::CellRange> mistake_;
};

} // namespace reckoner::models
