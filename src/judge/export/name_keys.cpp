#include "judge/export/name_keys.h"

#include "engines/common/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include <algorithm>

namespace reckoner::judge {
namespace {

/// In small letters of any script, with accents joined to their letters, which a Mac's file names keep apart.
std::string foldedName(std::string_view name) {
    UErrorCode status = U_ZERO_ERROR;
    std::string folded;
    icu::StringByteSink<std::string> sink(&folded);
    if (const icu::Normalizer2* normalizer = icu::Normalizer2::getNFKCCasefoldInstance(status)) {
        normalizer->normalizeUTF8(0, name, sink, nullptr, status);
    }
    return folded;
}

bool partsAName(char c) {
    return static_cast<unsigned char>(c) < 0x80 && !isLetter(c) && !isDigit(c);
}

} // namespace

std::string wordsKey(std::string_view name) {
    std::string plain = replaceAll(replaceAll(foldedName(name), "'", ""), "’", "");
    std::ranges::replace_if(plain, partsAName, ' ');
    auto parts = words(plain);
    std::ranges::sort(parts);
    return fmt::format("{}", fmt::join(parts, " "));
}

std::string runTogether(std::string_view name) {
    std::string plain = replaceAll(foldedName(name), "’", "");
    std::erase_if(plain, partsAName);
    return plain;
}

} // namespace reckoner::judge
