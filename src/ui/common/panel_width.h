#pragma once

#include "ui/common/theme.h"

#include <QApplication>
#include <QFontInfo>

namespace reckoner::ui {

/// kPanelWidth, grown in step with a system font that is larger than the panels were laid out for.
inline int panelWidth() {
    constexpr int kDesignPixelSize = 14;
    return kPanelWidth * std::max(QFontInfo(QApplication::font()).pixelSize(), kDesignPixelSize) / kDesignPixelSize;
}

} // namespace reckoner::ui
