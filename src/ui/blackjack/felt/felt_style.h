#pragma once

#include <QColor>
#include <QFont>
#include <QGuiApplication>

/// The table is a physical thing, so it keeps its own colours in both themes.
namespace reckoner::ui::felt {

inline constexpr QColor kGold{0xF2, 0xD4, 0x8A};
inline constexpr QColor kDeepGold{0xC9, 0x9B, 0x3F};
inline constexpr QColor kIvory{0xFB, 0xF6, 0xE7};
inline constexpr QColor kInk{0x24, 0x19, 0x08};
inline constexpr QColor kShade{0x04, 0x1C, 0x13};
inline constexpr QColor kRed{0x9E, 0x23, 0x21};
inline constexpr QColor kSlate{0x3A, 0x4A, 0x55};

inline QColor faded(QColor color, qreal opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

/// Lettering is sized by the table, not by the system's font.
inline QFont lettering(qreal pixels, QFont::Weight weight = QFont::Normal) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(std::max(qRound(pixels), 1));
    font.setWeight(weight);
    return font;
}

/// For what is printed on the cloth.
inline QFont printed(qreal pixels, QFont::Weight weight = QFont::Bold) {
    QFont font = lettering(pixels, weight);
    font.setFamily("serif");
    font.setStyleHint(QFont::Serif);
    return font;
}

} // namespace reckoner::ui::felt
