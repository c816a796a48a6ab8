#pragma once

#include "engines/chess/solver/collection_check.h"

namespace reckoner::cli {

/// One line of JSON each.
std::string solutionJson(const chess::Entry& entry, const chess::Twin& twin, const chess::EntryCheck& check,
                         chess::Detail detail);
std::string firstKeyJson(const chess::Entry& entry, const chess::Twin& twin, const chess::FirstKey& first);
std::string attemptJson(const chess::Entry& entry, const chess::Twin& twin, const chess::Attempt& attempt);

} // namespace reckoner::cli
