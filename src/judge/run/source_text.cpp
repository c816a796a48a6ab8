#include "judge/run/source_text.h"

#include "engines/common/encoding.h"
#include "engines/common/text.h"

#include <algorithm>

namespace reckoner::judge {
namespace {

bool isNamePart(char letter) {
    return isLetter(letter) || isDigit(letter) || letter == '_';
}

/// Of the comment at the start of `rest`, or 0. A docstring counts as one.
std::size_t commentLength(std::string_view rest, bool isPython) {
    if (rest.starts_with(isPython ? "#" : "//")) {
        return std::min(rest.find('\n'), rest.size());
    }
    if (isPython ? rest.starts_with("'''") || rest.starts_with("\"\"\"") : rest.starts_with("/*")) {
        const std::string_view closing = isPython ? rest.substr(0, 3) : "*/";
        return std::min(rest.find(closing, closing.size()), rest.size() - closing.size()) + closing.size();
    }
    return 0;
}

/// Of the token or space at the start of `rest`.
std::size_t pieceLength(std::string_view rest) {
    std::size_t length = 1;
    if (rest.front() == '"' || rest.front() == '\'') {
        while (length < rest.size() && rest[length] != rest.front() && rest[length] != '\n') {
            length += rest[length] == '\\' ? 2 : 1;
        }
        return std::min(length + 1, rest.size());
    }
    while (isNamePart(rest.front()) && length < rest.size() && isNamePart(rest[length])) {
        ++length;
    }
    return length;
}

} // namespace

bool isWideSource(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
           bytes.substr(0, 2).find('\0') != std::string_view::npos;
}

std::string sourceText(std::string_view bytes) {
    return isWideSource(bytes) ? decodeText(bytes) : std::string(bytes);
}

std::vector<std::string> sourceLines(std::string_view bytes) {
    const std::string text = decodeText(bytes);
    const auto lines = split(std::string_view(text).substr(0, text.size() - (text.ends_with('\n') ? 1 : 0)), '\n');
    return {lines.begin(), lines.end()};
}

std::vector<CodeToken> codeTokens(std::string_view source, bool isPython) {
    std::vector<CodeToken> tokens;
    for (std::size_t line = 1; !source.empty();) {
        const std::size_t comment = commentLength(source, isPython);
        const std::string_view piece = source.substr(0, comment > 0 ? comment : pieceLength(source));
        if (comment == 0 && !isSpace(piece.front())) {
            tokens.push_back({piece, line});
        }
        line += static_cast<std::size_t>(std::ranges::count(piece, '\n'));
        source.remove_prefix(piece.size());
    }
    return tokens;
}

std::vector<Inclusion> includesIn(std::string_view source) {
    constexpr std::size_t kLongestName = 256;
    const auto tokens = codeTokens(source);
    std::vector<Inclusion> found;
    for (std::size_t index = 0; index + 2 < tokens.size(); ++index) {
        const std::string_view opening = tokens[index + 2].text;
        if (tokens[index].text == "#" && tokens[index + 1].text == "include" &&
            (opening == "<" || opening.starts_with('"'))) {
            const auto rest = source.substr(static_cast<std::size_t>(opening.data() - source.data()) + 1, kLongestName);
            found.push_back({std::string(rest.substr(0, rest.find_first_of(">\"\n"))), tokens[index].line});
        }
    }
    return found;
}

} // namespace reckoner::judge
