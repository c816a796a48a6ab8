#include "engines/chess/formats/writers.h"

#include "engines/chess/formats/olive/olive_writer.h"
#include "engines/chess/formats/popeye/popeye_writer.h"
#include "engines/chess/formats/reader.h"
#include "engines/chess/game/credits.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/grid.h"

#include <utility>

namespace reckoner::chess {

std::string toText(const Entry& entry, Format format) {
    Entry readPart = entry;
    if (!isKeptAsRead(entry, format)) {
        readPart.error.reset();
    }
    FileWriter writer(format);
    std::string text = writer.add(readPart);
    text += writer.finish();
    return text.ends_with('\n') ? text : text + '\n';
}

Entry mainLineOnly(Entry entry) {
    entry.game = entry.followsProblemConventions() ? GameTree() : GameTree(entry.game.mainLine());
    entry.problem.solution.clear();
    entry.unread.reset();
    if (entry.format == Format::Epd) {
        std::erase_if(entry.tags, [](const Tag& tag) { return !isCreditTag(tag.name, Format::Epd); });
    } else if (!entry.tag("FEN").empty()) {
        entry.setTag("FEN", toFen(entry.start));
    }
    return entry;
}

std::string FileWriter::add(const Entry& entry) {
    if (entry.error && !isKeptAsRead(entry, format_)) {
        return {};
    }
    const bool isFirst = std::exchange(isEmpty_, false);
    switch (format_) {
    case Format::Grid:
        return (isFirst ? "" : "\n") + toGrid(entry.finalSetup().board);
    case Format::Epd:
        return toEpd(entry);
    case Format::Pgn:
        return entry.unread ? toPgn(whole(entry)) : toPgn(entry);
    case Format::Popeye:
        return (isFirst ? "BeginProblem\n" : "NextProblem\n") + toPopeyeCommands(entry);
    case Format::Olive: {
        // To YAML, a line end after the last text of a file is part of that text.
        const std::string document = (lacksLineEnd_ ? "\n" : "") + toOlive(whole(entry));
        lacksLineEnd_ = !document.ends_with('\n');
        return document;
    }
    default:
        return toFen(entry.finalSetup()) + '\n';
    }
}

std::string FileWriter::finish() const {
    return format_ == Format::Popeye && !isEmpty_ ? "EndProblem\n" : "";
}

bool isKeptAsRead(const Entry& entry, Format format) {
    return entry.error && entry.format == format && !entry.original.empty();
}

} // namespace reckoner::chess
