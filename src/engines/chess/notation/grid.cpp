#include "engines/chess/notation/grid.h"

#include "engines/chess/notation/symbols.h"
#include "engines/common/text.h"

#include <fmt/format.h>

#include <utility>

namespace reckoner::chess {
namespace {

bool isEmptyCell(std::string_view character) {
    constexpr std::string_view kOthers = "\u00B7\u2B58\u2022\u25CB\u25A1\u25A0\u25FB\u25FC\u2B1C\u2B1B\uFF3F\u30FB";
    return character == "." || character == "_" || character == " " || isDash(character) ||
           (character.size() > 1 && kOthers.find(character) != std::string_view::npos);
}

bool isBar(std::string_view character) {
    return character == "|" || character == "\u2502" || character == "\u2503" || character == "\u2551";
}

/// With a bar on either side of each of its eight squares, a row may leave the empty ones blank.
bool isRuledRow(std::string_view text) {
    int bars = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        bars += text[at] == '|' || (text[at] == '\xE2' && isBar(characterAt(text, at))) ? 1 : 0;
    }
    return bars == 9;
}

/// Plus signs and dashes, the rule of a Markdown table, or box-drawing characters.
bool isBorder(std::string_view cells) {
    constexpr std::size_t kLongerThanAnyRow = 15;
    if (cells.find_first_not_of("+-=:") == std::string_view::npos) {
        return cells.starts_with('+') || cells.size() >= kLongerThanAnyRow;
    }
    for (; cells.starts_with("\xE2\x94") || cells.starts_with("\xE2\x95");
         cells.remove_prefix(characterAt(cells, 0).size())) {
    }
    return cells.empty();
}

std::optional<Piece> pieceInCell(std::string_view character) {
    return character.size() == 1 ? pieceFromLetter(character[0]) : pieceFromFigurine(character);
}

/// Steps through the characters of a row, leaving out the spaces and bars between cells.
class CellCursor {
public:
    explicit CellCursor(std::string_view text) : rest_(text), isRuled_(isRuledRow(text)) {}

    bool next() {
        while (!rest_.empty()) {
            cell_ = characterAt(rest_, 0);
            rest_.remove_prefix(cell_.size());
            ++column_;
            if (isBar(cell_)) {
                if (std::exchange(afterBar_, true) && isRuled_) {
                    cell_ = " ";
                    return true;
                }
            } else if (spaceLength(cell_) == 0 && cell_ != "," && cell_ != "\uFE0E" && cell_ != "\uFE0F") {
                afterBar_ = false;
                return true;
            }
        }
        return false;
    }
    std::string_view cell() const { return cell_; }
    std::size_t column() const { return column_; }

private:
    std::string_view rest_;
    bool isRuled_;
    bool afterBar_ = false;
    std::string_view cell_;
    std::size_t column_ = 0;
};

} // namespace

bool isGridDecoration(std::string_view text) {
    std::string cells;
    for (CellCursor cursor(text); cursor.next();) {
        cells += cursor.cell();
    }
    return cells.empty() || isBorder(cells) || lowercase(cells) == "abcdefgh";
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
