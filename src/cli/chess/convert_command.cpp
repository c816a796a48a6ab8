#include "cli/chess/chess_command.h"
#include "cli/chess/entries.h"
#include "engines/chess/formats/losses.h"
#include "engines/chess/formats/reader.h"
#include "engines/chess/formats/writers.h"
#include "engines/common/text.h"

#include <fmt/core.h>

#include <map>

namespace reckoner::cli {
namespace {

struct ConvertOptions {
    std::string format;
    InputFile file;
    bool start = false;
    bool full = false;
};

class Conversion {
public:
    Conversion(const ConvertOptions& options, chess::Format format)
        : options_(options), format_(format), writer_(format), losses_(format) {}

    Result<Outcome> run() {
        const auto copy = [&](const chess::Entry& entry) { print(keepsAll() ? writer_.add(entry) : ""); };
        Result<Outcome> outcome =
            forEachEntry(options_.file, [&](const chess::Entry& entry) { return convert(entry); }, {}, copy);
        print(writer_.finish());
        if (shortened_ > 0) {
            warn(fmt::format("the comments, glyphs, variations or solution of {} are dropped; --full keeps them",
                             counted(shortened_, "entry", "entries")));
        }
        std::ranges::for_each(losses_.sentences(), warn);
        return outcome;
    }

private:
    bool holdsFairyPieces() const { return format_ == chess::Format::Olive || format_ == chess::Format::Popeye; }
    bool keepsAll() const { return holdsFairyPieces() || (options_.full && format_ == chess::Format::Pgn); }

    Result<void> convert(const chess::Entry& read) {
        if (!read.problem.boardComplete && !holdsFairyPieces()) {
            return fail(read.problem.unsupported);
        }
        chess::Entry entry = keepsAll() ? chess::whole(read) : read;
        for (const Error& warning : std::span(entry.warnings).subspan(read.warnings.size())) {
            warn(describe(warning));
        }
        if (options_.start) {
            entry.game = {};
            entry.problem.solution.clear();
            entry.unread.reset();
        }
        if (keepsAll()) {
            losses_.add(entry);
        } else if (format_ == chess::Format::Pgn) {
            shortened_ += chess::hasAnnotations(entry) ? 1 : 0;
            entry = chess::mainLineOnly(std::move(entry));
        }
        print(writer_.add(entry));
        return {};
    }

    const ConvertOptions& options_;
    chess::Format format_;
    chess::FileWriter writer_;
    chess::Losses losses_;
    std::int64_t shortened_ = 0;
};

} // namespace

void addConvertCommand(CLI::App& chess) {
    const std::map<std::string, chess::Format> formats{
        {"grid", chess::Format::Grid}, {"fen", chess::Format::Fen},   {"epd", chess::Format::Epd},
        {"pgn", chess::Format::Pgn},   {"olv", chess::Format::Olive}, {"popeye", chess::Format::Popeye}};
    CLI::App& command = *chess.add_subcommand("convert", "Print positions and games in another format");
    const auto options = std::make_shared<ConvertOptions>();
    command.add_option("FORMAT", options->format, "The format to print")
        ->required()
        ->type_name("")
        ->transform(CLI::IsMember(formats, CLI::ignore_case));
    addFileArgument(command, options->file, kChessFileHelp);
    command.add_flag("--start", options->start, kStartHelp);
    command.add_flag("--full", options->full, "In PGN, keep every comment, glyph and variation");
    command.footer(R"(pgn keeps a game's tags and main line; grid, fen and epd hold its final position.
olv is an Olive collection, with every key that was read, and popeye is Popeye's input.
With --full, olv and popeye, a warning names whatever the format cannot hold.

Examples:
  reckon chess convert fen board.txt
  reckon chess convert pgn study.pgn --full
  reckon chess convert popeye collection.olv
  reckon chess convert epd solutions.pgn --start)");
    onRun(command, [options, formats] { return Conversion(*options, formats.at(options->format)).run(); });
}

} // namespace reckoner::cli
