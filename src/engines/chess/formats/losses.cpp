#include "engines/chess/formats/losses.h"

#include "engines/chess/formats/olive/olive_keys.h"
#include "engines/chess/formats/writers.h"
#include "engines/chess/game/credits.h"
#include "engines/chess/game/options.h"
#include "engines/chess/game/problem_tags.h"
#include "engines/chess/game/puzzle.h"
#include "engines/common/text.h"

#include <fmt/format.h>

namespace reckoner::chess {
namespace {

constexpr std::size_t kMostLostNames = 12;

std::string_view formatName(Format format) {
    constexpr std::array<std::string_view, 7> kNames{"A grid",        "FEN", "EPD", "PGN", "FEN", "An Olive collection",
                                                     "Popeye's input"};
    return kNames[static_cast<std::size_t>(format)];
}

void remember(std::set<std::string>& names, const std::string& name) {
    if (names.size() <= kMostLostNames) {
        names.insert(name);
    }
}

/// "the tag ECO", or "the tags ECO, Round and others"
std::string namesOf(std::string_view noun, const std::set<std::string>& names) {
    std::vector<std::string> shown(names.begin(), names.end());
    if (shown.size() > kMostLostNames) {
        shown.back() = "others";
    }
    return fmt::format("the {}{} {}", noun, shown.size() > 1 ? "s" : "", listed(shown));
}

/// Whether the tag says nothing, or nothing that the position and the problem's details do not.
bool isRedundant(const Tag& tag) {
    constexpr auto kNames = std::to_array<std::string_view>(
        {"FEN", "SetUp", "Variant", "PlyCount", "dm", "hmvc", "fmvn", "moves", kSolutionTag});
    return !isKnown(tag.value) || tag.value == "*" || isProblemTag(tag.name) ||
           std::ranges::find(kNames, tag.name) != kNames.end();
}

} // namespace

void Losses::add(const Entry& entry) {
    if (entry.error) {
        entries_[Faulty] += isKeptAsRead(entry, format_) ? 0 : 1;
        return;
    }
    const ProblemDetails& problem = entry.problem;
    const bool holdsMoves = format_ == Format::Pgn || format_ == Format::Olive;
    const bool holdsFairies = format_ == Format::Olive || format_ == Format::Popeye;
    const bool holdsTask = holdsMoves || holdsFairies || (format_ == Format::Epd && isPuzzle(entry));
    const bool isComposed = entry.followsProblemConventions();
    const auto count = [&](Kind kind, bool isLost) { entries_[kind] += isLost ? 1 : 0; };
    count(Fairy, holdsFairies ? format_ == Format::Popeye && problem.unsupported != whyUnsupported(entry)
                              : !problem.boardComplete);
    count(Task, !holdsTask && !problem.stipulation.empty());
    count(Turn,
          format_ == Format::Grid && (entry.finalSetup().turn == Color::White || entry.finalSetup().castling != 0));
    count(Moves, !holdsMoves && !isComposed && entry.game.hasMoves());
    count(Annotations, !holdsMoves && !isComposed && hasAnnotations(entry));
    count(Solution, !holdsMoves && isComposed && (hasAnnotations(entry) || entry.game.hasMoves()));
    if (format_ != Format::Pgn && !(format_ == Format::Epd && entry.format == Format::Epd)) {
        count(CreditLines, !holdsFairies && creditsOf(entry) != Credits());
        addTags(entry);
    }
    if (entry.format == Format::Olive && format_ != Format::Olive) {
        for (const OliveKey& key : keysOf(entry.original)) {
            if (!isUnderstoodKey(key.name)) {
                remember(keys_, key.name);
            }
        }
    }
}

void Losses::addTags(const Entry& entry) {
    for (const Tag& tag : entry.tags) {
        if (!isRedundant(tag) && !isCreditTag(tag.name, entry.format)) {
            remember(tags_, tag.name);
        }
    }
}

std::vector<std::string> Losses::sentences() const {
    constexpr std::array<std::string_view, kKinds> kWhat{"",
                                                         "the fairy pieces or conditions",
                                                         "the stipulation",
                                                         "the side to move or the castling rights",
                                                         "the moves",
                                                         "the comments, glyphs or variations",
                                                         "the stored solution",
                                                         "the title, author, source, date, award or notes"};
    std::vector<std::string> found;
    const auto cannotHold = [&](const std::string& what) {
        found.push_back(fmt::format("{} cannot hold {}.", formatName(format_), what));
    };
    if (entries_[Faulty] > 0) {
        cannotHold(counted(entries_[Faulty], "entry", "entries") + " that could not be read");
    }
    for (std::size_t kind = Fairy; kind < kKinds; ++kind) {
        if (entries_[kind] > 0) {
            cannotHold(fmt::format("{} of {}", kWhat[kind], counted(entries_[kind], "entry", "entries")));
        }
    }
    if (!tags_.empty()) {
        cannotHold(namesOf("tag", tags_));
    }
    if (!keys_.empty()) {
        cannotHold(namesOf("Olive key", keys_));
    }
    return found;
}

bool hasAnnotations(const Entry& entry) {
    return entry.unread || !entry.game.isBare() || !entry.problem.solution.empty();
}

} // namespace reckoner::chess
