#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace reckoner::judge {

/// The gravest come first.
enum class FindingKind { Error, Crash, Memory, Advice, Ansi, Warning };

/// "error", "memory" and so on.
std::string_view findingKindName(FindingKind kind);

inline constexpr std::size_t kMostFindings = 100;

/// Something said about one line of a program.
struct Finding {
    FindingKind kind = FindingKind::Warning;
    std::string file = {};
    std::size_t line = 0; ///< 0 when it is about the whole file.
    std::string message = {};

    bool operator==(const Finding&) const = default;
};

/// Adds those that say something new, and keeps the gravest first.
void addFindings(std::vector<Finding>& findings, const std::vector<Finding>& more);

/// "main.c, line 12"
std::string placeOf(const Finding& finding);

} // namespace reckoner::judge
