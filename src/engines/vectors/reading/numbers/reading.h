#pragma once

#include "engines/vectors/number.h"
#include "engines/vectors/reading/numbers/number_reader.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace reckoner::vectors {

enum class Direction { Columns, Rows };

/// Answers to what a text may leave open. Without them, the readers work it out or refuse.
struct ReadOptions {
    std::optional<DecimalMark> decimalMark;
    /// Which way the vectors run in a table.
    std::optional<Direction> direction;
};

/// A vector, and how it was understood.
struct Reading {
    Vector entries;
    /// Short phrases such as "NumPy" and "decimal commas".
    std::vector<std::string> notes;
    /// Whether an entry was written as a fraction, so that answers can be too.
    bool hasFractions = false;
    /// Written as 3i + 4j, which is also (3, 4, 0).
    bool fromUnitVectors = false;
    /// The one of the notes that says only how the entries were laid out, which their writer can see.
    std::string layout = {};
    /// The u of "u = (1, 2)"; empty if there is none that could stand in a formula.
    std::string name = {};

    void noteLayout(const std::string& phrase) { notes.push_back(layout = phrase); }
    /// "3 entries: NumPy, separated by commas"
    [[nodiscard]] std::string summary() const;
};

/// Whether a name is short and plain enough to stand in a formula: "u", "F1", "AB", "wind".
[[nodiscard]] bool isVectorName(std::string_view name);

/// The u of "u = …", whatever follows; empty if the text does not start so.
[[nodiscard]] std::string leadingName(std::string_view text);

/// The users' own names if they can be told apart, and otherwise a and b.
[[nodiscard]] std::array<std::string, 2> namesOfPair(const std::string& first, const std::string& second);

/// Gives 3i + 4j a third entry when the other vector has one.
void matchDimensions(Reading& a, Reading& b);

} // namespace reckoner::vectors
