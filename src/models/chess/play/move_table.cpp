#include "models/chess/play/move_table.h"

#include "engines/chess/notation/notation.h"
#include "models/common/strings.h"

namespace reckoner::models {

void MoveTable::setGame(const chess::Entry& entry) {
    if (entry.start == start_ && entry.game.mainLine() == moves_) {
        return;
    }
    beginResetModel();
    start_ = entry.start;
    moves_ = entry.game.mainLine();
    names_.clear();
    if (Result<chess::Position> position = chess::Position::from(start_)) {
        for (const chess::Move move : moves_) {
            names_ << toQt(chess::toSan(*position, move));
            position->play(move);
        }
    }
    endResetModel();
}

QModelIndex MoveTable::indexOfPly(std::size_t ply) const {
    const int cell = static_cast<int>(ply) - 1 + blankCells();
    return ply == 0 ? QModelIndex() : index(cell / 2, cell % 2);
}

qsizetype MoveTable::plyAt(const QModelIndex& index) const {
    return 2 * index.row() + index.column() + 1 - blankCells();
}

int MoveTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || names_.isEmpty() ? 0 : static_cast<int>(names_.size() + blankCells() + 1) / 2;
}

int MoveTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 2;
}

QVariant MoveTable::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    return plyAt(index) == 0 ? QString("…") : names_.value(plyAt(index) - 1);
}

QVariant MoveTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    return orientation == Qt::Vertical ? QString::number(qint64{start_.moveNumber} + section)
                                       : toQt(chess::sideName(chess::kColors[section % 2]));
}

Qt::ItemFlags MoveTable::flags(const QModelIndex& index) const {
    return holdsMove(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

bool MoveTable::holdsMove(const QModelIndex& index) const {
    return index.isValid() && plyAt(index) >= 1 && plyAt(index) <= names_.size();
}

} // namespace reckoner::models
