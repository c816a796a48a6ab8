#pragma once

#include "engines/chess/files/collection.h"

#include <QString>

namespace reckoner::models {

/// Streams the file, so it belongs on a background thread.
Result<chess::Collection> loadChessFile(const QString& path, const JobControl& control);

/// The gallery, each example with its name, group and description.
chess::Collection exampleCollection();

} // namespace reckoner::models
