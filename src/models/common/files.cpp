#include "models/common/files.h"

#include "engines/common/encoding.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>

namespace reckoner::models {
namespace {

struct FileMessage {
    Q_DECLARE_TR_FUNCTIONS(FileMessage)
};

} // namespace

Result<void> saveFile(const QString& path, QByteArrayView content) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content.data(), content.size()) != content.size() ||
        !file.commit()) {
        return fail(FileMessage::tr("cannot save %1: %2").arg(path, file.errorString()).toStdString());
    }
    return {};
}

Result<std::string> readTextFile(const QString& path, qint64 mostBytes) {
    const auto refuse = [&](const QString& reason) {
        return fail(FileMessage::tr("cannot open %1: %2").arg(path, reason).toStdString());
    };
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        return refuse(FileMessage::tr("it is not a file"));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return refuse(file.errorString());
    }
    if (file.size() > mostBytes) {
        return refuse(FileMessage::tr("it is larger than the limit of %1").arg(QLocale().formattedDataSize(mostBytes)));
    }
    const QByteArray bytes = file.read(file.size());
    if (file.error() != QFile::NoError) {
        return refuse(file.errorString());
    }
    return decodeText({bytes.data(), static_cast<std::size_t>(bytes.size())});
}

} // namespace reckoner::models
