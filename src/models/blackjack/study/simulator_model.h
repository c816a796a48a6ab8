#pragma once

#include "models/blackjack/study/counter_settings.h"
#include "models/common/background_job.h"
#include "models/common/document.h"

namespace reckoner::models {

/// A simulation's settings and its result, which is always for those settings. A short run follows every change by
/// itself; a long one waits for run().
class SimulatorModel : public QObject {
    Q_OBJECT

public:
    static constexpr std::int64_t kShortRun = 10'000'000;

    explicit SimulatorModel(storage::Store& store);

    void setRules(const blackjack::Rules& rules);
    void setRounds(std::int64_t rounds);
    void setSeed(std::uint64_t seed);
    void setCounter(const CounterSettings& counter);
    /// Makes the bets the user's own. The amount is rounded to whole minimums; 0 sits the round out.
    void setBet(int row, blackjack::Cents amount);
    /// While inactive, nothing starts by itself.
    void setActive(bool active);

    void run();
    /// Ends the run early, and keeps the rounds played so far as the result.
    void stop();

    const blackjack::SimulationSettings& settings() const { return settings_; }
    bool isRunning() const { return job_.isRunning(); }
    bool isBusy() const { return job_.isBusy(); }
    /// What is wrong with the stakes, if anything.
    const QString& problem() const { return problem_; }
    const std::optional<blackjack::SimulationResult>& result() const { return result_; }

    const CounterSettings& counter() const { return counter_.state(); }
    /// The classroom has no count, and always bets flat.
    bool counts() const { return counter_->counts && settings_.rules.isCasino(); }
    /// Of a bet in this row of the table; nothing until that is worked out, or if no round begins there.
    std::optional<double> advantageAt(int row) const;
    /// In units; nothing until the best bets are known.
    std::optional<CounterSettings::Bets> bets() const;
    /// What the bets come to by the values at each count, which suppose that the indices are played.
    std::optional<blackjack::Outlook> computed() const;
    std::optional<blackjack::Outlook> simulated() const;

signals:
    void changed();
    void progressed(double shareDone);

private:
    void settingsChanged();
    void requestCountValues();
    void start(std::chrono::milliseconds delay);

    blackjack::SimulationSettings settings_;
    Document<CounterSettings> counter_;
    std::vector<blackjack::CountValue> countValues_;
    QString problem_;
    bool active_ = false;
    std::optional<blackjack::SimulationResult> result_;
    std::stop_source earlyEnd_;
    BackgroundJob valuesJob_{this};
    BackgroundJob job_{this};
};

} // namespace reckoner::models
