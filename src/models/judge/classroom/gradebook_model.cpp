#include "models/judge/classroom/gradebook_model.h"

#include "engines/common/text.h"
#include "judge/output/comparison.h"
#include "models/common/strings.h"
#include "models/judge/classroom/class_summary.h"

#include <algorithm>
#include <array>

namespace reckoner::models {
namespace {

constexpr int kColumnsAfterProblems = 3;
constexpr std::size_t kMostSimilarNamed = 3;

QVariant gradeAlignment(GradebookModel::Kind kind) {
    const bool isText = kind == GradebookModel::Kind::Name || kind == GradebookModel::Kind::Notes;
    return QVariant::fromValue(Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignHCenter));
}

} // namespace

GradebookModel::GradebookModel(const ClassModel& model, QObject* parent)
    : QAbstractTableModel(parent), book_(model.book()) {
    const auto refresh = [this](int first, int last) {
        if (first <= last) {
            emit dataChanged(index(first, 0), index(last, columnCount() - 1));
        }
    };
    connect(&model, &ClassModel::classLeaving, this, [this] { beginResetModel(); });
    connect(&model, &ClassModel::classReplaced, this, [this] { endResetModel(); });
    connect(&model, &ClassModel::rowJudged, this, [refresh](int row) { refresh(row, row); });
    connect(&model, &ClassModel::marksChanged, this, [this, refresh] { refresh(0, rowCount() - 1); });
}

GradebookModel::Kind GradebookModel::kindOf(int column) const {
    const int past = column - (columnCount() - kColumnsAfterProblems);
    if (past < 0) {
        return column < kFirstProblemColumn ? Kind::Name : Kind::Problem;
    }
    return std::array{Kind::Late, Kind::Total, Kind::Notes}.at(static_cast<std::size_t>(past));
}

int GradebookModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(book_.size());
}

int GradebookModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid()
               ? 0
               : kFirstProblemColumn + static_cast<int>(book_.assignment.problems.size()) + kColumnsAfterProblems;
}

QString GradebookModel::problemText(judge::Cell cell) const {
    const judge::Attempt& attempt = book_.attempt(cell);
    const QString points = ClassSummary::pointsText(book_.points(cell));
    if (book_.mark(cell).points) {
        return tr("%1 (set)").arg(points);
    }
    if (attempt.state == judge::Attempt::State::Judged) {
        return attempt.isAccepted() ? "✓ " + points : "✗ " + points;
    }
    return attempt.state == judge::Attempt::State::Waiting ? "…" : ClassSummary::verdictText(attempt);
}

QString GradebookModel::notesText(std::size_t row) const {
    bool needsALook = false;
    bool hasComment = false;
    bool misusesMemory = false;
    for (std::size_t problem = 0; problem < book_.assignment.problems.size(); ++problem) {
        needsALook = needsALook || ClassSummary::needsALook(book_, {row, problem});
        hasComment = hasComment || !book_.mark({row, problem}).comment.empty();
        misusesMemory = misusesMemory || std::ranges::count(book_.attempt({row, problem}).report.findings,
                                                            judge::FindingKind::Memory, &judge::Finding::kind) > 0;
    }
    QStringList notes;
    if (needsALook) {
        notes << tr("Needs a look");
    }
    if (misusesMemory) {
        notes << tr("Memory fault");
    }
    if (const auto similar = book_.similarTo(row); similar.size() > kMostSimilarNamed) {
        notes << tr("Similar to %1 others").arg(similar.size());
    } else if (!similar.empty()) {
        notes << tr("Similar to %1").arg(toQt(judge::visibleLine(listed(similar))));
    }
    if (hasComment) {
        notes << tr("Commented");
    }
    if (const judge::Attempt& only = book_.attempt({row, 0});
        book_.assignment.problems.size() == 1 && !only.fault().empty()) {
        notes << toQt(only.fault());
    }
    return notes.join(" · ");
}

QString GradebookModel::cellText(Kind kind, judge::Cell cell) const {
    switch (kind) {
    case Kind::Name:
        return toQt(book_.shownName(cell.row));
    case Kind::Problem:
        return problemText(cell);
    case Kind::Late:
        return book_.lateDays(cell.row) > 0 ? toQt(counted(book_.lateDays(cell.row), "day")) : QString();
    case Kind::Total:
        return ClassSummary::pointsText(book_.total(cell.row));
    default:
        return notesText(cell.row);
    }
}

QVariant GradebookModel::sortKey(Kind kind, judge::Cell cell) const {
    switch (kind) {
    case Kind::Problem:
        return book_.points(cell).value_or(-1);
    case Kind::Late:
        return book_.lateDays(cell.row);
    case Kind::Total:
        return book_.total(cell.row).value_or(-1);
    default: // An accent then follows its letter, so that Ç sorts with C.
        return cellText(kind, cell).normalized(QString::NormalizationForm_D);
    }
}

GradebookModel::Standing GradebookModel::standingOf(judge::Cell cell) const {
    const judge::Attempt& attempt = book_.attempt(cell);
    if (book_.mark(cell).points) {
        return Standing::Plain;
    }
    if (attempt.state == judge::Attempt::State::Judged) {
        return attempt.isAccepted() ? Standing::Right : Standing::Wrong;
    }
    return attempt.state == judge::Attempt::State::NotJudged ? Standing::Undecided : Standing::Absent;
}

QVariant GradebookModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Kind kind = kindOf(index.column());
    const judge::Cell cell{static_cast<std::size_t>(index.row()),
                           static_cast<std::size_t>(kind == Kind::Problem ? index.column() - kFirstProblemColumn : 0)};
    switch (role) {
    case Qt::DisplayRole:
        return cellText(kind, cell);
    case Qt::AccessibleDescriptionRole:
        return kind == Kind::Problem ? ClassSummary::verdictText(book_.attempt(cell)) : QString();
    case Qt::TextAlignmentRole:
        return gradeAlignment(kind);
    case kSortRole:
        return sortKey(kind, cell);
    case kStandingRole:
        return static_cast<int>(kind == Kind::Problem ? standingOf(cell) : Standing::Plain);
    default:
        return {};
    }
}

QVariant GradebookModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const Kind kind = kindOf(section);
    if (role != Qt::DisplayRole) {
        return role == Qt::TextAlignmentRole ? gradeAlignment(kind) : QVariant();
    }
    if (kind == Kind::Problem) {
        return toQt(book_.assignment.problems[static_cast<std::size_t>(section - kFirstProblemColumn)].label());
    }
    return QStringList{tr("Student"), {}, tr("Late"), tr("Total"), tr("Notes")}.at(static_cast<int>(kind));
}

} // namespace reckoner::models
