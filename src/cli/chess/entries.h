#pragma once

#include "cli/common/command.h"
#include "engines/chess/game/entry.h"

namespace reckoner::cli {

inline constexpr const char* kChessFileHelp =
    "Grids, FEN, EPD, PGN, lichess addresses, Popeye's input or an Olive collection";
inline constexpr const char* kStartHelp = "Take a game, or a problem with its solution, where it starts";

/// Streams a file's sound entries to `answer`. Warnings, bad entries and the errors of `answer` go to standard error
/// with their lines, and the rest of the file is still read; the outcome is then BadInput.
/// `wantsNext`, if given, is asked once for each entry, sound or bad; one that it declines is passed over in silence.
/// `onBad`, if given, also sees each entry that has an error.
Result<Outcome> forEachEntry(const InputFile& file, const std::function<Result<void>(const chess::Entry&)>& answer,
                             const std::function<bool()>& wantsNext = {},
                             const std::function<void(const chess::Entry&)>& onBad = {});

/// The same, with each entry's final position. One that lacks a king, or some fairy pieces, is a bad entry.
Result<Outcome> forEachPosition(const InputFile& file,
                                const std::function<Result<void>(const chess::Entry&, const chess::Position&)>& answer);

} // namespace reckoner::cli
