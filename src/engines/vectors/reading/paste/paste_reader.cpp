#include "engines/vectors/reading/paste/paste_reader.h"

#include "engines/common/text.h"
#include "engines/vectors/limits.h"
#include "engines/vectors/reading/numbers/mark_detector.h"
#include "engines/vectors/reading/paste/simplify.h"
#include "engines/vectors/reading/paste/unit_vectors.h"
#include "engines/vectors/reading/paste/word_list.h"

#include <algorithm>
#include <fmt/format.h>

namespace reckoner::vectors {
namespace {

/// What the commas between digits do.
enum class TightCommas { SeparateEntries, BelongToNumbers };

bool hasTightComma(const Word& word) {
    return word.text.find(',') != std::string_view::npos;
}

/// "1,000" and "1,05": nobody starts an entry with a needless zero.
bool hasZeroAfterComma(const Word& word) {
    for (std::size_t at = word.text.find(",0"); at != std::string_view::npos; at = word.text.find(",0", at + 1)) {
        if (at + 2 < word.text.size() && isDigit(word.text[at + 2])) {
            return true;
        }
    }
    return false;
}

bool cannotBeOneNumber(const Word& word) {
    return hasTightComma(word) && !readNumber(word.text, DecimalMark::Point) &&
           !readNumber(word.text, DecimalMark::Comma);
}

tl::unexpected<Error> refuseComma(const PlainText& plain, const Word& word) {
    return plain.refuse(word.text, fmt::format("the comma in {} is ambiguous: it could be part of a number or separate "
                                               "two; put semicolons between the entries, or a space after each comma",
                                               quote(word.text)));
}

/// A comma with no space after it, as in "1,-2" or "1,.5", shows the writer's habit.
bool hasBareComma(const WordList& list) {
    return std::ranges::any_of(list.words, [](const Word& word) { return word.gapBefore == Comma; });
}

Result<TightCommas> judgeTightCommas(const PlainText& plain, const WordList& list, const ReadOptions& options) {
    const auto first = std::ranges::find_if(list.words, hasTightComma);
    if (first != list.words.end() && (list.gaps & Brackets) != 0) {
        return plain.refuse(first->text, fmt::format("{} is a row of its own, so this is a matrix or several vectors; "
                                                     "a vector is one row or one column",
                                                     quote(first->text)));
    }
    if (first == list.words.end() || (list.gaps & (Semicolon | Ampersand)) != 0 || (list.gaps & (Tab | Comma)) == Tab ||
        options.decimalMark == DecimalMark::Comma) {
        return TightCommas::BelongToNumbers;
    }
    const auto startsLine = [](const Word& word) { return word.gapBefore == 0 || (word.gapBefore & NewLine) != 0; };
    const bool isColumn =
        list.words.size() > 1 && (list.gaps & Comma) == 0 && std::ranges::all_of(list.words, startsLine);
    const bool surelyList = hasBareComma(list) || std::ranges::any_of(list.words, cannotBeOneNumber);
    if (isColumn && !surelyList) {
        return TightCommas::BelongToNumbers;
    }
    if (const auto padded = std::ranges::find_if(list.words, hasZeroAfterComma);
        list.words.size() == 1 && padded != list.words.end() && !surelyList) {
        return refuseComma(plain, *padded);
    }
    if (surelyList || list.words.size() == 1) {
        return TightCommas::SeparateEntries;
    }
    if (options.decimalMark || ((list.gaps & Comma) == 0 && std::ranges::all_of(list.words, hasTightComma))) {
        return TightCommas::BelongToNumbers;
    }
    return refuseComma(plain, *first);
}

std::optional<std::string> layoutNote(const PlainText& plain, std::uint8_t gaps) {
    if ((gaps & Brackets) != 0 || (plain.hasNote("LaTeX") && (gaps & Semicolon) != 0)) {
        return "a column";
    }
    if ((gaps & Ampersand) != 0) {
        return "a row";
    }
    const bool hasSemicolons = plain.text().find(';') != std::string_view::npos;
    for (const auto& [gap, name] :
         {std::pair(Semicolon, hasSemicolons ? "semicolons" : "bars"), std::pair(Comma, "commas"),
          std::pair(Tab, "tabs"), std::pair(NewLine, (gaps & Space) != 0 ? "spaces and lines" : "lines"),
          std::pair(Space, "spaces")}) {
        if ((gaps & gap) != 0) {
            return fmt::format("separated by {}", name);
        }
    }
    return std::nullopt;
}

Result<void> addEntries(const PlainText& plain, const WordList& list, TightCommas commas, VectorBuilder& builder) {
    for (const Word& word : list.words) {
        std::string_view rest = word.text;
        while (!rest.empty()) {
            if (plain.stopRequested()) {
                return stopped();
            }
            const std::string_view entry =
                commas == TightCommas::SeparateEntries ? rest.substr(0, rest.find(',')) : rest;
            if (const Result<void> added = builder.add(entry); !added) {
                return plain.refuse(entry, added.error().message);
            }
            rest.remove_prefix(std::min(entry.size() + 1, rest.size()));
        }
    }
    return {};
}

Result<void> applyScale(const PlainText& plain, std::string_view written, DecimalMark mark, Reading& reading) {
    const std::string_view number = written == "-" ? "-1" : written;
    const Result<Number> scale = readNumber(number, mark);
    if (!scale) {
        return plain.refuse(written, scale.error().message);
    }
    const Rational factor = scale->exact();
    VectorBuilder scaled(mark, reading.entries.size());
    for (const Number& entry : reading.entries) {
        if (const Result<void> added = scaled.add(Number(Rational(entry.exact() * factor))); !added) {
            return plain.refuse(written, added.error().message);
        }
    }
    reading.entries = scaled.take();
    reading.notes.push_back(fmt::format("each multiplied by {}", number));
    return {};
}

Result<Reading> readList(const PlainText& plain, const WordList& list, TightCommas commas, const ReadOptions& options) {
    if (const Result<void> lines = checkLines(plain, list, commas == TightCommas::SeparateEntries); !lines) {
        return fail(lines.error());
    }
    MarkDetector detector;
    const bool hasComma = std::ranges::any_of(list.words, hasTightComma);
    if (commas == TightCommas::BelongToNumbers && hasComma) {
        for (const Word& word : list.words) {
            detector.observe(word.text);
        }
    }
    const auto mark = detector.decide(options.decimalMark);
    if (!mark) {
        return plain.refuse(mark.error().number, mark.error().message);
    }
    VectorBuilder builder(*mark, list.words.size());
    if (const Result<void> added = addEntries(plain, list, commas, builder); !added) {
        return fail(added.error());
    }
    Reading reading{builder.take(), plain.notes(), plain.text().find('/') != std::string_view::npos};
    const auto gaps = static_cast<std::uint8_t>(list.gaps | (commas == TightCommas::SeparateEntries ? Comma : 0));
    if (const std::optional<std::string> layout = layoutNote(plain, gaps)) {
        reading.noteLayout(*layout);
    }
    if (const std::optional<std::string> note = detector.note(*mark)) {
        reading.notes.push_back(*note);
    }
    if (list.scale.empty()) {
        return reading;
    }
    return applyScale(plain, list.scale, *mark, reading).map([&] { return std::move(reading); });
}

} // namespace

Result<Reading> readVector(std::string_view text, const ReadOptions& options, const JobControl& control) {
    if (const Result<void> size = checkTextSize(text); !size) {
        return fail(size.error());
    }
    PlainText plain(text, control);
    if (const Result<void> simplified = simplify(plain); !simplified) {
        return fail(simplified.error());
    }
    const auto readWords = [&](const WordList& list) {
        return judgeTightCommas(plain, list, options).and_then([&](TightCommas commas) {
            return readList(plain, list, commas, options);
        });
    };
    Result<Reading> reading =
        mentionsUnitVector(plain.text()) ? readUnitVectorSum(plain, options) : splitWords(plain).and_then(readWords);
    if (reading) {
        reading->name = plain.name();
    }
    return reading;
}

} // namespace reckoner::vectors
