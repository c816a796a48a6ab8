#include "engines/chess/formats/reader.h"

#include "engines/chess/formats/address.h"
#include "engines/chess/formats/epd/epd.h"
#include "engines/chess/formats/olive/olive_entry.h"
#include "engines/chess/formats/olive/olive_reader.h"
#include "engines/chess/formats/pgn/game_reader.h"
#include "engines/chess/formats/pgn/tree_reader.h"
#include "engines/chess/formats/popeye/popeye_reader.h"
#include "engines/chess/game/limits.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/grid.h"
#include "engines/common/encoding.h"
#include "engines/common/text.h"

#include <fmt/core.h>

#include <utility>

namespace reckoner::chess {
namespace {

enum class LineKind : std::uint8_t { Skipped, Address, Fen, GridRow, Game, Stray };

LineKind classifyLine(std::string_view text) {
    constexpr std::size_t kReach = 256; // One line may hold many games.
    text = text.substr(0, kReach);
    if (isCommentLine(text)) {
        return LineKind::Skipped;
    }
    if (text.starts_with('[') || text.starts_with('{')) {
        return LineKind::Game;
    }
    if (resemblesAddress(text)) {
        return LineKind::Address;
    }
    if (const std::string_view fen = withoutFenLabel(text); resemblesFen(fen) || fen.starts_with("startpos")) {
        return LineKind::Fen;
    }
    // Stockfish prints these under its board.
    if (isGridDecoration(text) || text.starts_with("Key: ") || text.starts_with("Checkers:")) {
        return LineKind::Skipped;
    }
    if (resemblesGridRow(text)) {
        return LineKind::GridRow;
    }
    if (startsWithMovetext(text)) {
        return LineKind::Game;
    }
    const std::size_t slash = text.find_first_not_of("KQRBNPkqrbnp12345678");
    return slash > 0 && slash < text.size() && text[slash] == '/' ? LineKind::Fen : LineKind::Stray;
}

class EntryReader {
public:
    explicit EntryReader(LineCursor& cursor) : cursor_(cursor) {}

    void readAll(const EntryHandler& handle) {
        while (!gaveUp_ && cursor_.skipBlanks()) {
            if (std::optional<Entry> entry = readEntry()) {
                if (strayText_) {
                    entry->warnings.push_back(*std::exchange(strayText_, std::nullopt));
                }
                if (!handle(*entry)) {
                    return;
                }
            }
        }
    }

private:
    std::optional<Entry> readEntry() {
        if (inPopeyeInput_) {
            return readPopeye();
        }
        const std::string_view text = cursor_.rest();
        switch (classifyLine(text)) {
        case LineKind::Skipped:
            cursor_.consumeLine();
            return std::nullopt;
        case LineKind::Address:
            cursor_.consumeLine();
            return readAddress(text, cursor_.line());
        case LineKind::Fen:
            cursor_.consumeLine();
            return readFenEntry(text, cursor_.line());
        case LineKind::GridRow:
            return readGrid();
        case LineKind::Game:
            return readGame();
        case LineKind::Stray:
            break;
        }
        return beginsPopeyeInput(cursor_) ? readPopeye() : readStrayText();
    }

    std::optional<Entry> readPopeye() {
        PopeyeProblem problem = readPopeyeProblem(cursor_);
        inPopeyeInput_ = problem.anotherFollows;
        return std::move(problem.entry);
    }

    /// Nothing if it only illustrates the FEN under it.
    std::optional<Entry> readGrid() {
        const bool isRuled = cursor_.rest().starts_with("| ");
        Entry entry{.format = Format::Grid, .line = cursor_.line()};
        GridBuilder grid;
        do {
            // A blank line after unbroken rows ends a short grid, which must not borrow rows from the next.
            const bool afterGap = cursor_.line() == entry.line + grid.rows() + 1;
            if (grid.rows() > 1 && afterGap && wholeGridFollows()) {
                break;
            }
            const LineKind kind = classifyLine(cursor_.rest());
            if (kind == LineKind::Fen || kind == LineKind::Address || startsWithTag(cursor_.rest())) {
                break;
            }
            if (const Result<void> added = grid.addLine(cursor_.wholeLine(), cursor_.line()); !added && !entry.error) {
                entry.error = added.error();
            }
            cursor_.consumeLine();
        } while (!grid.complete() && cursor_.skipBlanks());
        if (const Result<Setup> setup = grid.finish(); setup && !entry.error) {
            entry.start = *setup;
        } else if (!entry.error) {
            entry.error = setup.error();
        }
        return isRuled && !entry.error && fenOfBoardFollows(entry.start.board) ? std::nullopt : std::optional(entry);
    }

    bool fenOfBoardFollows(const Board& board) {
        while (cursor_.skipBlanks() && isGridDecoration(cursor_.rest())) {
            cursor_.consumeLine();
        }
        const std::string_view text = cursor_.rest();
        return text.starts_with("Fen:") && parseFen(withoutFenLabel(text)).value_or(Setup()).board == board;
    }

