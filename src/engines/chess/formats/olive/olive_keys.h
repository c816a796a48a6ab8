#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace reckoner::chess {

/// A key at the left margin of an entry's YAML, with all its lines. What comes before the first key has no name.
struct OliveKey {
    std::string name;
    std::string text;
};

/// Cut by lines and not parsed, so that a key can be kept byte for byte, and a fault in one costs no other.
std::vector<OliveKey> keysOf(std::string_view document);

/// Whether an Entry's fields hold all that the key says.
bool isUnderstoodKey(std::string_view name);

} // namespace reckoner::chess
