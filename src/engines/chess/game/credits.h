#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// What an entry is called and where it comes from. Only the notes have more than one line.
struct Credits {
    std::string title = {};
    std::string author = {}; ///< Several are joined by " & ".
    std::string source = {};
    std::string date = {}; ///< "1908-01-31", "1908-01", "1908" or any text.
    std::string award = {};
    std::string notes = {};

    bool operator==(const Credits&) const = default;
};

/// They live in the tags Event, Composer, Source, Date, Award and Notes; EPD has id for the first and c0 for the last.
Credits creditsOf(const Entry& entry);

/// Touches only the tags of the credits that differ.
void setCredits(Entry& entry, const Credits& credits);

bool isCreditTag(std::string_view name, Format format);

/// A tag has one line, so " ¶ " stands for a line end in it.
std::string linesAsTag(std::string_view text);
std::string linesOfTag(std::string_view value);

} // namespace reckoner::chess
