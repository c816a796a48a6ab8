#pragma once

#include "judge/classroom/grading.h"

#include <map>

namespace reckoner::judge {

/// What the teacher said about one attempt.
struct Mark {
    std::optional<double> points = {}; ///< In place of the Judge's.
    std::string comment = {};
    std::string code = {}; ///< The fingerprint of the program that it was given to.
    double outOf = 0;      ///< What the problem was worth then.

    bool operator==(const Mark&) const = default;
};

struct StudentMarks {
    std::optional<int> lateDays = {}; ///< In place of the download's.
    std::map<std::string, Mark> byProblem = {};

    bool operator==(const StudentMarks&) const = default;
};

/// By the student's number or else name, so that they hold through regrading and in a later download.
using Marks = std::map<std::string, StudentMarks>;

/// A place in the gradebook.
struct Cell {
    std::size_t row = 0;
    std::size_t problem = 0;

    bool operator==(const Cell&) const = default;
};

/// Students who fail one problem in the same way.
struct FailureGroup {
    std::size_t problem = 0;
    std::vector<std::size_t> rows = {};
};

/// A class's results with the teacher's marks over them.
struct Gradebook {
    Assignment assignment;
    ClassResults results = {};
    Marks marks = {};

    std::size_t size() const { return results.grades.size(); }
    const Student& student(std::size_t row) const { return results.grades[row].student; }
    /// Fit to be shown. For one exercise it is the name of the file or folder, unless that is Canvas's or Moodle's.
    std::string shownName(std::size_t row) const;
    const Attempt& attempt(Cell cell) const { return results.grades[cell.row].attempts[cell.problem]; }

    /// Empty if there is none, or it was given to code that the student has since replaced. Its points keep their
    /// share when the problem's worth is changed.
    Mark mark(Cell cell) const;
    /// The mark that was given to such earlier code.
    std::optional<Mark> earlierMark(Cell cell) const;
    void setMark(Cell cell, std::optional<double> points, std::string comment);

    int lateDays(std::size_t row) const;
    void setLateDays(std::size_t row, int days);

    /// To two places. Nothing, and never 0, for what could not be judged.
    std::optional<double> judgedPoints(Cell cell) const;
    std::optional<double> points(Cell cell) const;
    /// After the penalty for lateness.
    std::optional<double> total(std::size_t row) const;

    /// The students with nearly the same code for some problem, in order.
    std::vector<std::string> similarTo(std::size_t row) const;
    /// Groups of two or more, the largest first.
    std::vector<FailureGroup> failureGroups() const;
    /// The rows that fail as this cell does, itself among them; none if it does not fail.
    std::vector<std::size_t> failingAlike(Cell cell) const;
};

double toHundredths(double points);
/// "5.6", or an empty string.
std::string pointsText(std::optional<double> points);

} // namespace reckoner::judge
