#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// Light entries in little memory. Of a game's tree only the main line is kept.
class PackedEntries {
public:
    void add(const Entry& entry);

    std::size_t size() const { return records_.size(); }
    Entry at(std::size_t index) const;

private:
    std::vector<std::string> records_;
    std::vector<std::string> tagNames_;
};

} // namespace reckoner::chess
