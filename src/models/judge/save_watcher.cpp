#include "models/judge/save_watcher.h"

#include <QFileInfo>

namespace reckoner::models {

SaveWatcher::SaveWatcher() {
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &SaveWatcher::look);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &SaveWatcher::look);
}

void SaveWatcher::watch(const QString& path) {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    path_ = path;
    if (const QFileInfo file(path); file.isFile()) {
        lastSeen_ = {file.lastModified(), file.size()};
        watcher_.addPaths({path, file.absolutePath()});
    }
}

void SaveWatcher::look() {
    const QFileInfo file(path_);
    if (file.isFile() && std::pair(file.lastModified(), file.size()) != lastSeen_) {
        watch(path_);
        emit saved();
    }
}

} // namespace reckoner::models
