#include "models/chess/solve/map_model.h"

namespace reckoner::models {

MapModel::MapModel(const ChessModel& model, const Workspace& workspace, ProblemModel& problem, QObject* parent)
    : QObject(parent), model_(model), workspace_(workspace), problem_(problem) {
    connect(&model, &ChessModel::handChanged, this, &MapModel::follow);
    connect(&model, &ChessModel::stateChanged, this, &MapModel::follow);
    connect(&workspace, &Workspace::changed, this, &MapModel::follow);
}

std::optional<chess::MapQuestion> MapModel::asked() const {
    const std::optional<Hand>& hand = model_.hand();
    const Result<chess::Stipulation> stipulation = model_.stipulation();
    const chess::ProblemDetails details = model_.state().problem();
    // The diagram of a zeroposition is no problem.
    const bool isPosed = details.unsupported.empty() && problem_.twins().chosen().change.empty();
    if (!hand || workspace_.activity() != Activity::Solve || !stipulation || !isPosed) {
        return std::nullopt;
    }
    return chess::MapQuestion{afterDrop(model_.setup(), {hand->piece, hand->from}), hand->piece, *stipulation,
                              details.intendedSolutions, details.intendedKeys};
}

void MapModel::follow() {
    const std::optional<chess::MapQuestion> question = asked();
    if (question == std::exchange(question_, question)) {
        return;
    }
    mapping_.cancel();
    show({});
    if (!question) {
        return;
    }
    const auto work = [this, asking = *question, options = problem_.options()](const JobControl& control) {
        return chess::mapSoundness(asking, options, control, [&](const chess::SoundnessMap& map) {
            mapping_.post(control, [this, map] { show(map); });
        });
    };
    mapping_.start(work, [this](const chess::SoundnessMap& map) { show(map); });
}

void MapModel::show(const chess::SoundnessMap& map) {
    map_ = map;
    emit changed();
}

} // namespace reckoner::models
