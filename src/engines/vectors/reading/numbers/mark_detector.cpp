#include "engines/vectors/reading/numbers/mark_detector.h"

#include "engines/common/text.h"

#include <algorithm>
#include <fmt/format.h>

namespace reckoner::vectors {

void MarkDetector::observe(std::string_view number) {
    bool hasComma = false;
    bool hasPoint = false;
    for (const char c : number) {
        hasComma = hasComma || c == ',';
        hasPoint = hasPoint || c == '.';
    }
    sawComma_ = sawComma_ || hasComma;
    // Once a mark is known, a number that has only that mark can add nothing.
    if ((!hasComma || !showsComma_.empty()) && (!hasPoint || !showsPoint_.empty())) {
        return;
    }
    const bool fitsPoint = readNumber(number, DecimalMark::Point).has_value();
    const bool fitsComma = readNumber(number, DecimalMark::Comma).has_value();
    const auto keepFirst = [&](std::string_view& example) { example = example.empty() ? number : example; };
    if (fitsPoint != fitsComma) {
        keepFirst(fitsPoint ? showsPoint_ : showsComma_);
    } else if (fitsPoint && hasComma) {
        keepFirst(doubtful_);
    }
}

tl::expected<DecimalMark, MarkDetector::Doubt> MarkDetector::decide(std::optional<DecimalMark> chosen) const {
    if (chosen) {
        return *chosen;
    }
    if (!showsComma_.empty() && !showsPoint_.empty()) {
        return tl::unexpected(Doubt{showsComma_, fmt::format("{} has a decimal comma but {} has a decimal point",
                                                             quote(showsComma_), quote(showsPoint_))});
    }
    if (!showsComma_.empty()) {
        return DecimalMark::Comma;
    }
    if (showsPoint_.empty() && !doubtful_.empty()) {
        return tl::unexpected(Doubt{doubtful_, fmt::format("the comma in {} is ambiguous: it could mark decimals or "
                                                           "thousands; remove it, or choose the decimal mark",
                                                           quote(doubtful_))});
    }
    return DecimalMark::Point;
}

std::optional<std::string> MarkDetector::note(DecimalMark mark) const {
    if (!sawComma_) {
        return std::nullopt;
    }
    return mark == DecimalMark::Comma ? "decimal commas" : "commas group thousands";
}

} // namespace reckoner::vectors
