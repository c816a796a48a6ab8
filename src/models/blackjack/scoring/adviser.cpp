#include "models/blackjack/scoring/adviser.h"

#include "engines/blackjack/counting/strategy.h"
#include "engines/blackjack/play/hi_lo.h"

namespace reckoner::models {
namespace {

Decision judged(Decision decision, const blackjack::Situation& situation, const blackjack::ActionValues& values,
                const StrategyBook& book) {
    const blackjack::Indices none;
    const blackjack::Action byBook =
        bookPlay(book.chart(), decision.standard == Standard::Indices ? book.indices() : none, situation, values,
                 hiLoCount(situation.unseen).trueCount());
    decision.best = values.best();
    decision.wanted = decision.standard == Standard::Exact ? decision.best : byBook;
    decision.cost = std::max(values.cost(decision.taken) - values.cost(decision.wanted), 0.0);
    decision.followsChart = decision.cell && decision.isMistake() && decision.taken == byBook;
    return decision;
}

} // namespace

Adviser::Adviser(QObject* parent) : QObject(parent) {
    connect(&book_, &StrategyBook::ready, this, &Adviser::resume);
    connect(&book_, &StrategyBook::failed, this, [this] {
        markingJob_.cancel();
        waiting_.clear();
    });
    connect(&markingJob_, &BackgroundJob::failed, this, [this] { waiting_.clear(); });
}

void Adviser::consider(std::optional<blackjack::Situation> situation) {
    situation_ = std::move(situation);
    advice_.reset();
    if (!situation_) {
        adviceJob_.cancel();
        return;
    }
    adviceJob_.start([asked = *situation_](const JobControl& control) { return blackjack::advise(asked, control); },
                     [this](const blackjack::Advice& advice) {
                         advice_ = advice;
                         emit adviceReady();
                     });
}

void Adviser::prepare(const blackjack::Rules& rules, Standard standard) {
    prepared_ = {rules, standard == Standard::Indices};
    serve();
}

void Adviser::mark(std::optional<blackjack::ChartKey> cell, blackjack::Action taken, Standard standard,
                   std::function<void(const Decision&)> done) {
    const Decision move{.cell = cell, .taken = taken, .standard = standard};
    waiting_.push_back({situation_->rules, standard == Standard::Indices, situation_, advice_,
                        [this, move, deliver = std::move(done)](const Request& request) {
                            deliver(judged(move, *request.situation, request.advice->values, book_));
                        }});
    serve();
}

void Adviser::valueRound(const blackjack::Rules& rules, std::function<void(double)> done) {
    waiting_.push_back({.rules = rules, .done = [this, deliver = std::move(done)](const Request& /*request*/) {
                            deliver(book_.chart().roundValue);
                        }});
    serve();
}

void Adviser::serve() {
    for (; !waiting_.empty(); waiting_.pop_front()) {
        const Request& next = waiting_.front();
        book_.request(next.rules, next.needsIndices);
        const bool lacksAdvice = next.situation && !next.advice;
        if (lacksAdvice && !markingJob_.isRunning()) {
            markingJob_.start([asked = *next.situation](const JobControl& control) { return advise(asked, control); },
                              [this](const blackjack::Advice& advice) {
                                  waiting_.front().advice = advice;
                                  resume();
                              });
        }
        if (lacksAdvice || !book_.has(next.rules, next.needsIndices)) {
            return;
        }
        next.done(next);
    }
    // The wait lets the window appear, or the user finish with the rules editor, first.
    constexpr std::chrono::milliseconds kWait{250};
    book_.request(prepared_.rules, prepared_.needsIndices, kWait);
}

void Adviser::resume() {
    const std::size_t before = waiting_.size();
    serve();
    if (waiting_.size() < before) {
        emit caughtUp();
    }
}

} // namespace reckoner::models
