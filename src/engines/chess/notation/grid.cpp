#include "engines/chess/notation/grid.h"

#include "engines/chess/notation/symbols.h"
#include "engines/common/text.h"

#include <fmt/format.h>

namespace reckoner::chess {
namespace {

bool isEmptyCell(std::string_view character) {
    return character == "." || character == "_" || character == "\u00B7" || isDash(character);
}

std::optional<Piece> pieceInCell(std::string_view character) {
    return character.size() == 1 ? pieceFromLetter(character[0]) : pieceFromFigurine(character);
}

/// Steps through the characters of a row, leaving out the spaces and bars between cells.
class CellCursor {
public:
    explicit CellCursor(std::string_view text) : rest_(text) {}

    bool next() {
        while (!rest_.empty()) {
            const bool isGap = spaceLength(rest_) > 0 || rest_[0] == '|' || rest_[0] == ',';
            cell_ = characterAt(rest_, 0);
            rest_.remove_prefix(cell_.size());
            ++column_;
            if (!isGap) {
                return true;
            }
        }
        return false;
    }
    std::string_view cell() const { return cell_; }
    std::size_t column() const { return column_; }

private:
    std::string_view rest_;
    std::string_view cell_;
    std::size_t column_ = 0;
};

} // namespace

bool isGridDecoration(std::string_view text) {
    std::string cells;
    for (CellCursor cursor(text); cursor.next();) {
        cells += cursor.cell();
    }
    const bool isBorder = cells.starts_with('+') && cells.find_first_not_of("+-") == std::string::npos;
    return cells.empty() || isBorder || lowercase(cells) == "abcdefgh";
}

bool resemblesGridRow(std::string_view text) {
    int cells = 0;
    int others = 0;
    for (CellCursor cursor(text); cursor.next();) {
        ++(isEmptyCell(cursor.cell()) || pieceInCell(cursor.cell()) ? cells : others);
    }
    return cells >= 5 && others <= 2;
}

Result<void> GridBuilder::addLine(std::string_view text, std::size_t line) {
    if (isGridDecoration(text)) {
        return {};
    }
    if (complete()) {
        return fail("a grid has 8 rows, and this is a ninth", line);
    }
    const int rank = 7 - rows_++;
    lastLine_ = line;
    int file = 0;
    for (CellCursor cursor(text); cursor.next();) {
        const std::string_view cell = cursor.cell();
        if ((file == 0 || file == 8) && cell[0] == '1' + rank) {
            continue; // The rank's own number, as a label.
        }
        const std::optional<Piece> piece = pieceInCell(cell);
        if (!piece && !isEmptyCell(cell)) {
            return fail(
                fmt::format("{} is neither a piece (KQRBNP, kqrbnp) nor an empty square ('-' or '.')", quote(cell)),
                line, cursor.column());
        }
        if (piece && file < 8) {
            board_.put(makeSquare(file, rank), *piece);
        }
        ++file;
    }
    if (file != 8) {
        return fail(fmt::format("the row for rank {} has {}, not 8", rank + 1, counted(file, "square")), line);
    }
    return {};
}

Result<Setup> GridBuilder::finish() const {
    if (!complete()) {
        return fail(fmt::format("the grid ends after {}; it needs 8 lines of 8 squares", counted(rows_, "row")),
                    lastLine_);
    }
    return Setup{.board = board_, .turn = Color::Black};
}

Result<Setup> parseGrid(std::string_view text) {
    GridBuilder builder;
    std::size_t line = 0;
    for (const std::string_view row : split(text, '\n')) {
        if (const Result<void> added = builder.addLine(row, ++line); !added) {
            return fail(added.error());
        }
    }
    return builder.finish();
}

std::string toGrid(const Board& board) {
    std::string grid;
    for (int rank = 7; rank >= 0; --rank) {
        for (int file = 0; file < 8; ++file) {
            const std::optional<Piece> piece = board.at(makeSquare(file, rank));
            grid += piece ? pieceLetter(*piece) : '-';
        }
        grid += '\n';
    }
    return grid;
}

std::string toTextDiagram(const Board& board) {
    std::string diagram;
    for (int rank = 7; rank >= 0; --rank) {
        diagram += fmt::format("{} ", rank + 1);
        for (int file = 0; file < 8; ++file) {
            const std::optional<Piece> piece = board.at(makeSquare(file, rank));
            diagram += {' ', piece ? pieceLetter(*piece) : '.'};
        }
        diagram += '\n';
    }
    return diagram + "   a b c d e f g h\n";
}

} // namespace reckoner::chess
