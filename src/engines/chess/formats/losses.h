#pragma once

#include "engines/chess/game/entry.h"

#include <set>

namespace reckoner::chess {

/// Counts what a format cannot hold of the entries that are written to it.
class Losses {
public:
    explicit Losses(Format format) : format_(format) {}

    /// Light entries will do.
    void add(const Entry& entry);

    /// One for each kind of loss; none if the format holds everything.
    std::vector<std::string> sentences() const;

private:
    enum Kind : std::uint8_t { Faulty, Fairy, Task, Turn, Moves, Annotations, Solution, CreditLines, kKinds };

    void addTags(const Entry& entry);

    Format format_;
    std::array<std::int64_t, kKinds> entries_{};
    std::set<std::string> tags_;
    std::set<std::string> keys_;
};

/// Whether it has comments, glyphs, variations or a stored solution, read or not.
bool hasAnnotations(const Entry& entry);

} // namespace reckoner::chess
