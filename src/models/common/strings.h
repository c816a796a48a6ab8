#pragma once

#include "engines/common/error.h"

#include <QString>

#include <string_view>

namespace reckoner {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// An engine's error as a sentence for the window: "Line 3: the row is short."
QString toQt(const Error& error);

} // namespace reckoner
