#pragma once

#include "engines/blackjack/analysis/advice.h"
#include "models/blackjack/scoring/decision.h"
#include "models/blackjack/scoring/strategy_book.h"

#include <deque>

namespace reckoner::models {

/// Works out values off the window's thread, ahead of the moment they are needed, and marks moves by them.
class Adviser : public QObject {
    Q_OBJECT

public:
    explicit Adviser(QObject* parent);

    /// Starts on the decision that the player now faces, if there is one.
    void consider(std::optional<blackjack::Situation> situation);
    /// Empty until it is ready.
    const std::optional<blackjack::Advice>& advice() const { return advice_; }
    /// Starts on what marking will need under these rules.
    void prepare(const blackjack::Rules& rules, Standard standard);

    // These two call `done` in the order they were called: at once if the values are ready, and otherwise later,
    // followed by caughtUp().

    /// Marks a move in the decision being considered.
    void mark(std::optional<blackjack::ChartKey> cell, blackjack::Action taken, Standard standard,
              std::function<void(const Decision&)> done);
    void valueRound(const blackjack::Rules& rules, std::function<void(double roundValue)> done);
    bool isBehind() const { return !waiting_.empty(); }

signals:
    void adviceReady();
    void caughtUp();

private:
    struct Request {
        blackjack::Rules rules;
        bool needsIndices = false;
        std::optional<blackjack::Situation> situation = {};
        std::optional<blackjack::Advice> advice = {};
        std::function<void(const Request&)> done = {};
    };

    void serve();
    void resume();

    std::optional<blackjack::Situation> situation_;
    std::optional<blackjack::Advice> advice_;
    std::deque<Request> waiting_;
    Request prepared_;
    StrategyBook book_{this};
    BackgroundJob adviceJob_{this};
    BackgroundJob markingJob_{this};
};

} // namespace reckoner::models
