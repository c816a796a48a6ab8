#pragma once

#include "engines/chess/formats/collection.h"

#include <QString>

namespace reckoner::models {

struct ChessFile {
    chess::Collection collection = {};
    /// A sentence for the user if the file was not UTF-8.
    QString remark = {};
};

/// Streams the file, so it belongs on a background thread. An empty `encoding` is detected.
Result<ChessFile> loadChessFile(const QString& path, const QString& encoding, const JobControl& control);

/// A sentence on what the file holds that saving one position or game over it would lose. Empty if there is nothing.
QString lossOnReplacing(const QString& path);

/// A mate in 2 to show the solver on.
chess::Entry exampleProblem();

/// The gallery and exampleProblem(), each with its name, description and group.
chess::Collection exampleCollection();

} // namespace reckoner::models
