#include "engines/chess/game/entry.h"

namespace reckoner::chess {
namespace {

Setup setupAfterMoves(const Setup& start, std::span<const Move> moves) {
    Result<Position> position = Position::from(start);
    if (!position) {
        return start;
    }
    for (const Move move : moves) {
        position->play(move);
    }
    return position->setup();
}

bool describesPosition(const Tag& tag) {
    constexpr auto kNames = std::to_array<std::string_view>(
        {"FEN", "SetUp", "Variant", "Result", "PlyCount", "Termination", "ECO",   "Opening", "acd", "acn", "acs",
         "am",  "bm",    "ce",      "dm",     "fmvn",     "hmvc",        "moves", "pm",      "pv",  "sm",  "sv"});
    return std::ranges::find(kNames, tag.name) != kNames.end();
}

} // namespace

std::string_view Entry::tag(std::string_view name) const {
    const auto found = std::ranges::find(tags, name, &Tag::name);
    return found == tags.end() ? std::string_view() : found->value;
}

void Entry::setTag(std::string_view name, std::string_view value) {
    const auto found = std::ranges::find(tags, name, &Tag::name);
    if (value.empty()) {
        std::erase_if(tags, [&](const Tag& other) { return other.name == name; });
    } else if (found == tags.end()) {
        tags.push_back({std::string(name), std::string(value)});
    } else {
        found->value = value;
    }
}

Setup Entry::setupAt(GameTree::Node node) const {
    return node == GameTree::kRoot ? start : setupAfterMoves(start, game.lineTo(node));
}

Setup Entry::setupAfter(std::size_t plies) const {
    GameTree::Node node = GameTree::kRoot;
    for (; plies > 0 && game.next(node); --plies) {
        node = game.next(node).value_or(node);
    }
    return setupAt(node);
}

Entry withSetup(Entry entry, const Setup& setup) {
    const Annotation introduction{.comments = entry.game.annotation(GameTree::kRoot).comments};
    entry.start = setup;
    entry.game = {};
    entry.game.annotate(GameTree::kRoot, introduction);
    std::erase_if(entry.tags, describesPosition);
    entry.warnings.clear();
    entry.error.reset();
    entry.unread.reset();
    if (entry.format != Format::Olive) {
        entry.original.clear();
    }
    if (setup.board.occupied() == 0) {
        entry.problem = {.stipulation = entry.problem.stipulation};
    }
    return entry;
}

bool isKnown(std::string_view tagValue) {
    return tagValue.find_first_not_of("?.- ") != std::string_view::npos;
}

} // namespace reckoner::chess
