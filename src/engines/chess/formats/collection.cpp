#include "engines/chess/formats/collection.h"

#include "engines/chess/formats/reader.h"
#include "engines/chess/notation/fen.h"
#include "engines/common/text.h"

#include <fmt/core.h>

namespace reckoner::chess {
namespace {

constexpr std::size_t kMostSharedNames = 120;

/// Writes numbers seven bits to the byte, and a common tag name as its number.
struct Packer {
    std::string bytes;
    std::vector<std::string>& names;

    template <class Number>
    void number(Number value) {
        auto rest = static_cast<std::uint64_t>(value);
        for (; rest >= 0x80; rest >>= 7U) {
            bytes += static_cast<char>(rest | 0x80U);
        }
        bytes += static_cast<char>(rest);
    }
    void text(std::string_view value) {
        number(value.size());
        bytes += value;
    }
    void name(const std::string& value) {
        const std::size_t index = std::ranges::find(names, value) - names.begin();
        if (index == names.size() && index < kMostSharedNames) {
            names.push_back(value);
        }
        number(index);
        if (index == kMostSharedNames) {
            text(value);
        }
    }
    void moves(const std::vector<Move>& value) {
        text({reinterpret_cast<const char*>(value.data()), value.size() * sizeof(Move)});
    }
    void board(const Board& value) {
        number(value.occupied());
        for (const Square square : SquaresOf(value.occupied())) {
            bytes += pieceLetter(*value.at(square));
        }
    }
    template <class Item>
    void size(const std::vector<Item>& items) {
        number(items.size());
    }
    void size(const std::optional<Error>& item) { number(item.has_value()); }
};

struct Unpacker {
    std::string_view bytes;
    const std::vector<std::string>& names;

    std::uint64_t next() {
        std::uint64_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            const auto byte = static_cast<unsigned char>(take(1)[0]);
            value |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80) {
                return value;
            }
        }
    }
    std::string_view take(std::size_t count) {
        const std::string_view taken = bytes.substr(0, count);
        bytes.remove_prefix(count);
        return taken;
    }

    template <class Number>
    void number(Number& value) {
        value = static_cast<Number>(next());
    }
    void text(std::string& value) { value = take(next()); }
    void name(std::string& value) {
        const std::size_t index = next();
        value = index == kMostSharedNames ? take(next()) : names[index];
    }
    void moves(std::vector<Move>& value) {
        const std::string_view packed = take(next());
        value.resize(packed.size() / sizeof(Move));
        packed.copy(reinterpret_cast<char*>(value.data()), packed.size());
    }
    void board(Board& value) {
        for (const Square square : SquaresOf(next())) {
            value.toggle(bit(square), *pieceFromLetter(take(1)[0]));
        }
    }
    template <class Item>
    void size(std::vector<Item>& items) {
        items.resize(next());
    }
    void size(std::optional<Error>& item) { item = next() != 0 ? std::optional(Error{}) : std::nullopt; }
};

/// The one list of an entry's fields, for packing and unpacking alike.
void transferEntry(auto& archive, auto& entry) {
    const auto transferError = [&](auto& error) {
        archive.text(error.message);
        archive.number(error.line);
        archive.number(error.column);
    };
    archive.number(entry.format);
    archive.number(entry.line);
    archive.size(entry.tags);
    for (auto& tag : entry.tags) {
        archive.name(tag.name);
        archive.text(tag.value);
    }
    archive.board(entry.start.board);
    archive.number(entry.start.turn);
    archive.number(entry.start.castling);
    archive.number(entry.start.enPassant);
    archive.number(entry.start.halfmoveClock);
    archive.number(entry.start.moveNumber);
    archive.moves(entry.moves);
    auto& problem = entry.problem;
    for (auto* text : {&problem.stipulation, &problem.authors, &problem.source, &problem.date, &problem.unsupported}) {
        archive.text(*text);
    }
    archive.size(problem.twins);
    for (auto& twin : problem.twins) {
        archive.text(twin.name);
        archive.text(twin.value);
    }
    archive.size(problem.options);
    for (auto& option : problem.options) {
        archive.text(option);
    }
    archive.number(problem.intendedSolutions);
    archive.number(problem.intendedKeys);
    archive.number(problem.boardComplete);
    archive.size(entry.warnings);
    std::ranges::for_each(entry.warnings, transferError);
    archive.size(entry.error);
    if (entry.error) {
        transferError(*entry.error);
    }
}

