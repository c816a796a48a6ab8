#include "judge/exercises/statement_products.h"

#include "engines/common/text.h"

#include <algorithm>

namespace reckoner::judge {
namespace {

/// Of the code that `rest` starts with, or 0.
std::size_t codeLength(std::string_view rest, bool startsLine) {
    if (startsLine && (rest.starts_with("    ") || rest.starts_with('\t'))) {
        return std::min(rest.find('\n'), rest.size());
    }
    const std::string_view fence = rest.substr(0, rest.find_first_not_of('`'));
    const std::size_t closing = rest.find(fence, fence.size());
    return closing == std::string_view::npos ? fence.size() : closing + fence.size();
}

bool isOperand(char c, std::string_view brackets) {
    return isDigit(c) || isLetter(c) || brackets.find(c) != std::string_view::npos;
}

} // namespace

std::string escapingProducts(std::string_view markdown) {
    std::string escaped;
    while (!markdown.empty()) {
        const char before = escaped.empty() ? '\n' : escaped.back();
        if (markdown.size() > 1 && markdown[0] == '*' && isOperand(before, ")]") && isOperand(markdown[1], "(")) {
            escaped += '\\';
        }
        const std::size_t length = std::max<std::size_t>(1, codeLength(markdown, before == '\n'));
        escaped += markdown.substr(0, length);
        markdown.remove_prefix(length);
    }
    return escaped;
}

} // namespace reckoner::judge
