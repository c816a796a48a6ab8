#include "models/vectors/entries_model.h"

#include "models/common/strings.h"

namespace reckoner::models {
namespace {

struct EntriesColumn {
    vectors::Series series;
    const char* heading;
};

constexpr std::array kEntriesColumns{
    EntriesColumn{vectors::Series::A, "%1"},
    EntriesColumn{vectors::Series::B, "%2"},
    EntriesColumn{vectors::Series::Product, QT_TRANSLATE_NOOP("reckoner::models::EntriesModel", "Product")},
    EntriesColumn{vectors::Series::Sum, "%1 + %2"},
    EntriesColumn{vectors::Series::Difference, "%1 − %2"},
    EntriesColumn{vectors::Series::Projection, QT_TRANSLATE_NOOP("reckoner::models::EntriesModel", "Projection")},
};

} // namespace

void EntriesModel::setAnalysis(std::shared_ptr<const vectors::Analysis> analysis, bool fractions) {
    // With the same rows, the view can keep its place.
    const bool sameRows = analysis && analysis_ && analysis->size() == analysis_->size();
    if (!sameRows) {
        beginResetModel();
    }
    analysis_ = std::move(analysis);
    notation_.fractions = fractions;
    if (sameRows) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    } else {
        endResetModel();
    }
}

int EntriesModel::rowCount(const QModelIndex& parent) const {
    return analysis_ && !parent.isValid() ? static_cast<int>(analysis_->size()) : 0;
}

int EntriesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(kEntriesColumns.size());
}

QVariant EntriesModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    }
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::EditRole)) {
        return {};
    }
    const vectors::Series series = kEntriesColumns.at(index.column()).series;
    if (series == vectors::Series::Projection && !analysis_->projectionFactor) {
        return tr("undefined");
    }
    return toQt(asAnswer(
        (role == Qt::EditRole ? notation_.inFull() : notation_).number(analysis_->entry(series, index.row()))));
}

QVariant EntriesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (orientation == Qt::Vertical || !analysis_) {
        return QString::number(section + 1);
    }
    return tr(kEntriesColumns.at(section).heading)
        .replace("%1", toQt(analysis_->names[0]))
        .replace("%2", toQt(analysis_->names[1]));
}

} // namespace reckoner::models
