#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QMap>

namespace reckoner::models {

/// Tells when one of some files is saved, whether its editor writes in place or replaces it.
class SaveWatcher : public QObject {
    Q_OBJECT

public:
    SaveWatcher();

    /// In place of those watched before.
    void watch(const QStringList& paths);
    void watchAlso(const QString& path);

signals:
    void saved();

private:
    void look();

    QFileSystemWatcher watcher_;
    QMap<QString, std::pair<QDateTime, qint64>> lastSeen_;
};

} // namespace reckoner::models
