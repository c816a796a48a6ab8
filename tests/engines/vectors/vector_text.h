#pragma once

#include "engines/vectors/number.h"

#include <QString>

namespace reckoner::test {

/// "1 5/2 -3"
inline QString spelt(const vectors::Vector& vector) {
    std::string text;
    for (const vectors::Number& entry : vector) {
        text += (text.empty() ? "" : " ") + entry.exact().get_str();
    }
    return QString::fromStdString(text);
}

} // namespace reckoner::test