/// Folds the capitals of ASCII and of Latin-1.
std::string foldedCase(std::string_view text) {
    std::string folded = lowercase(text);
    for (std::size_t at = 1; at < folded.size(); ++at) {
        if (folded[at - 1] == '\xC3' && static_cast<unsigned char>(folded[at]) < 0x9F) {
            folded[at] = static_cast<char>(folded[at] + 0x20);
        }
    }
    return folded;
}

std::string searchableText(const Entry& entry) {
    const ProblemDetails& problem = entry.problem;
    std::string text = entry.format == Format::Pgn ? "" : toShortFen(entry.start); // A game has a tag for it.
    for (const Tag& tag : entry.tags) {
        text.append("\n").append(tag.value);
    }
    for (const auto* part :
         {&problem.stipulation, &problem.authors, &problem.source, &problem.date, &problem.unsupported}) {
        text.append("\n").append(*part);
    }
    return foldedCase(entry.error ? text + '\n' + entry.error->message : text);
}

} // namespace

Result<Collection> Collection::load(const ByteSource& source, const JobControl& control, std::uint64_t totalBytes) try {
    const auto tooLarge = [] {
        return fail(fmt::format("the file is larger than the limit of {} bytes", grouped(kMostBytes)));
    };
    if (totalBytes > kMostBytes) {
        return tooLarge();
    }
    std::uint64_t bytesRead = 0;
    const ByteSource limited = [&](char* buffer, std::size_t capacity) -> Result<std::size_t> {
        Result<std::size_t> count = source(buffer, capacity);
        bytesRead += count.value_or(0);
        return bytesRead > kMostBytes ? tooLarge() : count;
    };
    Collection collection;
    std::optional<Error> overflow;
    const auto keep = [&](const Entry& entry) {
        if (collection.size() == kMostEntries) {
            overflow =
                Error{fmt::format("the file has more entries than the limit of {}", grouped(kMostEntries)), entry.line};
        } else {
            collection.add(entry);
        }
        return !overflow;
    };
    const Result<void> read = readEntries(limited, keep, control, totalBytes);
    if (!read && (collection.size() == 0 || control.stopRequested())) {
        return fail(read.error());
    }
    if (const std::optional<Error> fault = read ? overflow : read.error()) {
        collection.add({.line = fault->line, .error = fault});
    }
    return collection;
} catch (const std::bad_alloc&) {
    return fail("there is not enough free memory for it");
}

void Collection::add(const Entry& entry) {
    Packer packer{{}, tagNames_};
    transferEntry(packer, entry);
    records_.push_back(packer.bytes); // A copy, which has no spare capacity.
    faultCount_ += entry.error ? 1 : 0;
    holdsProblems_ = holdsProblems_ || !entry.problem.stipulation.empty();
}

Entry Collection::at(std::size_t index) const {
    Entry entry;
    Unpacker unpacker{records_.at(index), tagNames_};
    transferEntry(unpacker, entry);
    return entry;
}

std::vector<std::size_t> Collection::search(std::string_view query, const JobControl& control) const {
    const std::string folded = foldedCase(query);
    const std::vector<std::string_view> wanted = words(folded);
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < size() && !control.stopRequested(); ++index) {
        const std::string text = wanted.empty() ? std::string() : searchableText(at(index));
        if (std::ranges::all_of(wanted, [&](std::string_view word) { return text.find(word) != std::string::npos; })) {
            found.push_back(index);
        }
    }
    return found;
}

} // namespace reckoner::chess
