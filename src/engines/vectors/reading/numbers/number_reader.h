#pragma once

#include "engines/common/error.h"
#include "engines/vectors/number.h"

#include <string>
#include <string_view>

namespace reckoner::vectors {

/// What stands before the decimals. The other of the two may group thousands.
enum class DecimalMark { Point, Comma };

/// Reads one number exactly: "-12", "1.5e-3", "2.5*10^4", "3/4", "1½", "1'234.5", "50%", "$2.50".
[[nodiscard]] Result<Number> readNumber(std::string_view text, DecimalMark mark);

/// Why a root, a constant or a function is refused.
[[nodiscard]] std::string notRational(std::string_view text);

/// Why a number in round brackets of its own is refused.
[[nodiscard]] std::string mayBeNegative(std::string_view text);

/// Whether the text is a number with either decimal mark.
[[nodiscard]] bool isWrittenAsNumber(std::string_view text);

/// Digits, with or without a sign.
[[nodiscard]] bool isIntegerText(std::string_view text);

/// Collects the entries of a vector, and holds them to the limits.
class VectorBuilder {
public:
    VectorBuilder(DecimalMark mark, std::size_t expectedEntries);

    [[nodiscard]] Result<void> add(std::string_view text);
    [[nodiscard]] Result<void> add(Number number);
    /// The fast path of add(): false, with nothing added, unless the text is an integer of up to 18 digits.
    [[nodiscard]] bool addSmallInteger(std::string_view text);

    [[nodiscard]] Vector take() { return std::move(entries_); }

private:
    DecimalMark mark_;
    Vector entries_;
    std::size_t heapDigits_ = 0;
};

} // namespace reckoner::vectors
