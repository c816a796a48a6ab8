#include "models/blackjack/study/rules_model.h"

#include "engines/blackjack/analysis/full_analysis.h"
#include "engines/blackjack/play/rules_text.h"
#include "engines/blackjack/simulation/cut_card.h"
#include "engines/common/parallel.h"

namespace reckoner::models {
namespace {

const blackjack::RuleOption& ruleOptionNamed(std::string_view name) {
    const auto options = blackjack::ruleOptions();
    const auto found = std::ranges::find(options, name, &blackjack::RuleOption::name);
    Q_ASSERT(found != options.end());
    return *found;
}

} // namespace

void RulesModel::setRules(const blackjack::Rules& rules) {
    if (rules != rules_) {
        rules_ = rules;
        evaluate(false);
        emit rulesChanged();
    }
}

void RulesModel::edit(const blackjack::Rules& rules) {
    if (rules != rules_) {
        rules_ = rules;
        evaluate(true);
        emit rulesChanged();
        emit edited(rules);
    }
}

void RulesModel::choosePreset(int index) {
    if (index >= 0 && index < std::ssize(blackjack::presets())) {
        edit(blackjack::presets()[index].rules);
    }
}

void RulesModel::choose(std::string_view rule, int choice) {
    blackjack::Rules rules = rules_;
    ruleOptionNamed(rule).choose(rules, choice);
    edit(rules);
}

int RulesModel::choiceOf(std::string_view rule) const {
    return static_cast<int>(ruleOptionNamed(rule).chosen(rules_));
}

void RulesModel::setPenetration(double share) {
    blackjack::Rules rules = rules_;
    rules.penetration = std::clamp(share, 0.0, 1.0);
    edit(rules);
}

void RulesModel::requestValue() {
    if (!std::exchange(valueWanted_, true)) {
        evaluate(false);
    }
}

void RulesModel::evaluate(bool afterEdit) {
    if (!valueWanted_) {
        return;
    }
    job_.start(
        [rules = rules_](const JobControl& control) {
            return blackjack::FullAnalysis(rules, rules.fullShoe(), control).roundValue();
        },
        [this, afterEdit](double value) {
            lastEffect_ = afterEdit && value_ ? std::optional(value - *value_) : std::nullopt;
            value_ = value;
            cutCardValue_.reset();
            evaluateCutCard();
            emit valueChanged();
        });
}

void RulesModel::evaluateCutCard() {
    if (rules_.isCasino() && rules_.cutCard() > 0) {
        job_.start([rules = rules_](const JobControl& control) { return cutCardEffect(rules, coreCount(), control); },
                   [this](double effect) {
                       cutCardValue_ = *value_ + effect;
                       emit valueChanged();
                   });
    }
}

} // namespace reckoner::models
