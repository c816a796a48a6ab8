#include "models/judge/save_watcher.h"

#include <QFileInfo>

namespace reckoner::models {

SaveWatcher::SaveWatcher() {
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &SaveWatcher::look);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &SaveWatcher::look);
}

void SaveWatcher::watch(const QStringList& paths) {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    lastSeen_.clear();
    for (const QString& path : paths) {
        watchAlso(path);
    }
}

void SaveWatcher::watchAlso(const QString& path) {
    if (const QFileInfo file(path); file.isFile() && !lastSeen_.contains(path)) {
        lastSeen_[path] = {file.lastModified(), file.size()};
        watcher_.addPaths({path, file.absolutePath()});
    }
}

void SaveWatcher::look() {
    for (const QString& path : lastSeen_.keys()) {
        if (const QFileInfo file(path);
            file.isFile() && std::pair(file.lastModified(), file.size()) != lastSeen_[path]) {
            watch(lastSeen_.keys());
            emit saved();
            return;
        }
    }
}

} // namespace reckoner::models
