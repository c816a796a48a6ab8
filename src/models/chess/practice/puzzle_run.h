#pragma once

#include "engines/chess/practice/judgement.h"
#include "models/chess/board/exhibit.h"
#include "models/common/background_job.h"

namespace reckoner::models {

/// A pupil's way through one puzzle, with the computer's replies.
class PuzzleRun : public QObject {
    Q_OBJECT

public:
    enum class Stage { Idle, Preparing, NoPuzzle, Asking, Thinking, Refuted, Solved };

    explicit PuzzleRun(QObject* parent);

    void start(const chess::Entry& entry);
    void stop();
    /// How long the pupil's move stands alone before the reply.
    void setPause(std::chrono::milliseconds pause) { pause_ = pause; }

    Stage stage() const { return stage_; }
    QString instruction() const;
    /// Of the last move, until the next or a retry.
    const std::optional<chess::Judgement>& judgement() const { return judgement_; }
    /// The author's introduction, a hint, why a move was not judged, or why this is no puzzle.
    QString remark() const;
    chess::Color side() const { return first_ ? first_->position.turn() : shown_.setup.turn; }
    std::optional<Exhibit> exhibit() const;
    BackgroundJob& job() { return job_; }

    void play(chess::Move move);
    /// First the piece, then its move.
    void hint();
    bool canRetry() const;
    /// Takes back a move that failed, or else starts the puzzle again.
    void retry();

signals:
    void changed();
    /// A wrong move, or a hint.
    void stumbled();
    void solved();

private:
    void ask(const chess::Task& task, chess::Move lastMove);
    void conclude(chess::Move move, chess::Judgement judgement);
    void showHint();
    void setStage(Stage stage);
    chess::SolveOptions optionsFor(std::chrono::seconds time) const;

    Stage stage_ = Stage::Idle;
    Result<chess::Task> first_ = fail("");
    chess::Task task_;
    chess::Move moveBeforeTask_{};
    Exhibit shown_;
    std::optional<chess::Judgement> judgement_;
    std::optional<chess::Move> hint_;
    QString hintText_;
    std::chrono::milliseconds pause_{0};
    std::shared_ptr<chess::Endings> endings_;
    BackgroundJob job_{this};
};

} // namespace reckoner::models
