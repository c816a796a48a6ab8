#pragma once

#include "engines/blackjack/analysis/advice.h"
#include "models/common/background_job.h"

namespace reckoner::models {

/// The advice for any hand that is typed in.
class HandLookup : public QObject {
    Q_OBJECT

public:
    struct Typed {
        QString hand = {};
        QString up = {};
        /// The other cards that have left the shoe.
        QString seen = {};
    };

    struct Answer {
        blackjack::Situation situation;
        blackjack::Advice advice;
    };

    using QObject::QObject;

    /// The answer or the problem follows once typing pauses. With no hand or no up card there is neither.
    void ask(const blackjack::Rules& rules, const Typed& typed);

    const std::optional<Answer>& answer() const { return answer_; }
    const QString& problem() const { return problem_; }
    /// These two need an answer: what it is for, and what it rests on.
    QString subject() const;
    QString basis() const;

signals:
    void changed();

private:
    static Result<blackjack::Situation> read(const blackjack::Rules& rules, const Typed& typed);

    std::optional<Answer> answer_;
    QString problem_;
    BackgroundJob job_{this};
};

} // namespace reckoner::models
