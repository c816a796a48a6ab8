#pragma once

#include "judge/classroom/gradebook.h"
#include "judge/export/portal_sheet.h"

namespace reckoner::judge {

struct FilledGradebook {
    std::string csv;
    std::size_t filled = 0; ///< How many students got their total.
    std::vector<std::string> warnings = {};
};

/// The file with the totals in the column of this heading, which is added if there is none. All else stays as it was,
/// and so does the cell of a student who has no total, is excused, or cannot be told from another.
FilledGradebook fillGradebook(const PortalSheet& sheet, const Gradebook& book, const std::string& heading);

} // namespace reckoner::judge
