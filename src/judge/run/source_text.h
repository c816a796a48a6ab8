#pragma once

#include <string>
#include <string_view>
#include <vector>

// Looking into source without compiling it.
namespace reckoner::judge {

/// Whether a file was saved as UTF-16, which no compiler or interpreter here can read.
bool isWideSource(std::string_view bytes);
/// What the compiler is given: the bytes themselves, unless they are wide.
std::string sourceText(std::string_view bytes);

/// As text to be shown, and numbered as a compiler numbers them.
std::vector<std::string> sourceLines(std::string_view bytes);

/// A name, a number, a whole literal or one mark of C, C++ or Python.
struct CodeToken {
    std::string_view text;
    std::size_t line = 0;
};

/// Without comments.
std::vector<CodeToken> codeTokens(std::string_view source, bool isPython = false);

struct Inclusion {
    std::string name;
    std::size_t line = 0;
};

std::vector<Inclusion> includesIn(std::string_view source);

} // namespace reckoner::judge
