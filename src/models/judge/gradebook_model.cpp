#include "models/judge/gradebook_model.h"

#include "engines/common/text.h"
#include "judge/output/comparison.h"
#include "models/common/files.h"
#include "models/common/strings.h"

#include <QLocale>

namespace reckoner::models {
namespace {

QString groupsFailedText(const judge::Grade& grade) {
    auto names = grade.report ? grade.report->failedGroups() : std::vector<std::string>();
    std::ranges::transform(names, names.begin(), judge::groupTitle);
    return toQt(listed(names));
}

Qt::Alignment gradeAlignment(int column) {
    const bool centred = column == GradebookModel::Score || column >= GradebookModel::FirstGroup;
    return Qt::AlignVCenter | (centred ? Qt::AlignHCenter : Qt::AlignLeft);
}

} // namespace

void GradebookModel::start(std::vector<std::string> groupNames) {
    beginResetModel();
    groupNames_ = std::move(groupNames);
    grades_.clear();
    accepted_ = 0;
    endResetModel();
}

void GradebookModel::add(judge::Grade grade) {
    const auto place = std::ranges::upper_bound(grades_, grade.path, {}, &judge::Grade::path);
    const int row = static_cast<int>(place - grades_.begin());
    beginInsertRows({}, row, row);
    accepted_ += grade.report && grade.report->verdict() == judge::Verdict::Accepted ? 1 : 0;
    grades_.insert(place, std::move(grade));
    endInsertRows();
}

Result<void> GradebookModel::saveCsv(const QString& path) const {
    return saveFile(path, judge::gradebookCsv(grades_, groupNames_));
}

int GradebookModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(grades_.size());
}

int GradebookModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FirstGroup + static_cast<int>(groupNames_.size());
}

QString GradebookModel::cellText(const judge::Grade& grade, int column) const {
    switch (column) {
    case Name:
        return toQt(judge::visibleLine(grade.name()));
    case Verdict:
        return toQt(capitalised(std::string(gradeVerdict(grade))));
    case Score:
        return QLocale().toString(grade.score());
    case GroupsFailed:
        return groupsFailedText(grade);
    default:
        break;
    }
    const auto status = grade.report ? grade.report->groups[column - FirstGroup].status : judge::GroupStatus::NotRun;
    return status == judge::GroupStatus::NotRun ? "–"
                                                : (status == judge::GroupStatus::Passed ? tr("pass") : tr("FAIL"));
}

QVariant GradebookModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const judge::Grade& grade = grades_[index.row()];
    if (role == kSortRole && index.column() == Score) {
        return grade.score();
    }
    if (role == Qt::TextAlignmentRole) {
        return QVariant::fromValue(gradeAlignment(index.column()));
    }
    return role == Qt::DisplayRole || role == kSortRole ? cellText(grade, index.column()) : QVariant();
}

QVariant GradebookModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return QVariant::fromValue(gradeAlignment(section));
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    return section >= FirstGroup
               ? toQt(judge::groupTitle(groupNames_[section - FirstGroup]))
               : QStringList{tr("Submission"), tr("Verdict"), tr("Score"), tr("Groups failed")}[section];
}

} // namespace reckoner::models
