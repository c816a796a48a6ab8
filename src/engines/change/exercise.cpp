#include "engines/change/exercise.h"

#include "engines/change/makechange.h"
#include "engines/change/reading/amount_reader.h"

#include <array>
#include <fmt/format.h>

namespace reckoner::change {

Result<std::string> answerExercise(std::string_view typed) {
    return readAmount(typed, currencies().front(), BareNumber::Minor).map([](Money cents) {
        // makechange() takes an int, so whole dollars are changed into quarters first.
        std::array<int, 4> coins{};
        makechange(static_cast<int>(cents % 100), coins.data());
        return fmt::format("{} Quarter(s)\n{} Dimes(s)\n{} Nickel(s)\n{} Penny(ies)\n", cents / 100 * 4 + coins[3],
                           coins[2], coins[1], coins[0]);
    });
}

} // namespace reckoner::change
