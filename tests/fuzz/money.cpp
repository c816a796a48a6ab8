#include "engines/coins/coin_set.h"
#include "engines/coins/money/amount_reader.h"
#include "engines/common/encoding.h"

using namespace reckoner;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = decodeText({reinterpret_cast<const char*>(data), size});
    for (const coins::Currency& currency : coins::currencies()) {
        const auto amount = coins::readAmount(text, currency);
        if (amount && coins::readAmount(coins::formatMoney(currency, *amount), currency) != amount) {
            __builtin_trap();
        }
    }
    for (const auto& values : {coins::readValues(text), coins::readStock(text).map(coins::valuesOf)}) {
        const auto set =
            values.and_then([](const coins::Values& list) { return coins::CoinSet::of(coins::plainUnits(), list); });
        if (set && set->pieces().empty()) {
            __builtin_trap();
        }
    }
    return 0;
}
