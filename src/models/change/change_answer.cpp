#include "models/change/change_answer.h"

#include "engines/coins/wording.h"
#include "models/common/strings.h"

namespace reckoner::models {
namespace {

/// Nothing if the field is empty or wrong. The first mistake is noted in the answer.
std::optional<coins::Money> readChangeField(ChangeField field, const QString& text, coins::Unit unit,
                                            ChangeAnswer& answer) {
    if (text.trimmed().isEmpty()) {
        return std::nullopt;
    }
    const Result<coins::Money> amount = coins::readAmount(text.toStdString(), answer.set.currency(), unit);
    if (!amount && !answer.mistake) {
        answer.mistake = {field, toQt(amount.error())};
    }
    return amount ? std::optional(*amount) : std::nullopt;
}

std::optional<coins::Order> readChangeOrder(const ChangeState& state, ChangeAnswer& answer) {
    const auto amount = state.isSale ? readChangeField(ChangeField::Price, state.price, coins::Unit::Major, answer)
                                     : readChangeField(ChangeField::Amount, state.amount, state.unit, answer);
    const auto paid =
        state.isSale ? readChangeField(ChangeField::Paid, state.paid, coins::Unit::Major, answer) : std::nullopt;
    if (!amount || (state.isSale && !paid)) {
        return std::nullopt;
    }
    const coins::Currency& currency = answer.set.currency();
    return coins::Order{*amount, paid, state.rounds ? currency.optionalRounding : currency.rounding,
                        state.usesDrawer ? std::optional(state.drawer()) : std::nullopt};
}

} // namespace

ChangeAnswer answerChange(const ChangeState& state) {
    ChangeAnswer answer;
    answer.set = state.coinSet();
    answer.counterexample = coins::greedyCounterexample(answer.set.values());
    answer.greedyCheck = toQt(coins::explainGreedyCheck(answer.set, answer.counterexample));
    if (const std::optional<coins::Order> order = readChangeOrder(state, answer)) {
        if (Result<coins::Change> change = coins::makeChange(answer.set, *order)) {
            answer.change = std::move(*change);
        } else {
            answer.mistake = {ChangeField::Paid, toQt(change.error())};
        }
    }
    return answer;
}

bool isQuickToAnswer(const ChangeState& state) {
    constexpr std::int64_t kQuickWeight = 50'000;
    const coins::Values values = state.coinSet().values();
    return !state.usesDrawer ? coins::passesPearsonsTest(values) || coins::weightOf(values) <= kQuickWeight
                             : values.back() == coins::stepOf(values) && coins::weightOf(values) <= kQuickWeight;
}

} // namespace reckoner::models
