#pragma once

#include "models/chess/board/board_state.h"

#include <QAbstractTableModel>

namespace reckoner::models {

/// The moves of a game as a score sheet: a row for each move number, a column for each side.
class MoveTable : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setGame(const chess::Entry& entry);

    /// The cell of the move that leads to `ply`; invalid for 0.
    QModelIndex indexOfPly(std::size_t ply) const;
    qsizetype plyAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    /// 1 if Black begins, so that the first cell is blank.
    int blankCells() const { return chess::indexOf(start_.turn); }
    bool holdsMove(const QModelIndex& index) const;

    chess::Setup start_;
    std::vector<chess::Move> moves_;
    QStringList names_;
};

} // namespace reckoner::models
