#pragma once

#include "engines/common/error.h"

#include <QByteArray>
#include <QString>

namespace reckoner::models {

/// Replaces the file whole, or leaves it as it was.
Result<void> saveFile(const QString& path, QByteArrayView content);

/// A regular file, decoded to UTF-8. One above the limit is refused unread.
Result<std::string> readTextFile(const QString& path, qint64 mostBytes);

} // namespace reckoner::models
