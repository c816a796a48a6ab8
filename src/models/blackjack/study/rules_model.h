#pragma once

#include "engines/blackjack/play/rules.h"
#include "models/common/background_job.h"

namespace reckoner::models {

/// Rules being edited, and what a round under them is worth.
class RulesModel : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const blackjack::Rules& rules() const { return rules_; }
    /// Rules from elsewhere: edited() is not sent.
    void setRules(const blackjack::Rules& rules);

    void choosePreset(int index);
    /// `rule` names one of blackjack::ruleOptions(), and `choice` is an index into its choices.
    void choose(std::string_view rule, int choice);
    int choiceOf(std::string_view rule) const;
    void setPenetration(double share);

    /// Starts on the value if nobody has asked for it yet. From then on it follows the rules.
    void requestValue();
    /// Of one round, played best. While the next is worked out, this is still that of the rules before.
    std::optional<double> roundValue() const { return value_; }
    /// Of the average round when the shoe is dealt to the cut card. It comes later, and only where there is one.
    std::optional<double> cutCardValue() const { return cutCardValue_; }
    /// How much the last edit added to the value.
    std::optional<double> lastEffect() const { return lastEffect_; }

signals:
    void rulesChanged();
    void edited(const blackjack::Rules& rules);
    void valueChanged();

private:
    void edit(const blackjack::Rules& rules);
    void evaluate(bool afterEdit);
    void evaluateCutCard();

    blackjack::Rules rules_;
    bool valueWanted_ = false;
    std::optional<double> value_;
    std::optional<double> cutCardValue_;
    std::optional<double> lastEffect_;
    BackgroundJob job_{this};
};

} // namespace reckoner::models
