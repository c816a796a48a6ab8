#include "app/letterbox.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QThread>
#include <QUuid>

namespace reckoner::app {
namespace {

QDir letterboxOf(const QString& storePath) {
    QDir folder(storePath + ".requests");
    folder.mkpath(".");
    return folder;
}

} // namespace

Letterbox::Letterbox(const QString& storePath) : folder_(letterboxOf(storePath)) {
    watcher_.addPath(folder_.path());
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &Letterbox::collect);
    // Several files that are opened together start several copies at once.
    QMetaObject::invokeMethod(this, &Letterbox::collect, Qt::QueuedConnection);
}

bool Letterbox::send(const QString& storePath, const Request& request, std::chrono::milliseconds patience) {
    const QString path = letterboxOf(storePath).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json");
    const QString file = request.file.isEmpty() ? QString() : QFileInfo(request.file).absoluteFilePath();
    QSaveFile letter(path);
    if (!letter.open(QIODevice::WriteOnly) ||
        letter.write(QJsonDocument(QJsonObject{{"tab", request.tab}, {"file", file}}).toJson()) < 0 ||
        !letter.commit()) {
        return false;
    }
    for (const QDeadlineTimer deadline(patience); QFile::exists(path) && !deadline.hasExpired();) {
        QThread::msleep(10);
    }
    // Whoever removes the letter acts on it.
    return !QFile::remove(path);
}

void Letterbox::collect() {
    constexpr qint64 kLongestLetter = 1 << 16;
    constexpr qint64 kStaleSeconds = 60;
    for (const QFileInfo& found : folder_.entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const bool isFresh = found.lastModified().secsTo(QDateTime::currentDateTimeUtc()) < kStaleSeconds;
        QFile letter(found.filePath());
        const QByteArray text = letter.open(QIODevice::ReadOnly) ? letter.read(kLongestLetter) : QByteArray();
        if (letter.remove() && isFresh) {
            const QJsonObject json = QJsonDocument::fromJson(text).object();
            emit received({json["tab"].toString(), json["file"].toString()});
        }
    }
}

} // namespace reckoner::app
