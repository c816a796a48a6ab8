#include "engines/chess/formats/pgn/pgn_writer.h"

#include "engines/chess/formats/pgn/comment_commands.h"
#include "engines/chess/formats/pgn/tag_pair.h"
#include "engines/chess/game/credits.h"
#include "engines/chess/game/problem_tags.h"
#include "engines/chess/notation/fen.h"
#include "engines/common/text.h"

#include <fmt/core.h>

namespace reckoner::chess {
namespace {

class MovetextWriter {
public:
    MovetextWriter(const Setup& start, const GameTree& tree) : tree_(tree) {
        writeComments(tree.annotation(GameTree::kRoot));
        if (const Result<Position> position = Position::from(start)) {
            writeContinuation(GameTree::kRoot, *position);
        }
    }

    std::string finish(std::string_view result) && {
        if (!result.empty()) {
            write(result);
        }
        breakLongLine();
        return std::move(text_);
    }

private:
    void writeContinuation(GameTree::Node node, Position position) {
        for (auto choices = tree_.children(node); !choices.empty(); choices = tree_.children(choices.front())) {
            writeMove(choices.front(), position);
            for (const GameTree::Node variation : std::span(choices).subspan(1)) {
                write("(");
                needsNumber_ = true;
                writeMove(variation, position);
                writeContinuation(variation, position.after(tree_.move(variation)));
                text_ += ')';
                needsNumber_ = true;
            }
            position.play(tree_.move(choices.front()));
        }
    }

    void writeMove(GameTree::Node node, const Position& position) {
        const Annotation& annotation = tree_.annotation(node);
        std::ranges::for_each(annotation.before, [&](const std::string& comment) { writeComment(comment); });
        if (const bool isWhite = position.turn() == Color::White; isWhite || needsNumber_) {
            write(std::to_string(position.setup().moveNumber) + (isWhite ? "." : "..."));
        }
        write(toSan(position, tree_.move(node)));
        needsNumber_ = false;
        for (const Glyph glyph : annotation.glyphs) {
            write("$" + std::to_string(glyph));
        }
        writeComments(annotation);
    }

    void writeComments(const Annotation& annotation) {
        for (const std::string& comment : commentsToWrite(annotation)) {
            writeComment(comment);
        }
    }

    void writeComment(std::string_view comment) {
        // At the start of a line, "%" would hide the line from other readers, and "[" pass for the next game's tag.
        write("{" + replaceAll(replaceAll(asComment(comment), "\n%", "\n %"), "\n[", "\n [") + "}");
        needsNumber_ = true;
    }

    void write(std::string_view word) {
        if (!text_.empty() && text_.back() != '(') {
            breakLongLine();
            lastGap_ = text_.size();
            text_ += ' ';
        }
        text_ += word;
    }

    /// Moves the last word, with its brackets, to a new line if it does not fit.
    void breakLongLine() {
        constexpr std::size_t kWidth = 79;
        const std::size_t firstEnd = std::min(text_.find('\n', lastGap_), text_.size());
        if (lastGap_ > 0 && firstEnd - lineStart_ > kWidth) {
            text_[lastGap_] = '\n';
        }
        if (const std::size_t end = std::string_view(text_).substr(lastGap_).rfind('\n'); end != std::string::npos) {
            lineStart_ = lastGap_ + end + 1;
        }
    }

    const GameTree& tree_;
    std::string text_;
    std::size_t lineStart_ = 0;
    std::size_t lastGap_ = 0;
    bool needsNumber_ = true;
};

/// Other programs know no more results than these, though the tag may hold a forfeit.
std::string_view terminatorOf(const Entry& entry) {
    const std::string_view tagged = entry.tag("Result");
    return tagged == "1-0" || tagged == "0-1" || tagged == "1/2-1/2" ? tagged : "*";
}

/// The tag as it was read, as long as it is standard FEN and still means this position.
std::string fenTagOf(const Entry& entry) {
    const std::string fen = toFen(entry.start);
    const std::string_view tagged = entry.tag("FEN");
    const bool isStandard = words(tagged).size() == 6 && words(tagged)[0] == words(fen)[0] &&
                            words(tagged)[1] == words(fen)[1] && std::ranges::count(tagged, ' ') == 5;
    return isStandard && parseFen(tagged) == entry.start ? std::string(tagged) : fen;
}

/// EPD's operations become tags, and its title and notes take the names that they have in PGN.
Entry withPgnTags(Entry entry) {
    if (entry.format == Format::Epd) {
        const Credits credits = creditsOf(entry);
        for (const char* name : {"id", "c0", "dm", "hmvc", "fmvn", "moves"}) {
            entry.setTag(name, "");
        }
        entry.format = Format::Pgn;
        setCredits(entry, credits);
    }
    return entry;
}

std::vector<Tag> tagsOf(const Entry& entry) {
    const auto standard = [&](const char* name, std::string_view otherwise) {
        const std::string_view value = entry.tag(name).empty() ? otherwise : entry.tag(name);
        return Tag{name, std::string(value.empty() ? "?" : value)};
    };
    std::vector<Tag> tags{standard("Event", entry.tag("Source")),
                          standard("Site", ""),
                          standard("Date", "????.??.??"),
                          standard("Round", ""),
                          standard("White", entry.tag("Composer")),
                          standard("Black", ""),
                          standard("Result", "*")};
    if (entry.start != startSetup() || !entry.tag("FEN").empty() || entry.followsProblemConventions()) {
        tags.push_back({"SetUp", "1"});
        tags.push_back({"FEN", fenTagOf(entry)});
    }
    std::ranges::move(problemTags(entry.problem), std::back_inserter(tags));
    if (!entry.problem.solution.empty()) {
        tags.push_back({std::string(kSolutionTag), linesAsTag(entry.problem.solution)});
    }
    const std::vector<Tag> written = tags;
    for (const Tag& tag : entry.tags) {
        const bool isOutdated = isProblemTag(tag.name) || tag.name == kSolutionTag;
        if (!isOutdated && std::ranges::find(written, tag.name, &Tag::name) == written.end()) {
            tags.push_back(tag);
        }
    }
    return tags;
}

} // namespace

std::string toMovetext(const Setup& start, const GameTree& tree) {
    return MovetextWriter(start, tree).finish("");
}

std::string toPgn(const Entry& entry) {
    if (entry.error && entry.format == Format::Pgn && !entry.original.empty()) {
        return entry.original + "\n\n";
    }
    std::string pgn;
    for (const Tag& tag : tagsOf(withPgnTags(entry))) {
        pgn += toTagPair(tag);
    }
    return fmt::format("{}\n{}\n\n", pgn, MovetextWriter(entry.start, entry.game).finish(terminatorOf(entry)));
}

} // namespace reckoner::chess
