#pragma once

#include "engines/chess/board/setup.h"
#include "engines/common/error.h"

namespace reckoner::chess {

/// Builds a grid from its rows, rank 8 first. In a grid Black is to move, with no castling or en passant.
class GridBuilder {
public:
    /// Blank lines, borders and a line of file letters are skipped. A bad row still counts as a row.
    Result<void> addLine(std::string_view text, std::size_t line);

    int rows() const { return rows_; }
    bool complete() const { return rows_ == 8; }

    /// Fails if rows are missing.
    Result<Setup> finish() const;

private:
    Board board_;
    int rows_ = 0;
    std::size_t lastLine_ = 0;
};

/// Whether a line is a row of a grid, or near enough to be reported as a faulty one.
bool resemblesGridRow(std::string_view text);

/// Whether a line is blank, a border, or the letters of the files.
bool isGridDecoration(std::string_view text);

/// Reads a text that holds exactly one grid.
Result<Setup> parseGrid(std::string_view text);

/// Eight lines of eight characters, each ending in a newline.
std::string toGrid(const Board& board);

/// A spaced grid with rank numbers and file letters, for people. It can be read back as a grid.
std::string toTextDiagram(const Board& board);

} // namespace reckoner::chess
