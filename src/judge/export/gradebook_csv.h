#pragma once

#include "judge/classroom/gradebook.h"

namespace reckoner::judge {

/// A header and a line for each student. An assignment has a column of points for each problem; one exercise has the
/// verdict, the score, and 1 or 0 for each group. What could not be judged is blank.
std::string gradebookCsv(const Gradebook& book);

/// The teacher's comments to one student, each after the name of its problem when there are several.
std::string commentsFor(const Gradebook& book, std::size_t row);

} // namespace reckoner::judge
