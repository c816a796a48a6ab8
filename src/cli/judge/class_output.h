#pragma once

#include "judge/classroom/gradebook.h"

namespace reckoner::cli {

/// A table for people. For an assignment it is followed by who fails alike, similar code, and what needs a look.
std::string gradebookText(const judge::Gradebook& book);

/// One line of JSON.
std::string studentJson(const judge::Gradebook& book, std::size_t row);

} // namespace reckoner::cli
