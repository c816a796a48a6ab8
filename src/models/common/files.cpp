#include "models/common/files.h"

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

Result<TextFile> readTextFile(const QString& path, qint64 mostBytes, const QString& encoding) {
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
    return Transcoder::from(encoding.toStdString()).map([&](Transcoder transcoder) {
        std::string text = transcoder.convertAll({bytes.data(), static_cast<std::size_t>(bytes.size())});
        return TextFile{std::move(text), encodingRemark(path, transcoder)};
    });
}

QString encodingRemark(const QString& path, const Transcoder& transcoder) {
    if (transcoder.guess().empty()) {
        return {};
    }
    return FileMessage::
        tr("%1 is not plain UTF-8, and was read as %2. If its letters look wrong, choose File > Reopen in Encoding.")
            .arg(QFileInfo(path).fileName(), QString::fromStdString(transcoder.guess()));
}

} // namespace reckoner::models
