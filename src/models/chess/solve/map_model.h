#pragma once

#include "engines/chess/solver/soundness_map.h"
#include "models/chess/solve/problem_model.h"

namespace reckoner::models {

/// While a piece is in hand on the Solve page: what the problem would be with it on each square.
class MapModel : public QObject {
    Q_OBJECT

public:
    MapModel(const ChessModel& model, const Workspace& workspace, ProblemModel& problem, QObject* parent);

    bool isShown() const { return question_.has_value(); }
    /// It fills in as the squares are proved.
    const chess::SoundnessMap& map() const { return map_; }

signals:
    void changed();

private:
    std::optional<chess::MapQuestion> asked() const;
    void follow();
    void show(const chess::SoundnessMap& map);

    const ChessModel& model_;
    const Workspace& workspace_;
    ProblemModel& problem_;
    std::optional<chess::MapQuestion> question_;
    chess::SoundnessMap map_;
    BackgroundJob mapping_{this};
};

} // namespace reckoner::models
