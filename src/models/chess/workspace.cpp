#include "models/chess/workspace.h"

#include "models/common/strings.h"
#include "storage/store.h"

namespace reckoner::models {
namespace {

constexpr const char* kWorkspaceDocument = "chess.workspace";
constexpr std::array<std::string_view, 4> kActivityNames{"edit", "play", "solve", "library"};

QString attacksKey(chess::Color color) {
    return toQt(chess::colorName(color)) + "Attacks";
}

} // namespace

Workspace::Workspace(storage::Store& store, QObject* parent)
    : QObject(parent), store_(store), document_(store.load(kWorkspaceDocument)) {}

Activity Workspace::activity() const {
    const auto* found = std::ranges::find(kActivityNames, document_["activity"].toString().toStdString());
    return found == kActivityNames.end() ? Activity::Edit : static_cast<Activity>(found - kActivityNames.begin());
}

void Workspace::setActivity(Activity activity) {
    set("activity", toQt(kActivityNames[static_cast<std::size_t>(activity)]));
}

bool Workspace::isFlipped() const {
    return document_["flipped"].toBool();
}

void Workspace::setFlipped(bool flipped) {
    set("flipped", flipped);
}

bool Workspace::showsAttacks(chess::Color color) const {
    return document_[attacksKey(color)].toBool();
}

void Workspace::setShowsAttacks(chess::Color color, bool shown) {
    set(attacksKey(color), shown);
}

bool Workspace::hidesSolution() const {
    return document_["hideSolution"].toBool();
}

void Workspace::setHidesSolution(bool hidden) {
    set("hideSolution", hidden);
}

void Workspace::set(const QString& key, const QJsonValue& value) {
    if (document_.value(key) != value) {
        document_.insert(key, value);
        store_.save(kWorkspaceDocument, document_);
        emit changed();
    }
}

} // namespace reckoner::models
