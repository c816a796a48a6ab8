#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>

namespace reckoner::models {

/// Tells when a file is saved, whether its editor writes in place or replaces it.
class SaveWatcher : public QObject {
    Q_OBJECT

public:
    SaveWatcher();

    /// An empty path ends the watch.
    void watch(const QString& path);

signals:
    void saved();

private:
    void look();

    QFileSystemWatcher watcher_;
    QString path_;
    std::pair<QDateTime, qint64> lastSeen_;
};

} // namespace reckoner::models
