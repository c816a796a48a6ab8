#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace reckoner::judge {

/// What a source file offers to the others of its program, and what it may want from them.
struct CodeOutline {
    std::set<std::string_view> functions; ///< Those with a body here. Not known for Python.
    std::set<std::string_view> tokens;
    std::vector<std::string> includes;
};

/// `source` must outlive it.
CodeOutline outlineOf(std::string_view source, bool isPython);

} // namespace reckoner::judge
