#pragma once

#include "engines/chess/game/entry.h"
#include "engines/common/byte_source.h"
#include "engines/common/job_control.h"

namespace reckoner::chess {

/// Takes each entry in turn, and returns false to stop the reading.
using EntryHandler = std::function<bool(Entry&)>;

/// Streams grids, FEN, EPD, PGN, addresses, Popeye's input or an Olive collection, told apart by content. The source
/// gives text, as a Transcoder does. The entries are light: a game has only its main line, and a problem no solution.
/// A bad position or game is an entry with an error, and the reading goes on. The result is an error only when the
/// file as a whole is at fault: it is unreadable, not text, empty or past a limit, or the job was stopped.
/// Progress is reported when `totalBytes` is not 0.
Result<void> readEntries(const ByteSource& source, const EntryHandler& handle, const JobControl& control = {},
                         std::uint64_t totalBytes = 0);

/// A light entry with its comments, glyphs and variations, or its stored solution. Any other stays as it is.
Entry whole(Entry entry);

/// All the entries of a short text, whole, such as the clipboard's.
Result<std::vector<Entry>> readEntries(std::string_view bytes);

} // namespace reckoner::chess
