#include "engines/vectors/reading/pair_reader.h"

#include "engines/common/text.h"
#include "engines/vectors/reading/exercise.h"
#include "engines/vectors/reading/paste/paste_reader.h"
#include "engines/vectors/reading/paste/unit_vectors.h"
#include "engines/vectors/writing/notation.h"

#include <algorithm>

namespace reckoner::vectors {
namespace {

using Halves = std::array<std::string_view, 2>;

/// Offsets outside all brackets: of each equals sign, and just past each closing bracket.
struct Landmarks {
    std::vector<std::size_t> equalsSigns;
    std::vector<std::size_t> groupEnds;
};

Landmarks findLandmarks(std::string_view text) {
    Landmarks found;
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '(' || c == '[' || c == '{' || c == '<') {
            ++depth;
        } else if ((c == ')' || c == ']' || c == '}' || c == '>') && --depth == 0) {
            found.groupEnds.push_back(at + 1);
        } else if (c == '=' && depth == 0) {
            found.equalsSigns.push_back(at);
        }
    }
    return found;
}

/// Cuts the text in two, and drops the comma or "and" that joined the halves.
Halves halvesAt(std::string_view text, std::size_t cut) {
    Halves halves{trim(text.substr(0, cut)), trim(text.substr(cut))};
    for (const std::string_view joint : {"and", ",", ";", "·"}) {
        if (halves[0].ends_with(joint)) {
            halves[0] = trim(halves[0].substr(0, halves[0].size() - joint.size()));
        }
        if (halves[1].starts_with(joint)) {
            halves[1] = trim(halves[1].substr(joint.size()));
        }
    }
    return halves;
}

std::optional<Halves> splitAtNamesOrBrackets(std::string_view text) {
    const Landmarks found = findLandmarks(text);
    if (found.equalsSigns.size() == 2) {
        const std::size_t nameEnd = text.find_last_not_of(" \t", found.equalsSigns[1] - 1);
        return halvesAt(text, text.find_last_of(" \t\n,;)]", nameEnd) + 1);
    }
    if (found.groupEnds.size() == 2) {
        return halvesAt(text, found.groupEnds[0]);
    }
    // A list of two lists.
    if (found.groupEnds == std::vector{text.size()} && text.starts_with('[')) {
        const std::string_view inner = text.substr(1, text.size() - 2);
        if (const std::vector<std::size_t> ends = findLandmarks(inner).groupEnds; ends.size() == 2) {
            return halvesAt(inner, ends[0]);
        }
    }
    return std::nullopt;
}

std::optional<Halves> splitAtOnlyLineBreak(std::string_view text) {
    const Halves halves = halvesAt(text, std::min(text.find('\n'), text.size()));
    return halves[1].find('\n') == std::string_view::npos ? std::optional(halves) : std::nullopt;
}

std::optional<PairReading> readHalves(const std::optional<Halves>& halves, const JobControl& control) {
    const auto reads = [&](std::string_view half) { return readVector(half, {}, control).has_value(); };
    if (!halves || !std::ranges::all_of(*halves, reads)) {
        return std::nullopt;
    }
    return PairReading{{std::string(halves->front()), std::string(halves->back())}, "two vectors, one after the other"};
}

} // namespace

std::optional<PairReading> readPair(std::string_view text, const JobControl& control) {
    if (const auto exercise = readExercise(text, control)) {
        return PairReading{{writeEntries(exercise->first, false), writeEntries(exercise->second, false)},
                           "the exercise's input: N, then two vectors of " +
                               counted(exercise->first.size(), "entry", "entries")};
    }
    if (std::optional<PairReading> pair = readHalves(splitAtNamesOrBrackets(trim(text)), control)) {
        return pair;
    }
    // Two lines of bare numbers are a table.
    const bool hasUnitVectors = mentionsUnitVector(text);
    return readHalves(hasUnitVectors ? splitAtOnlyLineBreak(trim(text)) : std::nullopt, control);
}

bool mayHoldPair(std::string_view text, const JobControl& control) {
    const std::string_view content = trim(text);
    // A column of numbers like 1,500 is a question about commas, not a table of two columns.
    const auto reads = [&](std::optional<DecimalMark> mark) {
        return readVector(content, {mark, {}}, control).has_value();
    };
    return !reads({}) && !reads(DecimalMark::Comma) && !reads(DecimalMark::Point);
}

} // namespace reckoner::vectors
