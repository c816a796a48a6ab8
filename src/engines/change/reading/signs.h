#pragma once

#include "engines/change/money/currency.h"

namespace reckoner::change {

/// The unit that a sign names in a currency: "$", "US $", "$ USD", "(USD)", "U.S. dollars", "¢".
[[nodiscard]] std::optional<Unit> unitOfSign(std::string_view sign, const Currency& currency);

/// "US" in "$5 US". It is no sign by itself, or "5 GB" would be money.
[[nodiscard]] bool namesCountry(std::string_view sign, const Currency& currency);

/// Whether the text ends in a sign whose last character is a point, as "Rs." does.
[[nodiscard]] bool endsInAbbreviation(std::string_view text, const Currency& currency);

/// The first currency of the table that has this sign.
[[nodiscard]] const Currency* ownerOfSign(std::string_view sign);

} // namespace reckoner::change
