#pragma once

#include "engines/chess/formats/collection.h"

namespace reckoner::chess {

/// What saving in that format would lose, as whole sentences; none if it holds everything.
std::vector<std::string> lossesOf(const Collection& collection, Format format, const JobControl& control = {});

/// Hands the file to `write` piece by piece. Fails when that does, or when the job is stopped.
Result<void> writeCollection(const Collection& collection, Format format,
                             const std::function<Result<void>(std::string_view)>& write,
                             const JobControl& control = {});

} // namespace reckoner::chess
