#include "engines/chess/formats/collection.h"

#include "engines/chess/formats/packed_entries.h"
#include "engines/chess/formats/reader.h"
#include "engines/chess/notation/fen.h"
#include "engines/common/text.h"

#include <fmt/core.h>

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include <stdexcept>

namespace reckoner::chess {
namespace {

/// In small letters of any script and without accents, so that "reti" finds "Réti".
std::string foldedCase(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    std::string parted;
    icu::StringByteSink<std::string> sink(&parted);
    if (const auto* normalizer = icu::Normalizer2::getInstance(nullptr, "nfkc_cf", UNORM2_DECOMPOSE, status)) {
        normalizer->normalizeUTF8(0, text, sink, nullptr, status);
    }
    // The accents now stand apart, from U+0300 to U+033F: two bytes each, of which this is the first.
    std::string folded;
    for (std::size_t at = 0; at < parted.size();) {
        const std::size_t accent = std::min(parted.find('\xCC', at), parted.size());
        folded.append(parted, at, accent - at);
        at = accent + 2;
    }
    return folded;
}

std::string searchableText(const Entry& entry) {
    const ProblemDetails& problem = entry.problem;
    std::string text = entry.format == Format::Pgn ? "" : toShortFen(entry.start); // A game has a tag for it.
    for (const Tag& tag : entry.tags) {
        text.append("\n").append(tag.value);
    }
    text.append("\n").append(problem.stipulation).append("\n").append(problem.unsupported);
    if (const std::string_view date = entry.tag("Date"); !date.empty()) {
        text.append("\n").append(replaceAll(date, ".", "-")); // As it is shown.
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
    const auto packed = std::make_shared<PackedEntries>();
    const auto add = [&](const Entry& entry) {
        packed->add(entry);
        collection.count(entry, 1);
    };
    std::optional<Error> overflow;
    const auto keep = [&](const Entry& entry) {
        if (collection.size() == kMostEntries) {
            overflow =
                Error{fmt::format("the file has more entries than the limit of {}", grouped(kMostEntries)), entry.line};
        } else {
            add(entry);
        }
        return !overflow;
    };
    const Result<void> read = readEntries(limited, keep, control, totalBytes);
    if (!read && (collection.size() == 0 || control.stopRequested())) {
        return fail(read.error());
    }
    if (const std::optional<Error> fault = read ? overflow : read.error()) {
        add({.line = fault->line, .error = fault});
        collection.isCutShort_ = true;
    }
    collection.packed_ = packed;
    collection.runs_ = {{0, packed->size(), nullptr}};
    return collection;
} catch (const std::bad_alloc&) {
    return fail("there is not enough free memory for it");
}

Entry Collection::row(std::size_t index) const {
    for (const Run& run : runs_) {
        if (index < run.size) {
            return run.edited ? *run.edited : packed_->at(run.first + index);
        }
        index -= run.size;
    }
    throw std::out_of_range("no such entry");
}

Entry Collection::at(std::size_t index) const {
    return whole(row(index));
}

void Collection::insert(std::size_t index, Entry entry) {
    count(entry, 1);
    const auto place = cutAt(index);
    runs_.insert(place, {0, 1, std::make_shared<const Entry>(std::move(entry))});
}

void Collection::replace(std::size_t index, Entry entry) {
    erase(index);
    insert(index, std::move(entry));
}

void Collection::erase(std::size_t index) {
    count(row(index), -1);
    take(index);
}

void Collection::move(std::size_t from, std::size_t to) {
    Run run = take(from);
    const auto place = cutAt(to);
    runs_.insert(place, std::move(run));
}

void Collection::count(const Entry& entry, std::ptrdiff_t change) {
    size_ += change;
    faultCount_ += entry.error ? change : 0;
    problemCount_ += entry.problem.stipulation.empty() ? 0 : change;
}

std::vector<Collection::Run>::iterator Collection::cutAt(std::size_t index) {
    auto run = runs_.begin();
    for (; run != runs_.end() && index >= run->size; ++run) {
        index -= run->size;
    }
    if (run == runs_.end() || index == 0) {
        return run;
    }
    const Run rest{run->first + index, run->size - index, nullptr};
    run->size = index;
    return runs_.insert(run + 1, rest);
}

Collection::Run Collection::take(std::size_t index) {
    cutAt(index + 1);
    const auto place = cutAt(index);
    Run run = runs_.at(place - runs_.begin());
    runs_.erase(place);
    return run;
}

std::vector<std::size_t> Collection::search(std::string_view query, const JobControl& control) const {
    const std::string folded = foldedCase(query);
    const std::vector<std::string_view> wanted = words(folded);
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < size() && !control.stopRequested(); ++index) {
        const std::string text = wanted.empty() ? std::string() : searchableText(row(index));
        if (std::ranges::all_of(wanted, [&](std::string_view word) { return text.find(word) != std::string::npos; })) {
            found.push_back(index);
        }
    }
    return found;
}

} // namespace reckoner::chess
