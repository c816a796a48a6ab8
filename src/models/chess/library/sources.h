#pragma once

#include "engines/chess/formats/collection.h"

#include <QString>

namespace reckoner::models {

struct ChessFile {
    chess::Collection collection = {};
    /// A sentence for the user if the file was not UTF-8.
    QString remark = {};
    QString stamp = {};
};

/// Streams the file, so it belongs on a background thread. An empty `encoding` is detected.
Result<ChessFile> loadChessFile(const QString& path, const QString& encoding, const JobControl& control);

/// Replaces the file whole, or leaves it as it was. It belongs on a background thread too.
Result<void> saveChessFile(const chess::Collection& collection, const QString& path, chess::Format format,
                           const JobControl& control);

/// Differs once the file has been written again.
QString stampOf(const QString& path);

std::optional<chess::Format> formatByEnding(const QString& path);

/// A sentence on what the file holds that saving one position or game over it would lose. Empty if there is nothing.
QString lossOnReplacing(const QString& path);

/// A mate in 2 to show the solver on.
chess::Entry exampleProblem();

/// The gallery, some puzzles for beginners and exampleProblem(), each with its name, description and group.
chess::Collection exampleCollection();

} // namespace reckoner::models
