#include "engines/chess/game/entry.h"

#include "engines/chess/game/posed_ply.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/symbols.h"

namespace reckoner::chess {
namespace {

/// PGN fills what is unknown with question marks.
bool isKnown(std::string_view value) {
    return value.find_first_not_of("?.- ") != std::string_view::npos;
}

void appendKnown(std::string& text, std::string_view separator, std::string_view value) {
    if (isKnown(value)) {
        text.append(text.empty() ? "" : separator).append(value);
    }
}

} // namespace

std::string_view Entry::tag(std::string_view name) const {
    const auto found = std::ranges::find(tags, name, &Tag::name);
    return found == tags.end() ? std::string_view() : found->value;
}

std::string Entry::title() const {
    std::string text;
    appendKnown(text, "", tag("White"));
    appendKnown(text, " \u2013 ", tag("Black"));
    for (const std::string_view part :
         {tag("Event"), tag("Date").substr(0, 4), tag("id"), std::string_view(problem.authors),
          std::string_view(problem.source), std::string_view(problem.date)}) {
        appendKnown(text, ", ", part);
    }
    if (!text.empty()) {
        return onOneLine(text);
    }
    return error ? describe(*error) : toShortFen(setupAfter(posedPly(*this)));
}

Setup Entry::setupAfter(std::size_t plies) const {
    if (plies == 0) {
        return start;
    }
    Result<Position> position = Position::from(start);
    if (!position) {
        return start;
    }
    for (std::size_t ply = 0; ply < std::min(plies, moves.size()); ++ply) {
        position->play(moves[ply]);
    }
    return position->setup();
}

} // namespace reckoner::chess
