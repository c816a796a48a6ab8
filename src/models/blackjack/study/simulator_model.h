#pragma once

#include "engines/blackjack/simulation/simulation.h"
#include "models/common/background_job.h"

namespace reckoner::models {

/// A simulation's settings and its result, which is always for those settings. A short run follows every change by
/// itself; a long one waits for run().
class SimulatorModel : public QObject {
    Q_OBJECT

public:
    static constexpr std::int64_t kShortRun = 10'000'000;

    explicit SimulatorModel(QObject* parent = nullptr);

    void setRules(const blackjack::Rules& rules);
    void setRounds(std::int64_t rounds);
    void setSeed(std::uint64_t seed);
    /// COUNT:UNITS pairs, or nothing for a flat bet. The classroom has no count, and always bets flat.
    void setSpread(const QString& text);
    /// In betting units. It changes only the risk of ruin.
    void setBankroll(int units);
    /// While inactive, nothing starts by itself.
    void setActive(bool active);

    void run();
    /// Ends the run early, and keeps the rounds played so far as the result.
    void stop();

    const blackjack::SimulationSettings& settings() const { return settings_; }
    bool isRunning() const { return job_.isRunning(); }
    /// What is wrong with the spread, if anything.
    const QString& problem() const { return problem_; }
    const std::optional<blackjack::SimulationResult>& result() const { return result_; }
    /// Needs a result.
    double riskOfRuin() const { return blackjack::riskOfRuin(result_->value, bankroll_); }

signals:
    void changed();
    void progressed(double shareDone);

private:
    void settingsChanged();
    void start(std::chrono::milliseconds delay);

    blackjack::SimulationSettings settings_;
    QString spreadText_;
    QString problem_;
    int bankroll_ = blackjack::kUsualBankroll;
    bool active_ = false;
    std::optional<blackjack::SimulationResult> result_;
    std::stop_source earlyEnd_;
    BackgroundJob job_{this};
};

} // namespace reckoner::models
