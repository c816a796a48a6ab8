#pragma once

#include "engines/vectors/writing/notation.h"

#include <QAbstractTableModel>

#include <memory>

namespace reckoner::models {

/// A row for each entry, with every result that goes entry by entry. Cells are worked out as they are shown.
class EntriesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Null empties the table.
    void setAnalysis(std::shared_ptr<const vectors::Analysis> analysis, bool fractions);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    /// Qt::EditRole gives every digit; Qt::DisplayRole shortens long numbers.
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const vectors::Analysis> analysis_;
    vectors::Notation notation_;
};

} // namespace reckoner::models
