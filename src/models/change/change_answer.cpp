#include "models/change/change_answer.h"

#include "engines/change/till/wording.h"
#include "models/common/strings.h"

namespace reckoner::models {
namespace {

/// Nothing if the field is empty or wrong. The first mistake is noted in the answer.
std::optional<change::Money> readChangeField(ChangeField field, const QString& text, change::Unit unit,
                                             ChangeAnswer& answer) {
    if (text.trimmed().isEmpty()) {
        return std::nullopt;
    }
    const Result<change::Money> amount = change::readAmount(
        text.toStdString(), answer.set.currency(),
        unit == change::Unit::Major ? change::BareNumber::Major : change::BareNumber::MinorUnlessDecimal);
    if (!amount && !answer.mistake) {
        answer.mistake = {field, toQt(amount.error())};
    }
    return amount ? std::optional(*amount) : std::nullopt;
}

std::optional<change::Order> readChangeOrder(const ChangeState& state, ChangeAnswer& answer) {
    const auto amount = state.isSale ? readChangeField(ChangeField::Price, state.price, change::Unit::Major, answer)
                                     : readChangeField(ChangeField::Amount, state.amount, state.unit, answer);
    const auto paid =
        state.isSale ? readChangeField(ChangeField::Paid, state.paid, change::Unit::Major, answer) : std::nullopt;
    if (!amount || (state.isSale && !paid)) {
        return std::nullopt;
    }
    const change::Currency& currency = answer.set.currency();
    return change::Order{*amount, paid, state.rounds ? currency.optionalRounding : currency.rounding,
                         state.usesDrawer ? std::optional(state.drawer()) : std::nullopt};
}

} // namespace

ChangeAnswer answerChange(const ChangeState& state) {
    ChangeAnswer answer;
    answer.set = state.coinSet();
    const std::optional<change::GreedyFailure> failure = change::firstGreedyFailure(answer.set.values());
    answer.counterexample = failure ? std::optional(failure->amount) : std::nullopt;
    answer.greedyCheck = toQt(change::explainGreedyCheck(answer.set, failure));
    if (const std::optional<change::Order> order = readChangeOrder(state, answer)) {
        if (Result<change::Change> change = change::makeChange(answer.set, *order)) {
            answer.change = std::move(*change);
        } else {
            answer.mistake = {ChangeField::Paid, toQt(change.error())};
        }
    }
    return answer;
}

bool isQuickToAnswer(const ChangeState& state) {
    constexpr std::int64_t kQuickWeight = 50'000;
    const change::Values values = state.coinSet().values();
    return !state.usesDrawer ? change::passesPearsonsTest(values) || change::weightOf(values) <= kQuickWeight
                             : values.back() == change::stepOf(values) && change::weightOf(values) <= kQuickWeight;
}

} // namespace reckoner::models
