#include "models/judge/judge_state.h"

#include "judge/catalog.h"
#include "models/common/strings.h"

namespace reckoner::models {
namespace {

QJsonObject settingsToJson(const judge::Settings& settings) {
    QJsonObject groups;
    for (const auto& [name, on] : settings.groups) {
        groups[toQt(name)] = on;
    }
    return {{"seed", static_cast<qint64>(settings.seed)},
            {"timeLimit", settings.timeLimit},
            {"strict", settings.strict},
            {"groups", groups}};
}

judge::Settings settingsFromJson(const QJsonObject& json, const judge::Exercise& exercise) {
    const judge::Settings usual;
    judge::Settings settings{
        .seed = static_cast<std::uint64_t>(std::max(0, json["seed"].toInt(static_cast<int>(usual.seed)))),
        .timeLimit = json["timeLimit"].toDouble(usual.timeLimit),
        .strict = json["strict"].toBool()};
    for (const judge::Group& group : exercise.groups()) {
        if (const QJsonValue on = json["groups"][toQt(group.name)]; on.isBool()) {
            settings.groups[group.name] = on.toBool();
        }
    }
    return validate(settings, exercise) ? settings : usual;
}

} // namespace

QJsonObject JudgeState::toJson() const {
    QJsonObject byExercise;
    for (const auto& [name, chosen] : settings) {
        byExercise[toQt(name)] = settingsToJson(chosen);
    }
    return {{"exercise", toQt(exercise->name())}, {"settings", byExercise}, {"path", path}};
}

JudgeState JudgeState::fromJson(const QJsonObject& json) {
    JudgeState state;
    if (const auto exercise = judge::openExercise(json["exercise"].toString().toStdString());
        exercise && std::ranges::count(judge::builtInExercises(), *exercise) > 0) {
        state.exercise = exercise->get();
    }
    for (const judge::ExercisePtr& exercise : judge::builtInExercises()) {
        state.settings[exercise->name()] =
            settingsFromJson(json["settings"][toQt(exercise->name())].toObject(), *exercise);
    }
    state.path = json["path"].toString();
    return state;
}

} // namespace reckoner::models
