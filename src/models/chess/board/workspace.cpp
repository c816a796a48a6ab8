#include "models/chess/board/workspace.h"

#include "models/common/strings.h"

namespace reckoner::models {
namespace {

constexpr const char* kWorkspaceDocument = "chess.workspace";
constexpr std::array<std::string_view, 5> kActivityNames{"edit", "play", "solve", "library", "practise"};

} // namespace

QJsonObject Workspace::State::toJson() const {
    return {{"activity", toQt(kActivityNames.at(static_cast<std::size_t>(activity)))},
            {"flipped", flipped},
            {"whiteAttacks", attacks[0]},
            {"blackAttacks", attacks[1]},
            {"hideSolution", hidesSolution},
            {"list", showsList},
            {"sForKnight", sForKnight}};
}

Workspace::State Workspace::State::fromJson(const QJsonObject& json) {
    const auto* found = std::ranges::find(kActivityNames, json["activity"].toString().toStdString());
    return {found == kActivityNames.end() ? Activity::Edit : static_cast<Activity>(found - kActivityNames.begin()),
            json["flipped"].toBool(),
            {json["whiteAttacks"].toBool(), json["blackAttacks"].toBool()},
            json["hideSolution"].toBool(),
            json["list"].toBool(json["activity"] == "library"),
            json["sForKnight"].toBool()};
}

Workspace::Workspace(storage::Store& store, QObject* parent) : QObject(parent), document_(store, kWorkspaceDocument) {
    connect(&document_, &DocumentBase::changed, this, &Workspace::changed);
}

void Workspace::setActivity(Activity activity) {
    document_.update([&](State& state) {
        state.activity = activity;
        state.showsList = state.showsList || activity == Activity::Library;
    });
}

void Workspace::setShowsList(bool shown) {
    document_.update([&](State& state) { state.showsList = shown; });
}

void Workspace::setFlipped(bool flipped) {
    document_.update([&](State& state) { state.flipped = flipped; });
}

void Workspace::setShowsAttacks(chess::Color color, bool shown) {
    document_.update([&](State& state) { state.attacks.at(static_cast<std::size_t>(color)) = shown; });
}

void Workspace::setWritesSForKnight(bool writes) {
    document_.update([&](State& state) { state.sForKnight = writes; });
}

void Workspace::setHidesSolution(bool hidden) {
    document_.update([&](State& state) { state.hidesSolution = hidden; });
}

} // namespace reckoner::models
