#pragma once

#include "engines/chess/solver/cures.h"
#include "models/chess/solve/problem_model.h"

namespace reckoner::models {

/// The changes of one piece that would leave a cooked problem with only its intended key, and the pieces that can go.
/// It forgets them when the problem changes.
class CureModel : public QObject {
    Q_OBJECT

public:
    CureModel(ChessModel& model, const Workspace& workspace, ProblemModel& problem, QObject* parent);

    /// Whether the diagram has several keys, of which one could be kept.
    bool canCure() const;
    void cure(chess::Move key);
    /// The key that is being kept, until close().
    std::optional<chess::Move> key() const { return key_; }
    void close();

    const BackgroundJob& job() const { return searching_; }
    const std::vector<chess::Cure>& cures() const { return found_.changes; }
    void preview(std::size_t index);
    /// An edit, which can be undone.
    void apply(std::size_t index);

    /// Whether a sound problem's idle pieces are looked for too.
    void setFindsIdle(bool finds);
    chess::Bitboard idle() const { return found_.idle; }

signals:
    void changed();

private:
    const chess::Solution* solutionOnShow() const;
    void follow();
    void search(chess::Move key);

    ChessModel& model_;
    const Workspace& workspace_;
    ProblemModel& problem_;
    bool findsIdle_ = false;
    std::optional<chess::Problem> searched_;
    std::optional<chess::Move> key_;
    chess::Cures found_;
    BackgroundJob searching_{this};
};

} // namespace reckoner::models