    bool wholeGridFollows() {
        const std::vector<std::string_view> ahead = linesAhead();
        return std::ranges::find_if_not(ahead, resemblesGridRow) - ahead.begin() == 8;
    }

    /// This line and the next few.
    std::vector<std::string_view> linesAhead() {
        constexpr std::size_t kReach = 1024;
        return split(cursor_.lookAhead(kReach).substr(0, kReach), '\n');
    }

    std::optional<Entry> readGame() {
        const std::size_t line = cursor_.line();
        cursor_.mark();
        GameText game = scanGame(cursor_);
        const std::string_view text = cursor_.takeMarked();
        if (game.tags.empty() && game.moves.empty() && !game.error) {
            return std::nullopt; // A comment between games.
        }
        return games_.read(std::move(game), line, text);
    }

    /// A run of lines that are none of the formats is one fault, or just a warning when it introduces a tagged game.
    std::optional<Entry> readStrayText() {
        const std::size_t line = cursor_.line();
        const std::string_view text = trim(cursor_.rest());
        if (text.size() <= 8 || (text.size() <= 32 && words(text).size() == 8)) {
            const std::vector<std::string_view> ahead = linesAhead();
            if (ahead.size() > 1 && resemblesGridRow(ahead[1]) && !startsWithTag(ahead[1])) {
                return readGrid(); // One whose first row is beyond recognition.
            }
        }
        const std::string shown = quote(trim(cursor_.rest()));
        std::size_t count = 0;
        do {
            cursor_.consumeLine();
            gaveUp_ = ++count > limits::kStrayLines;
        } while (!gaveUp_ && cursor_.skipBlanks() && classifyLine(cursor_.rest()) == LineKind::Stray &&
                 !isBeginProblem(cursor_.rest()));
        if (startsWithTag(cursor_.rest()) || isBeginProblem(cursor_.rest())) {
            strayText_ = Error{fmt::format("the text {} before the game is ignored", shown), line};
            return std::nullopt;
        }
        const std::string ending =
            gaveUp_ ? fmt::format("; nor are the next {} lines, so the reading stops", grouped(limits::kStrayLines))
                    : "";
        return Entry{
            .line = line,
            .error = Error{
                fmt::format("{} is not a row of a grid, FEN, EPD, PGN or a lichess address{}", shown, ending), line}};
    }

    LineCursor& cursor_;
    GameReader games_;
    std::optional<Error> strayText_;
    bool inPopeyeInput_ = false;
    bool gaveUp_ = false;
};

/// Passes over opening comments. It looks ahead only after a line of YAML, so as not to keep a pipe waiting.
bool beginsOlive(LineCursor& cursor) {
    constexpr std::size_t kReach = 8192;
    while (cursor.skipBlanks() && isCommentLine(cursor.rest())) {
        cursor.consumeLine();
    }
    const std::string_view text = trim(cursor.rest());
    const bool couldBeYaml = text == "---" || text.starts_with("--- ") ||
                             (text.find(':') != std::string_view::npos && classifyLine(text) != LineKind::Fen);
    return couldBeYaml && looksLikeOlive(cursor.lookAhead(kReach));
}

Result<void> readWholeOlive(LineCursor& cursor, const EntryHandler& handle) {
    const std::string_view text = cursor.lookAhead(limits::kOliveBytes + 1);
    if (text.size() > limits::kOliveBytes) {
        return fail(
            fmt::format("the Olive collection is larger than the limit of {} bytes", grouped(limits::kOliveBytes)));
    }
    readOlive(std::string(cursor.line() - 1, '\n').append(text), handle); // Skipped lines keep their numbers.
    return {};
}

} // namespace

Result<void> readEntries(const ByteSource& source, const EntryHandler& handle, const JobControl& control,
                         std::uint64_t totalBytes) {
    LineCursor cursor(source, control, totalBytes);
    bool found = false;
    const EntryHandler deliver = [&](Entry& entry) {
        found = true;
        // An entry that a fault cut short would pass for a shorter game.
        return !cursor.fault() && !control.stopRequested() && handle(entry);
    };
    if (beginsOlive(cursor)) {
        if (Result<void> read = readWholeOlive(cursor, deliver); !read) {
            return read;
        }
    } else {
        EntryReader(cursor).readAll(deliver);
    }
    if (control.stopRequested()) {
        return fail("the reading was cancelled");
    }
    if (cursor.fault()) {
        return fail(*cursor.fault());
    }
    return found ? Result<void>() : fail("the input is empty: it holds no grid, FEN, EPD or PGN");
}

Entry whole(Entry entry) {
    if (const std::optional<Language> language = std::exchange(entry.unread, std::nullopt)) {
        entry.format == Format::Olive ? readStoredSolution(entry) : readAnnotations(entry, *language);
    }
    return entry;
}

Result<std::vector<Entry>> readEntries(std::string_view bytes) {
    std::vector<Entry> entries;
    const auto keep = [&](Entry& entry) {
        entries.push_back(whole(std::move(entry)));
        return true;
    };
    Transcoder transcoder;
    return readEntries(transcoder.reading(sourceOf(bytes)), keep).map([&] { return std::move(entries); });
}

} // namespace reckoner::chess
