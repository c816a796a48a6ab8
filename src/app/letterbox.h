#pragma once

#include <QDir>
#include <QFileSystemWatcher>

#include <chrono>

namespace reckoner::app {

/// A folder beside the store, through which a second start of Reckoner hands its file to the running window.
class Letterbox : public QObject {
    Q_OBJECT

public:
    /// Either may be empty.
    struct Request {
        QString tab;
        QString file;
    };

    /// For the copy that holds the store.
    explicit Letterbox(const QString& storePath);

    /// False, with the request withdrawn, if no window has taken it in time.
    static bool send(const QString& storePath, const Request& request,
                     std::chrono::milliseconds patience = std::chrono::seconds(5));

signals:
    void received(const reckoner::app::Letterbox::Request& request);

private:
    void collect();

    QDir folder_;
    QFileSystemWatcher watcher_;
};

} // namespace reckoner::app
