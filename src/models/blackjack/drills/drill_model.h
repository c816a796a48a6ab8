#pragma once

#include "models/blackjack/blackjack_trainer.h"
#include "models/blackjack/drills/count_exercise.h"
#include "models/blackjack/drills/hand_question.h"
#include "models/blackjack/tableau.h"

#include <QElapsedTimer>

namespace reckoner::models {

/// The drill that the player has chosen. It takes over the table, and leaves its shoe, money and round as they are.
class DrillModel : public QObject {
    Q_OBJECT

public:
    DrillModel(BlackjackModel& table, BlackjackTrainer& trainer);

    bool isOn() const { return drill_ != Drill::None; }
    /// Changes whenever other cards are shown.
    int serial() const { return serial_; }
    Tableau tableau() const;
    /// For the cloth: the true count of an index play, or what to do before and after cards are counted.
    QString sign() const;
    /// For judging the tray.
    std::optional<int> discards() const { return exercise_ ? exercise_->discards() : std::nullopt; }
    QString title() const;
    QString instruction() const;

    const std::optional<HandQuestion>& hand() const { return hand_; }
    /// Marks the choice, and deals the next hand.
    Result<void> play(blackjack::Action action);

    /// What proceed() does now, for a button; empty if nothing.
    QString nextStep() const;
    void proceed();
    /// Empty unless a number is asked for.
    QString question() const;
    Result<void> answer(const QString& text);
    void skipQuestion();

    /// Of the latest answer.
    const std::optional<QuizMark>& mark() const { return mark_; }
    PracticeScore score() const;

signals:
    void changed();

private:
    void followTable();
    void setNext();
    void advance();

    BlackjackModel& table_;
    BlackjackTrainer& trainer_;
    Drill drill_ = Drill::None;
    blackjack::Rules rules_;
    Random random_{Random::freshSeed()};
    int serial_ = 0;
    std::optional<HandQuestion> hand_;
    std::optional<CountExercise> exercise_;
    std::optional<QuizMark> mark_;
    QTimer flash_;
    QElapsedTimer stopwatch_;
    int milliseconds_ = 0;
    StrategyBook book_{this};
};

} // namespace reckoner::models
