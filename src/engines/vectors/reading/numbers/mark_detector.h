#pragma once

#include "engines/vectors/reading/numbers/number_reader.h"

#include <optional>
#include <string>
#include <string_view>

namespace reckoner::vectors {

/// Works out from all the numbers of a text whether its commas mark decimals or thousands. "1,5" and "1,234.5" settle
/// it for the rest; "1,234" does not.
class MarkDetector {
public:
    /// The number that stops the question from being settled, and why.
    struct Doubt {
        std::string_view number;
        std::string message;
    };

    /// The text must outlive the detector.
    void observe(std::string_view number);

    /// The caller's choice if there is one, or else what the numbers show.
    [[nodiscard]] tl::expected<DecimalMark, Doubt> decide(std::optional<DecimalMark> chosen) const;
    /// What to tell the user about commas, if there were any.
    [[nodiscard]] std::optional<std::string> note(DecimalMark mark) const;

private:
    std::string_view showsPoint_;
    std::string_view showsComma_;
    std::string_view doubtful_;
    bool sawComma_ = false;
};

} // namespace reckoner::vectors
