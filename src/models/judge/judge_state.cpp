#include "models/judge/judge_state.h"

#include "models/common/strings.h"

#include <QJsonArray>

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

judge::Settings settingsFromJson(const QJsonObject& json) {
    const judge::Settings usual;
    judge::Settings settings{
        .seed = static_cast<std::uint64_t>(std::max(0, json["seed"].toInt(static_cast<int>(usual.seed)))),
        .timeLimit = json["timeLimit"].toDouble(usual.timeLimit),
        .strict = json["strict"].toBool()};
    const QJsonObject groups = json["groups"].toObject();
    for (auto group = groups.begin(); group != groups.end(); ++group) {
        if (group->isBool()) {
            settings.groups[group.key().toStdString()] = group->toBool();
        }
    }
    return settings;
}

} // namespace

judge::Settings JudgeState::settingsFor(const judge::Exercise& chosen) const {
    const auto kept = settings.find(chosen.id());
    return kept != settings.end() && validate(kept->second, chosen) ? kept->second : defaultSettings(chosen);
}

QJsonObject JudgeState::toJson() const {
    QJsonObject byExercise;
    for (const auto& [id, chosen] : settings) {
        byExercise[toQt(id)] = settingsToJson(chosen);
    }
    return {{"exercise", toQt(exercise)},
            {"folders", QJsonArray::fromStringList(folders)},
            {"settings", byExercise},
            {"path", paths.value(0)},
            {"morePaths", QJsonArray::fromStringList(paths.mid(1))}};
}

JudgeState JudgeState::fromJson(const QJsonObject& json) {
    JudgeState state;
    state.exercise = json["exercise"].toString(toQt(state.exercise)).toStdString();
    state.folders = json["folders"].toVariant().toStringList();
    const QJsonObject byExercise = json["settings"].toObject();
    for (auto entry = byExercise.begin(); entry != byExercise.end(); ++entry) {
        state.settings[entry.key().toStdString()] = settingsFromJson(entry->toObject());
    }
    state.paths = QStringList{json["path"].toString()} + json["morePaths"].toVariant().toStringList();
    state.paths.removeAll(QString());
    return state;
}

} // namespace reckoner::models
