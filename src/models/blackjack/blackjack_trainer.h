#pragma once

#include "models/blackjack/blackjack_model.h"
#include "models/blackjack/count_trail.h"

namespace reckoner::models {

enum class CountMode : std::uint8_t { Hidden, Shown, Quiz };

struct TrainerOptions {
    bool alwaysAdvise = false;
    bool pointOutMistakes = true;
    CountMode count = CountMode::Hidden;
    bool sounds = true;

    QJsonObject toJson() const;
    static TrainerOptions fromJson(const QJsonObject& json);
};

/// Decides what help the player gets: advice, word of mistakes, and the count or questions about it.
class BlackjackTrainer : public QObject {
    Q_OBJECT

public:
    static constexpr int kRoundsPerQuestion = 3;

    BlackjackTrainer(storage::Store& store, const BlackjackModel& table);

    const TrainerOptions& options() const { return options_.state(); }
    void setOptions(const TrainerOptions& options);

    /// Holds for the decision at hand.
    void requestAdvice();
    bool showsAdvice() const { return table_.inRound() && (options_->alwaysAdvise || adviceRequested_); }

    /// The round's latest mistake, or failing that its latest play that is worth a note.
    std::optional<Decision> decisionToMention() const;

    /// Empty unless a question about the count is waiting. Running and true counts take turns.
    QString question() const;
    /// Text that is no number is refused, and the question stays.
    Result<void> answer(const QString& text);
    void skipQuestion();
    /// Of the latest answer, until the next deal.
    const std::optional<QuizMark>& mark() const { return mark_; }

    const PracticeRecord& record() const { return record_.state(); }
    void addScore(const QString& id, bool right);
    void addCountdown(int milliseconds);
    void clearRecord() { record_.set({}); }

signals:
    void changed();
    void optionsChanged();

private:
    void followTable();
    void extendTrail(const blackjack::Round& round);
    QuizMark markTrueCount(double given) const;
    bool asksTrueCount() const { return asked_ % 2 == 1; }

    const BlackjackModel& table_;
    Document<TrainerOptions> options_;
    Document<PracticeRecord> record_;

    bool adviceRequested_ = false;
    /// The round's serial and its number of actions, which together name the decision at hand.
    std::pair<int, std::size_t> moment_;

    int countedSerial_ = 0;
    int roundsSinceQuestion_ = 0;
    std::optional<blackjack::HiLoCount> askedCount_;
    std::optional<QuizMark> mark_;
    int asked_ = 0;
    CountTrail trail_;
    std::uint64_t trailShuffles_ = 0;
};

} // namespace reckoner::models
