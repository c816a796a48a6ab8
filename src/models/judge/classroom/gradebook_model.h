#pragma once

#include "models/judge/classroom/class_model.h"

#include <QAbstractTableModel>

namespace reckoner::models {

/// A class as a table: the student, each problem, lateness, the total, and notes.
class GradebookModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Kind { Name, Problem, Late, Total, Notes };
    enum class Standing { Plain, Right, Wrong, Absent, Undecided };
    static constexpr int kFirstProblemColumn = 1;
    /// The role by which to sort: numbers as numbers.
    static constexpr int kSortRole = Qt::UserRole;
    static constexpr int kStandingRole = Qt::UserRole + 1;

    explicit GradebookModel(const ClassModel& model, QObject* parent = nullptr);

    Kind kindOf(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString cellText(Kind kind, judge::Cell cell) const;
    QString problemText(judge::Cell cell) const;
    QString notesText(std::size_t row) const;
    QVariant sortKey(Kind kind, judge::Cell cell) const;
    Standing standingOf(judge::Cell cell) const;

    const judge::Gradebook& book_;
};

} // namespace reckoner::models
