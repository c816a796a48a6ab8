#pragma once

#include "engines/chess/formats/epd/epd_writer.h"
#include "engines/chess/formats/pgn/pgn_writer.h"
#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// One entry, light or whole, as a file of its own that ends in a newline. PGN and Olive hold its moves, and the other
/// formats one position. An address is written as FEN.
std::string toText(const Entry& entry, Format format);

/// Without comments, glyphs, variations, a stored solution or EPD's operations, and with its FEN in standard form.
Entry mainLineOnly(Entry entry);

/// Joins entries into one file, piece by piece.
class FileWriter {
public:
    explicit FileWriter(Format format) : format_(format) {}

    /// Empty for an entry with an error, unless the format can hold it as it was read.
    std::string add(const Entry& entry);
    /// What ends the file.
    std::string finish() const;

private:
    Format format_;
    bool isEmpty_ = true;
    bool lacksLineEnd_ = false;
};

/// Whether a bad entry can be written to that format as it was read.
bool isKeptAsRead(const Entry& entry, Format format);

} // namespace reckoner::chess
