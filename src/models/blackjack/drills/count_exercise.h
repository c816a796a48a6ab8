#pragma once

#include "engines/common/random.h"
#include "models/blackjack/count_trail.h"
#include "models/blackjack/table/drill.h"

namespace reckoner::models {

/// One go at flashed cards, at counting down a deck, or at judging the discard tray.
class CountExercise {
    Q_DECLARE_TR_FUNCTIONS(CountExercise)

public:
    CountExercise(Drill drill, int decks, Random& random);

    /// Moves on to the next cards, or from the last to the question.
    void advance() { ++step_; }
    bool hasStarted() const { return step_ > 0 || cards_.empty(); }
    bool asks() const { return hasStarted() && shown().empty(); }
    std::span<const blackjack::Card> shown() const;
    /// For the tray.
    std::optional<int> discards() const { return discards_; }

    QString instruction() const;
    QString question() const;
    QuizMark mark(double given) const;

private:
    Drill drill_;
    int decks_;
    std::vector<blackjack::Card> cards_;
    std::optional<int> discards_;
    std::size_t step_ = 0;
};

} // namespace reckoner::models
