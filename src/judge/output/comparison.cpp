#include "judge/output/comparison.h"

#include "engines/common/encoding.h"
#include "engines/common/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace reckoner::judge {
namespace {

constexpr std::size_t kLinesBefore = 3;
constexpr std::size_t kLinesShown = 8;

std::string_view trimEnd(std::string_view text, std::string_view unwanted) {
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::string withoutSpace(std::string_view text) {
    std::string rest(text);
    std::erase_if(rest, isSpace);
    return rest;
}

/// Characters that cannot be seen. Those of a range differ in their last byte alone.
struct InvisibleRange {
    std::string_view first;
    std::string_view last;
    unsigned firstCode;
};

constexpr std::array<InvisibleRange, 7> kInvisible{{{"\xC2\x80", "\u00A0", 0x80},
                                                    {"\u00AD", "\u00AD", 0xAD},
                                                    {"\u2000", "\u200F", 0x2000},
                                                    {"\u2028", "\u202F", 0x2028},
                                                    {"\u205F", "\u206F", 0x205F},
                                                    {"\u3000", "\u3000", 0x3000},
                                                    {"\uFEFF", "\uFEFF", 0xFEFF}}};

std::string visibleCharacter(std::string_view character) {
    for (const auto& [first, last, firstCode] : kInvisible) {
        if (character >= first && character <= last) {
            return fmt::format("\\u{:04X}", firstCode + static_cast<unsigned>(character.back() - first.back()));
        }
    }
    return std::string(character);
}

std::string visibleByte(char byte, bool keepLayout) {
    if ((byte >= ' ' && byte <= '~') || (keepLayout && (byte == '\n' || byte == '\t'))) {
        return {byte};
    }
    if (byte == '\n' || byte == '\t' || byte == '\r') {
        return byte == '\n' ? "¶" : (byte == '\t' ? "\\t" : "\\r");
    }
    return fmt::format("\\x{:02X}", static_cast<unsigned char>(byte));
}

std::string spelledOut(std::string_view text, bool keepLayout) {
    constexpr std::size_t kLongestCharacter = 4;
    std::string shown;
    while (!text.empty()) {
        const std::string_view character = characterAt(text.substr(0, kLongestCharacter), 0);
        const bool isWide = character.size() > 1 && validUtf8(character) == character;
        shown += isWide ? visibleCharacter(character) : visibleByte(text.front(), keepLayout);
        text.remove_prefix(isWide ? character.size() : 1);
    }
    return shown;
}

std::optional<long double> numberIn(std::string_view word) {
    word.remove_prefix(word.starts_with('+') ? 1 : 0);
    long double number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    const bool whole = error == std::errc{} && end == word.data() + word.size();
    return whole && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

bool closeNumbers(std::string_view one, std::string_view other, double tolerance) {
    // Whole numbers too long for a long double would be rounded into agreement.
    constexpr std::size_t kExactDigits = 19;
    if (one.size() > kExactDigits && one.find_first_of(".eE") == std::string_view::npos &&
        other.find_first_of(".eE") == std::string_view::npos && tolerance < 1) {
        return false;
    }
    constexpr double kRoundingSlack = 1 + 1e-6; // 0.11 - 0.10 is a little over 0.01 in binary.
    const auto left = numberIn(one);
    const auto right = numberIn(other);
    return left && right && std::abs(*left - *right) <= tolerance * kRoundingSlack;
}

std::string_view takeLine(std::string_view& text) {
    const auto line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    return line;
}

std::size_t commonLength(std::string_view one, std::string_view other) {
    return std::ranges::mismatch(one, other).in1 - one.begin();
}

/// About `width` bytes from `start`, never splitting a character.
std::string excerpt(std::string_view line, std::size_t start, std::size_t width) {
    const auto boundary = [line](std::size_t at) {
        for (int back = 0; back < 3 && at > 0 && at < line.size() && isContinuationByte(line[at]); ++back) {
            --at;
        }
        return std::min(at, line.size());
    };
    const std::size_t first = boundary(start);
    const std::size_t last = boundary(start + width);
    const std::string_view part = line.substr(first, last - first);
    // A space before the cut is not a trailing one.
    return (first > 0 ? "…" : "") + (last < line.size() ? spelledOut(part, false) + "…" : visibleLine(part));
}

ComparedLine compared(std::string_view expected, std::string_view actual, bool strict, std::size_t width) {
    const bool differs = strict ? expected != actual : trimEnd(expected, "\n") != trimEnd(actual, "\n");
    const bool onlySpacing = differs && withoutSpace(expected) == withoutSpace(actual);
    if (!strict || !onlySpacing) {
        expected = expected == "\n" && differs ? expected : trimEnd(expected, "\n");
        actual = actual == "\n" && differs ? actual : trimEnd(actual, "\n");
    }
    const std::size_t common = commonLength(expected, actual);
    const bool fits = std::max(expected.size(), actual.size()) <= width;
    const std::size_t start = !differs || fits || common < width * 3 / 4 ? 0 : common - (width / 2);
    ComparedLine line{excerpt(expected, start, width), excerpt(actual, start, width), differs};
    if (differs && line.expected == line.actual) { // One has a control code, and the other its spelling.
        line.expected = excerpt(replaceAll(expected, "\\", "\\\\"), start, width);
        line.actual = excerpt(replaceAll(actual, "\\", "\\\\"), start, width);
    }
    if (onlySpacing) {
        line.expected = replaceAll(line.expected, " ", "·");
        line.actual = replaceAll(line.actual, " ", "·");
    }
    return line;
}

} // namespace

std::string withoutTrailingSpace(std::string_view text) {
    std::string tidy;
    tidy.reserve(text.size() + 1);
    while (!text.empty()) {
        tidy.append(trimEnd(takeLine(text), " \t\r\n")).push_back('\n');
    }
    tidy.resize(trimEnd(tidy, "\n").size());
    return tidy;
}

bool sameOutput(std::string_view expected, std::string_view actual, bool strict) {
    return expected == actual || (!strict && withoutTrailingSpace(expected) == withoutTrailingSpace(actual));
}

std::optional<std::string> Comparison::difference(std::string_view expected, std::string_view actual,
                                                  bool strict) const {
    if (strict || by == CompareBy::Bytes || by == CompareBy::Lines) {
        return sameOutput(expected, actual, strict || by == CompareBy::Bytes) ? std::nullopt
                                                                              : std::optional(std::string());
    }
    const auto wanted = words(expected);
    const auto got = words(actual);
    const auto [left, right] = std::ranges::mismatch(wanted, got, [this](std::string_view one, std::string_view other) {
        return one == other || (by == CompareBy::Numbers && closeNumbers(one, other, tolerance));
    });
    if (left == wanted.end() && right == got.end()) {
        return std::nullopt;
    }
    if (left == wanted.end() || right == got.end()) {
        return fmt::format("The output has {} instead of {}.", counted(std::ssize(got), "word"),
                           grouped(std::ssize(wanted)));
    }
    const bool isRough = by == CompareBy::Numbers && tolerance > 0 && numberIn(*left);
    return fmt::format("Word {} of the output is {}, and should be {}{}.", grouped(left - wanted.begin() + 1),
                       quote(*right), isRough ? fmt::format("within {:g} of ", tolerance) : "", quote(*left));
}

std::string formatHint(std::string_view expected, std::string_view actual) {
    const std::string wanted = withoutTrailingSpace(expected);
    const std::string got = withoutTrailingSpace(actual);
    if (got.empty()) {
        return "Nothing was printed on standard output.";
    }
    if (wanted == got) {
        return "Only the ends of the lines differ, which counts in strict mode.";
    }
    if (lowercase(wanted) == lowercase(got)) {
        return "Only capital and small letters differ.";
    }
    if (withoutSpace(wanted) == withoutSpace(got)) {
        return "Only spaces or line breaks differ.";
    }
    const std::size_t at = got.rfind(wanted); // Prompts come first, and may hold numbers too.
    const auto joinsNumber = [&got](std::size_t index) {
        return index < got.size() && (isDigit(got[index]) || got[index] == '-');
    };
    if (at != std::string::npos && !joinsNumber(at - 1) && !joinsNumber(at + wanted.size())) {
        return "The expected output is there, with extra text around it. Print nothing else.";
    }
    return {};
}

std::string visibleLine(std::string_view line) {
    const std::size_t end = trimEnd(line, " \r\n").size();
    return spelledOut(line.substr(0, end), false) + replaceAll(spelledOut(line.substr(end), false), " ", "·");
}

std::string visibleText(std::string_view text, std::size_t mostBytes) {
    return spelledOut(text.substr(0, mostBytes), true) + (text.size() > mostBytes ? "…" : "");
}

std::string abridged(std::string_view input) {
    constexpr int kMostLines = 12;
    constexpr std::size_t kLongestLine = 72;
    std::string text;
    for (int lines = 0; lines < kMostLines && !input.empty(); ++lines) {
        text += visibleText(trimEnd(takeLine(input), "\n"), kLongestLine) + "\n";
    }
    return input.empty() ? text : text + "…\n";
}

std::vector<ComparedLine> compareLines(std::string_view expected, std::string_view actual, bool strict,
                                       std::size_t width) {
    const std::string wanted = strict ? std::string(expected) : withoutTrailingSpace(expected);
    const std::string got = strict ? std::string(actual) : withoutTrailingSpace(actual);
    if (wanted == got) {
        return {};
    }
    std::size_t start = commonLength(wanted, got);
    for (std::size_t lines = 0; start > 0; --start) {
        if (wanted[start - 1] == '\n' && lines++ == kLinesBefore) {
            break;
        }
    }
    expected = std::string_view(wanted).substr(start);
    actual = std::string_view(got).substr(start);

    std::vector<ComparedLine> lines;
    if (start > 0) {
        lines.push_back({"…", "…"});
    }
    while (lines.size() < kLinesShown && !(expected.empty() && actual.empty())) {
        const auto left = takeLine(expected);
        const auto right = takeLine(actual);
        lines.push_back(compared(left, right, strict || left.empty() || right.empty(), width));
    }
    if (!expected.empty() || !actual.empty()) {
        lines.push_back({expected.empty() ? "" : "…", actual.empty() ? "" : "…"});
    }
    return lines;
}

} // namespace reckoner::judge
