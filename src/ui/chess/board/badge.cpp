#include "ui/chess/board/badge.h"

#include "ui/common/artwork.h"

#include <array>

namespace reckoner::ui {

void paintBadge(QPainter& painter, const QRectF& area, Badge badge) {
    constexpr std::array kNames{"yes", "no", "neutral", "attack", "oddity", "check", "mate"};
    drawArtwork(painter, area, QString(":/icons/chess-badge-%1.svg").arg(kNames[static_cast<std::size_t>(badge)]));
}

} // namespace reckoner::ui
