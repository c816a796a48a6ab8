#include "models/change/change_answer.h"

#include "engines/change/reading/amount_reader.h"
#include "engines/change/reading/value_lists.h"
#include "models/common/strings.h"

namespace reckoner::models {
namespace {

/// Nothing if the field is empty or wrong. The first mistake is noted in the answer.
std::optional<change::Money> readChangeField(ChangeField field, const QString& text, change::Unit unit,
                                             ChangeAnswer& answer) {
    if (text.trimmed().isEmpty()) {
        return std::nullopt;
    }
    const std::string typed = text.toStdString();
    const change::Currency& currency = answer.set.currency();
    const auto bare = unit == change::Unit::Major ? change::BareNumber::Major : change::BareNumber::MinorUnlessDecimal;
    const Result<change::Money> amount =
        field == ChangeField::Amount ? change::readAmount(typed, currency, bare) : change::readSum(typed, currency);
    if (!amount && !answer.mistake) {
        answer.mistake = {field, toQt(amount.error()), change::isHalfTyped(typed, currency)};
    }
    return amount ? std::optional(*amount) : std::nullopt;
}

std::optional<change::Order> readChangeOrder(const ChangeState& state, ChangeAnswer& answer) {
    const auto amount = state.isSale() ? readChangeField(ChangeField::Price, state.price, change::Unit::Major, answer)
                                       : readChangeField(ChangeField::Amount, state.amount, state.unit, answer);
    const auto paid =
        state.isSale() ? readChangeField(ChangeField::Paid, state.paid, change::Unit::Major, answer) : std::nullopt;
    if (!amount) {
        return std::nullopt;
    }
    const change::Currency& currency = answer.set.currency();
    const change::Order order{*amount, paid, state.rounds ? currency.optionalRounding : currency.rounding,
                              state.usesDrawer ? std::optional(state.drawer()) : std::nullopt, state.half()};
    if (state.isSale() && paid.value_or(0) < order.rounded()) {
        answer.toPay = order.rounded() - paid.value_or(0);
    }
    return state.isSale() && !paid ? std::nullopt : std::optional(order);
}

void answerOrder(const ChangeState& state, ChangeAnswer& answer, const JobControl& control) {
    const std::optional<change::GreedyFailure> failure = change::firstGreedyFailure(answer.set.values(), control);
    answer.counterexample = failure ? std::optional(failure->amount) : std::nullopt;
    answer.greedyCheck = toQt(change::explainGreedyCheck(answer.set, failure));
    const std::optional<change::Order> order = readChangeOrder(state, answer);
    if (!order) {
        return;
    }
    Result<change::Change> change = change::makeChange(answer.set, *order, control);
    if (!change) {
        answer.mistake = {ChangeField::Paid, toQt(change.error()), answer.toPay.has_value()};
        return;
    }
    answer.drawerAfter = change::drawerAfter(answer.set, *change, control);
    answer.change = std::move(*change);
}

void answerCashUp(const ChangeState& state, ChangeAnswer& answer, const JobControl& control) {
    const TillDay day = state.day();
    change::CashUp cashUp{.counted = {}, .takings = day.takings};
    for (const change::Money value : answer.set.values()) {
        const auto count = change::readCount(day.counted.value(value).toStdString());
        if (!count) {
            answer.mistake = {.field = ChangeField::Count, .message = toQt(count.error()), .value = value};
            return;
        }
        cashUp.counted[value] = *count;
    }
    cashUp.expected = state.expected();
    const auto wanted = readChangeField(ChangeField::Float, day.wantedFloat, change::Unit::Major, answer);
    if (wanted && !day.counted.empty()) {
        cashUp.split = change::leaveFloat(cashUp.counted, *wanted, control);
    }
    answer.cashUp = std::move(cashUp);
}

} // namespace

ChangeAnswer answerChange(const ChangeState& state, const JobControl& control) {
    ChangeAnswer answer;
    answer.set = state.coinSet();
    if (state.page == ChangePage::CashUp) {
        answerCashUp(state, answer, control);
    } else if (state.page != ChangePage::Practise) {
        answerOrder(state, answer, control);
    }
    return answer;
}

bool isQuickToAnswer(const ChangeState& state) {
    if (state.page == ChangePage::Practise) {
        return true;
    }
    const change::Values values = state.coinSet().values();
    const bool hasSmallTables = change::weightOf(values) <= change::kLightWeight;
    if (state.page == ChangePage::CashUp) {
        return hasSmallTables || state.day().wantedFloat.isEmpty();
    }
    return state.usesDrawer ? hasSmallTables && values.back() == change::stepOf(values) : change::isLight(values);
}

} // namespace reckoner::models
